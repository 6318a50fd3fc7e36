import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { formatProblems, getTitles } from '../support/check-helpers.js';
import { createFence, joinBlocks } from '../support/markdown.js';

const config = { title: 'T', validator: { module: 'lint.mjs' }, docs: 'docs', markdownExamples: true };
const createLog = (...ids) => ({
  version: '2.1.0',
  runs: [
    {
      tool: { driver: { name: 'lint', rules: ids.map((id) => ({ id, shortDescription: { text: `About ${id}` } })) } },
      results: [],
    },
  ],
});
const createDocs = (passing, ...more) =>
  joinBlocks('# no-todo', '## Invalid', createFence('a(); // TODO'), '## Valid', createFence(passing), ...more);

/** The validator warns of each line with TODO, and reports an error of another rule for each line with FIXME. */
function createProject(files = {}) {
  return writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': { ...config, rulesFrom: 'sarif:log.sarif' },
    'log.sarif': createLog('no-todo'),
    'lint.mjs': `export default ({ text }) => ({
  diagnostics: text.split('\\n').flatMap((code, index) => [
    ...(code.includes('TODO') ? [{ rule: 'no-todo', severity: 'warning', line: index + 1, message: 'Do it.' }] : []),
    ...(code.includes('FIXME') ? [{ rule: 'no-fixme', severity: 'error', line: index + 1 }] : []),
  ]),
});`,
    'docs/no-todo.md': createDocs('a();'),
    ...files,
  });
}

const checkProject = (files, options) => checkCatalog({ root: createProject(files), ...options });
const getVerdicts = ({ examples }) => examples.map(({ verdict }) => verdict);

test('a failing claim takes the real severity, and each example records its source and block', async () => {
  const { problems, snapshot, catalog } = await checkProject();
  expect(problems).toEqual([]);
  expect(snapshot.rules[0].examples).toMatchObject([
    { outcome: 'warning', verdict: 'verified', source: { file: 'docs/no-todo.md', line: 5 }, block: { startLine: 3 } },
    { outcome: 'passes', verdict: 'verified', source: { file: 'docs/no-todo.md', line: 11 }, block: { endLine: 11 } },
  ]);
  expect(catalog.inputs).toEqual(expect.arrayContaining(['docs/no-todo.md', 'log.sarif']));
});

test('without markdownExamples, docs hold no examples', async () => {
  const report = await checkProject({
    'rule-catalog.yaml': { ...config, rulesFrom: 'sarif:log.sarif', markdownExamples: undefined },
  });
  expect([report.examples, report.summary.missing]).toEqual([[], ['no-todo']]);
});

test('an ignored block is recorded as skipped, and a retired rule’s blocks are not run', async () => {
  const { snapshot } = await checkProject({
    'docs/no-todo.md': createDocs('a();', createFence('// TODO', 'js ignore')),
    'docs/old.md': createDocs('a();'),
    'rules/old.yaml': { id: 'old', title: 'Old', status: 'retired' },
  });
  expect(snapshot.rules).toMatchObject([
    { examples: { length: 2 }, skippedBlocks: [{ startLine: 13 }] },
    { examples: [] },
  ]);
});

test('a wrong example is reported with the lines of its Markdown file', async () => {
  const { problems } = await checkProject({ 'docs/no-todo.md': createDocs('a();\nb(); // TODO') });
  expect(formatProblems(problems)).toContain(`docs/no-todo.md:11  example does not show what it claims
  no-todo should not report this example.
  It reported a warning at line 13: Do it.`);
});

test('a mismatch under options that are only described in prose is unconfirmed', async () => {
  const optional = ['## Options', 'Examples of correct code if the option lists it:', createFence('// TODO')];
  const report = await checkProject({ 'docs/no-todo.md': createDocs('a();', ...optional) });
  expect(getVerdicts(report)).toEqual(['verified', 'verified', 'unconfirmed']);
  expect(report.problems).toMatchObject([{ severity: 'warning', line: 19, hint: expect.stringContaining('options=') }]);
});

test('an imported catalog judges only the example’s own rule', async () => {
  const report = await checkProject({
    'docs/no-todo.md': createDocs('a(); // FIXME'),
    'log.sarif': createLog('no-todo', 'no-fixme'),
  });
  expect([report.problems, getVerdicts(report)]).toEqual([[], ['verified', 'verified']]);
});

test('an example in a YAML description is located at its line', async () => {
  const { examples } = await checkProject({
    'rule-catalog.yaml': { ...config, docs: undefined },
    'rules/a.yaml': 'id: no-todo\ntitle: A\ndescription: |\n  Text.\n\n  ```js outcome=warning\n  // TODO\n  ```\n',
  });
  expect(examples).toEqual([
    { rule: 'no-todo', file: 'rules/a.yaml', line: 6, outcome: 'warning', verdict: 'verified' },
  ]);
});

describe('rulesFrom', () => {
  test('a new rule of the linter fails a strict check', async () => {
    const { problems } = await checkProject({ 'log.sarif': createLog('no-todo', 'no-fixme') }, { strict: true });
    expect(problems).toMatchObject([{ title: 'rule has no example', rule: 'no-fixme', file: 'rule-catalog.yaml' }]);
  });

  test('a YAML record overrides fields and adds examples', async () => {
    const fixtures = [{ outcome: 'passes', code: 'b();', filename: 'b.js' }];
    const { snapshot, examples } = await checkProject({ 'rules/a.yaml': { id: 'no-todo', kind: 'style', fixtures } });
    expect(snapshot.rules).toMatchObject([
      { record: { title: 'About no-todo', kind: 'style', descriptionFile: 'docs/no-todo.md' } },
    ]);
    expect(examples.map(({ file }) => file)).toEqual(['docs/no-todo.md', 'docs/no-todo.md', 'rules/a.yaml']);
  });

  test('an override of an unknown rule is an error', async () => {
    const { problems } = await checkProject({ 'rules/a.yaml': 'id: no-tood\nkind: style' });
    expect(problems).toMatchObject([{ title: 'rule is not in the linter', line: 1, hint: 'did you mean "no-todo"?' }]);
  });

  test('a source that cannot be read is reported at its line of the config', async () => {
    const { problems } = await checkProject({
      'rule-catalog.yaml': 'title: T\nvalidator: { module: a }\nrulesFrom: x',
    });
    expect(problems).toMatchObject([{ title: 'unknown rule source', file: 'rule-catalog.yaml', line: 3 }]);
  });
});

describe('docs', () => {
  test.each(['no-todo.mdx', 'no-todo/README.md', 'NO-TODO.md', 'style/no-todo.md'])('finds %s', async (name) => {
    const { examples } = await checkProject({ 'docs/no-todo.md': null, [`docs/${name}`]: createDocs('a();') });
    expect(examples.map(({ file }) => file)).toEqual([`docs/${name}`, `docs/${name}`]);
  });

  test('a directory with no Markdown is an error', async () => {
    expect(getTitles((await checkProject({ 'docs/no-todo.md': null })).problems)).toEqual(['no docs found']);
  });
});

describe('the baseline', () => {
  const wrongDocs = createDocs('b(); // TODO');
  const readBaselineText = (root) => readFileSync(join(root, 'rule-catalog.baseline.json'), 'utf8');

  async function createBaselinedProject(files, options) {
    const root = createProject({ 'docs/no-todo.md': wrongDocs, ...files });
    expect((await checkCatalog({ root, updateBaseline: true, ...options })).problems).toEqual([]);
    return root;
  }

  test('lets a listed failure pass, and stores it as not verified', async () => {
    const report = await checkCatalog({ root: await createBaselinedProject(), strict: true });
    expect(report).toMatchObject({
      problems: [],
      summary: { verified: 1, baselined: 1, failed: 0 },
      mistakes: [{ line: 11 }],
    });
    expect(report.snapshot.rules[0].examples[1]).toMatchObject({
      verdict: 'unconfirmed',
      baselined: true,
      reason: expect.stringContaining('Do it.'),
    });
  });

  test('is not disturbed by moved lines or CRLF, and does not excuse a new failure', async () => {
    const root = await createBaselinedProject();
    const edited = `\n\n${wrongDocs}\n${createFence('c(); // TODO')}`.replaceAll('\n', '\r\n');
    const report = await checkCatalog({ root: writeFiles(root, { 'docs/no-todo.md': edited }) });
    expect(getVerdicts(report)).toEqual(['verified', 'baselined', 'failed']);
    expect([report.snapshot, report.problems.length]).toEqual([undefined, 1]);
  });

  test('has a stale entry once the example is corrected, which only strict fails', async () => {
    const root = writeFiles(await createBaselinedProject(), { 'docs/no-todo.md': createDocs('b();') });
    const stale = { title: 'stale baseline entry', file: 'rule-catalog.baseline.json', line: 4 };
    expect((await checkCatalog({ root })).problems).toMatchObject([{ ...stale, severity: 'warning' }]);
    expect((await checkCatalog({ root, strict: true })).problems).toMatchObject([{ ...stale, severity: 'error' }]);
    await checkCatalog({ root, updateBaseline: true });
    expect(JSON.parse(readBaselineText(root)).examples).toEqual([]);
  });

  test('keeps the entries of other rules when one rule is updated', async () => {
    const root = await createBaselinedProject({ 'log.sarif': createLog('no-todo', 'other') });
    const before = readBaselineText(root);
    expect((await checkCatalog({ root, rule: 'other', updateBaseline: true })).problems).toEqual([]);
    expect(readBaselineText(root)).toBe(before);
  });

  test('covers a fix that does not pass', async () => {
    const fixtures = [{ outcome: 'warning', code: '// TODO', fixedCode: '// TODO!', filename: 'a.js' }];
    const root = await createBaselinedProject({ 'rules/a.yaml': { id: 'no-todo', fixtures } });
    const example = (await checkCatalog({ root })).snapshot.rules[0].examples[2];
    expect(example).toMatchObject({ verdict: 'verified', baselined: undefined, fix: { verdict: 'unconfirmed' } });
  });

  test('is not written while the catalog has other errors', async () => {
    const root = createProject({ 'docs/no-todo.md': wrongDocs, 'rules/a.yaml': 'id: [' });
    expect(getTitles((await checkCatalog({ root, updateBaseline: true })).problems)).toContain('syntax error');
    expect(existsSync(join(root, 'rule-catalog.baseline.json'))).toBe(false);
  });

  test('with a merge conflict is reported, and can be written again', async () => {
    const root = await createBaselinedProject();
    const before = readBaselineText(root);
    writeFiles(root, { 'rule-catalog.baseline.json': before.replace('[\n', '[\n<<<<<<< HEAD\n') });
    expect((await checkCatalog({ root })).problems).toContainEqual(
      expect.objectContaining({ title: 'invalid baseline', line: 4 }),
    );
    await checkCatalog({ root, updateBaseline: true });
    expect(readBaselineText(root)).toBe(before);
  });

  test('is written by the command line, and accepted by check and publish', async () => {
    const cwd = createProject({ 'docs/no-todo.md': wrongDocs });
    const update = await runCli(['check', '--update-baseline'], { cwd });
    expect(update).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('docs/no-todo.md:11  no-todo should not'),
    });
    expect(JSON.parse((await runCli(['check', '--format', 'json'], { cwd })).stdout).examples).toEqual([
      { rule: 'no-todo', file: 'docs/no-todo.md', line: 5, outcome: 'warning', verdict: 'verified' },
      { rule: 'no-todo', file: 'docs/no-todo.md', line: 11, outcome: 'passes', verdict: 'baselined' },
    ]);
    expect((await runCli(['publish', '1.0.0'], { cwd })).exitCode).toBe(0);
  });
});
