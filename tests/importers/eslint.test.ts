import { describe, expect, test } from 'vitest';
import { createSiteLabels } from '../../src/render/labels/site-labels.js';
import { createNotices } from '../../src/render/model/notices.js';
import { importFromFiles } from './support.js';

const importPlugin = (members) =>
  importFromFiles('eslint:./plugin.mjs', {
    'plugin.mjs': `export default { meta: { name: 'eslint-plugin-notes' }, ${members} };`,
  });

describe('metadata', () => {
  test('imports what a rule declares', async () => {
    const rules = await importPlugin(`rules: { 'no-todo': { meta: {
      type: 'problem', fixable: 'code', hasSuggestions: true, languages: ['json/jsonc', 'css/css'],
      schema: [{ type: 'object' }], defaultOptions: [{ max: 1 }],
      docs: { description: 'disallow TODO notes. They go stale.', url: 'https://notes.example/no-todo', since: '1.2.0', recommended: true },
    } }, bare() {} }`);
    expect(rules['notes/no-todo']).toEqual({
      id: 'notes/no-todo',
      title: 'Disallow TODO notes',
      summary: 'disallow TODO notes. They go stale.',
      kind: 'problem',
      fixable: true,
      suggestions: true,
      recommended: true,
      since: '1.2.0',
      languages: ['json/jsonc', 'css/css'],
      optionsSchema: [{ type: 'object' }],
      defaultOptions: [{ max: 1 }],
      docsUrl: 'https://notes.example/no-todo',
      usage: { language: 'js', code: 'rules: {\n  "notes/no-todo": "error",\n},' },
      docsNames: ['no-todo'],
      exampleFilename: 'example.jsonc',
    });
    expect(rules['notes/bare']).toMatchObject({ title: 'notes/bare', optionsSchema: undefined });
  });

  test('a rule that extends a built-in one, or needs types, says so above its description', async () => {
    const rules = await importPlugin(`rules: {
      semi: { meta: { docs: { extendsBaseRule: true } } },
      throws: { meta: { docs: { extendsBaseRule: 'no-throw-literal', requiresTypeChecking: true } } },
      own: { meta: { docs: {} } },
    }`);
    const context = { snapshot: { owners: [] }, labels: createSiteLabels() };
    expect(Object.values(rules).map((record) => createNotices(context, record, false)[0]?.markdown)).toEqual([
      expect.stringMatching(/extends ESLint’s \[`semi`\]\(https:\/\/eslint.org\/docs\/latest\/rules\/semi\).*one\.$/),
      expect.stringMatching(/\[`no-throw-literal`\].* needs type information\.$/),
      undefined,
    ]);
  });

  test('drops a member that has another shape, and keeps the rest', async () => {
    const rules = await importPlugin(
      `rules: { a: { meta: { deprecated: true, replacedBy: { note: 'Gone.' }, docs: 1 } } }`,
    );
    expect(rules['notes/a']).toMatchObject({ title: 'notes/a', deprecated: true });
  });

  test('shows no usage for a rule that requires options', async () => {
    const rules = await importPlugin(`rules: { picky: { meta: { schema: { type: 'array', minItems: 1 } } } }`);
    expect(rules['notes/picky'].usage).toBeUndefined();
  });

  test('lists the configs that enable a rule, in flat, grouped and eslintrc form', async () => {
    const rules = await importPlugin(`rules: { a: {}, b: { meta: { docs: { recommended: true } } } }, configs: {
      recommended: { rules: { 'notes/a': 'error', 'notes/b': 'error' } },
      'flat/recommended': [{ rules: { 'notes/a': ['warn', {}], 'notes/b': 2 } }, { rules: { 'notes/b': 'off' } }],
      base: { rules: { 'notes/a': 1 } },
      strict: { extends: ['plugin:notes/base'], rules: { 'notes/b': 'error' } },
      flat: { tests: [{ rules: { 'notes/b': 'warn' } }, { files: ['*.d.ts'], rules: { 'notes/b': 0 } }] },
    }`);
    expect(rules['notes/a']).toMatchObject({ recommended: 'warning' });
    expect(rules['notes/a'].configs).toEqual({ recommended: 'warning', base: 'warning', strict: 'warning' });
    expect(rules['notes/b']).toMatchObject({ recommended: false });
    expect(rules['notes/b'].configs).toEqual({ strict: 'error', 'flat/tests': 'warning' });
  });

  test('keeps every successor and the message of a deprecated rule, and does not retire it', async () => {
    const rules = await importPlugin(`rules: { fresh: {}, other: {},
      plain: { meta: { deprecated: true } },
      split: { meta: { deprecated: true, replacedBy: ['notes/fresh', 'other'] } },
      named: { meta: { deprecated: { replacedBy: [{ plugin: { name: 'notes' }, rule: { name: 'fresh' } }] } } },
      moved: { meta: { deprecated: { message: 'Moved.', deprecatedSince: '2.0.0',
        replacedBy: [{ plugin: { name: 'till' }, rule: { name: 'fresh', url: 'https://till.example/fresh' } }] } } },
    }`);
    const { 'notes/plain': plain, 'notes/split': split, 'notes/named': named, 'notes/moved': moved } = rules;
    expect(plain.deprecated).toBe(true);
    expect(split.deprecated).toEqual({ replacedBy: [{ id: 'notes/fresh' }, { id: 'notes/other' }] });
    expect(named.deprecated).toEqual({ replacedBy: [{ id: 'notes/fresh' }] });
    expect(moved.deprecated).toEqual({
      message: 'Moved.',
      since: '2.0.0',
      replacedBy: [{ id: 'fresh', plugin: 'till', url: 'https://till.example/fresh' }],
    });
    expect([plain.status, moved.status]).toEqual([undefined, undefined]);
  });

  test('imports the core rules', async () => {
    const rules = await importFromFiles('eslint:eslint', {}, { withLinters: true });
    expect(rules['no-debugger']).toMatchObject({ kind: 'problem', recommended: 'error' });
    expect(rules.semi).toMatchObject({ fixable: true, deprecated: { replacedBy: [{ id: 'semi' }] } });
  });
});

describe('finding the plugin', () => {
  const plugin = '{ rules: { a: {} } }';
  const name = 'eslint-plugin-notes';

  test.each([
    ['notes', 'eslint-plugin-notes', 'notes/a'],
    ['eslint-plugin-notes', 'eslint-plugin-notes', 'notes/a'],
    ['@team', '@team/eslint-plugin', '@team/a'],
    ['@team/notes', '@team/eslint-plugin-notes', '@team/notes/a'],
  ])('resolves %s to the package %s', async (source, packageName, id) => {
    const rules = await importFromFiles(`eslint:${source}`, {
      [`node_modules/${packageName}/package.json`]: { name: packageName, type: 'module', exports: './index.js' },
      [`node_modules/${packageName}/index.js`]: `export default ${plugin};`,
    });
    expect(Object.keys(rules)).toEqual([id]);
  });

  test.each([
    ['CommonJS', { main: 'lib/main.js' }, { 'lib/main.js': `module.exports = ${plugin};` }],
    [
      'compiled CommonJS',
      { main: 'main.js' },
      { 'main.js': `exports.__esModule = true; exports.default = ${plugin};` },
    ],
    ['import-only exports', { exports: { '.': { import: './a.mjs' } } }, { 'a.mjs': `export default ${plugin};` }],
    ['named exports', { main: 'a.mjs' }, { 'a.mjs': 'export const rules = { a: {} };' }],
    [
      'TypeScript that has not been built',
      { exports: './dist/index.js' },
      {
        'src/index.ts': 'import a from "./a"; export default { rules: { a } };',
        'src/a.ts': 'export default {} as object;',
      },
    ],
  ])('loads a package in the root with %s', async (_, manifest, files) => {
    const rules = await importFromFiles('eslint:.', { 'package.json': { name, ...manifest }, ...files });
    expect(Object.keys(rules)).toEqual(['notes/a']);
  });

  test.each([
    ['its declared namespace', `meta: { namespace: 'memo' }`],
    ['the prefix in its own configs', `configs: { all: { rules: { 'memo/a': 2 } } }`],
  ])('uses %s', async (_, members) => {
    const files = { 'a.mjs': `export default { rules: { a: {} }, ${members} };` };
    expect(Object.keys(await importFromFiles('eslint:./a.mjs', files))).toEqual(['memo/a']);
  });

  test.each([
    ['absent', {}, 'npm install --save-dev eslint-plugin-absent'],
    ['absent', { 'pnpm-lock.yaml': '' }, 'pnpm add -D eslint-plugin-absent'],
    ['.', { 'package.json': { main: 'dist/main.js' } }, 'plugin has no main file'],
    ['./a.mjs', { 'a.mjs': 'throw new Error("Not built");' }, 'plugin could not be loaded\n  Not built'],
    ['./a.mjs', { 'a.mjs': 'process.exit(3);' }, 'It exited with code 3 while loading.'],
    ['./a.mjs', { 'a.mjs': 'export default {};' }, 'It exports no rules.'],
  ])('rejects %s among %j', async (source, files, message) => {
    await expect(importFromFiles(`eslint:${source}`, files)).rejects.toThrow(message);
  });
});
