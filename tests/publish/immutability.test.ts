import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { publishSnapshot } from '../../src/commands/publish.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { checkAgainst } from '../../src/store/immutability.js';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import {
  commitAll,
  computeDigest,
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  readFileTree,
  readJson,
  serveDirectory,
} from './support.js';

const readProblems = async (root) => (await readPublishedHistory(root)).problems;

function editJson(path, edit) {
  const value = readJson(path);
  edit(value);
  writeFileSync(path, JSON.stringify(value));
}

test('a catalog that has published nothing has no problems', async () => {
  expect(await readPublishedHistory(createTempCatalog())).toEqual({
    snapshots: [],
    releases: [],
    purged: [],
    problems: [],
  });
});

test('a modified or deleted published file is detected', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  for (const [name, text] of Object.entries(readFileTree(getPublishedPath(root, '1.0.0')))) {
    const file = `public/validation/catalogs/1.0.0/${name}`;
    writeFiles(root, { [file]: `${text} ` });
    expect(await readProblems(root)).toMatchObject([{ severity: 'error', title: 'published file was changed', file }]);
    writeFiles(root, { [file]: null });
    expect(await readProblems(root)).toMatchObject([{ severity: 'error', title: 'published file is missing', file }]);
    writeFiles(root, { [file]: text });
  }
  expect(await readProblems(root)).toEqual([]);
});

test('each other kind of corruption has its own error', async () => {
  const original = await createPublishedCatalog(['1.0.0', '1.1.0']);
  const index = (edit) => (root) => editJson(getPublishedPath(root, 'index.json'), edit);
  const rules = (root) => getPublishedPath(root, '1.0.0/rules.json');
  for (const [damage, words] of [
    [(root) => rmSync(getPublishedPath(root, '1.0.0'), { recursive: true }), 'published snapshot is missing'],
    [(root) => rmSync(getPublishedPath(root, 'index.json')), 'index entry is missing'],
    [(root) => writeFileSync(getPublishedPath(root, 'index.json'), '<<<<<<< HEAD'), 'catalog index cannot be read'],
    [(root) => writeFileSync(getPublishedPath(root, '1.0.0/more.json'), '{}'), 'file was added'],
    [(root) => writeFileSync(rules(root), readFileSync(rules(root), 'utf8').replaceAll('\n', '\r\n')), 'line endings'],
    [index(({ catalogs }) => catalogs.shift()), 'index entry is missing'],
    [index(({ catalogs }) => catalogs.push(catalogs[1])), 'lists 1.1.0 twice'],
    [index(({ catalogs }) => Object.assign(catalogs[0], { status: 'draft' })), 'index was changed'],
    [
      index(({ catalogs }) => Object.assign(catalogs[0], { manifest: 'https://example.com/m.json' })),
      'index was changed',
    ],
    [index(({ catalogs }) => Object.assign(catalogs[0], { sha256: undefined })), 'index entry was changed'],
    [index(({ catalogs }) => Object.assign(catalogs[0], { snapshot: '../../..' })), 'index entry was changed'],
    [index((value) => Object.assign(value, { currentStable: '1.0.0/manifest.json' })), 'currentStable is'],
    [index((value) => Object.assign(value, { formatVersion: 2, catalogs: 'anything' })), 'has a newer format'],
  ]) {
    const root = createTempDirectory();
    cpSync(original, root, { recursive: true });
    damage(root);
    const errors = (await readProblems(root)).filter(({ severity }) => severity === 'error');
    expect(JSON.stringify(errors)).toContain(words);
  }
});

test('damage fails check, and stops the next publish', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  writeFileSync(getPublishedPath(root, '1.0.0/rules.json'), '{}');
  expect(await runCli(['check', '--root', root])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining('1.0.0/rules.json  published file was changed'),
  });
  await expectProblemError(publishSnapshot({ root, name: '1.1.0' }));
  expect(readJson(getPublishedPath(root, 'index.json')).catalogs).toHaveLength(1);
});

test('unknown members and files are accepted, and the files are verified', async () => {
  const root = await createPublishedCatalog(['1.0.0']);
  const path = (file) => getPublishedPath(root, '1.0.0', file);
  const digest = (file) => computeDigest(readFileSync(path(file)));
  editJson(path('rules.json'), ({ rules }) => Object.assign(rules[0], { later: true }));
  editJson(path('snapshot.json'), ({ rules }) => Object.assign(rules[0].examples[0], { later: true }));
  writeFileSync(path('later.json'), '{}');
  editJson(path('manifest.json'), (manifest) => {
    manifest.later = { url: 'later.json' };
    for (const file of [manifest.catalog, manifest.details, manifest.later]) file.sha256 = digest(file.url);
  });
  editJson(getPublishedPath(root, 'index.json'), ({ catalogs }) =>
    Object.assign(catalogs[0], { sha256: digest('manifest.json') }),
  );
  expect(await readProblems(root)).toEqual([]);

  writeFileSync(path('later.json'), '[]');
  expect(await readProblems(root)).toMatchObject([{ title: 'published file was changed' }]);
});

describe('checking against', () => {
  const against = async (root, refOrUrl) => checkAgainst(root, refOrUrl, await readPublishedHistory(root));

  /** Replaces 1.0.0 and removes 1.1.0, with consistent digests. */
  async function rewrite(root) {
    const other = await createPublishedCatalog(['1.0.0'], { 'rules/new.yaml': 'id: new\ntitle: New\n' });
    rmSync(getPublishedPath(root), { recursive: true });
    cpSync(getPublishedPath(other), getPublishedPath(root), { recursive: true });
    expect(await readProblems(root)).toEqual([]);
  }
  const caught = [{ title: 'published snapshot was rewritten' }, { title: 'published snapshot is missing' }];

  test('a git ref detects a rewrite with consistent digests', async () => {
    const top = createTempDirectory();
    const root = writeFiles(join(top, 'docs'), baseFiles);
    const empty = commitAll(top);
    await publishSnapshot({ root, name: '1.0.0' });
    commitAll(top);
    await publishSnapshot({ root, name: '1.1.0' });
    expect(await against(root, 'HEAD')).toEqual([]);
    commitAll(top);

    await rewrite(root);
    expect(await against(root, 'HEAD')).toMatchObject(caught);
    expect(await against(root, empty)).toEqual([]);
    expect((await runCli(['check', '--root', root, '--against', 'HEAD'])).exitCode).toBe(1);
    for (const ref of ['no-such-branch', '--all'])
      expect((await expectProblemError(against(root, ref))).exitCode).toBe(2);
  });

  test('a git ref detects a catalog that moved without its snapshots', async () => {
    const repository = createTempDirectory();
    await publishSnapshot({ root: writeFiles(join(repository, 'docs'), baseFiles), name: '1.0.0' });
    commitAll(repository);
    const sibling = writeFiles(join(repository, 'other'), baseFiles);
    expect(await against(sibling, 'HEAD')).toEqual([]);

    const root = writeFiles(join(repository, 'site'), baseFiles);
    rmSync(join(repository, 'docs/rule-catalog.yaml'));
    const missing = [{ title: 'published snapshot is missing', hint: expect.stringContaining('move docs/public/') }];
    expect(await against(root, 'HEAD')).toMatchObject(missing);
    commitAll(repository);
    expect(await against(root, 'HEAD')).toMatchObject(missing);

    renameSync(join(repository, 'docs/public'), join(root, 'public'));
    expect(await against(root, 'HEAD')).toEqual([]);
    expect(await against(sibling, 'HEAD')).toEqual([]);
    await rewrite(root);
    expect(await against(root, 'HEAD')).toMatchObject([{ title: 'published snapshot was rewritten' }]);
  });

  test('a live site detects it too, and a wrong URL fails', async () => {
    const root = await createPublishedCatalog(['1.0.0', '1.1.0']);
    const deployed = createTempDirectory();
    cpSync(join(root, 'public'), deployed, { recursive: true });
    const { site, index } = await serveDirectory(deployed, '/lint/');
    expect(await against(root, site)).toEqual([]);

    await rewrite(root);
    for (const url of [site, site.slice(0, -1), index]) expect(await against(root, url)).toMatchObject(caught);
    expect((await expectProblemError(against(root, `${site}typo/`))).message).toContain('404');
  });
});
