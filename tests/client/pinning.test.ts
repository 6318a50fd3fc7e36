import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { checkLock, openLock, parseLock, pin } from '../../src/client/index.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { openPinnedCopy, pinToDirectory, readProjectLock } from '../../src/store/pinned-copy.js';
import {
  computeDigest,
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  readFileTree,
  readJson,
} from '../publish/support.js';
import { createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { getPublishedUrlPath, serveCatalog, serveMcpdescCatalog } from './support.js';

const lockName = 'rule-catalog.lock.json';

test('pin writes the lock, --check reports a newer snapshot, and pin without arguments updates within the range', async () => {
  const { root, site, index } = await serveCatalog(['1.0.0', '2.0.0']);
  const cwd = createTempDirectory();
  const manifest = {
    url: `${site}validation/catalogs/1.0.0/manifest.json`,
    sha256: computeDigest(readFileSync(getPublishedPath(root, '1.0.0/manifest.json'))),
  };
  expect(await runCli(['pin', site, '^1'], { cwd })).toMatchObject({
    exitCode: 0,
    stdout: expect.stringContaining('Pinned 1.0.0 (stable) with 1 rule'),
  });
  const lock = { formatVersion: 1, index, range: '^1', snapshot: '1.0.0', status: 'stable', manifest };
  expect(readJson(join(cwd, lockName))).toEqual(lock);

  await publishSnapshot({ root, name: '1.1.0' });
  const before = readFileTree(cwd);
  const checked = await runCli(['pin', '--check', '--format', 'json'], { cwd });
  expect(JSON.parse(checked.stdout)).toEqual({ ok: true, ...lock, newer: '1.1.0' });
  expect(readFileTree(cwd)).toEqual(before);

  expect((await runCli(['pin'], { cwd })).stdout).toContain('Pinned 1.1.0 (stable) with 1 rule, in place of 1.0.0');
  const digests = Object.values(readFileTree(getPublishedPath(root, '1.1.0'))).map(computeDigest);
  expect(readdirSync(join(cwd, '.rule-catalog/pinned')).sort()).toEqual(digests.sort());

  expect((await runCli(['pin', '^2'], { cwd })).stdout).toContain('Pinned 2.0.0');
  writeFiles(getPublishedPath(root), { '2.0.0/rules.json': '{}' });
  expect(await runCli(['pin', '--check'], { cwd })).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('digest mismatch'),
  });
});

test('a bad response for any file is an error that leaves the previous lock and its cached files intact', async () => {
  const { root, index, handlers, close } = await serveCatalog(['1.0.0', '1.1.0']);
  const directory = createTempDirectory();
  const { lock } = await pinToDirectory(directory, index, '1.0.0', {});
  const lockText = readFileSync(join(directory, lockName), 'utf8');
  const limits = { maxBytes: 100_000 };
  const large = Buffer.alloc(limits.maxBytes + 1, ' ');

  const responses = [
    ['download failed', (response) => response.writeHead(503, { 'retry-after': '0' }).end('{}')],
    ['got an HTML page instead of JSON', (response) => response.end('\ufeff\n<!doctype html><title>Sign in</title>')],
    ['download is too large', (response) => response.end(large)],
    ['download is too large', (response) => response.writeHead(200).write(large)],
    ['download is too large', (response) => response.setHeader('content-encoding', 'gzip').end(gzipSync(large))],
    [
      'download was truncated',
      (response) => response.setHeader('content-length', 500).write('{', () => response.destroy()),
    ],
    ['download timed out', () => {}],
    ['download timed out', (response) => response.write('{')],
  ];
  const attempt = async (file, handler, options) => {
    handlers.set(getPublishedUrlPath(file), handler);
    const { problems, exitCode } = await expectProblemError(
      pinToDirectory(directory, index, '1.1.0', { ...limits, ...options }),
    );
    handlers.clear();
    expect(readFileSync(join(directory, lockName), 'utf8')).toBe(lockText);
    return { ...problems[0], exitCode };
  };

  for (const file of ['index.json', '1.1.0/manifest.json', '1.1.0/snapshot.json']) {
    for (const [title, handler] of responses) {
      const isSlow = title === 'download timed out';
      // The short timeout must not expire on a file that does respond.
      if (isSlow && file !== 'index.json') continue;
      const found = await attempt(file, handler, isSlow && { timeoutSeconds: 0.2 });
      expect(found).toMatchObject({ title, exitCode: 2, details: [expect.stringContaining(file)] });
    }
  }
  for (const [name, text] of Object.entries(readFileTree(getPublishedPath(root, '1.1.0')))) {
    for (const bytes of [`${text} `, text.slice(0, -20)]) {
      const found = await attempt(`1.1.0/${name}`, (response) => response.end(bytes));
      expect(found).toMatchObject({ title: 'digest mismatch', exitCode: 1 });
      expect(found.details[0]).toContain(`${name} has SHA-256 ${computeDigest(bytes)}`);
    }
  }
  const halfAnIndex = await attempt('index.json', (response) => response.end('{ "catalogs": ['));
  expect(halfAnIndex.title).toBe('catalog index cannot be read');

  await close();
  expect((await expectProblemError(pinToDirectory(directory, index, '1.1.0', {}))).problems[0].title).toBe(
    'could not connect',
  );
  expect((await openPinnedCopy(directory, lock)).name).toBe('1.0.0');
});

test('a connection refused on every IP address reports each reason', async () => {
  const cause = new AggregateError([
    new Error('connect ECONNREFUSED ::1'),
    new Error('connect ECONNREFUSED 127.0.0.1'),
  ]);
  const fetch = () => Promise.reject(new TypeError('fetch failed', { cause }));
  await expect(pin('https://example.com/', '^1', { fetch })).rejects.toThrow(
    'index.json: connect ECONNREFUSED ::1, connect',
  );
});

test('a corrupt cached file is downloaded again', async () => {
  const { index, close } = await serveCatalog(['1.0.0']);
  const directory = createTempDirectory();
  const { lock, catalog } = await pinToDirectory(directory, index, undefined, {});
  const damage = () =>
    writeFiles(directory, { [`.rule-catalog/pinned/${catalog.manifest.catalog.sha256}`]: { rules: [] } });
  damage();
  expect((await openPinnedCopy(directory, lock)).rules).toEqual(catalog.rules);

  await close();
  expect((await openPinnedCopy(directory, lock)).rules).toEqual(catalog.rules);
  damage();
  expect((await expectProblemError(openPinnedCopy(directory, lock))).message).toContain('is missing or damaged');
});

test('manifests resolve from where the index was redirected to', async () => {
  const { site, index, handlers } = await serveCatalog(['1.0.0']);
  handlers.set('moved.json', (response) => response.writeHead(301, { location: index }).end());
  expect((await pin(`${site}moved.json`)).catalog.siteUrl).toBe(site);
});

describe('a server that violates immutability', () => {
  test('by rewriting or dropping a snapshot fails the check and a second pin', async () => {
    const { root, index } = await serveCatalog(['1.0.0']);
    const { lock } = await pin(index);
    const deploy = async (...catalog) => {
      rmSync(getPublishedPath(root), { recursive: true });
      cpSync(getPublishedPath(await createPublishedCatalog(...catalog)), getPublishedPath(root), { recursive: true });
    };
    await deploy(['1.0.0'], { 'rules/new.yaml': 'id: new\ntitle: New\n' });
    await expect(checkLock(lock)).rejects.toThrow('pinned snapshot was rewritten');
    await expect(pin(index, '1.0.0', { previous: lock })).rejects.toThrow('pinned snapshot was rewritten');
    await expect(openLock(lock)).rejects.toThrow('digest mismatch');

    await deploy(['1.1.0']);
    await expect(checkLock(lock)).rejects.toThrow('pinned snapshot is gone');
  });

  test('is detected even when the cache has every file', async () => {
    const { root, index } = await serveCatalog(['1.0.0']);
    const store = new Map();
    const { lock } = await pin(index, undefined, { store });
    writeFiles(getPublishedPath(root), { '1.0.0/result.schema.json': null });
    expect((await openLock(lock, { store })).name).toBe('1.0.0');
    await expect(checkLock(lock, { store })).rejects.toThrow('HTTP status 404');
    await expect(pin(index, undefined, { store })).rejects.toThrow('HTTP status 404');
  });

  test('by listing one snapshot under the name of another is refused', async () => {
    const { index, site, put } = await serveMcpdescCatalog({ '0.9.0-rc.1': 'release-candidate' });
    const entry = {
      snapshot: '0.9.0',
      status: 'stable',
      manifest: site + getPublishedUrlPath('0.9.0-rc.1/manifest.json'),
    };
    put(getPublishedUrlPath('index.json'), { catalogs: [entry], currentStable: null, currentDraft: null });
    await expect(pin(index)).rejects.toThrow('manifest does not fit the index');
  });
});

test('an edited, corrupt or newer lock has its own error', async () => {
  const { lock } = await pin((await serveMcpdescCatalog()).index);
  await expect(openLock({ ...lock, snapshot: '1.0.0' })).rejects.toThrow('lock was edited');
  expect(() => parseLock(JSON.stringify({ ...lock, formatVersion: 2 }))).toThrow('lock has a newer format');
  await expect(readProjectLock(writeFiles(createTempDirectory(), { [lockName]: '<<<<<<< HEAD' }))).rejects.toThrow(
    'and pin again',
  );
  expect(parseLock(`\ufeff${JSON.stringify({ ...lock, later: true })}\r\n`)).toMatchObject({ snapshot: '0.9.0' });
});
