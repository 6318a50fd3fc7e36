import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import validateExchange from '../../src/tool-versions/catalog-validator.js';

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
const validate = (text) => validateExchange({ path: 'exchange.json', text });
const records = readdirSync(new URL('../../rules/tool-versions', import.meta.url)).flatMap(
  (name) => parse(read(`rules/tool-versions/${name}`)).rules,
);

test('there is one result for each record, and nothing applies to an empty server', () => {
  const { results } = validate('registered: []');
  expect(results.map(({ rule }) => rule).sort()).toEqual(records.map(({ id }) => id).sort());
  expect(new Set(results.map(({ status }) => status))).toEqual(new Set(['not-applicable']));
});

test('a fixed example has no diagnostic about the server', () => {
  const fixes = records.flatMap(({ fixtures }) => fixtures).flatMap(({ fixed }) => fixed ?? []);
  const hasError = (path) =>
    validate(read(`fixtures/${path}`)).diagnostics.some((diagnostic) => diagnostic.path[0] !== 'call');
  expect(fixes.length).toBeGreaterThanOrEqual(records.length);
  expect(fixes.filter(hasError)).toEqual([]);
});

test.each([
  ['a registered version is malformed', { registered: [{ name: 'a', version: 'v1' }], result: {} }],
  ['the result names no version', { registered: [{ name: 'a', version: '1.0.0' }], result: {} }],
])('selection is not called passed when %s', (_, exchange) => {
  const { results } = validate(JSON.stringify({ ...exchange, call: { name: 'a' } }));
  expect(results.find(({ rule }) => rule === 'tool-versions.selection.default').status).toBe('not-evaluated');
});

test('a byte-order mark and CRLF change nothing', () => {
  const text = read('fixtures/tool-versions.version.semver/v-prefix.json');
  expect(validate(`\ufeff${text.replaceAll('\n', '\r\n')}`)).toEqual(validate(text));
});

test.each([
  ['', 'the value must be object'],
  ['{ "registered": [], "cal": {} }', 'must NOT have additional properties: cal'],
  ['{ "registered": [], "result": {} }', 'it has a response but no "call"'],
  ['{ "registered": [], "call": { "name": "a" }, "result": {}, "error": {} }', 'both "result" and "error"'],
])('%j is rejected as an exchange', (text, cause) => {
  expect(() => validate(text)).toThrow(cause);
});
