import { chmodSync, cpSync, globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { presets } from '../../src/verify/adapters/command/presets.js';
import { writeFiles } from '../support/catalog.js';
import { createProject } from './support.js';

const casesDirectory = join(import.meta.dirname, 'cases');

async function checkCase(name, files = {}) {
  const root = createProject();
  cpSync(join(casesDirectory, name), root, { recursive: true });
  writeFiles(root, files);
  // Not every checkout keeps the executable bit.
  for (const path of globSync('fixtures/exec_*.py', { cwd: root })) chmodSync(join(root, path), 0o755);
  return { root, ...(await checkCatalog({ root, strict: true })) };
}

const wrong = 'example does not show what it claims';
const unconfirmed = 'example is unconfirmed';
const unchecked = 'example could not be checked';
const notVerified = expect.stringMatching(/^example (is unconfirmed|could not be checked|does not show)/);

/** Each error, as its line in the rule file and its title. */
const expectedErrors = {
  'autofix-passes': [[5, notVerified]],
  'clean-not-applicable': [[5, unconfirmed]],
  'empty-fix': [[4, 'fix is unconfirmed']],
  'eslint-other-comments': [[6, notVerified]],
  'module-skips-path': [[5, unconfirmed]],
  'na-wrong-version': [
    [3, 'applicability is not as claimed'],
    [6, unconfirmed],
  ],
  'oas2-passes-oas3': [
    [8, 'fix is unconfirmed'],
    [11, wrong],
  ],
  'oxlint-ts-syntax': [[7, unchecked]],
  'ruff-notebook': [[7, unconfirmed]],
  'sarif-kind': [[7, wrong]],
  'sarif-sub-id': [
    [7, 'fix does not pass'],
    [8, wrong],
  ],
  'shared-globals': [[6, wrong]],
  'spectral-override': [
    [6, unconfirmed],
    [10, unchecked],
  ],
  'under-never-passed': [[5, 'dimension does not reach the validator']],
};

test.each(readdirSync(join(casesDirectory, 'false-claims')))('the false claim of %s is not verified', async (name) => {
  const { problems } = await checkCase(`false-claims/${name}`);
  const errors = problems.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ line, title }) => [line, title])).toEqual(expectedErrors[name]);
});

test.each([
  ['control-filename', 2],
  ['exec-bit', 3],
  ['exempting-option', 2],
])('every example of %s is verified', async (name, verified) => {
  const { problems, summary } = await checkCase(`true-claims/${name}`);
  expect(problems).toEqual([]);
  expect(summary).toMatchObject({ verified });
});

test('a command that fixes the whole project leaves the fixtures unchanged', async () => {
  const { root, problems } = await checkCase('other/autofix-rewrites-fixtures');
  expect(problems[0].details[1]).toContain('npm changed its copy of fixtures/bad.js');
  expect(readFileSync(join(root, 'fixtures/bad.js'), 'utf8')).toBe('var a = 1;\nconsole.log(a);\n');
});

test('numbers in options reach the linter, and the snapshot, as typed', async () => {
  const { snapshot } = await checkCase('other/options-310');
  expect(snapshot.rules[0].examples.map(({ findings, options }) => [findings[0].diagnostic.message, options])).toEqual([
    ['got --py-version=3.10 --mode=0644', { 'py-version': '3.10', mode: '0644' }],
    ['got --py-version 3.10', ['--py-version', '3.10']],
  ]);
});

test('a mark after U+2028 is on the line that ESLint means', async () => {
  const { snapshot } = await checkCase('other/line-separator');
  const [{ file, findings }] = snapshot.rules[0].examples;
  const { start, end } = findings.at(-1).span;
  expect(snapshot.texts[file.sha256].slice(start - 1, end + 4)).toBe('b\u00a0= 3;');
});

test.each(['eslint-other-comments', 'shared-globals'])(
  'the false claim of %s is not verified by ESLint’s CLI',
  async (name) => {
    const validator = `{ preset: eslint, command: ${JSON.stringify(presets.eslint.command)} }`;
    const { summary } = await checkCase(`false-claims/${name}`, {
      'rule-catalog.yaml': `title: T\nexampleFilename: a.ts\nvalidator: ${validator}`,
    });
    expect(summary).toMatchObject({ verified: 1, failed: 1 });
  },
);
