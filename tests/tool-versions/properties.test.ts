import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareVersions, selectVersion } from '../../src/snapshot/versions.js';
import { catchVersionError } from '../../src/tool-versions/checks/check.js';
import { isConstraint, listTools, registryFromList, ToolRegistry } from '../../src/tool-versions/index.js';

const settings = { seed: 1575, numRuns: 2000 };

// A model of the profile on plain numbers, which shares no code with the library. A stable version has rc Infinity.
const digit = fc.integer({ min: 0, max: 2 });
const version = fc.record({
  core: fc.tuple(digit, digit, digit),
  rc: fc.constantFrom(Infinity, Infinity, 2, 10),
  build: fc.constantFrom('', '', '+a', '+b'),
});
const term = fc.record({ operator: fc.constantFrom('^', '~', '>', '>=', '<', '<=', ''), bound: version });
const terms = fc.array(term, { maxLength: 2 });
const versions = fc.uniqueArray(version, { selector: serialized, maxLength: 25, size: 'max' });

function serialized({ core, rc, build }) {
  return `${core.join('.')}${rc === Infinity ? '' : `-rc.${rc}`}${build}`;
}

function formatConstraint(list) {
  return list.map(({ operator, bound }) => operator + serialized(bound)).join(' ') || '*';
}

function rank({ core: [major, minor, patch], rc }) {
  return major * 1e6 + minor * 1e4 + patch * 100 + Math.min(rc, 99);
}

function allows(list, candidate) {
  const shares = (bound, length) => bound.core.slice(0, length).every((part, index) => part === candidate.core[index]);
  const isInvited = list.some(({ bound }) => bound.rc !== Infinity && shares(bound, 3));
  const meets = ({ operator, bound }) => {
    const gap = rank(candidate) - rank(bound);
    if (operator === '^') return gap >= 0 && shares(bound, bound.core.findIndex(Boolean) + 1 || 3);
    if (operator === '~') return gap >= 0 && shares(bound, 2);
    return { '>': gap > 0, '>=': gap >= 0, '<': gap < 0, '<=': gap <= 0, '': gap === 0 }[operator];
  };
  return (candidate.rc === Infinity || isInvited) && list.every(meets);
}

const createRegistry = (all) => new ToolRegistry(all.map((each) => ({ name: 'a', version: each && serialized(each) })));

test('the selected version satisfies its constraints, and no stable or later one does', async () => {
  let selections = 0;
  const property = fc.property(versions, fc.array(terms, { minLength: 1, maxLength: 2 }), (all, constraints) => {
    const selected = createRegistry(all).select('a', ...constraints.map(formatConstraint));
    const matches = all.filter((candidate) => constraints.every((list) => allows(list, candidate)));
    expect(selected !== undefined).toBe(matches.length > 0);
    if (!selected) return;
    const stable = matches.filter(({ rc }) => rc === Infinity);
    const best = Math.max(...(stable.length > 0 ? stable : matches).map(rank));
    expect(matches.filter((match) => rank(match) === best).map(serialized)).toContain(selected.version);
    selections += 1;
  });
  await fc.assert(property, settings);
  expect(selections).toBeGreaterThan(settings.numRuns / 4);
});

test('a tool gets what pinning would pick, in any order of registration', async () => {
  const property = fc.property(versions, terms, (all, list) => {
    const pinned = selectVersion(all.map(serialized), formatConstraint(list));
    expect(createRegistry(all.toReversed()).select('a', formatConstraint(list))?.version).toBe(pinned);
  });
  await fc.assert(property, settings);
});

test('versions sort by precedence, and only equal strings tie', async () => {
  const property = fc.property(version, version, (a, b) => {
    const expected = rank(a) - rank(b) || Number(a.build > b.build) - Number(a.build < b.build);
    expect(Math.sign(compareVersions(serialized(a), serialized(b)))).toBe(Math.sign(expected));
  });
  await fc.assert(property, settings);
});

test('a client that reads the list predicts the server’s choice', async () => {
  const property = fc.property(versions, fc.boolean(), terms, (all, hasUnversioned, list) => {
    const server = createRegistry(hasUnversioned ? [...all, undefined] : all);
    const client = registryFromList(JSON.parse(JSON.stringify(listTools(server))));
    expect(client.select('a', formatConstraint(list))).toEqual(server.select('a', formatConstraint(list)));
  });
  await fc.assert(property, { ...settings, numRuns: 500 });
});

test('any requirements are either satisfied or rejected with a code', async () => {
  const registry = new ToolRegistry([{ name: 'a', version: '1.0.0' }]);
  const pieces = fc.constantFrom('^', '~', '>', '<', '=', ' ', '\t', '*', '1.0.0', '1', '.', '-', '+', 'x', '||');
  const text = fc.array(pieces, { maxLength: 6 }).map((parts) => parts.join(''));
  const property = fc.property(fc.oneof(fc.jsonValue(), fc.record({ a: text })), (tool_requirements) => {
    const outcome = catchVersionError(() => registry.resolve({ name: 'a', tool_requirements }));
    if (outcome.tool) expect(Object.values(tool_requirements ?? {}).every(isConstraint)).toBe(true);
    else expect(['INVALID_TOOL_REQUIREMENTS', 'UNSATISFIED_TOOL_VERSION']).toContain(outcome.code);
  });
  await fc.assert(property, settings);
});
