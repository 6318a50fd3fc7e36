import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/support/package-root.js';
import { runCli } from '../support/catalog.js';
import { createProject } from './support.js';

test.each([
  ['eslint', 10, 'eqeqeq', 'and instead saw'],
  ['spectral', 5, 'https-only', 'is not encrypted'],
  ['ruff', 5, 'F401', 'imported but unused'],
])('examples/%s checks strictly and builds', async (name, fewestRules, rule, diagnostic) => {
  const cwd = createProject();
  cpSync(join(packageRoot, 'examples', name), cwd, { recursive: true });

  const { problems, summary } = JSON.parse((await runCli(['check', '--strict', '--format', 'json'], { cwd })).stdout);
  expect(problems).toEqual([]);
  expect(summary).toMatchObject({ unconfirmed: 0, failed: 0, missing: [], unknownIds: [] });
  expect(summary.rules).toBeGreaterThanOrEqual(fewestRules);

  expect(await runCli(['build'], { cwd })).toMatchObject({ exitCode: 0 });
  expect(readFileSync(join(cwd, 'dist/rules/next', rule, 'index.html'), 'utf8')).toContain(diagnostic);
});
