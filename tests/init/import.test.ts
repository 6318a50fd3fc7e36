import { existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { checkCatalog } from '../../src/commands/check.js';
import { initCatalog } from '../../src/commands/init/init.js';
import { packageRoot } from '../../src/support/package-root.js';
import { createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { readDirectoryContents } from './support.js';

function installPackages(root, names) {
  for (const name of names) {
    const link = join(root, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(packageRoot, 'node_modules', name), link, 'junction');
  }
  return root;
}

/** A plugin's repository. `members` is the source of the plugin's members, in which `report(selector)` makes a rule. */
function createPlugin(members, files = {}, packages = ['eslint']) {
  const source = `const report = (selector, meta) => ({ meta, create: (context) => ({
      [selector]: (node) => context.report({ node, message: 'No.' }),
    }) });
    export default { ${members} };`;
  const manifest = { name: 'eslint-plugin-shop', type: 'module', exports: { import: './index.js' } };
  return installPackages(
    writeFiles(createTempDirectory(), { 'package.json': manifest, 'index.js': source, ...files }),
    packages,
  );
}

const formatDocs = (language, failing, passing) =>
  `\`\`\`${language} outcome=error\n${failing}\n\`\`\`\n\n\`\`\`${language} outcome=passes\n${passing}\n\`\`\`\n`;
const initEslint = async (root, options) => (await initCatalog(root, { from: 'eslint:.', ...options })).imported;
const readConfig = (root) => parse(readDirectoryContents(root)['rule-catalog.yaml']);
const noDebugger = `rules: { 'no-debugger': report('DebuggerStatement') }`;

describe('an ESLint plugin', () => {
  test('gets a baseline, so that check passes, and init ends with the mistakes', async () => {
    const cwd = createPlugin(noDebugger, {
      'eslint.config.js': 'export default [{ ignores: ["fixtures"] }];',
      'rules/no-debugger.js': '',
      'docs/rules/no-debugger.md': `${formatDocs('js', 'debugger;', '<a />;')}\n${formatDocs('js', 'debug;', '(')}`,
    });
    const { exitCode, stdout } = await runCli(['init', '--from', 'eslint:.'], { cwd });
    expect(exitCode).toBe(0);
    expect(stdout).toMatch(/contradicts \(1\)\n {2}docs\/rules\/no-debugger.md:9 /);
    expect(stdout).toContain('The baseline holds 1 example listed above and 1 example that could not be checked.');
    expect(readConfig(cwd)).toMatchObject({ rulesFrom: 'eslint:.', docs: 'docs/rules', rules: 'rule-records' });
    expect(await checkCatalog({ root: cwd })).toMatchObject({ problems: [], summary: { verified: 2, failed: 0 } });
  });

  test('that compiles to dist/ gets its site in another directory', async () => {
    const cwd = createPlugin(noDebugger, {
      'dist/index.js': 'compiled',
      'docs/no-debugger.md': formatDocs('js', 'debugger;', 'a;'),
    });
    await initEslint(cwd);
    expect(await runCli(['build'], { cwd })).toMatchObject({
      exitCode: 0,
      stdout: expect.stringContaining('Built the site in rule-site.'),
    });
    expect(readdirSync(join(cwd, 'dist'))).toEqual(['index.js']);
  });

  test('fails a strict check once it has a new rule without an example', async () => {
    const root = createPlugin(noDebugger, { 'docs/no-debugger.mdx': formatDocs('js', 'debugger;', 'a;') });
    await initEslint(root);
    writeFiles(root, {
      'index.js': readDirectoryContents(root)['index.js'].replace('rules: {', 'rules: { fresh: report("A"),'),
    });
    const { problems } = await checkCatalog({ root, strict: true });
    expect(problems).toMatchObject([{ title: 'rule has no example', rule: 'shop/fresh' }]);
  });

  test('runs each rule under its language, once the package that init names is installed', async () => {
    const rules = `rules: {
      'no-debugger': report('DebuggerStatement', { languages: ['js/js'] }),
      'no-null': report('Null', { languages: ['json/json'] }),
    }`;
    const root = createPlugin(rules, {
      'docs/no-debugger.md': formatDocs('js', 'debugger;', 'a;'),
      'docs/no-null.md': formatDocs('json', '[null]', '[0]'),
    });
    expect(await initEslint(root)).toMatchObject({
      installCommand: 'npm install --save-dev @eslint/json',
      summary: { verified: 2 },
      uncheckedCount: 2,
    });
    installPackages(root, ['@eslint/json']);
    expect(await checkCatalog({ root, updateBaseline: true })).toMatchObject({
      problems: [],
      summary: { verified: 4 },
    });
  });

  test('gets type information for a rule that requires it', async () => {
    const rule = `{ meta: { docs: { requiresTypeChecking: true } }, create: (context) => ({ ExpressionStatement(node) {
      const { getTypeAtLocation, program } = context.sourceCode.parserServices;
      const type = program.getTypeChecker().typeToString(getTypeAtLocation(node.expression));
      if (type === 'number') context.report({ node, message: 'A number.' });
    } }) }`;
    const files = { 'docs/typed.md': formatDocs('ts', '[""].length;', '[""].join();') };
    const root = createPlugin(`rules: { typed: ${rule} }`, files, ['eslint', 'typescript-eslint']);
    expect(await initEslint(root)).toMatchObject({ summary: { verified: 2 }, installCommand: undefined });
  });

  test('gets the language options and settings of its own config, and not its rules', async () => {
    const rule = `{ create: (context) => ({ Identifier(node) {
      if (node.name === context.settings.banned && context.languageOptions.sourceType === 'script') context.report({ node, message: 'No.' });
    } }) }`;
    const recommended = `{ languageOptions: { sourceType: 'script' }, settings: { banned: 'a' }, rules: { 'shop/absent': 2 } }`;
    const root = createPlugin(`rules: { banned: ${rule} }, configs: { recommended: [${recommended}] }`, {
      'docs/banned.md': formatDocs('js', 'a;', 'b;'),
    });
    expect((await initEslint(root)).summary).toMatchObject({ verified: 2 });
  });

  test('runs a rule that requires options where a comment gives them', async () => {
    const rules = `rules: { picky: report('DebuggerStatement', { schema: { type: 'array', minItems: 1 } }) }`;
    const docs = formatDocs('js', '/* eslint shop/picky: [2, 1] */ debugger;', 'a;');
    expect(await initEslint(createPlugin(rules, { 'docs/picky.md': docs }))).toMatchObject({
      summary: { verified: 1 },
      mistakes: [],
    });
  });

  test.each(['module', 'script'])(
    'retries what does not parse as %s, and never verifies a syntax error',
    async (sourceType) => {
      const members = `${noDebugger}, configs: { recommended: [{ languageOptions: { sourceType: '${sourceType}' } }] }`;
      const docs = [
        formatDocs('js', 'import a from "a"; debugger;', 'with (a) return;'),
        formatDocs('jsx', 'let a: string = <b />; debugger;', 'let a; let a;'),
        formatDocs('ts', 'let a: string; debugger;', 'let a: = 1;'),
      ];
      const root = createPlugin(members, { 'docs/no-debugger.md': docs.join('\n') }, [
        'eslint',
        '@typescript-eslint/parser',
      ]);
      expect(await initEslint(root)).toMatchObject({ summary: { verified: 4 }, uncheckedCount: 2 });
    },
  );

  test('runs from TypeScript source', async () => {
    const root = createPlugin('', {
      'index.js': null,
      'src/index.ts': `import rule from './rule'; export default { rules: { 'no-debugger': rule } };`,
      'src/rule.ts': `enum Text { No = 'No.' }
        export default { create: (context: any) => ({ DebuggerStatement: (node: any) => context.report({ node, message: Text.No }) }) };`,
      'docs/no-debugger.md': formatDocs('js', 'debugger;', 'a;'),
    });
    expect((await initEslint(root)).summary).toMatchObject({ verified: 2 });
  });

  test('works with no ESLint config at all', async () => {
    const root = createPlugin(noDebugger, {
      'rule-catalog.yaml': {
        title: 'T',
        validator: { preset: 'eslint' },
        rulesFrom: 'eslint:.',
        docs: 'docs',
        markdownExamples: true,
      },
      'docs/no-debugger.md': formatDocs('js', 'debugger;', 'a;'),
    });
    expect(await checkCatalog({ root })).toMatchObject({ problems: [], summary: { verified: 2 } });
  });
});

test('a stylelint plugin gets its examples verified, and the syntax that they need is named', async () => {
  const root = installPackages(
    writeFiles(createTempDirectory(), {
      'package.json': { name: 'stylelint-shop', type: 'module', main: 'index.js' },
      'index.js': `import stylelint from 'stylelint';
        const ruleName = 'shop/no-red';
        export default stylelint.createPlugin(ruleName, () => (root, result) => root.walkDecls((node) => {
          if (node.value === 'red') stylelint.utils.report({ ruleName, result, node, message: 'Red.' });
        }));`,
      'src/rules/no-red/README.md':
        formatDocs('css', 'a { color: red }', 'a { color: tan }') + formatDocs('less', 'a { b: red }', 'a {}'),
    }),
    ['stylelint'],
  );
  expect((await initCatalog(root, { from: 'stylelint:.' })).imported).toMatchObject({
    docs: 'src/rules',
    summary: { verified: 2 },
    installCommand: 'npm install --save-dev postcss-less',
  });
});

test('a custom markdownlint rule gets its examples verified', async () => {
  const files = {
    'rule.cjs': `module.exports = { names: ['no-todo'], description: 'No TODO', tags: ['notes'], parser: 'none',
      function: ({ lines }, onError) => lines[0] === 'TODO' && onError({ lineNumber: 1 }) };`,
    'docs/no-todo.md': formatDocs('md', 'TODO', 'Done'),
  };
  const root = installPackages(writeFiles(createTempDirectory(), files), ['markdownlint']);
  expect((await initCatalog(root, { from: 'markdownlint:./rule.cjs' })).imported.summary).toMatchObject({
    verified: 2,
  });
});

describe('the docs directory', () => {
  const rules = `rules: { a: report('A'), b: report('B'), security: report('C') }`;

  test.each([
    [
      'site/rules',
      ['docs/a.md', 'site/rules/a.mdx', 'site/rules/b/README.md', 'site/de/rules/a.md', 'site/de/rules/b.md'],
    ],
    [undefined, ['SECURITY.md', 'node_modules/other/docs/a.md']],
  ])('is %s among %j', async (expected, paths) => {
    const root = createPlugin(rules, Object.fromEntries(paths.map((path) => [path, 'Text.'])));
    expect((await initEslint(root)).docs).toBe(expected);
  });

  test('is the one that --docs names', async () => {
    const root = createPlugin(rules, { 'docs/a.md': 'Text.', 'docs/b.md': 'Text.', 'manual/a.md': 'Text.' });
    expect(await initEslint(root, { docs: './manual/' })).toMatchObject({ docs: 'manual', withDescriptionFile: 1 });
  });

  test.each(['absent', '..', 'index.js'])('cannot be %s', async (docs) => {
    await expect(initEslint(createPlugin(rules), { docs })).rejects.toThrow('docs directory not found');
  });
});

describe('failure', () => {
  test('without the linter, names its install command and leaves no file', async () => {
    const cwd = createPlugin(noDebugger, { 'docs/no-debugger.md': formatDocs('js', 'debugger;', 'a;') }, []);
    const before = readdirSync(cwd);
    const { exitCode, stderr } = await runCli(['init', '--from', 'eslint:.'], { cwd, env: {} });
    expect(exitCode).toBe(2);
    expect(stderr).toContain('npm install --save-dev eslint');
    expect(readdirSync(cwd)).toEqual(before);
  });

  test.each(['rule-catalog.eslint.mjs', 'rule-catalog.baseline.json'])(
    'keeps an existing %s, and writes nothing',
    async (file) => {
      const root = createPlugin(noDebugger, { [file]: 'mine' }, []);
      await expect(initEslint(root)).rejects.toThrow(`${file} already exists`);
      expect(readDirectoryContents(root)[file]).toBe('mine');
      expect(existsSync(join(root, 'rule-catalog.yaml'))).toBe(false);
    },
  );
});

test('a log of a linter without a preset gets a command to complete', async () => {
  const log = { runs: [{ tool: { driver: { name: 'Notelint', rules: [{ id: 'N1' }] } } }] };
  const root = writeFiles(createTempDirectory(), { 'lint.sarif': log });
  const { imported } = await initCatalog(root, { from: `sarif:${join(root, 'lint.sarif')}` });
  expect(imported).toMatchObject({ rules: 1, needsCommand: true });
  expect(readConfig(root)).toMatchObject({ rulesFrom: 'sarif:lint.sarif', validator: { command: ['notelint'] } });
});
