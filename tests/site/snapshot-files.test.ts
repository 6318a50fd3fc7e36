import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { copySnapshotFiles } from '../../src/standalone/output/snapshot-files.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { createTempCatalog, createTempDirectory, runCli } from '../support/catalog.js';
import { readFiles } from './support.js';

test('a publish or a purge during a build cannot make the index disagree with the pages', async () => {
  const root = createTempCatalog();
  const source = join(root, 'public/validation/catalogs');
  const copySnapshots = (history) => {
    const site = createTempDirectory();
    const target = join(site, 'validation/catalogs');
    // A build copies public/ first, possibly after the publish.
    cpSync(source, target, { recursive: true });
    copySnapshotFiles(root, site, history);
    return readFiles(target);
  };
  const emptyHistory = await readPublishedHistory(root);
  await runCli(['publish', '1.0.0', '--root', root]);
  const [history, expectedFiles] = [await readPublishedHistory(root), readFiles(source)];
  expect(await runCli(['publish', '1.1.0', '--root', root])).toMatchObject({ exitCode: 0 });

  expect(copySnapshots(history)).toEqual(expectedFiles);
  expect(Object.keys(copySnapshots(emptyHistory)).filter((name) => /^(index\.json|\d)/.test(name))).toEqual([]);
  rmSync(join(source, '1.0.0'), { recursive: true });
  expect(() => copySnapshots(history)).toThrow('The snapshot 1.0.0 was deleted during the build.');
});
