import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { checkExamples, checkWithScript, createCounts, failing, passing } from './support.js';

test('a file that the linter skips silently stays unconfirmed', async () => {
  const { text, counts } = await checkExamples([failing, passing, { ...passing, filename: 'skipped.txt' }]);
  expect(counts).toEqual(createCounts(2, 1));
  expect(text).toMatchInlineSnapshot(`
    "rules/no-todo.yaml:13:5  warning: example is unconfirmed
      no-todo should pass in the inline skipped.txt
      No failing example of the rule fired at this path with these options. The file may be ignored, or the rule disabled.
      Hint: check the validator’s ignore list and its settings for this path, or add a failing example with the same options. Rerun with: rule-catalog check --rule no-todo"
  `);
});

test.each([
  ['options', { options: ['--quick'] }],
  ['extension', { filename: 'note.md' }],
])('a control runs with the %s of the passing example', async (_, difference) => {
  const createScript = (skipsFile) => `const [file] = files.slice(-1);
    const isSkipped = ${skipsFile} && (files.includes('--quick') || file.endsWith('.md'));
    sarif(!isSkipped && fs.readFileSync(file, 'utf8').includes('TODO') ? [createDiagnostic(file)] : []);`;
  const check = (skipsFile) =>
    checkWithScript(createScript(skipsFile), [failing, { ...passing, ...difference }], {
      validator: { filesPerCall: 1 },
    });
  expect((await check(true)).counts).toEqual(createCounts(1, 1));
  expect((await check(false)).counts).toEqual(createCounts(2));
});

test('a fix runs at the path of its example', async () => {
  const { calls, text } = await checkExamples([{ path: 'a.txt', fixed: 'skipped.txt', outcome: 'error' }], {
    files: { 'fixtures/a.txt': 'TODO', 'fixtures/skipped.txt': 'still TODO' },
  });
  expect(calls.map(({ files }) => files)).toEqual([['fixtures/a.txt'], ['fixtures/a.txt']]);
  expect(text).toContain('fix does not pass');
});

describe('comments', () => {
  const validator = { suppressionComments: ['mute'], configComments: ['^#set .*'] };

  test('one that hides a diagnostic fails an example or a fix, and an unused one does not', async () => {
    const { problems, counts } = await checkExamples(
      [
        { ...failing, fixedCode: 'TODO mute' },
        { ...passing, code: 'TODO mute' },
        { ...passing, code: 'done mute' },
      ],
      { validator },
    );
    expect(counts).toEqual(createCounts(2, 0, 2));
    for (const { details } of problems) expect(details[1]).toContain('A diagnostic of no-todo is suppressed');
  });

  test('a control and a fix must have the same config comments', async () => {
    const { problems, counts } = await checkExamples(
      [{ ...failing, code: '#set on\nTODO', fixedCode: 'done' }, { ...passing, code: '#set  on\ndone' }, passing],
      { validator },
    );
    expect(counts).toEqual(createCounts(2, 2));
    expect(problems.map(({ title }) => title)).toEqual(['fix is unconfirmed', 'example is unconfirmed']);
  });
});

describe('the sandbox', () => {
  test('has the files around the catalog where they were', async () => {
    const { counts } = await checkWithScript(
      `for (const file of ['../../lint.conf', '../../plugins/a.js', 'fixtures/sibling.txt']) fs.readFileSync(file);
       sarif([createDiagnostic(files[0])]);`,
      [failing],
      {
        directory: 'repo/docs/catalog',
        files: { '../../lint.conf': '', '../../plugins/a.js': '', 'fixtures/sibling.txt': '' },
      },
    );
    expect(counts).toEqual(createCounts(1));
  });

  test('takes what the linter writes, so the user’s files stay as they were', async () => {
    const { root, counts } = await checkWithScript(
      `sarif(files.filter((file) => fs.readFileSync(file, 'utf8').includes('TODO')).map((file) => createDiagnostic(file)));
       for (const file of files) { fs.writeFileSync(file, 'fixed'); fs.writeFileSync(file + '.bak', ''); }
       fs.writeFileSync('.cache', '');`,
      [{ path: 'a.txt', outcome: 'error', files: { 'b.txt': 'other' } }, { path: 'b.txt', outcome: 'passes' }, passing],
      { files: { 'fixtures/a.txt': 'TODO', 'fixtures/b.txt': 'done' } },
    );
    expect(counts).toEqual(createCounts(0, 0, 3));
    const readFixture = (name) => [name, readFileSync(join(root, 'fixtures', name), 'utf8')];
    expect(Object.fromEntries(readdirSync(join(root, 'fixtures')).map(readFixture))).toEqual({
      'a.txt': 'TODO',
      'b.txt': 'done',
    });
    expect(readdirSync(root).sort()).toEqual(['fixtures', 'linter.cjs', 'rule-catalog.yaml', 'rules']);
  });

  test('is removed after the run', async () => {
    const { calls } = await checkExamples([failing, passing]);
    await vi.waitFor(() => expect(calls.map(({ cwd }) => existsSync(cwd))).toEqual([false, false]), 20_000);
  });

  test('leaves no path of its own in a snapshot', async () => {
    const { snapshot } = await checkWithScript(
      `sarif([createDiagnostic(files[0], { message: { text: 'In ' + require('path').resolve(files[0]) } })]);`,
      [{ path: 'a.txt', outcome: 'error' }],
      { files: { 'fixtures/a.txt': 'TODO' } },
    );
    expect(snapshot.rules[0].examples[0].findings[0].diagnostic.message).toBe('In fixtures/a.txt');
  });

  test('fails only the example whose files cannot be written', async () => {
    const { text, counts } = await checkExamples([failing, { ...failing, files: { 'note.txt/inner': '' } }]);
    expect(counts).toEqual(createCounts(1, 0, 1));
    expect(text).toContain('Its files could not be written to the sandbox.');
  });
});
