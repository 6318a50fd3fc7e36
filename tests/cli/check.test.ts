import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { createTempCatalog, runCli } from '../support/catalog.js';
import { createRuleFile, createStubValidator } from '../support/check-helpers.js';

test('check prints a summary and writes no files', async () => {
  const diagnostics = [
    { rule: 'name.lowercase', severity: 'error', path: ['name'] },
    { rule: 'stray', severity: 'info' },
  ];
  const root = createTempCatalog({
    'rules/bare.yaml': 'id: bare\ntitle: Bare',
    ...createStubValidator({ 'capitals.json': { diagnostics } }),
  });
  const before = readdirSync(root);
  expect(await runCli(['check'], { cwd: root })).toMatchObject({
    exitCode: 0,
    stdout: `2 rules. Examples and fixes: 3 verified, 0 unconfirmed, 0 failed.
Missing an example (1): bare.
Reported, but not in the catalog (1): stray.
`,
  });
  expect(readdirSync(root)).toEqual(before);
});

test('each format reports a wrong example at its line, and exits with 1', async () => {
  const root = createTempCatalog(createRuleFile({ fixtures: [{ path: 'tidy.json', outcome: 'error' }] }));
  const [json, github, sarif] = await Promise.all(
    ['json', 'github', 'sarif'].map((format) => runCli(['check', '--format', format], { cwd: root })),
  );
  expect([json.exitCode, github.exitCode, sarif.exitCode]).toEqual([1, 1, 1]);
  expect(JSON.parse(json.stdout)).toMatchObject({ ok: false, problems: [{ file: 'rules/name.yaml', line: 5 }] });
  expect(github.stdout).toMatch(/^::error file=rules\/name\.yaml,line=5,/);
  expect(JSON.parse(sarif.stdout).runs[0].results[0].locations[0].physicalLocation.region.startLine).toBe(5);
});

test('control characters in ids and messages are escaped', async () => {
  const diagnostics = [
    { rule: 'name.lowercase', severity: 'error', message: '\x1b[2J\x9b1m' },
    { rule: '\x1b]0;title\x07', severity: 'info' },
  ];
  const root = createTempCatalog({
    ...createRuleFile({ fixtures: [{ path: 'tidy.json', outcome: 'passes' }] }),
    ...createStubValidator({ 'tidy.json': { diagnostics } }),
  });
  for (const format of ['text', 'json', 'github', 'sarif']) {
    const { stdout } = await runCli(['check', '--root', root, '--format', format]);
    expect(stdout).toContain('u001b[2J');
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  }
});

test('--rule omits the warnings of other rules, and keeps their errors', async () => {
  const rules = ['a', 'b'].map((id) => ({ id, title: id, description: '[Link](missing.md)', aliases: [`old-${id}`] }));
  const root = createTempCatalog({ 'rules/name.yaml': { rules } });
  const listBrokenLinks = async (options) =>
    (await checkCatalog({ root, ...options })).problems.filter(({ title }) => title === 'broken link');
  expect(await listBrokenLinks({ rule: 'old-b' })).toMatchObject([{ rule: 'b', severity: 'warning' }]);
  expect(await listBrokenLinks({ rule: 'b', strict: true })).toMatchObject([{ rule: 'a' }, { rule: 'b' }]);
});

test('--help exits with 0, and a usage error with 2', async () => {
  const [help, unknown, flag] = await Promise.all([
    runCli(['--help']),
    runCli(['chek']),
    runCli(['check', '--format', 'xml']),
  ]);
  expect([help.exitCode, unknown.exitCode, flag.exitCode]).toEqual([0, 2, 2]);
  expect(unknown.stderr).toContain('Did you mean check?');
});
