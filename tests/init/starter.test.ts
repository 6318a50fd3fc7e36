import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { initCatalog } from '../../src/commands/init/init.js';
import { createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { readDirectoryContents } from './support.js';

test('writes a catalog that passes a strict check, in a directory that it creates', async () => {
  const root = join(createTempDirectory(), 'new/catalog');
  expect(await runCli(['init', '--root', root])).toMatchObject({
    exitCode: 0,
    stdout: expect.stringMatching(/^Wrote/),
  });
  expect(await runCli(['check', '--strict', '--root', root])).toMatchObject({
    exitCode: 0,
    stdout: '2 rules. Examples and fixes: 5 verified, 0 unconfirmed, 0 failed.\n',
  });
});

test('--format json lists what was written', async () => {
  const cwd = createTempDirectory();
  const { stdout } = await runCli(['init', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout)).toEqual({ files: Object.keys(readDirectoryContents(cwd)).sort() });
});

test.each(['rule-catalog.yaml', 'rule-catalog.json', 'validator.mjs', 'rules/no-empty-value.yaml'])(
  'writes nothing where %s exists',
  async (file) => {
    const root = writeFiles(createTempDirectory(), { [file]: 'mine' });
    await expect(initCatalog(root)).rejects.toThrow(`${file} already exists, so nothing was written.`);
    expect(readDirectoryContents(root)).toEqual({ [file]: 'mine' });
  },
);

test('does not write through a dangling symbolic link', async () => {
  const [root, elsewhere] = [createTempDirectory(), createTempDirectory()];
  symlinkSync(join(elsewhere, 'target'), join(root, 'validator.mjs'));
  await expect(initCatalog(root)).rejects.toThrow('init never overwrites');
  expect(readdirSync(elsewhere)).toEqual([]);
});

test('writes nothing where a file has the name of one of its directories', async () => {
  const root = writeFiles(createTempDirectory(), { rules: 'mine' });
  await expect(initCatalog(root)).rejects.toThrow('rules already exists, so nothing was written.');
  expect(readdirSync(root)).toEqual(['rules']);
});

test('rejects an unknown kind of source with code 2', async () => {
  const { exitCode, stderr } = await runCli(['init', '--from', 'pylint', '--root', createTempDirectory()]);
  expect(exitCode).toBe(2);
  expect(stderr).toContain('write eslint:PLUGIN');
});
