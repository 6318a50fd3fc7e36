import { expect, test } from 'vitest';
import { createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { installPackages } from './support.js';

test('ESLint 9 from the project’s own install verifies examples, and shows where a rule is off', async () => {
  const cwd = writeFiles(createTempDirectory(), {
    'package.json': { private: true },
    'docs/no-var.md': [
      '```js outcome=error\nvar a = 1;\n```',
      '```js outcome=passes\nlet a = 1;\n```',
      '```js outcome=passes\n/* eslint no-var: "off" */ var a = 1;\n```',
    ].join('\n\n'),
  });
  await installPackages(cwd, 'eslint@9');
  const { stdout } = await runCli(['init', '--from', 'eslint', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout).imported).toMatchObject({ summary: { verified: 2 }, uncheckedCount: 1, errors: [] });
});
