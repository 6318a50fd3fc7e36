import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCatalog, createRuleFileCache } from '../../src/commands/check.js';
import { baseFiles, createTempCatalog, runCli, writeFiles } from '../support/catalog.js';
import { checkTempCatalog, createRuleFile, formatProblems, getTitles } from '../support/check-helpers.js';

const shortTimeout = { 'rule-catalog.yaml': 'title: T\nvalidator: { module: validator.mjs, timeout: 0.5 }' };

/** The base validator, which first runs `code` for each example. */
function createValidatorWith(code) {
  const base = baseFiles['validator.mjs'].replace('export default ', '');
  return { 'validator.mjs': `${base}\nexport default async (example) => { ${code}; return validate(example); };` };
}

test.each([
  ['throws', 'throw new Error("boom")', 'The validator threw: boom'],
  ['hangs', 'for (;;);', 'The validator did not return in 0.5 s.'],
  ['exits', 'process.exit(3)', 'The validator exited with code 3 before it returned.'],
  ['never settles', 'await new Promise(() => {})', 'The validator exited with code 0 before it returned.'],
  [
    'crashes later',
    'await new Promise(() => setTimeout(() => { throw new Error("late") }))',
    'The validator crashed: late',
  ],
  ['returns nothing', 'return', 'The validator returned nothing.'],
  ['returns a list', 'return []', 'The validator’s result is malformed: the value must be object.'],
  [
    'returns too much',
    'return { diagnostics: [], pad: "x".repeat(2 ** 24) }',
    'The validator’s result is over the limit of 16 MB.',
  ],
])('a validator that %s fails that example and goes on to the next', async (behavior, code, reason) => {
  const fixtures = [
    { code: '{"name": "bad"}', filename: 'bad.json', outcome: 'passes' },
    { path: 'capitals.json', outcome: 'error' },
  ];
  const { problems, summary } = await checkTempCatalog({
    ...(behavior === 'hangs' && shortTimeout),
    ...createRuleFile({ fixtures }),
    ...createValidatorWith(`if (example.path === 'bad.json') { ${code} }`),
  });
  expect(problems.map(({ title, details }) => [title, details[1]])).toEqual([['example could not be checked', reason]]);
  expect(summary).toMatchObject({ verified: 1, failed: 1 });
});

test('a validator that hangs on everything is not called for every example', async () => {
  const fixtures = [1, 2, 3, 4, 5].map((code) => ({ code, filename: 'a.json', outcome: 'passes' }));
  const { problems } = await checkTempCatalog({
    ...shortTimeout,
    ...createRuleFile({ fixtures }),
    ...createValidatorWith('for (;;);'),
  });
  expect(problems.map(({ details }) => details[1].startsWith('It was not run'))).toEqual([
    false,
    false,
    false,
    true,
    true,
  ]);
});

test('what a validator prints is capped, escaped and kept off stdout', async () => {
  const root = createTempCatalog(
    createValidatorWith('for (let i = 0; i < 20000; i++) console.log("\\x1b[2J".repeat(100))'),
  );
  const { exitCode, stdout, stderr } = await runCli(['check', '--root', root, '--format', 'json']);
  expect([exitCode, JSON.parse(stdout).ok]).toEqual([0, true]);
  expect(stderr).toContain('\\u001b[2J');
  expect(stderr).not.toContain('\x1b');
  expect(stderr.length).toBeLessThan(100_000);
});

test.each([
  [null, '"./validator.mjs" does not exist.'],
  ['export const validate = () => {}', './validator.mjs: Its default export is not a function.'],
  ['export default (', './validator.mjs: Unexpected end of input'],
])('an unusable module is one problem, at the config’s line', async (source, cause) => {
  const { problems } = await checkTempCatalog({ 'validator.mjs': source });
  expect(formatProblems(problems)).toContain(`rule-catalog.yaml:3:11  validator cannot be loaded\n  ${cause}\n`);
  expect(problems).toHaveLength(1);
});

test('each distinct file and options runs once in each order, with the file exactly as saved', async () => {
  const text = '\ufeff{"name": "a"}\r\n';
  const example = { path: 'saved.json', outcome: 'passes' };
  const fixtures = [
    example,
    { ...example, pointer: '/name' },
    { ...example, options: { a: 1, b: 2 } },
    { ...example, options: { b: 2, a: 1 } },
  ];
  const root = createTempCatalog({
    ...createRuleFile({ fixtures }),
    'rules/other.yaml': { id: 'other', title: 'Other', fixtures: [example] },
    'fixtures/saved.json': text,
    'validator.mjs': `import { appendFileSync } from 'node:fs';
      export default (example) => {
        appendFileSync(new URL('calls', import.meta.url), JSON.stringify(example) + '\\n');
        return { diagnostics: [] };
      };`,
  });
  await checkCatalog({ root });
  const calls = readFileSync(join(root, 'calls'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const plain = { path: 'fixtures/saved.json', text };
  const withOptions = { ...plain, options: { a: 1, b: 2 } };
  expect(calls.toSorted((a, b) => Number('options' in a) - Number('options' in b))).toEqual([
    plain,
    plain,
    withOptions,
    withOptions,
  ]);
});

test('a change to a file that a TypeScript validator imports is seen by the next check', async () => {
  const root = createTempCatalog({
    'rule-catalog.yaml': 'title: T\nvalidator: { module: validator.ts }',
    'validator.ts': `import { severity } from './level.js';
      export default ({ text }: { text: string }) =>
        ({ diagnostics: text.includes('W') ? [{ rule: 'name.lowercase', severity, path: ['name'] }] : [] });`,
    'level.ts': 'export const severity: string = "error";',
  });
  const cache = createRuleFileCache();
  expect(formatProblems((await checkCatalog({ root, ruleFileCache: cache })).problems)).toBe('');
  writeFiles(root, { 'level.ts': 'export const severity: string = "warning";' });
  expect(getTitles((await checkCatalog({ root, ruleFileCache: cache })).problems)).toContain(
    'example does not show what it claims',
  );
});

test('no path of this machine enters a snapshot', async () => {
  const { snapshot } = await checkTempCatalog({
    ...createRuleFile({ fixtures: [{ path: 'capitals.json', outcome: 'error' }] }),
    'validator.mjs': `import { fileURLToPath } from 'node:url';
      const here = (name) => fileURLToPath(new URL(name, import.meta.url));
      export default () => ({ diagnostics: [{ rule: 'name.lowercase', severity: 'error',
        message: \`\${here('fixtures/a.json')} (\${import.meta.url}) at /tools/0\`,
        detail: { kind: 'x', more: [${JSON.stringify(join(homedir(), 'private/settings.json'))}, here('../peer/b.js')] } }] });`,
  });
  expect(snapshot.rules[0].examples[0].findings[0].diagnostic).toMatchObject({
    message: 'fixtures/a.json (validator.mjs) at /tools/0',
    detail: { more: ['…/settings.json', '…/b.js'] },
  });
});

test('--rule runs the examples of that rule alone', async () => {
  const falseClaim = {
    'rules/falseClaim.yaml': { id: 'falseClaim', title: 'Liar', fixtures: [{ path: 'tidy.json', outcome: 'error' }] },
  };
  expect((await checkTempCatalog(falseClaim, { rule: 'name.lowercase' })).summary).toMatchObject({
    rules: 1,
    failed: 0,
  });
  expect(formatProblems((await checkTempCatalog(falseClaim, { rule: 'name.lowrcase' })).problems)).toContain(
    'did you mean "name.lowercase"?',
  );
});
