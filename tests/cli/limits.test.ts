import { expect, test } from 'vitest';
import { createTempCatalog, runCli } from '../support/catalog.js';

const memoryLimitOptions = { env: { ...process.env, NODE_OPTIONS: '--max-old-space-size=256' } };
const createRuleWithOptions = (options) => ({
  'rules/a.yaml': `id: a\ntitle: A\nfixtures:\n- path: tidy.json\n  outcome: passes\n  options: ${options}`,
});
const createAliasBomb = (level) =>
  `[&a0 { x: y }, ${Array.from({ length: 40 }, (_, n) => `&a${n + 1} ${level(`*a${n}`)}`)}]`;
const manyRules = `{"rules":[${Array.from({ length: 50_001 }, (_, n) => `{"id":"r${n}","title":"T"}`)}]}`;

test.each([
  [
    'a large rule file',
    { 'rules/a.yaml': '#'.repeat(17 * 2 ** 20) },
    '"rules/a.yaml" has 17 MB, and the limit is 16 MB.',
  ],
  [
    'a large fixture',
    { 'fixtures/tidy.json': ' '.repeat(5 * 2 ** 20) },
    '"fixtures/tidy.json" has 5 MB, and the limit is 4 MB.',
  ],
  ['deep nesting', createRuleWithOptions('['.repeat(5_000_000)), 'more than 256 levels'],
  ['an alias inside its anchor', createRuleWithOptions('&a [*a]'), 'more than 256 levels'],
  [
    'an alias bomb',
    createRuleWithOptions(createAliasBomb((alias) => `[${alias}, ${alias}]`)),
    'YAML aliases expand too far',
  ],
  [
    'a merge bomb',
    createRuleWithOptions(createAliasBomb((alias) => `{ <<: [${alias}, ${alias}] }`)),
    'YAML aliases expand too far',
  ],
  ['too many rules', { 'rules/a.json': manyRules }, 'the limit of 50,000 rules'],
  [
    'a pointer into a deeply nested fixture',
    { 'fixtures/capitals.json': '['.repeat(1_000_000) },
    'nested more than 256 levels',
  ],
])('%s is rejected under a memory limit, with no stack trace', async (_, files, message) => {
  const { exitCode, stdout, stderr } = await runCli(['check', '--root', createTempCatalog(files)], memoryLimitOptions);
  expect(stdout).toContain(message);
  expect(exitCode).toBe(1);
  expect(stdout + stderr).not.toMatch(/^\s+at /m);
});
