import { expect, test } from 'vitest';
import { applyEdits } from '../../src/support/text/edits.js';
import { checkWithScript, createCounts, failing, passing } from './support.js';

const createLocations = (region) =>
  `[{ physicalLocation: { artifactLocation: { uri: files[0] }, region: ${region} } }]`;

test.each([
  ['pass', 'undefined', 'passes', createCounts(1)],
  ['pass', 'undefined', 'not-applicable', createCounts(0, 1)],
  ['notApplicable', 'undefined', 'not-applicable', createCounts(1)],
  ['notApplicable', 'undefined', 'passes', createCounts(0, 0, 1)],
  ['pass', '{ startLine: 2 }', 'passes', createCounts(0, 1)],
  ['notApplicable', '{ startLine: 2 }', 'not-applicable', createCounts(0, 1)],
  ['review', 'undefined', 'passes', createCounts(0, 1)],
])('kind %s in the region %s, for a claim of %s on line 1', async (kind, region, outcome, expected) => {
  const script = `sarif([{ ruleId: 'no-todo', kind: '${kind}', locations: ${createLocations(region)} }]);`;
  expect((await checkWithScript(script, [{ code: 'one\ntwo\n', lines: 1, outcome }])).counts).toEqual(expected);
});

test.each([
  ['with a descriptor', `{ tool: { driver: { rules: [{ id: 'no-todo' }] } } }`, createCounts(1)],
  ['without descriptors', '{}', createCounts(1)],
  ['that is a rule of its own', `{ tool: { driver: { rules: [{ id: 'no-todo/fixme' }] } } }`, createCounts(0, 0, 1)],
])('a hierarchical id %s', async (_, run, expected) => {
  const script = `sarif([createDiagnostic(files[0], { ruleId: 'no-todo/fixme' })], ${run});`;
  expect((await checkWithScript(script)).counts).toEqual(expected);
});

test('a sub-id that the catalog has as a rule counts for both rules', async () => {
  const script = `sarif([createDiagnostic(files[0], { ruleId: 'no-todo/fixme', ruleIndex: 0 })],
    { tool: { driver: { rules: [{ id: 'no-todo' }] } } });`;
  const files = { 'rules/fixme.yaml': { id: 'no-todo/fixme', title: 'No FIXME', fixtures: [failing] } };
  expect((await checkWithScript(script, [failing], { files })).counts).toEqual(createCounts(2));
});

test('the first fix that edits only the example is its fix, and the others are suggestions', async () => {
  const { snapshot } = await checkWithScript(
    `const fix = (text, uri, deletedRegion, insertedContent) =>
       ({ description: { text }, artifactChanges: [{ artifactLocation: { uri }, replacements: [{ deletedRegion, insertedContent }] }] });
     sarif([createDiagnostic(files[0], { fixes: [
       fix('Other file', 'other.txt', { startLine: 1 }),
       fix('Binary', files[0], { byteOffset: 0 }, { binary: 'AA==' }),
       fix('Finish', files[0], { startLine: 1, startColumn: 3 }, { text: 'done' }),
       fix('Remove', files[0], { startLine: 1, endColumn: 9 }),
     ] })], { columnKind: 'unicodeCodePoints' });`,
    [{ ...failing, code: '😀 TODO\r\nnext\r\n' }],
  );
  const { fix, suggestions } = snapshot.rules[0].examples[0].findings[0].diagnostic;
  const apply = ({ edits }) => applyEdits('😀 TODO\r\nnext\r\n', edits);
  expect(apply(fix)).toBe('😀 done\r\nnext\r\n');
  expect(suggestions.map((suggestion) => [suggestion.description, apply(suggestion)])).toEqual([
    ['Remove', 'next\r\n'],
  ]);
});

test.each([
  ['LF and CRLF by default', '{}', {}, 'd'],
  ['the log’s newlineSequences', `{ newlineSequences: ['\\r', '\\n'] }`, {}, 'c'],
  ['the setting lineEnds', `{ newlineSequences: ['\\n'] }`, { lineEnds: ['\u2028', '\n'] }, 'b'],
])('lines end at %s', async (_, run, validator, expected) => {
  const code = 'a\u2028b\rc\nd\n';
  const region = '{ startLine: 2, startColumn: 1, endColumn: 2 }';
  const script = `sarif([createDiagnostic(files[0], { locations: ${createLocations(region)} })], ${run});`;
  const { snapshot } = await checkWithScript(script, [{ ...failing, code }], { validator });
  const { start, end } = snapshot.rules[0].examples[0].findings[0].span;
  expect(code.slice(start, end)).toBe(expected);
});

test('a suppression that is only under review hides nothing', async () => {
  const script = `sarif([createDiagnostic(files[0], { suppressions: [{ status: 'underReview' }] })]);`;
  const { problems } = await checkWithScript(script, [failing, passing], { validator: { filesPerCall: 1 } });
  expect(problems).toMatchObject([{ title: 'example does not show what it claims' }]);
});
