import { execaSync } from 'execa';
import { expect, test } from 'vitest';
import { loadCatalog } from '../../src/catalog/load.js';
import { presets } from '../../src/verify/adapters/command/presets.js';
import { runCli, writeFiles } from '../support/catalog.js';
import { ruff, spectral, subjects } from './subjects.js';
import { createFailingExample, createPassingExample, createProject } from './support.js';

async function checkWithExamples(cwd, id, bad, good) {
  writeFiles(cwd, {
    'rules/a.yaml': { id, title: id, fixtures: [createFailingExample(bad), createPassingExample(good)] },
  });
  return JSON.parse((await runCli(['check', '--format', 'json'], { cwd })).stdout);
}

async function importLog(cwd, preset, file) {
  const [program, ...args] = presets[preset].command;
  const { stdout } = execaSync(program, [...args, file], { cwd, preferLocal: true, reject: false });
  writeFiles(cwd, { 'lint.sarif': stdout });
  return JSON.parse((await runCli(['init', '--from', 'sarif:lint.sarif', '--format', 'json'], { cwd })).stdout);
}

test.each(subjects)('a log of $preset becomes a catalog that verifies examples', async (subject) => {
  const { preset, rule, config, extension, bad, good } = subject;
  const cwd = createProject({ ...config, [`sample.${extension}`]: bad });
  await importLog(cwd, preset, `sample.${extension}`);
  const report = await checkWithExamples(cwd, rule, bad, good);
  expect(report.problems).toEqual([]);
  const added = report.examples.filter(({ file }) => file === 'rules/a.yaml');
  expect(added.map(({ verdict }) => verdict)).toEqual(['verified', 'verified']);
});

test('Spectral’s log gives every rule, fired or not', async () => {
  const cwd = createProject({ '.spectral.yaml': 'extends: spectral:oas', 'api.yaml': spectral.good });
  const { imported } = await importLog(cwd, 'spectral', 'api.yaml');
  expect(imported.rules).toBeGreaterThan(40);
  expect((await runCli(['explain', 'oas2-api-host'], { cwd })).stdout).toContain('OpenAPI "host" must be');
  expect(await runCli(['check'], { cwd })).toMatchObject({ exitCode: 0 });
});

test('a log’s syntax errors do not become rules', async () => {
  const cwd = createProject({ ...ruff.config, 'a.py': ruff.bad, 'b.py': ruff.unparsable });
  expect((await importLog(cwd, 'ruff', '.')).imported.rules).toBe(1);
});

test('--from ruff imports all its rules, and verifies their explanations', async () => {
  const cwd = createProject();
  const { imported } = JSON.parse((await runCli(['init', '--from', 'ruff', '--format', 'json'], { cwd })).stdout);
  expect(imported.rules).toBeGreaterThan(900);
  expect(imported.errors).toEqual([]);
  expect(imported.summary.verified / imported.exampleCount).toBeGreaterThan(0.9);
  const { catalog } = await loadCatalog(cwd);
  const records = Object.fromEntries(catalog.rules.map(({ record }) => [record.id, record]));
  expect(records.F401).toMatchObject({ aliases: ['unused-import'], owner: 'Pyflakes', fixable: true, since: '0.0.18' });
  expect(records.PGH001).toMatchObject({ status: 'retired', replacedBy: 'S307' });
  expect(catalog.baseline.entries.filter(({ rule }) => ['RUF200', 'RUF201'].includes(rule))).toEqual([]);
  const tomlRules = catalog.rules.filter(({ examples }) =>
    examples.some(({ fixture }) => fixture.filename === 'pyproject.toml'),
  );
  expect(tomlRules.map(({ record }) => record.id)).toEqual(['RUF200', 'RUF201']);
});
