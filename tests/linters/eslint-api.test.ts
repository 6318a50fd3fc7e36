import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { applyEdits } from '../../src/support/text/edits.js';
import { runCli } from '../support/catalog.js';
import { eslint } from './subjects.js';
import {
  createFailingExample,
  createPassingExample,
  createProject,
  getExampleResults,
  getVerdicts,
} from './support.js';

const { bad, good } = eslint;
const withConfig = (source, files) => ({ files: { 'eslint.config.mjs': source, ...files } });
const withRule = (source) =>
  withConfig(`${source}; export default [{ plugins: { own: { rules: { rule } } }, rules: { 'own/rule': 'error' } }];`);
const ownRule = { ...eslint, rule: 'own/rule' };

async function getDiagnostics(rule, code) {
  const [{ report }] = Object.values(
    await getExampleResults({ ...eslint, rule }, [createFailingExample(code, { ruleOptions: [] })]),
  );
  return report.diagnostics.get(rule);
}

describe('evidence that the rule ran', () => {
  test('verifies a passing example that has no control', async () => {
    expect(await getVerdicts(eslint, [createPassingExample(good)])).toEqual({ 0: 'verified' });
  });

  test('does not verify one for which a comment, an option or --quiet turns the rule off', async () => {
    const verdicts = await getVerdicts(eslint, {
      failing: createFailingExample(bad),
      comment: createPassingExample(`/* eslint eqeqeq: 0 */\n${good}`),
      option: createPassingExample(bad, { options: { rule: { eqeqeq: 'off' } } }),
      quiet: createPassingExample(bad, { options: { rule: 'eqeqeq: 1', quiet: true } }),
    });
    expect(verdicts).toEqual({
      failing: 'verified',
      comment: 'unconfirmed',
      option: 'unconfirmed',
      quiet: 'unconfirmed',
    });
  });

  test('does not verify a diagnostic that a processor’s own directive hides', async () => {
    const config = `const processor = { meta: { name: 'p' }, preprocess(text) { globalThis.text = text; return [text]; },
      postprocess: (lists) => (globalThis.text.includes('eslint-disable-all') ? [] : lists.flat()) };
      export default [{ processor, rules: { eqeqeq: 2 } }];`;
    const hidden = createPassingExample(`// use eslint-disable-all\n${bad}`);
    expect(await getVerdicts(eslint, { hidden }, withConfig(config))).toEqual({ hidden: 'could-not-check' });
  });
});

describe('arguments and options', () => {
  test('translates the command-line flags', async () => {
    const validator = {
      args: ['-c', 'other.mjs', '--global', 'shop,till:true', '--ext', '.es', '--fix', '--max-warnings=0'],
    };
    const files = { 'other.mjs': `export default [{ rules: { 'no-undef': 2 } }];` };
    const verdicts = await getVerdicts(
      { ...eslint, rule: 'no-undef' },
      {
        globals: createPassingExample('shop(till);'),
        extension: createFailingExample('cart();', { filename: 'a.es' }),
        levn: createFailingExample('typeof cart;', { options: ['--rule', 'no-undef:[2,{typeof:true}]'] }),
        json: createFailingExample('typeof cart;', { options: { rule: { 'no-undef': ['error', { typeof: true }] } } }),
        parser: createFailingExample('<a>{cart}</a>;', {
          options: { 'parser-options': { ecmaFeatures: { jsx: true } } },
        }),
        inline: createFailingExample('/* global cart */ cart();', { options: { 'no-inline-config': true } }),
      },
      { validator, files },
    );
    expect(new Set(Object.values(verdicts))).toEqual(new Set(['verified']));
  });

  test('applies ruleOptions, languageOptions and settings to one example alone', async () => {
    const verdicts = await getVerdicts(eslint, {
      exempt: createPassingExample('a == null;', { ruleOptions: ['smart'] }),
      plain: createFailingExample('a == null;'),
      invalid: createPassingExample(good, { ruleOptions: ['sometimes'] }),
      script: createFailingExample('with (a) b == c;', { languageOptions: { sourceType: 'script' } }),
      module: createFailingExample('with (a) b == c;'),
    });
    expect(verdicts).toEqual({
      exempt: 'verified',
      plain: 'verified',
      invalid: 'could-not-check',
      script: 'verified',
      module: 'could-not-check',
    });
  });

  test('evaluates a config that reads the options from the environment for each value', async () => {
    const config = `const smart = process.env.RULE_CATALOG_OPTIONS?.includes('stats');
      export default [{ rules: { eqeqeq: ['error', smart ? 'smart' : 'always'] } }];`;
    const examples = [
      createFailingExample('a == null;'),
      createPassingExample('a == null;', { options: { stats: true } }),
    ];
    expect(await getVerdicts(eslint, examples, withConfig(config))).toEqual({ 0: 'verified', 1: 'verified' });
  });

  test('maps ids with ruleIds', async () => {
    const examples = [createFailingExample(bad), createPassingExample(good)];
    const options = { validator: { ruleIds: { eqeqeq: 'equality' } } };
    expect(await getVerdicts({ ...eslint, rule: 'equality' }, examples, options)).toEqual({
      0: 'verified',
      1: 'verified',
    });
  });
});

describe('diagnostics', () => {
  test.each(['var a = 1;\n', '\ufeff/*😀*/\r\nvar a = 1;\r\n'])('carry the fix of %j', async (code) => {
    const [{ fix }] = await getDiagnostics('no-var', code);
    expect(applyEdits(code, fix.edits)).toBe(code.replace('var', 'let'));
  });

  test('carry suggestions', async () => {
    const [{ suggestions }] = await getDiagnostics('eqeqeq', bad);
    expect(suggestions.map(({ edits }) => applyEdits(bad, edits))).toEqual([good]);
    expect(suggestions[0].description).toContain('===');
  });

  test('count lines without U+2028, at which ESLint ends one', async () => {
    expect(await getDiagnostics('eqeqeq', 'a;\u2028b == 1;\nc == 2;\n')).toMatchObject([
      { line: 1, column: 6, endLine: 1, endColumn: 8 },
      { line: 2, column: 3, endLine: 2, endColumn: 5 },
    ]);
  });
});

test.each([
  ['json', 'json/json', 'no-duplicate-keys', 'json', '{"a":1,"a":2}', '{"a":1}'],
  ['css', 'css/css', 'no-empty-blocks', 'css', 'a {}', 'a { top: 0 }'],
  ['markdown', 'markdown/gfm', 'no-empty-links', 'md', '[a]()', '[a](b)'],
])('runs the language plugin @eslint/%s', async (name, language, ruleName, extension, failing, passing) => {
  const rule = `${name}/${ruleName}`;
  const config = `import plugin from '@eslint/${name}';
    export default [{ files: ['**/*.${extension}'], plugins: { ${name}: plugin }, language: '${language}', rules: { '${rule}': 2 } }];`;
  const examples = [createFailingExample(failing), createPassingExample(passing), createPassingExample(failing)];
  expect(await getVerdicts({ ...eslint, rule, extension }, examples, withConfig(config))).toEqual({
    0: 'verified',
    1: 'verified',
    2: 'wrong',
  });
});

describe('isolation', () => {
  test.each(['projectService: true', 'project: true'])(
    'one example’s types do not reach another, with %s',
    async (option) => {
      vi.stubEnv('CI', 'true');
      const rule = '@typescript-eslint/no-floating-promises';
      const config = `import ts from 'typescript-eslint';
      export default [{ files: ['**/*.ts'], plugins: { '@typescript-eslint': ts.plugin },
        languageOptions: { parser: ts.parser, parserOptions: { ${option} } }, rules: { '${rule}': 2 } }];`;
      const files = { 'tsconfig.json': { compilerOptions: { lib: ['es5'], types: [] }, include: ['fixtures'] } };
      const declares = 'declare function save(): Promise<void>;\nsave();\n';
      const verdicts = await getVerdicts(
        { ...eslint, rule, extension: 'ts' },
        {
          declares: createFailingExample(declares),
          'same name': createPassingExample('save();\n'),
          'declares again': createFailingExample(`${declares}\n`),
          'other name': createPassingExample('save();\n', { filename: 'other.ts' }),
        },
        withConfig(config, files),
      ).finally(vi.unstubAllEnvs);
      expect(new Set(Object.values(verdicts))).toEqual(new Set(['verified']));
    },
  );

  test('a rule that keeps state between files gets a process for each example', async () => {
    const source = `const seen = new Set(); const rule = { create: (context) => ({ Identifier(node) {
      if (seen.has(node.name)) context.report({ node, message: 'Repeated.' });
      seen.add(node.name);
    } }) }`;
    const examples = {
      first: createPassingExample('a;'),
      'only after the first': createFailingExample('a + 1;'),
      alone: createFailingExample('b + b;'),
    };
    expect(await getVerdicts(ownRule, examples, withRule(source))).toEqual({
      first: 'verified',
      'only after the first': 'wrong',
      alone: 'verified',
    });
  });

  test('a cache by file name does not carry from one example to another, in either order', async () => {
    const source = `const cache = new Map(); const rule = { create: (context) => ({ Program(node) {
      if (cache.getOrInsert(context.filename, context.sourceCode.text.includes('bad'))) context.report({ node, message: 'Bad.' });
    } }) }`;
    const examples = ['first;', 'bad;', 'last;'].map((code) => createPassingExample(code));
    expect(await getVerdicts(ownRule, examples, withRule(source))).toEqual({
      0: 'verified',
      1: 'wrong',
      2: 'verified',
    });
  });

  test('state is detected among more examples than are all repeated', async () => {
    const source = `const seen = new Set(); const rule = { create: (context) => ({ Identifier(node) {
      if (seen.has(node.name)) context.report({ node, message: 'Repeated.' });
      seen.add(node.name);
    } }) }`;
    const { files } =
      withConfig(`${source}; export default [{ plugins: { own: { rules: { rule, idle: { create: () => ({}) } } } },
      rules: { 'own/rule': 2, 'own/idle': 2 } }];`);
    const fixtures = Array.from({ length: 500 }, (_, index) => createPassingExample(`${index};`));
    files['rules/idle.yaml'] = { id: 'own/idle', title: 'Idle', fixtures };
    const cwd = createProject({
      ...files,
      'rule-catalog.yaml': { title: 'T', validator: { preset: 'eslint' }, exampleFilename: 'a.js' },
      'rules/rule.yaml': {
        id: 'own/rule',
        title: 'R',
        fixtures: [createPassingExample('a;'), createFailingExample('a + 1;')],
      },
    });
    const { summary } = JSON.parse((await runCli(['check', '--format', 'json'], { cwd })).stdout);
    expect(summary).toMatchObject({ verified: 501, failed: 1 });
  });

  test('a rule that hangs or exits fails its own example alone', async () => {
    const source = `const rule = { create: () => ({ WhileStatement() { for (;;); }, ThrowStatement() { process.exit(7); } }) }`;
    const examples = ['while (a);', 'a;', 'throw a;', 'b;'].map((code) => createPassingExample(code));
    const results = await getExampleResults(ownRule, examples, { ...withRule(source), validator: { timeout: 3 } });
    expect(Object.values(results).map(({ verdict }) => verdict.reason ?? verdict.kind)).toEqual([
      'eslint did not finish in 3 s.',
      'verified',
      'eslint exited with code 7.',
      'verified',
    ]);
  });

  test('the results that a worker had not sent when it exited go to their own examples', async () => {
    const source = `const rule = { create: (context) => ({
      Literal(node) { context.report({ node, message: node.raw }); }, ThrowStatement() { process.exit(7); } }) }`;
    const codes = Array.from({ length: 60 }, (_, index) => (index % 25 === 20 ? `throw a${index};` : `${index};`));
    const examples = codes.map((code) => createFailingExample(code));
    const results = Object.values(await getExampleResults(ownRule, examples, withRule(source)));
    expect(
      results.map(({ report, verdict }) => report?.diagnostics.get('own/rule')[0].message ?? verdict.reason),
    ).toEqual(codes.map((code, index) => (code.startsWith('throw') ? 'eslint exited with code 7.' : String(index))));
  });

  test('a rule finds its example alone on disk, whatever the previous one left there', async () => {
    const source = `import fs from 'node:fs';
      import { join } from 'node:path';
      const rule = { create: (context) => ({ Program(node) {
        const { filename, sourceCode: { text } } = context;
        const entries = ['..', '../..'].flatMap((parent) => fs.readdirSync(join(filename, parent)));
        if (fs.readFileSync(filename, 'utf8') !== text || entries.length !== 2) context.report({ node, message: 'Stale.' });
        if (text.includes('write')) fs.writeFileSync(filename + '.cache', '');
        if (text.includes('link')) fs.rmSync(filename), fs.symlinkSync(import.meta.dirname + '/other.txt', filename);
      } }) }`;
    const codes = ['"a long text, é";', 'a;', '', 'write;', 'b;', 'link;', 'c;', '"a longer text again";'];
    const verdicts = await getVerdicts(
      ownRule,
      codes.map((code) => createPassingExample(code)),
      withRule(source),
    );
    expect(Object.values(verdicts)).toEqual(codes.map(() => 'verified'));
  });

  test('a rule reads the example and its companions from disk', async () => {
    const source = `import { readFileSync } from 'node:fs'; const rule = { create: (context) => ({ Program(node) {
      const read = (path) => readFileSync(path, 'utf8');
      if (read(context.filename) === read(context.filename.replace('example', 'sibling'))) context.report({ node, message: 'Same.' });
    } }) }`;
    const files = { 'sibling.js': 'a;' };
    const examples = [createFailingExample('a;', { files }), createPassingExample('b;', { files })];
    expect(await getVerdicts(ownRule, examples, withRule(source))).toEqual({ 0: 'verified', 1: 'verified' });
  });

  test('--fix changes no fixture', async () => {
    const cwd = createProject({
      'rule-catalog.yaml': { title: 'T', validator: { preset: 'eslint', args: ['--fix', '--rule', 'no-var: 2'] } },
      'eslint.config.mjs': 'export default [{}];',
      'rules/a.yaml': { id: 'no-var', title: 'No var', fixtures: [{ path: 'a.js', outcome: 'error' }] },
      'fixtures/a.js': 'var a = 1;\n',
    });
    expect(await runCli(['check', '--strict'], { cwd })).toMatchObject({ exitCode: 0 });
    expect(readFileSync(join(cwd, 'fixtures/a.js'), 'utf8')).toBe('var a = 1;\n');
  });
});
