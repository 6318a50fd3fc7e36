import { existsSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { execaNode } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readMarker } from '../../src/standalone/output/marker.js';
import { OutputDirectory } from '../../src/standalone/output/output-directory.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { readFiles } from './support.js';

const marker = { '.rule-catalog-site': '{"base":"/"}' };
const userFiles = { '.git/HEAD': 'branch', CNAME: 'lint.example.com', '.nojekyll': '' };
const oldSite = { ...marker, 'index.html': 'old', 'rules/a.html': 'old', 'stale/a.html': 'old' };
const newSite = { ...marker, 'index.html': 'new', 'rules/b.html': 'new', 'llms.txt': 'new' };

const createDirectory = (files) => writeFiles(createTempDirectory(), files);
const replaceSite = (target, files) =>
  new OutputDirectory(target, { root: createTempDirectory(), scanned: [], referenced: [] }).replaceWith(
    createDirectory(files),
  );

test.each([
  ['a built site', oldSite],
  ['a new deployment branch', {}],
])('replacing %s keeps .git, CNAME, .nojekyll and the directory itself', (_name, files) => {
  const target = createDirectory({ ...files, ...userFiles });
  const inode = statSync(target).ino;
  replaceSite(target, newSite);
  expect(readFiles(target)).toEqual({ ...newSite, ...userFiles });
  expect(statSync(target).ino).toBe(inode);
});

test('a CNAME from public/ replaces the old one, and goes when it leaves public/', () => {
  const target = createDirectory({ ...oldSite, ...userFiles });
  replaceSite(target, { ...newSite, CNAME: 'new.example.com' });
  expect(readFiles(target).CNAME).toBe('new.example.com');
  replaceSite(target, newSite);
  expect(readFiles(target)).toEqual({ ...newSite, '.git/HEAD': 'branch', '.nojekyll': '' });
});

test.runIf(existsSync('/dev/shm'))('a site on another file system is replaced', () => {
  const target = writeFiles(mkdtempSync('/dev/shm/rule-catalog-'), { ...oldSite, ...userFiles });
  onTestFinished(() => rmSync(target, { recursive: true }));
  replaceSite(target, newSite);
  expect(readFiles(target)).toEqual({ ...newSite, ...userFiles });
});

describe('a fault at each rename', () => {
  /** Calls `verify` with the target after each faulty swap, until a swap needs fewer renames than the fault's index. */
  async function injectFaults(fault, verify) {
    for (let renameIndex = 1; ; renameIndex++) {
      const target = createDirectory({ ...oldSite, ...userFiles });
      const args = [createDirectory(newSite), target, fault, String(renameIndex)];
      const { failed } = await execaNode(join(import.meta.dirname, 'faulty-swap.mjs'), args, { reject: false });
      if (!failed) return renameIndex - 1;
      verify(target);
    }
  }

  test('SIGKILL loses no user file, never passes for a complete site, and the next build recovers', async () => {
    const faultCount = await injectFaults('SIGKILL', (target) => {
      const files = Object.entries(readFiles(target)).filter(([name]) => !name.startsWith('.rule-catalog-swap-'));
      expect(Object.fromEntries(files)).toMatchObject(userFiles);
      const completeSites = [oldSite, newSite].map((site) => ({ ...site, ...userFiles }));
      if (readMarker(target)) expect(completeSites).toContainEqual(Object.fromEntries(files));
      replaceSite(target, newSite);
      expect(readFiles(target)).toEqual({ ...newSite, ...userFiles });
    });
    expect(faultCount).toBeGreaterThan(6);
  });

  test('an I/O error restores the old site', async () => {
    const faultCount = await injectFaults('EIO', (target) => {
      expect(readFiles(target)).toEqual({ ...oldSite, ...userFiles });
      expect(readdirSync(target).filter((name) => name.includes('swap'))).toEqual([]);
    });
    expect(faultCount).toBeGreaterThan(6);
  });
});

test.each([
  ['dist', undefined],
  ['.', 'which the build reads.'],
  ['..', 'which the build reads.'],
  ['fixtures/site', 'which the build reads.'],
  ['public/site', 'which the build reads.'],
  ['notes', 'It contains todo.txt, and is not a site that this command built.'],
])('with the fixture directories "fixtures" and ".", the output directory "%s"', (path, expectedError) => {
  const root = createDirectory({ 'notes/todo.txt': 'keep' });
  const inputs = { root, scanned: [join(root, 'public')], referenced: [join(root, 'fixtures'), root] };
  const createOutput = () => new OutputDirectory(join(root, path), inputs);
  if (expectedError) expect(createOutput).toThrow(expectedError);
  else expect(createOutput().path).toBe(join(root, path));
});
