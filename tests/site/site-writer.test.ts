import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readFileSizes } from '../../src/standalone/output/host-limits.js';
import { SiteWriter } from '../../src/standalone/output/site-writer.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { readFiles } from './support.js';

test('keeps existing files, links equal ones, and knows every size', async () => {
  const previous = writeFiles(createTempDirectory(), { 'same.txt': 'é', 'changed.txt': 'old' });
  const directory = writeFiles(createTempDirectory(), { 'own/index.html': 'own' });
  await using writer = new SiteWriter(directory, previous);
  const written = [
    ['own/', 'new'],
    ['same.txt', 'é'],
    ['changed.txt', 'new'],
    ['changed.txt', 'again'],
  ].map(([path, text]) => writer.write(path, text));
  for (let index = 0; index < 200; index++) writer.write(`a/${index}/`, 'redirect', true);
  await writer.flush();

  expect(written).toEqual([false, true, true, false]);
  expect(readFiles(directory)).toMatchObject({ 'own/index.html': 'own', 'same.txt': 'é', 'changed.txt': 'new' });
  const names = ['same.txt', 'changed.txt', 'a/199/index.html'];
  expect(names.map((name) => statSync(join(directory, name)).nlink)).toEqual([2, 1, 200]);
  expect(writer.fileSizes).toEqual(readFileSizes(directory));
});

test('writes chunks, characters of any length, and files larger than a batch', async () => {
  const directory = createTempDirectory();
  await using writer = new SiteWriter(directory);
  const texts = [0, 1, 400_000, 1_100_000, 5, 349_525].map(
    (length, index) => `${(index % 2 ? '€' : 'a').repeat(length)}😀`,
  );
  for (const [index, text] of texts.entries()) writer.write(`${index}.txt`, ['<', Buffer.from('é'), text]);
  writeFiles(directory, { 'copied.txt': 'copied' });
  writer.registerExistingFiles();
  expect(writer.write('copied.txt', 'new')).toBe(false);
  await writer.flush();

  const files = readFiles(directory);
  expect(texts.map((text, index) => files[`${index}.txt`] === `<é${text}`)).not.toContain(false);
  expect(writer.fileSizes).toEqual(readFileSizes(directory));
});

test('a failed write rejects', async () => {
  await using writer = new SiteWriter(writeFiles(createTempDirectory(), { rules: 'a file' }));
  writer.write('rules/a/', 'page');
  await expect(writer.flush()).rejects.toThrow('ENOTDIR');
});
