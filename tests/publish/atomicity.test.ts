import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishSnapshot } from '../../src/commands/publish.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { hasErrors } from '../../src/support/problem.js';
import { cliPath, createTempCatalog, createTempDirectory, runCli } from '../support/catalog.js';
import { createPublishedCatalog, getPublishedPath, publishWithRules, readFileTree } from './support.js';

function copyDirectory(root) {
  const copy = createTempDirectory();
  cpSync(root, copy, { recursive: true });
  return copy;
}

function publishWithFault(root, fault, step) {
  const preload = `--import=${new URL('fault.mjs', import.meta.url)}`;
  const env = { ...process.env, NODE_OPTIONS: preload, FAULT: fault, FAULT_AT: String(step) };
  return runCli(['publish', '1.1.0', '--root', root], { env });
}

/** Makes the lock of a killed process stale, so that the test does not wait for it. */
function expireLock(root) {
  const lock = join(root, '.rule-catalog/publish.lock');
  if (existsSync(lock)) utimesSync(lock, 0, 0);
}

async function readSnapshotNames(root) {
  const { snapshots, problems } = await readPublishedHistory(root);
  expect(hasErrors(problems), JSON.stringify(problems)).toBe(false);
  return snapshots.map(({ name }) => name).join(' ');
}

test('killed at each step of writing, it leaves the old index or the new, and the next run recovers', async () => {
  const start = await createPublishedCatalog(['1.0.0']);
  const finished = copyDirectory(start);
  await publishSnapshot({ root: finished, name: '1.1.0' });

  const states = new Set();
  let interrupted = {};
  for (let step = 1; ; step++) {
    const root = copyDirectory(start);
    const { exitCode } = await publishWithFault(root, 'SIGKILL', step);
    if (exitCode === 0) break;
    expect(exitCode).toBe('SIGKILL');

    const names = await readSnapshotNames(root);
    const isInPlace = existsSync(getPublishedPath(root, '1.1.0'));
    states.add(`${names}${isInPlace ? ', in place' : ''}`);
    if (isInPlace)
      expect(readFileTree(getPublishedPath(root, '1.1.0'))).toEqual(readFileTree(getPublishedPath(finished, '1.1.0')));
    if (isInPlace && names === '1.0.0') interrupted = { step, root: copyDirectory(root) };

    expireLock(root);
    await publishSnapshot({ root, name: '1.1.0' });
    expect(readFileTree(getPublishedPath(root))).toEqual(readFileTree(getPublishedPath(finished)));
  }
  expect([...states]).toEqual(['1.0.0', '1.0.0, in place', '1.0.0 1.1.0, in place']);

  // A name that never reached the index can be published with other content, once the stale lock has expired.
  const { root, step } = interrupted;
  expect((await readPublishedHistory(root)).problems).toMatchObject([
    { severity: 'warning', title: 'publish was interrupted' },
  ]);
  expect(await publishWithRules(root, '1.1.0', [{ id: 'later' }])).toMatchObject({
    outcome: 'published',
    problems: [],
  });
  expect(readdirSync(join(root, '.rule-catalog/publishing'))).toEqual([]);

  // The same step with ENOSPC instead of SIGKILL: the snapshot directory is rolled back immediately.
  const full = copyDirectory(start);
  expect(await publishWithFault(full, 'ENOSPC', step)).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('no space left'),
  });
  expect(readFileTree(getPublishedPath(full))).toEqual(readFileTree(getPublishedPath(start)));
});

test('a write that the operating system rejects changes nothing', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  const before = readFileTree(getPublishedPath(root));
  // With its signal handled, a file size limit fails the write, as a full disk does.
  const node = [process.execPath, '--import=data:text/javascript,process.on("SIGXFSZ",()=>{})'];
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...node, cliPath, 'publish', '1.1.0', '--root', root];
  const { status, stderr } = spawnSync('sh', limited, { encoding: 'utf8' });
  expect({ status, stderr }).toMatchObject({ status: 2, stderr: expect.stringContaining('could not write 1.1.0') });
  expect(readFileTree(getPublishedPath(root))).toEqual(before);
  expect(await publishSnapshot({ root, name: '1.1.0' })).toMatchObject({ outcome: 'published' });
});

test('concurrent runs lose no entry, and publish each name once', async () => {
  const root = createTempCatalog();
  const names = ['1.0.0', '1.1.0', '1.1.0', '2.0.0'];
  const runs = await Promise.all(names.map((name) => runCli(['publish', name, '--root', root, '--format', 'json'])));
  const outcomes = runs.map(({ stdout }) => JSON.parse(stdout).outcome ?? stdout);
  expect(outcomes.sort()).toEqual(['published', 'published', 'published', 'unchanged']);
  expect(await readSnapshotNames(root)).toBe('1.0.0 1.1.0 2.0.0');
});
