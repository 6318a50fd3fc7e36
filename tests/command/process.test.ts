import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { cliPath, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { checkExamples, checkWithScript, createCounts, createNumberedExamples, failing } from './support.js';

/** Starts a child, one that leaves the process group and an orphan, and records every id. */
const createHangingScript = (pidFile) => `
  const { spawn, execFileSync } = require('node:child_process');
  process.on('SIGTERM', () => {});
  const child = spawn('sleep', ['100'], { stdio: 'inherit' });
  const detachedChild = spawn('sleep', ['100'], { stdio: 'inherit', detached: true });
  const orphan = Number(execFileSync('sh', ['-c', 'sleep 100 >/dev/null 2>&1 & echo $!']));
  fs.writeFileSync(${JSON.stringify(pidFile)}, JSON.stringify([process.pid, child.pid, orphan, detachedChild.pid]));
  console.error('Reading the config');`;

/** An ended process stays listed, in state Z, until it is reaped. */
function filterRunning(pids) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=,stat='], { encoding: 'utf8' });
  return pids.filter((pid) => new RegExp(`^\\s*${pid}\\s+[^Z\\s]`, 'm').test(table));
}

function createCommandCatalog(command, files) {
  return writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': { title: 'Notes', exampleFilename: 'note.txt', validator: { command } },
    'rules/no-todo.yaml': { id: 'no-todo', title: 'Leave nothing to do', fixtures: [failing] },
    ...files,
  });
}

test('a timeout ends the whole process tree', async () => {
  const pidFile = join(createTempDirectory(), 'pids');
  const { text } = await checkWithScript(createHangingScript(pidFile), [failing], { validator: { timeout: 2 } });
  expect(text).toContain('node did not finish in 2 s.\n  Reading the config\n');
  const pids = JSON.parse(readFileSync(pidFile, 'utf8'));
  await vi.waitFor(() => expect(filterRunning(pids)).toEqual([]), 5000);
});

test('Ctrl-C ends the linter and its children, and removes the sandbox', async () => {
  const [pidFile, temporary] = [join(createTempDirectory(), 'pids'), createTempDirectory()];
  const script = `const fs = require('node:fs');${createHangingScript(pidFile).replace(', detached: true', '')}`;
  const cli = spawn(process.execPath, [cliPath, 'check'], {
    cwd: createCommandCatalog(['node', 'linter.cjs'], { 'linter.cjs': script }),
    env: { ...process.env, TMPDIR: temporary },
  });
  const pids = await vi.waitFor(() => JSON.parse(readFileSync(pidFile, 'utf8')), 30_000);
  expect(filterRunning(pids)).toEqual(pids);
  expect(readdirSync(temporary)).toHaveLength(1);

  cli.kill('SIGINT');
  await once(cli, 'exit');
  await vi.waitFor(() => expect(filterRunning(pids)).toEqual([]), 5000);
  expect(readdirSync(temporary)).toEqual([]);
});

test('a finished check leaves nothing in the temporary directory', async () => {
  const temporary = createTempDirectory();
  const root = createCommandCatalog(['echo']);
  const { stdout } = await runCli(['check', '--root', root], { env: { ...process.env, TMPDIR: temporary } });
  expect(stdout).toContain('echo printed something other than JSON');
  expect(readdirSync(temporary)).toEqual([]);
});

test.each(['stdout', 'stderr'])('stops a linter that floods %s', async (stream) => {
  const { text } = await checkWithScript(
    `const more = () => process.${stream}.write('x'.repeat(2 ** 20), more); more();`,
  );
  expect(text).toContain('node printed more than the limit of 64 MB.\n  Hint:');
});

test('shows stderr without its colors, and with the user’s own paths', async () => {
  const { text, root } = await checkWithScript(
    `console.error('\\x1b[31mNo such plugin\\x1b[0m in ' + process.cwd() + '/lint.conf'); process.exitCode = 2;`,
  );
  expect(text.replace(root, 'ROOT')).toMatchInlineSnapshot(`
    "rules/no-todo.yaml:5:5  example could not be checked
      no-todo should report an error in the inline note.txt
      node exited with code 2 and printed nothing.
      No such plugin in ROOT/lint.conf
      Hint: the linter’s config, the example’s "options" or the code of a rule may be at fault. Rerun with: rule-catalog check --rule no-todo"
  `);
});

test('shows the start and the last line of a long stderr', async () => {
  const { text } = await checkWithScript(
    `for (let n = 1; n <= 500; n++) console.error('line ' + n); process.exitCode = 2;`,
  );
  expect(text).toContain('  line 10\n  …\n  line 500\n');
});

test('closes stdin, so that a linter that reads it does not wait', async () => {
  const { counts } = await checkWithScript('fs.readFileSync(0); sarif([createDiagnostic(files[0])]);');
  expect(counts).toEqual(createCounts(1));
});

test('hands names and arguments over as they are, through no shell', async () => {
  const directory = createTempDirectory();
  const names = ['$(echo a).txt', 'a b;c.txt', `it's "x".txt`, '*.txt', '`echo b`#1.txt', '100%.txt', 'é😀.txt'];
  const args = ['--home=$HOME', `--to=x >${directory}/made`];
  const { calls, counts } = await checkExamples(
    names.map((filename) => ({ ...failing, filename })),
    { validator: { args } },
  );
  expect(counts).toEqual(createCounts(names.length));
  expect(calls[0].flags).toEqual(args);
  expect(existsSync(`${directory}/made`)).toBe(false);
});

test('a file name that looks like an option reaches the linter as a file', async () => {
  const names = ['--fix', '-x.txt', '@list.txt'];
  const { calls, counts } = await checkExamples(
    names.map((path) => ({ path, outcome: 'error' })),
    { config: { fixtures: '.' }, files: Object.fromEntries(names.map((name) => [name, 'TODO'])) },
  );
  expect(calls).toMatchObject([{ flags: [], files: ['./--fix', './-x.txt', './@list.txt'] }]);
  expect(counts).toEqual(createCounts(3));
});

test.each([
  ['in node_modules/.bin', 'notelint', 'node_modules/.bin/notelint'],
  ['by a path from the root', './bin/notelint', 'bin/notelint'],
])('finds a program %s', async (_, program, file) => {
  const result = JSON.stringify({ diagnostics: [{ rule: 'no-todo', severity: 'error' }] });
  const root = createCommandCatalog([program], { [file]: `#!/bin/sh\necho '${result}'\n` });
  chmodSync(join(root, file), 0o755);
  expect((await runCli(['check', '--root', root])).stdout).toContain('1 verified');
});

test('a program that is not there ends the run with code 2', async () => {
  const { exitCode, stderr } = await runCli(['check', '--root', createCommandCatalog(['notelint --sarif'])]);
  expect(exitCode).toBe(2);
  expect(stderr).toMatchInlineSnapshot(`
    "rule-catalog.yaml:4:3  validator could not start
      "notelint --sarif" was not found, on PATH or in node_modules/.bin.
      Hint: name an executable program first in "command", and each argument as an item of its own. No shell is used.
    "
  `);
});

test('a preset that is not installed says how to install it', async () => {
  const root = createCommandCatalog([], {
    'rule-catalog.yaml': 'title: T\nexampleFilename: a.py\nvalidator: { preset: ruff }',
  });
  const { exitCode, stderr } = await runCli(['check', '--root', root], { env: { PATH: createTempDirectory() } });
  expect(exitCode).toBe(2);
  expect(stderr).toContain('Hint: install it: pip install ruff');
});

test('a linter that hangs on every example is not called for each', async () => {
  const log = join(createTempDirectory(), 'calls');
  const examples = createNumberedExamples(availableParallelism() + 12);
  const command = ['sh', '-c', `echo >> ${log}; sleep 100`];
  const { problems } = await checkExamples(examples, { validator: { command, filesPerCall: 1, timeout: 0.2 } });
  expect(problems).toMatchObject([{ title: 'validator fails on every example' }]);
  expect(readFileSync(log, 'utf8').length).toBeLessThan(availableParallelism() + 4);
});
