import { describe, expect, test } from 'vitest';
import { diffSnapshots } from '../../src/snapshot/diff.js';
import { buildRuleHistories } from '../../src/snapshot/history.js';

const withOutcomes = (...outcomes) => ({ fixtures: outcomes.map((outcome) => ({ path: `${outcome}.json`, outcome })) });
const rule = (fields) => ({ id: 'a', title: 'A', ...withOutcomes('error'), ...fields });
const snapshot = (name, records) => ({ name, rules: [records].flat().map((fields) => ({ record: rule(fields) })) });
const table = (npm) => ({ applicability: { npm } });
const retired = { status: 'retired' };
const warns = withOutcomes('warning');

/** Each change as its kind and summary, with `!` for a breaking one. */
function changes(from, to) {
  const diff = diffSnapshots(from, to);
  const lines = diff.changes.map(({ kind, breaking, summary }) => `${kind}${breaking ? '!' : ''} ${summary}`);
  expect(diff.breaking).toBe(lines.some((line) => /^\w+!/.test(line)));
  return lines;
}

test.each([
  ['nothing', {}, {}, []],
  ['the order of aliases', { aliases: ['x', 'y'] }, { aliases: ['y', 'x'] }, []],
  ['a new error', [], {}, ['added! Added, with severity error.']],
  ['a new warning', [], warns, ['added Added, with severity warning.']],
  ['a new rule that shows no severity', [], withOutcomes(), ['added! Added.']],
  ['a new recommendation', [], { ...withOutcomes(), requirement: 'should' }, ['added Added.']],
  ['a new retired rule', [], retired, ['added Added as a retired rule.']],
  ['a removal', {}, [], ['removed No longer in the catalog.']],
  ['a rename', {}, { id: 'b', aliases: ['a'] }, ['renamed Renamed from a.']],
  ['a rename, seen backwards', { id: 'b', aliases: ['a'] }, {}, ['renamed Renamed from b.']],
  ['a merge', [{}, { id: 'b' }], { aliases: ['b'] }, ['renamed Merged b.']],
  ['a merge of a warning into an error', [{}, { id: 'b', ...warns }], { aliases: ['b'] }, ['renamed! Merged b.']],
  ['a retirement', {}, { ...retired, ...withOutcomes(), replacedBy: 'b' }, ['retired Retired in favor of b.']],
  ['a return', retired, {}, ['restored! No longer retired.']],
  ['the return of a warning', retired, warns, ['restored No longer retired.']],
  [
    'should to must',
    { requirement: 'should' },
    { requirement: 'must' },
    ['requirement! Requirement level went from should to must.'],
  ],
  [
    'must to may',
    { requirement: 'must' },
    { requirement: 'may' },
    ['requirement Requirement level went from must to may.'],
  ],
  [
    'wording',
    { notes: 'Old' },
    { title: 'B', summary: 'New' },
    ['wording Reworded the title.', 'wording Added the summary.', 'wording Removed the notes.'],
  ],
  ['other details', { kind: 'style' }, { kind: 'bug', aliases: ['x'] }, ['details Changed kind and aliases.']],
  ['linter metadata', {}, { fixable: true, deprecated: true }, ['details Changed deprecated and fixable.']],
  ['a warning in a shared config', {}, { configs: { style: 'warning' } }, ['details Changed configs.']],
  ['an error in a shared config', {}, { recommended: true }, ['details! Changed recommended.']],
  ['a further example', {}, withOutcomes('error', 'passes'), ['examples 1 example added.']],
  [
    'a further severity',
    warns,
    withOutcomes('error', 'warning'),
    ['severity! Severity went from warning to error and warning.', 'examples 1 example added.'],
  ],
  [
    'a milder severity',
    {},
    warns,
    ['severity Severity went from error to warning.', 'examples 1 example added and 1 example removed.'],
  ],
])('%s', (_, from, to, expected) => {
  expect(changes(snapshot('1.0.0', from), snapshot('2.0.0', to))).toEqual(expected);
});

describe('applicability', () => {
  test.each([
    [{ 9: 'not-applicable' }, { 9: 'applies' }, '! For npm 9, went from not-applicable to applies.'],
    [{ 9: 'opaque' }, { 9: 'applies' }, '! For npm 9, went from opaque to applies.'],
    [{ 9: 'applies' }, { 9: 'not-applicable' }, ' For npm 9, went from applies to not-applicable.'],
    [{ 9: 'applies' }, { 9: 'applies', 10: 'applies' }, ' For npm 10, went from unlisted to applies.'],
    [
      { 8: 'not-applicable', 9: 'not-applicable' },
      'independent',
      '! For npm 8 and 9, went from not-applicable to applies.',
    ],
    [{ 9: 'applies' }, 'independent', ' For npm, went from a table to independent.'],
    [['x'], ['x', 'y'], '! For npm, went from x to x, y.'],
    [['x', 'y'], ['x'], '! For npm, went from x, y to x.'],
    [['x', 'y'], ['y', 'x'], ' For npm, went from x, y to y, x.'],
  ])('from %j to %j', (from, to, expected) => {
    const between = (fields) =>
      changes(snapshot('1', { ...table(from), ...fields }), snapshot('2', { ...table(to), ...fields }));
    expect(between({})).toEqual([`applicability${expected}`]);
    expect(between(warns)).toEqual([`applicability${expected.replace('!', '')}`]);
  });
});

describe('an example’s outcome', () => {
  const withExamples = (...examples) => {
    const fixtures = examples.map(({ text, fix, ...fixture }) => fixture);
    const checked = examples.map(({ text, fix }) => ({
      file: { sha256: text },
      fix: fix && { file: { sha256: fix } },
    }));
    return { name: '1', rules: [{ record: rule({ fixtures }), examples: checked }] };
  };
  const failing = { path: 'bad.json', text: 'bad', fix: 'fixed', outcome: 'error' };
  const passing = { path: 'good.json', text: 'good', outcome: 'passes' };

  test('is breaking when it turns into an error, even in a moved file', () => {
    const moved = { ...passing, path: 'moved.json', outcome: 'error' };
    const [before, after] = [withExamples(failing, passing), withExamples(moved, failing)];
    expect(changes(before, after)).toEqual(['outcome! The example "moved.json" went from passes to error.']);
    expect(changes(after, before)).toEqual(['outcome The example "good.json" went from error to passes.']);
  });

  test('is not counted again when it follows the rule’s severity', () => {
    const other = { ...failing, path: 'other.json', text: 'other' };
    const asWarning = (example) => ({ ...example, outcome: 'warning' });
    const errors = withExamples(failing, other);
    expect(changes(withExamples(asWarning(failing), asWarning(other)), errors)).toEqual([
      'severity! Severity went from warning to error.',
    ]);
    expect(changes(withExamples(failing, asWarning(other)), errors)).toEqual([
      'severity! Severity went from error and warning to error.',
    ]);
  });

  test('is compared for examples from Markdown, which have no fixture', () => {
    const withBlock = (outcome) => {
      const source = { file: 'docs/a.md', line: 7 };
      const examples = [{ outcome, file: { name: 'example.js', sha256: 'x' }, block: {}, source }];
      return { name: '1', rules: [{ record: { id: 'a', title: 'A' }, examples }] };
    };
    expect(changes(withBlock('passes'), withBlock('warning'))).toEqual([
      'severity Severity went from not shown to warning.',
      'outcome The example "docs/a.md:7" went from passes to warning.',
    ]);
  });

  test('is breaking when a former fix now fails', () => {
    const formerFix = { title: 'Half done', path: 'half.json', text: 'fixed', outcome: 'error' };
    expect(changes(withExamples(failing), withExamples(failing, formerFix))).toEqual([
      'outcome! The example "Half done" went from passes to error.',
    ]);
  });

  test('does not change with the order of the examples, or an edit of their text', () => {
    const twice = [failing, { ...failing, outcome: 'warning' }];
    expect(changes(withExamples(...twice), withExamples(...twice.toReversed()))).toEqual([]);
    expect(changes(withExamples(failing), withExamples({ ...failing, text: 'worse' }))).toEqual([
      'examples 1 example edited.',
    ]);
  });
});

test('a history follows a rule through renames, and omits snapshots that did not change it', () => {
  const renamed = { id: 'b', aliases: ['a'] };
  const histories = buildRuleHistories([
    snapshot('1.0.0', table({ 9: 'not-applicable' })),
    snapshot('1.1.0', table({ 9: 'not-applicable' })),
    snapshot('2.0.0', table({ 9: 'applies' })),
    snapshot('2.1.0', { ...renamed, title: 'B' }),
    snapshot('next', { ...renamed, ...retired }),
  ]);
  expect(histories.get('a').map(({ snapshot, id, kind, breaking }) => [snapshot, id, kind, breaking])).toEqual([
    ['1.0.0', 'a', 'added', false],
    ['2.0.0', 'a', 'changed', true],
    ['2.1.0', 'b', 'renamed', false],
    ['next', 'b', 'retired', false],
  ]);
  expect(histories.get('b')).toEqual(histories.get('a'));
});

test('a rule that was merged into another keeps its own history', () => {
  const merged = { aliases: ['b', 'old-b'] };
  const histories = buildRuleHistories([
    snapshot('1.0.0', [{}, { id: 'old-b' }]),
    snapshot('1.1.0', [{}, { id: 'b', aliases: ['old-b'] }]),
    snapshot('2.0.0', merged),
    snapshot('2.1.0', { ...merged, title: 'B' }),
  ]);
  const summarize = (id) => histories.get(id).map((entry) => `${entry.snapshot} ${entry.changes[0].summary}`);
  const added = '1.0.0 Added, with severity error.';
  expect(summarize('b')).toEqual([added, '1.1.0 Renamed from old-b.', '2.0.0 Merged into a.']);
  expect(summarize('old-b')).toEqual(summarize('b'));
  expect(summarize('a')).toEqual([added, '2.0.0 Merged b.', '2.1.0 Reworded the title.']);
});
