import { cpSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { publishSnapshot } from '../../src/commands/publish.js';
import { rebuildIndex } from '../../src/commands/reindex.js';
import { withdrawSnapshot } from '../../src/commands/withdraw.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { checkAgainst } from '../../src/store/immutability.js';
import { createTempCatalog, runCli, writeFiles } from '../support/catalog.js';
import {
  commitAll,
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  readFileTree,
  runGit,
} from './support.js';

const readIndexText = (root) => readFileSync(getPublishedPath(root, 'index.json'), 'utf8');

/** Runs `ours` and `theirs` on two branches after 1.0.0, and stops in the conflict of `git COMMAND theirs`. */
async function createConflict(ours, theirs, command = 'merge') {
  const root = await createPublishedCatalog(['1.0.0']);
  const base = commitAll(root);
  runGit(root, 'checkout', '--quiet', '-b', 'theirs');
  await theirs(root);
  commitAll(root);
  runGit(root, 'checkout', '--quiet', '-b', 'ours', base);
  await ours(root);
  commitAll(root);
  expect(() => runGit(root, '-c', 'merge.conflictStyle=diff3', command, 'theirs')).toThrow();
  return root;
}
const publish = (name, status) => (root) => publishSnapshot({ root, name, status });

/** Replaces the snapshot `name` with another that is consistent in itself. */
async function replaceSnapshot(root, name) {
  const other = await createPublishedCatalog([name], { 'rules/new.yaml': 'id: new\ntitle: New\n' });
  cpSync(getPublishedPath(other, name), getPublishedPath(root, name), { recursive: true });
}

test('two branches that each publish can be merged', async () => {
  const root = await createConflict(publish('1.1.0'), async (directory) => {
    await publishSnapshot({ root: directory, name: '1.0.1' });
    await withdrawSnapshot({ root: directory, name: '1.0.0', reason: 'Broken.' });
  });
  expect((await readPublishedHistory(root)).problems).toMatchObject([
    { file: 'public/validation/catalogs/index.json', line: 2, hint: expect.stringContaining('reindex') },
  ]);
  expect(await runCli(['reindex', '--root', root])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Rebuilt the index with 3 snapshots.\nCurrent stable: 1.1.0.'),
  });

  const published = await readPublishedHistory(root);
  expect(published).toMatchObject({ problems: [], snapshots: [{ withdrawn: { reason: 'Broken.' } }, {}, {}] });
  for (const ref of ['ours', 'theirs']) expect(await checkAgainst(root, ref, published)).toEqual([]);
  expect(await rebuildIndex(root)).toMatchObject({ outcome: 'unchanged', problems: [] });
});

describe.each([
  ['a merge in conflict', 'merge', () => {}],
  ['a rebase in conflict', 'rebase', () => {}],
  ['a merge with the index deleted', 'merge', (root) => rmSync(getPublishedPath(root, 'index.json'))],
  ['conflict markers outside git', 'merge', (root) => rmSync(`${root}/.git`, { recursive: true })],
  [
    'a merge that was committed with one side’s index',
    'merge',
    (root) => {
      runGit(root, 'checkout', '--ours', '.');
      commitAll(root);
    },
  ],
])('after %s', (_, command, resolveConflict) => {
  test('it lists both sides, and accepts no changed byte', async () => {
    const root = await createConflict(publish('1.1.0'), publish('1.0.1'), command);
    resolveConflict(root);
    const intact = readFileTree(getPublishedPath(root));

    for (const tamper of [
      () => writeFiles(getPublishedPath(root), { '1.0.1/rules.json': '{}' }),
      () => replaceSnapshot(root, '1.0.1'),
      () => replaceSnapshot(root, '1.1.0'),
    ]) {
      await tamper();
      await expect(rebuildIndex(root)).rejects.toThrow('published file was changed');
      expect(readFileTree(getPublishedPath(root))['index.json']).toBe(intact['index.json']);
      writeFiles(getPublishedPath(root), intact);
    }
    expect(await rebuildIndex(root)).toMatchObject({ snapshots: ['1.0.0', '1.0.1', '1.1.0'], problems: [] });
  });
});

test('it drops no snapshot that either side lists', async () => {
  const root = await createConflict(publish('1.1.0'), publish('1.0.1'));
  runGit(root, 'checkout', '--ours', '.');
  rmSync(getPublishedPath(root, '1.0.1'), { recursive: true });
  await expect(rebuildIndex(root)).rejects.toThrow('1.0.1 was published, but its directory does not exist');
});

test('one name with different content on each side is refused', async () => {
  const root = await createConflict(publish('1.1.0'), publish('1.1.0', 'draft'));
  runGit(root, 'checkout', '--ours', '.');
  expect((await expectProblemError(rebuildIndex(root))).problems).toMatchObject([
    { title: 'one name was published twice' },
  ]);
});

test('with no record of a digest, it restores the same index and warns', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  const original = readIndexText(root);
  rmSync(getPublishedPath(root, 'index.json'));
  expect((await rebuildIndex(root)).problems).toMatchObject([
    { severity: 'warning', title: 'manifest could not be verified' },
  ]);
  expect(readIndexText(root)).toBe(original);
  await expect(rebuildIndex(createTempCatalog())).rejects.toThrow('nothing is published');
});
