import { mkdirSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Linter } from 'eslint';
import { parser } from 'typescript-eslint';
import { describe, expect, test } from 'vitest';
import { createEslintValidator, getSetupKey } from '../../src/commands/playground/runtime/eslint-validator.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { packageRoot } from '../../src/support/package-root.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { formatProblems } from '../support/check-helpers.js';

const createPlugin = (header, body = '') => `${header}
  export default { meta: { name: 'eslint-plugin-team' }, rules: {
    a: { meta: {}, create: (context) => ({ Identifier(node) { ${body}; context.report({ node, message: 'No.' }); } }) },
  } };`;

function createCatalog(files, validator = {}) {
  const root = writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': JSON.stringify({
      title: 'Team',
      validator: { preset: 'eslint', ...validator },
      rulesFrom: 'eslint:./plugin.mjs',
      exampleFilename: 'example.js',
    }),
    'rules/a.yaml': 'id: team/a\nfixtures: [{ outcome: error, code: a }]\n',
    ...files,
  });
  mkdirSync(join(root, 'node_modules'));
  symlinkSync(join(packageRoot, 'node_modules/eslint'), join(root, 'node_modules/eslint'));
  return root;
}

describe('the bundle', () => {
  test('runs a core rule with the config file and command-line options, and has no path of this machine', async () => {
    const root = createCatalog({
      'rule-catalog.yaml': 'title: Core\nvalidator: { preset: eslint, browser: true }\nexampleFilename: example.js\n',
      'eslint.config.mjs': `import { defineConfig } from 'eslint/config';
        await import(['not', 'installed'].join('-')).catch(({ code }) => code === 'ERR_MODULE_NOT_FOUND' || Promise.reject(code));
        export default defineConfig({ files: ['fixtures/**'], rules: { 'no-var': 'warn' } });`,
      'rules/a.yaml': `rules:
        - { id: no-var, title: No var, fixtures: [{ outcome: warning, code: var a }] }
        - { id: no-undef, title: No undef, fixtures: [{ outcome: error, code: a, options: { rule: 'no-undef: 2' } }] }`,
    });
    const { contents, warnings } = await loadSiteContents({ root });
    expect(formatProblems(warnings)).toBe('');
    expect(contents).toMatchObject({ hasPlayground: true, playgroundWorker: { unsupportedRules: new Set() } });
    for (const path of [root, packageRoot]) expect(contents.playgroundWorker.code.includes(path), path).toBe(false);
  });

  test.each([
    [
      'reads a file when it loads',
      createPlugin(`import fs from 'node:fs'; fs.readdirSync('.');`),
      'Node’s fs.readdirSync is not available',
    ],
    ['uses a global of Node in every rule', createPlugin('', `Buffer.from('')`), 'team/a: Buffer is not defined'],
    [
      'imports a native addon',
      createPlugin(`const load = () => import('./addon.node');`),
      'plugin.mjs: No loader is configured for ".node"',
    ],
  ])('is left out, with the reason, if the plugin %s', async (_, plugin, reason) => {
    const { contents, warnings } = await loadSiteContents({
      root: createCatalog({ 'plugin.mjs': plugin, 'addon.node': '' }),
    });
    expect(contents).toMatchObject({ hasPlayground: false, playgroundWorker: undefined });
    expect(warnings).toMatchObject([
      { severity: 'warning', title: 'the site has no playground', file: 'rule-catalog.yaml' },
    ]);
    expect(formatProblems(warnings)).toContain(reason);
  });

  test('has a plugin that requires its package.json at two paths, of which one exists', async () => {
    const { contents, warnings } = await loadSiteContents({
      root: createCatalog({
        'plugin.mjs': createPlugin(`import './manifest.cjs';`),
        'manifest.cjs': `try { require('../missing/package.json'); } catch { require('./package.json'); }
          exports.load = () => require('../missing/package.json');`,
        'package.json': {},
      }),
    });
    expect(formatProblems(warnings)).toBe('');
    expect(contents.hasPlayground).toBe(true);
  });

  test('excludes a rule that hides a Node API’s failure, and so differs only on a passing example', async () => {
    const { contents, warnings } = await loadSiteContents({
      root: createCatalog({
        'plugin.mjs': `import util from 'node:util';
          const isValid = (type) => { try { return Boolean(new util.MIMEType(type)); } catch { return false; } };
          const createRule = (accepts) => ({ meta: {}, create: (context) => ({
            Literal(node) { if (!accepts(node.value)) context.report({ node, message: 'No.' }); } }) });
          export default { meta: { name: 'eslint-plugin-team' }, rules: { a: createRule(isValid), b: createRule(Boolean) } };`,
        'rules/a.yaml': {
          rules: ['team/a', 'team/b'].map((id) => ({
            id,
            fixtures: [
              { outcome: 'error', code: 'f("")' },
              { outcome: 'passes', code: 'f("text/css")' },
            ],
          })),
        },
      }),
    });
    expect(contents.playgroundWorker.unsupportedRules).toEqual(new Set(['team/a']));
    expect(formatProblems(warnings)).toContain('team/a: An example has a different result than in Node.');
  });

  test.each([
    [`require('./parser.cjs')`, []],
    [`require(['.', 'parser.cjs'].join('/'))`, ['team/a']],
  ])('has a parser that the config loads on demand, if its name is a literal: %s', async (load, unsupportedRules) => {
    const { contents } = await loadSiteContents({
      root: createCatalog({
        'plugin.mjs': createPlugin('').replace(
          'rules: {',
          'rules: { b: { meta: {}, create: (context) => ({ Program: (node) => context.report({ node, message: "No." }) }) },',
        ),
        'parser.cjs': `module.exports = require(${JSON.stringify(join(packageRoot, 'node_modules/espree/dist/espree.cjs'))});`,
        'eslint.config.mjs': `const parse = (...args) => {
            const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
            return ${load}.parse(...args);
          };
          export default [{ files: ['**/*.ts'], languageOptions: { parser: { parse } } }];`,
        'fixtures/a.ts': 'a',
        'rules/a.yaml': `rules:
          - { id: team/a, fixtures: [{ outcome: error, code: a }, { outcome: error, path: a.ts }] }
          - { id: team/b, fixtures: [{ outcome: error, code: a }] }`,
      }),
    });
    expect(contents.playgroundWorker.unsupportedRules).toEqual(new Set(unsupportedRules));
  });

  test('is not built by default for a catalog of YAML records', async () => {
    const root = createCatalog({
      'rule-catalog.yaml': 'title: Core\nvalidator: { preset: eslint }\nexampleFilename: example.js\n',
      'eslint.config.mjs': `export default [{ rules: { 'no-var': 'error' } }];`,
      'rules/a.yaml': '{ id: no-var, title: No var, fixtures: [{ outcome: error, code: var a }] }',
    });
    expect(await loadSiteContents({ root })).toMatchObject({ contents: { hasPlayground: false }, warnings: [] });
  });

  test('is not built with browser: false', async () => {
    const root = createCatalog({ 'plugin.mjs': createPlugin('') }, { browser: false });
    expect(await loadSiteContents({ root })).toMatchObject({ contents: { hasPlayground: false }, warnings: [] });
  });

  test('is reused from a dev server’s cache until a source file changes', async () => {
    const options = { root: createCatalog({ 'plugin.mjs': createPlugin('') }), bundleCache: {} };
    await loadSiteContents(options);
    const { outcome } = options.bundleCache.last;
    await loadSiteContents(options);
    expect(options.bundleCache.last.outcome).toBe(outcome);

    writeFileSync(join(options.root, 'plugin.mjs'), createPlugin('').replace('No.', 'An edited message.'));
    utimesSync(join(options.root, 'plugin.mjs'), 1, 1);
    expect((await loadSiteContents(options)).contents.playgroundWorker.code.includes('An edited message.')).toBe(true);
  });
});

describe('the validator', () => {
  const config = [
    { rules: { 'no-var': 'warn', eqeqeq: 'error' } },
    { files: ['**/*.ts'], languageOptions: { parser } },
  ];
  const needsOptions = {
    meta: { schema: { type: 'array', minItems: 1 } },
    create: (context) => ({ Program: (node) => context.report({ node, message: context.options[0] }) }),
  };
  const validate = (example, ownRuleOnly = true) =>
    createEslintValidator({
      linterClass: Linter,
      setups: { [getSetupKey({})]: { config, rootPath: '', overrides: [], isQuiet: false } },
      plugins: { team: { rules: { 'needs-options': needsOptions } } },
      ownRuleOnly,
      fixtureDirectories: ['fixtures'],
    })({ path: 'example.js', text: 'var a = b == null;', ...example });

  test.each([
    [{ rule: 'no-var' }, ['warning no-var']],
    [{ rule: 'eqeqeq', ruleOptions: ['smart'] }, []],
    [{ rule: 'no-var', text: 'var a; return;' }, ['warning no-var']],
    [{ rule: 'no-var', text: 'var a: string;' }, ['warning no-var']],
    [{ rule: 'no-undef' }, ['error no-undef']],
    [{ rule: 'no-undef', languageOptions: { globals: { b: 'readonly' } } }, []],
    [{ rule: 'team/needs-options', text: '/* eslint team/needs-options: [2, x] */' }, ['error team/needs-options']],
  ])('runs only the selected rule: %j', async (example, expected) => {
    const { diagnostics, results } = await validate(example);
    expect(diagnostics.map(({ severity, rule }) => `${severity} ${rule}`)).toEqual(expected);
    expect(results).toEqual([{ rule: example.rule, status: expected.length > 0 ? 'failed' : 'passed' }]);
  });

  test('runs every configured rule in a catalog that is not imported', async () => {
    expect((await validate({}, false)).diagnostics.map(({ rule }) => rule)).toEqual(['no-var', 'eqeqeq']);
  });

  test.each([
    [{}, 'No rule is selected'],
    [{ rule: 'eqeqeq', ruleOptions: ['sometimes'] }, 'Key "eqeqeq"'],
    [{ rule: 'team/needs-options' }, 'Key "team/needs-options"'],
    [{ rule: 'eqeqeq', text: '/* eslint eqeqeq: 0 */' }, 'did not run eqeqeq'],
    [{ rule: 'eqeqeq', text: 'const = ;' }, 'Unexpected token ='],
    [{ rule: 'eqeqeq', path: 'notes.txt' }, 'No matching configuration'],
    [{ rule: 'eqeqeq', options: { quiet: true } }, 'command-line options that no example has'],
  ])('throws instead of passing %j', async (example, message) => {
    await expect(validate(example)).rejects.toThrow(message);
  });
});
