import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CatalogRoot } from '../../src/catalog/catalog-root.js';
import { FixtureDirectories } from '../../src/catalog/examples/fixture-directories.js';
import { FixturePrefetcher } from '../../src/catalog/examples/fixture-prefetcher.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

test('prefetched fixtures have the content and the problems of those that are read directly', async () => {
  const directory = writeFiles(createTempDirectory(), {
    'secret.txt': 'secret',
    'fixtures/latin1.txt': Buffer.from([0xe9]),
    'fixtures/target.txt': '\ufeffé\r\n',
  });
  symlinkSync('../secret.txt', join(directory, 'fixtures/outside.txt'));
  symlinkSync('target.txt', join(directory, 'fixtures/link.txt'));
  const paths = ['outside.txt', 'latin1.txt', 'missing.txt', 'link.txt'];
  using prefetcher = new FixturePrefetcher(directory, ['fixtures']);
  for (let index = 0; index < 1000; index++) prefetcher.request(paths[index % paths.length]);
  await expect.poll(() => prefetcher.findContent('link.txt'), { timeout: 60_000 }).toBeDefined();

  const readAll = (source) => {
    const root = new CatalogRoot(directory);
    const directories = new FixtureDirectories(root, ['fixtures'], source);
    const outcomes = paths.map((path) => {
      try {
        return { ...directories.read(path, () => ({ file: 'rule.yaml' })) };
      } catch ({ problems: [{ title, file }] }) {
        return `${file}: ${title}`;
      }
    });
    return { outcomes, filesRead: [...root.filesRead] };
  };
  expect(readAll(prefetcher)).toEqual(readAll(undefined));
  expect(readAll(prefetcher)).toMatchObject({
    outcomes: [
      'rule.yaml: fixture is outside the fixture directories',
      'rule.yaml: file is not UTF-8',
      'rule.yaml: missing fixture',
      { path: 'fixtures/link.txt', text: '\ufeffé\r\n' },
    ],
    filesRead: ['fixtures/target.txt'],
  });
});
