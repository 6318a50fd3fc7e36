import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test } from 'vitest';
import { writeFiles } from '../support/catalog.js';
import { copySource, createWorkspace, expectInitToBuild, installPackages, runCommand } from './support.js';

const directory = createWorkspace();

test('installed from a git URL, it compiles itself and goes from init to publish', { timeout: 600_000 }, async () => {
  const repository = await copySource(join(directory, 'repository'));
  const runGit = (...args) => runCommand('git', args, { cwd: repository });
  await runGit('init');
  await runGit('add', '.');
  await runGit('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--no-gpg-sign', '-qm', 'Copy');

  const project = writeFiles(join(directory, 'project'), { 'package.json': { private: true } });
  await installPackages(project, `git+${pathToFileURL(repository)}`);
  await expectInitToBuild(join(project, 'node_modules/.bin/rule-catalog'), project);
});
