import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLock, openLock, pin } from '../../src/client/index.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { rebuildIndex } from '../../src/commands/reindex.js';
import { resolveSnapshot } from '../../src/commands/resolve-snapshot.js';
import { withdrawSnapshot } from '../../src/commands/withdraw.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { checkAgainst } from '../../src/store/immutability.js';
import { createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { renderSite } from './rendered-site.js';
import {
  commitAll,
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  publishWithRules,
  readFileTree,
  runGit,
  serveDirectory,
} from './support.js';

const reason = 'Meant <b>1.1.0</b> of `demo`.';
const escapedReason = 'Meant &lt;b&gt;1.1.0&lt;/b&gt; of <code>demo</code>.';
const readProblemTitles = async (root) => (await readPublishedHistory(root)).problems.map(({ title }) => title);

test('a withdrawn snapshot is never current or selected by a range, and existing locks still open', async () => {
  const root = await createPublishedCatalog(['1.0.0', '11.0.0']);
  const { site } = await serveDirectory(join(root, 'public'));
  const cwd = createTempDirectory();
  expect((await runCli(['pin', site], { cwd })).stdout).toContain('Pinned 11.0.0');
  const files = readFileTree(getPublishedPath(root, '11.0.0'));

  expect(await runCli(['withdraw', '11.0.0', '--reason', reason, '--root', root])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Current stable: 1.0.0. Current draft: none.'),
  });
  expect(readFileTree(getPublishedPath(root, '11.0.0'))).toEqual(files);
  expect(await publishSnapshot({ root, name: '1.1.0' })).toMatchObject({ currentStable: '1.1.0', problems: [] });
  await expect(publishSnapshot({ root, name: '11.0.0' })).rejects.toThrow('11.0.0 was withdrawn');

  expect(await runCli(['pin', '--check'], { cwd })).toMatchObject({
    exitCode: 0,
    stderr: expect.stringContaining(`11.0.0 was withdrawn\n  ${reason}`),
  });
  expect((await pin(site)).lock.snapshot).toBe('1.1.0');
  for (const range of ['^11', '>=2', '=11.0.0']) await expect(pin(site, range)).rejects.toThrow('11.0.0 (withdrawn)');
  expect(await pin(site, '11.0.0')).toMatchObject({ lock: { status: 'stable' }, withdrawn: { reason } });
});

test('the site keeps its pages with the reason, and leaves it out of histories and comparisons', async () => {
  const root = createTempCatalog();
  await publishWithRules(root, '1.0.0', [{ id: 'a' }]);
  await publishWithRules(root, '11.0.0', [{ id: 'a', title: 'Mistaken' }, { id: 'stray' }]);
  await withdrawSnapshot({ root, name: '11.0.0', reason });
  await publishWithRules(root, '12.0.0', [{ id: 'a' }]);

  const readPage = await renderSite(root);
  for (const path of ['rules/11.0.0/', 'rules/11.0.0/stray/', 'rules/catalogs/']) {
    expect(readPage(path)).toContain(escapedReason);
  }
  expect(readPage('rules/latest/a/')).toContain('href="/rules/12.0.0/a/"');
  expect(readPage('rules/latest/stray/')).toContain('href="/rules/11.0.0/stray/"');
  expect(readPage('rules/12.0.0/a/')).not.toContain('Reworded');
  expect(readPage('rules/changes/12.0.0/')).toContain('No rule has changed from 1.0.0 to 12.0.0.');
});

test('a purge deletes the content, and leaves a tombstone', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  await publishWithRules(root, '1.1.0', [{ id: 'a', description: 'hunter2' }]);
  const { site } = await serveDirectory(join(root, 'public'));
  const { lock } = await pin(site);
  writeFiles(root, { 'rules/more.json': null });

  expect(await withdrawSnapshot({ root, name: '1.1.0', reason, purge: true })).toMatchObject({
    currentStable: '1.0.0',
  });
  expect(JSON.stringify(readFileTree(root))).not.toContain('hunter2');
  expect(await readPublishedHistory(root)).toMatchObject({ purged: [{ name: '1.1.0', reason }], problems: [] });
  for (const open of [() => checkLock(lock), () => pin(site, '1.1.0'), () => resolveSnapshot(root, '1.1.0')]) {
    expect((await expectProblemError(open())).message).toContain(`deleted the files of 1.1.0: ${reason}`);
  }
  await expect(openLock(lock)).rejects.toThrow('404');
  await expect(publishSnapshot({ root, name: '1.1.0' })).rejects.toThrow('cannot be reused');
  expect((await withdrawSnapshot({ root, name: '1.1.0', reason })).withdrawn.purged).toBe(true);

  const readPage = await renderSite(root);
  for (const path of ['rules/1.1.0/', 'rules/catalogs/']) expect(readPage(path)).toContain(escapedReason);
});

test('withdrawing an erratum restores its version, and withdrawing a version includes its errata', async () => {
  const root = await createPublishedCatalog(['1.0.0', '1.1.0', '1.1.0+docs.1', '1.1.0+docs.2']);
  const withdraw = (name, purge) => withdrawSnapshot({ root, name, reason, purge });
  expect(await withdraw('1.1.0+docs.2')).toMatchObject({ currentStable: '1.1.0+docs.1' });
  expect(await withdraw('1.1.0', true)).toMatchObject({
    currentStable: '1.0.0',
    problems: [{ severity: 'warning', details: ['The files of 1.1.0+docs.1 and 1.1.0+docs.2 are still served.'] }],
  });
  expect(await rebuildIndex(root)).toMatchObject({ outcome: 'unchanged' });
});

test('a site whose only release is withdrawn shows the working tree', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  expect(await withdrawSnapshot({ root, name: '1.0.0', reason })).toMatchObject({
    currentStable: null,
    currentDraft: null,
  });
  expect((await renderSite(root))('rules/latest/name.lowercase/')).toContain('href="/rules/next/name.lowercase/"');
});

test('an interrupted purge fails the check at each step, and running it again completes it', async () => {
  const root = await createPublishedCatalog(['1.0.0', '1.1.0']);
  const { 'index.json': oldIndex, ...oldFiles } = readFileTree(getPublishedPath(root));
  const purge = () => withdrawSnapshot({ root, name: '1.1.0', reason, purge: true });
  await purge();
  const finished = readFileTree(getPublishedPath(root));

  for (const [files, title] of [
    [{ ...oldFiles, 'index.json': oldIndex }, 'index was changed'],
    [{ '1.1.0/rules.json': oldFiles['1.1.0/rules.json'] }, 'purged snapshot still has files'],
  ]) {
    writeFiles(getPublishedPath(root), files);
    expect(await readProblemTitles(root)).toEqual([title]);
    await purge();
    expect(readFileTree(getPublishedPath(root))).toEqual(finished);
  }
});

test('check --against accepts recorded corrections, and rejects one that was undone', async () => {
  const root = await createPublishedCatalog(['1.0.0', '1.1.0', '11.0.0']);
  const findProblems = async (ref) => checkAgainst(root, ref, await readPublishedHistory(root));
  const before = commitAll(root);
  await publishSnapshot({ root, name: '1.0.0+docs.1' });
  await withdrawSnapshot({ root, name: '11.0.0', reason });
  await withdrawSnapshot({ root, name: '1.1.0', reason, purge: true });
  expect(await findProblems(before)).toEqual([]);

  const after = commitAll(root);
  writeFiles(getPublishedPath(root), { 'withdrawals/11.0.0.json': null });
  expect(await readProblemTitles(root)).toEqual(['index was changed']);
  await expect(rebuildIndex(root)).rejects.toThrow('withdrawal record is missing');

  runGit(root, 'checkout', '--force', '--quiet', before);
  expect((await findProblems(after)).map(({ details }) => details[0].replace(after, 'main'))).toEqual([
    'main has 1.0.0+docs.1, and this catalog does not.',
    'main lists 1.1.0 as purged, and this catalog does not.',
    'main lists 11.0.0 as withdrawn, and this catalog does not.',
  ]);
});

test.each([
  [{ name: '../..', purge: true }, 'no such snapshot'],
  [{ name: '^1' }, 'no such snapshot'],
  [{ reason: ' ' }, 'reason is empty'],
])('%j is refused', async (request, title) => {
  const root = await createPublishedCatalog(['1.0.0']);
  await expect(withdrawSnapshot({ root, name: '1.0.0', reason, ...request })).rejects.toThrow(title);
  expect(existsSync(getPublishedPath(root, 'withdrawals'))).toBe(false);
});
