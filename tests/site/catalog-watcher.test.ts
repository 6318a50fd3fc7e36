import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CatalogWatcher } from '../../src/starlight/dev/catalog-watcher.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

const redirection = vi.hoisted(() => ({ stdoutPath: undefined }));
vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal();
  const fstatSync = (descriptor, options) =>
    descriptor === 1 && redirection.stdoutPath
      ? fs.statSync(redirection.stdoutPath, options)
      : fs.fstatSync(descriptor, options);
  return { ...fs, fstatSync };
});

const config = { outDir: new URL('file:///site/out/'), srcDir: new URL('file:///site/src/') };
const minute = 60_000;

test.each([
  ['a rule edited since the last check', '/site/rules/a.yaml', -minute, 1],
  ['a directory whose entries changed', '/site/rules/', -minute, 1],
  ['a rule unchanged since the last check', '/site/rules/a.yaml', -3 * minute, 0],
  ['a rule with a future mtime', '/site/rules/a.yaml', 10 * minute, 0],
  ['a hidden directory', '/site/.astro/', -minute, 0],
  ['a hidden file', '/site/.eslintrc', -minute, 1],
  ['a file in a hidden directory', '/site/.ruff_cache/a', -minute, 0],
  ['a log beside the config', '/site/dev.log', -minute, 0],
  ['a fixture that is a log', '/site/fixtures/a.log', -minute, 1],
  ['a built page', '/site/out/index.html', -minute, 0],
])('the watcher’s scan reaches %s', (_name, path, offset, checks) => {
  const catalog = { refreshedAt: Date.now() - 2 * minute, refresh: vi.fn() };
  const watcher = { add: () => watcher, on: () => watcher };
  const stats = { mtimeMs: Date.now() + offset, isDirectory: () => path.endsWith('/') };
  new CatalogWatcher(watcher, catalog, '/site', config).detectMissedEdit(path, stats);
  expect(catalog.refresh).toHaveBeenCalledTimes(checks);
});

test('a write to the file that stdout is redirected to causes no check', () => {
  const root = writeFiles(createTempDirectory(), { 'output/dev.txt': '', 'output/other.txt': '' });
  redirection.stdoutPath = join(root, 'output/dev.txt');
  const catalog = { refresh: vi.fn() };
  const watcher = { add: () => watcher, on: vi.fn() };
  new CatalogWatcher(watcher, catalog, root, config);
  const [[, listener]] = watcher.on.mock.calls;
  for (const name of ['dev.txt', 'other.txt', 'deleted.txt']) listener('change', join(root, 'output', name));
  expect(catalog.refresh.mock.calls).toEqual([[join(root, 'output/other.txt')], [join(root, 'output/deleted.txt')]]);
});
