import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { blockerRules, conversionRules } from '../../src/mcpdesc/convert/profile.js';
import { protocolVersions, ruleIds } from '../../src/mcpdesc/index.js';
import { getCheckedVersions, keywordPreservationRule } from '../../src/mcpdesc/rules.js';
import { getDeclaredSeverities } from '../../src/snapshot/rule-changes.js';
import { packageRoot } from '../../src/support/package-root.js';
import { formatProblems } from '../support/check-helpers.js';

const { problems, snapshot } = await checkCatalog({ root: packageRoot, strict: true });

/** Fails on an empty selection, over which a loop or a filter would assert nothing. */
function expectNonEmpty(items) {
  expect(items).not.toEqual([]);
  return items;
}

const getRules = (predicate = () => true) => expectNonEmpty((snapshot?.rules ?? []).filter(predicate));
const getIds = (rules) => rules.map(({ record }) => record.id);
const filterByOwner = (...owners) => getRules(({ record }) => owners.includes(record.owner));

test('the catalog passes under strict', () => {
  expect(formatProblems(problems)).toBe('');
  const verdicts = getRules().flatMap(({ examples }) => examples.map(({ verdict }) => verdict));
  expect(new Set(verdicts)).toEqual(new Set(['verified']));
});

test('the catalog has one record for each rule that the code reports', () => {
  expect(getIds(filterByOwner('mcp', 'mcpdesc', 'json-schema')).sort()).toEqual(ruleIds.toSorted());
  expect(getIds(filterByOwner('conversion')).sort()).toEqual(
    [...blockerRules.map(({ id }) => id), ...Object.values(conversionRules)].sort(),
  );
});

test('a record applies to the versions for which its rule is checked', () => {
  for (const { record } of filterByOwner('mcp', 'mcpdesc', 'json-schema')) {
    const table = record.applicability.protocolVersions;
    const applying =
      table === 'independent' ? undefined : protocolVersions.filter((version) => table[version] === 'applies');
    expect(applying, record.id).toEqual(getCheckedVersions(record.id));
  }
});

test('each rule that can fire has a failing example, and a verified fix for each severity that it shows', () => {
  expect(getIds(getRules((rule) => getDeclaredSeverities(rule).length === 0))).toEqual([keywordPreservationRule]);
  for (const { record, examples } of getRules()) {
    const reported = new Set(examples.flatMap(({ findings }) => findings.map(({ diagnostic }) => diagnostic.severity)));
    const fixed = new Set(examples.filter(({ fix }) => fix?.verdict === 'verified').map(({ outcome }) => outcome));
    expect(fixed, record.id).toEqual(reported);
  }
});

test('an example covers each side of every applicability boundary', () => {
  const boundaries = getRules().flatMap(({ record, applicability, examples }) =>
    applicability.flatMap(({ cells = [] }) =>
      cells
        .filter(({ state }, index) => [cells[index - 1], cells[index + 1]].some((next) => next && next.state !== state))
        .map(({ value }) => ({ id: record.id, value, results: examples.flatMap(({ results }) => results) })),
    ),
  );
  for (const { id, value, results } of expectNonEmpty(boundaries)) {
    expect(
      results.map(({ protocolVersion }) => protocolVersion),
      id,
    ).toContain(value);
  }
});

test('each protocol-version rule has a passing and a failing example', () => {
  for (const { record, examples } of getRules(({ record }) => record.id.endsWith('.protocol-version'))) {
    const sides = new Set(examples.map(({ findings }) => findings.length > 0));
    expect(sides, record.id).toEqual(new Set([true, false]));
  }
});

test('each MCP rule cites lines that the evidence lock has checked', () => {
  const isLocked = ({ status, url }) => status === 'checked' && /\/blob\/[0-9a-f]{40}\/.*#L\d+/.test(url);
  const uncited = filterByOwner('mcp').filter(
    ({ basedOn }) => !basedOn.some(({ tier, links }) => tier <= 3 && links.some(isLocked)),
  );
  expect(getIds(uncited)).toEqual([]);
});

test('every rule id mentioned in a record exists', () => {
  const mentionedIds = getRules().flatMap(
    ({ record }) => JSON.stringify(record).match(/(?<=`)(mcp|mcpdesc|json-schema)(\.[a-z-]+){2,}(?=`)/g) ?? [],
  );
  expect(getIds(getRules())).toEqual(expect.arrayContaining(expectNonEmpty(mentionedIds)));
});
