import { chmodSync, existsSync, globSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { checkExamples, checkWithScript, createCounts, createNumberedExamples, failing } from './support.js';

const diagnostics = [{ rule: 'no-todo', severity: 'error' }];

/** Creates a project whose catalog, in `docs`, runs `script` in a shell and then reports a diagnostic. */
function createShellProject(script, files, args = []) {
  const command = ['sh', '-ec', `${script}; echo '${JSON.stringify({ diagnostics })}'`, 'sh'];
  const project = createTempDirectory();
  return writeFiles(project, {
    'docs/rule-catalog.yaml': {
      title: 'Notes',
      exampleFilename: 'note.txt',
      validator: { command, args: args.map((argument) => argument.replace('PROJECT', project)) },
    },
    'docs/rules/no-todo.yaml': { id: 'no-todo', title: 'No TODO', fixtures: [failing] },
    'docs/fixtures/other.txt': 'original',
    'docs/large.txt': 'x'.repeat(2 ** 21),
    'docs/node_modules/.cache/lint': 'original',
    'src/deep/app.txt': 'original',
    ...files,
  });
}

function readTree(directory) {
  const paths = globSync(['**', '**/.cache/*'], { cwd: directory }).sort();
  return paths.map((path) => {
    const stats = statSync(join(directory, path));
    return [path, stats.mode, stats.isFile() && readFileSync(join(directory, path), 'utf8')];
  });
}

test.each([
  ['overwrites a sibling fixture', 'echo fixed > fixtures/other.txt'],
  ['overwrites a large file', 'echo fixed > large.txt'],
  ['overwrites a file outside the catalog', 'echo fixed > ../src/deep/app.txt'],
  ['creates a file there', 'echo new > ../src/deep/new.txt'],
  ['removes a directory', 'rm -r ../src/deep'],
  ['changes a mode', 'chmod 700 ../src/deep/app.txt'],
  ['writes a cache', 'mkdir -p node_modules/.cache; echo new > node_modules/.cache/lint'],
  ['writes to an absolute path in its arguments', 'echo fixed > "$1"/deep/app.txt', ['PROJECT/src']],
])('the user’s files are unchanged by a linter that %s', async (_, script, args) => {
  const project = createShellProject(script, {}, args);
  const before = readTree(project);
  expect((await checkCatalog({ root: join(project, 'docs') })).summary).toMatchObject({ verified: 1 });
  expect(readTree(project)).toEqual(before);
});

test('nor by one that writes through symbolic links, even circular ones', async () => {
  const outside = writeFiles(createTempDirectory(), { 'lib/a.txt': 'original', 'b.txt': 'original' });
  const script =
    'grep -q original lib/a.txt b.txt; for f in lib/a.txt b.txt up/src/deep/app.txt; do echo fixed > $f; done';
  const project = createShellProject(script, { '.git/HEAD': '' });
  symlinkSync(join(outside, 'lib'), join(project, 'docs/lib'));
  symlinkSync(join(outside, 'b.txt'), join(project, 'docs/b.txt'));
  symlinkSync(project, join(project, 'docs/up'));
  symlinkSync('missing', join(project, 'docs/dangling'));
  expect((await checkCatalog({ root: join(project, 'docs') })).summary).toMatchObject({ verified: 1 });
  for (const path of [join(outside, 'lib/a.txt'), join(outside, 'b.txt'), join(project, 'src/deep/app.txt')]) {
    expect(readFileSync(path, 'utf8')).toBe('original');
  }
});

test('a linter cannot reach the site that a build is writing', async () => {
  const project = createShellProject('test ! -e .rule-catalog', { 'docs/.rule-catalog/run/site/a.txt': 'original' });
  expect((await checkCatalog({ root: join(project, 'docs') })).summary).toMatchObject({ verified: 1 });
});

test.each([
  ['creates', `const isFirst = !fs.existsSync('data/state'); fs.writeFileSync('data/state', '');`],
  ['changes', `const isFirst = fs.readFileSync('data/a', 'utf8') === '1'; fs.writeFileSync('data/a', '2');`],
  ['removes', `const isFirst = fs.existsSync('data/a'); fs.rmSync('data', { recursive: true, force: true });`],
])('a file that one call %s is as before in the next', async (_, script) => {
  const { counts } = await checkWithScript(
    `${script} sarif(isFirst ? [createDiagnostic(files[0])] : []);`,
    createNumberedExamples(5),
    { validator: { filesPerCall: 1 }, files: { 'data/a': '1' } },
  );
  expect(counts).toEqual(createCounts(5));
});

test('a run that changed or removed its copy of the example could not check it', async () => {
  const { problems, counts, root } = await checkWithScript(
    `for (const file of files) {
       if (file.endsWith('fixed.txt')) fs.writeFileSync(file, 'done');
       if (file.endsWith('removed.txt')) fs.rmSync(file);
     }
     sarif(files.map((file) => createDiagnostic(file)));`,
    [failing, { ...failing, filename: 'fixed.txt' }, { ...failing, filename: 'removed.txt' }],
  );
  expect(counts).toEqual(createCounts(1, 0, 2));
  for (const { details } of problems)
    expect(details[1]).toMatch(/^node changed its copy of fixtures\/\w+\/(fixed|removed)\.txt/);
  expect(existsSync(join(root, 'fixtures'))).toBe(false);
});

test('a command without a preset gets one example in each call', async () => {
  const { calls } = await checkExamples(createNumberedExamples(3), { validator: { filesPerCall: undefined } });
  expect(calls.map(({ files }) => files.length)).toEqual([1, 1, 1]);
});

test('an example, its inline fix and its companions have the modes of their files', async () => {
  const log = join(createTempDirectory(), 'modes');
  const project = createShellProject(`stat -c %a "$1" fixtures/helper.txt >> ${log}`, {
    'docs/rules/no-todo.yaml': {
      id: 'no-todo',
      title: 'No TODO',
      fixtures: [{ path: 'other.txt', files: ['helper.txt'], fixedCode: 'done', outcome: 'error' }],
    },
    'docs/fixtures/helper.txt': '',
  });
  chmodSync(join(project, 'docs/fixtures/other.txt'), 0o750);
  chmodSync(join(project, 'docs/fixtures/helper.txt'), 0o444);
  await checkCatalog({ root: join(project, 'docs') });
  expect(readFileSync(log, 'utf8').trim().split('\n').sort()).toEqual(['444', '444', '750', '750']);
});

test.each([
  ['TMPDIR', 'docs/tmp'],
  ['HOME', 'docs'],
])('the sandbox works if %s is %s in the project', async (name, directory) => {
  const project = createShellProject('echo fixed > fixtures/other.txt', {
    'docs/tmp/.keep': '',
    'docs/fixtures/a.txt': 'TODO',
    'docs/rules/no-todo.yaml': { id: 'no-todo', title: 'No TODO', fixtures: [{ path: 'a.txt', outcome: 'error' }] },
  });
  vi.stubEnv(name, join(project, directory));
  onTestFinished(() => vi.unstubAllEnvs());
  expect((await checkCatalog({ root: join(project, 'docs') })).summary).toMatchObject({ verified: 1 });
  expect(readFileSync(join(project, 'docs/fixtures/other.txt'), 'utf8')).toBe('original');
});
