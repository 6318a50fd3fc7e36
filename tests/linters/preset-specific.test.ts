import { describe, expect, test } from 'vitest';
import { biome, eslint, oxlint, ruff, spectral } from './subjects.js';
import { createFailingExample, createPassingExample, getExampleResults, getVerdicts } from './support.js';

const crashingPlugin = `export default { meta: { name: 'own' }, rules: { crash: { create: () => ({
  DebuggerStatement() { throw new Error('The rule broke'); },
}) } } };`;

describe('eslint', () => {
  const { bad, good } = eslint;

  test('a rule that a comment names and nobody defines has not fired', async () => {
    const examples = {
      enabled: createFailingExample('/* eslint no-such-rule: "error" */\n'),
      disabled: createFailingExample('/* eslint-disable no-such-rule */\n'),
    };
    expect(await getVerdicts({ ...eslint, rule: 'no-such-rule' }, examples)).toEqual({
      enabled: 'could-not-check',
      disabled: 'could-not-check',
    });
  });

  test('a comment with invalid options, or a disabled diagnostic, is no diagnostic', async () => {
    const examples = {
      invalid: createFailingExample(`/* eslint eqeqeq: ["error", "sometimes"] */\n${good}`),
      disabled: createFailingExample(`/* eslint-disable eqeqeq */\n${bad}`),
    };
    expect(await getVerdicts(eslint, examples)).toEqual({ invalid: 'could-not-check', disabled: 'could-not-check' });
  });

  test('a rule that only a comment turns on has not run without that comment', async () => {
    const on = '/* eslint no-eval: "error" */\n';
    const verdicts = await getVerdicts(
      { ...eslint, rule: 'no-eval' },
      {
        failing: createFailingExample(`${on}eval('1');`, { fixedCode: `${on}1;` }),
        passing: createPassingExample(`${on}1;`),
        'fix without': createFailingExample(`${on}eval('2');`, { fixedCode: `eval('2');` }),
        without: createPassingExample(`eval('1');`),
      },
    );
    expect(verdicts).toEqual({
      failing: 'verified, verified',
      passing: 'verified',
      'fix without': 'verified, unconfirmed',
      without: 'unconfirmed',
    });
  });

  test('a diagnostic in the suppressions file does not pass', async () => {
    const files = {
      'fixtures/old.js': bad,
      'eslint-suppressions.json': { 'fixtures/old.js': { eqeqeq: { count: 1 } } },
    };
    expect(
      await getVerdicts(
        eslint,
        { failing: createFailingExample(bad), old: { path: 'old.js', outcome: 'passes' } },
        { files },
      ),
    ).toEqual({ failing: 'verified', old: 'wrong' });
  });

  test('a file that no config matches, or that lies outside the base path, does not pass', async () => {
    const files = {
      'rule-catalog.yaml':
        'title: T\nfixtures: ../fixtures\nvalidator: { preset: eslint, args: [-c, eslint.config.mjs] }',
    };
    const outside = await getExampleResults(eslint, [createPassingExample(good, { filename: 'a.js' })], { files });
    expect(outside[0].verdict.reason).toContain('outside of base path');
    const unmatched = await getExampleResults(eslint, [createPassingExample(good, { filename: 'a.ts' })]);
    expect(unmatched[0].verdict.reason).toContain('no matching configuration');
  });

  test('a rule that throws fails its own example alone', async () => {
    const files = {
      'plugin.mjs': crashingPlugin,
      'eslint.config.mjs': `import own from './plugin.mjs';
        export default [{ plugins: { own }, rules: { eqeqeq: 'error', 'own/crash': 'error' } }];`,
    };
    const { failing, crash } = await getExampleResults(
      eslint,
      { failing: createFailingExample(bad), crash: createPassingExample('debugger;') },
      { files },
    );
    expect(failing.verdict.kind).toBe('verified');
    expect(crash.verdict).toMatchObject({ kind: 'could-not-check', reason: expect.stringContaining('The rule broke') });
  });
});

describe('oxlint', () => {
  test('a plugin rule that throws does not pass', async () => {
    const files = {
      'plugin.mjs': crashingPlugin,
      '.oxlintrc.json': { jsPlugins: ['./plugin.mjs'], rules: { eqeqeq: 'error', 'own/crash': 'error' } },
    };
    const examples = { failing: createFailingExample(oxlint.bad), crash: createPassingExample('debugger;') };
    const { failing, crash } = await getExampleResults(oxlint, examples, { files });
    expect(failing.verdict.kind).toBe('verified');
    expect(crash.verdict).toMatchObject({ kind: 'could-not-check', reason: expect.stringContaining('The rule broke') });
  });

  test('a Flow file that it cannot parse does not pass', async () => {
    const flow = createPassingExample(`// @flow\nconst name: ?string = null;\n${oxlint.bad}`);
    expect(await getVerdicts(oxlint, { failing: createFailingExample(oxlint.bad), flow })).toEqual({
      failing: 'verified',
      flow: 'could-not-check',
    });
  });
});

describe('biome', () => {
  test('a file over its size limit does not pass', async () => {
    const examples = {
      failing: createFailingExample(biome.bad),
      large: createPassingExample(biome.bad + '// padding\n'.repeat(100)),
    };
    expect(await getVerdicts(biome, examples, { files: { 'biome.json': { files: { maxSize: 500 } } } })).toEqual({
      failing: 'verified',
      large: 'could-not-check',
    });
  });
});

describe('ruff', () => {
  const { bad, good } = ruff;

  test('noqa at the end of a line does not pass', async () => {
    const examples = {
      failing: createFailingExample(bad),
      hidden: createPassingExample(`${bad.trim()}  # noqa: E711\n`),
    };
    expect(await getVerdicts(ruff, examples)).toEqual({ failing: 'verified', hidden: 'could-not-check' });
  });

  test.each(['# isort: skip_file', '# ruff: isort: skip_file', '# ruff: isort: off'])(
    '%s does not pass',
    async (comment) => {
      const subject = { ...ruff, rule: 'I001', config: { 'ruff.toml': 'lint.select = ["I"]' } };
      const unsorted = 'import sys\nimport os\n';
      expect(
        await getVerdicts(subject, {
          failing: createFailingExample(unsorted),
          hidden: createPassingExample(`${comment}\n${unsorted}`),
        }),
      ).toEqual({
        failing: 'verified',
        hidden: 'could-not-check',
      });
    },
  );

  test('a config that fixes files does not make an example pass', async () => {
    const files = { 'ruff.toml': 'fix = true\nunsafe-fixes = true\nlint.select = ["E711"]' };
    expect(await getVerdicts(ruff, [createPassingExample(bad)], { files })).toEqual({ 0: 'wrong' });
  });

  test('a companion config that turns the rule off leaves the example unconfirmed', async () => {
    const off = createPassingExample(bad, { files: { 'ruff.toml': 'lint.select = ["F"]' } });
    expect(
      await getVerdicts(ruff, { failing: createFailingExample(bad), passing: createPassingExample(good), off }),
    ).toEqual({
      failing: 'verified',
      passing: 'verified',
      off: 'unconfirmed',
    });
  });

  test('a rule that needs --preview has not run without it', async () => {
    const subject = {
      ...ruff,
      rule: 'missing-whitespace-around-operator',
      config: { 'ruff.toml': 'lint.select = ["E"]' },
    };
    expect(
      await getVerdicts(subject, [
        createFailingExample('a=1\n', { options: { preview: true } }),
        createPassingExample('a=1\n'),
      ]),
    ).toEqual({
      0: 'verified',
      1: 'unconfirmed',
    });
  });
});

describe('spectral', () => {
  const { bad, good } = spectral;
  const ruleset = (then, rest = '') => ({
    '.spectral.yaml': `${rest}\nrules: { https-only: { severity: error, given: $, then: ${then} } }`,
  });

  test('a document of no known format does not pass', async () => {
    const examples = {
      failing: createFailingExample(bad),
      other: createPassingExample(bad.replace('openapi:', 'version:')),
    };
    expect(await getVerdicts(spectral, examples)).toEqual({ failing: 'verified', other: 'could-not-check' });
  });

  test('a diagnostic in a companion is not the example’s', async () => {
    const code = good.replace(/servers: .*/, 'servers: [{ $ref: ./server.yaml }]');
    const examples = {
      companion: createFailingExample(code, { files: { 'server.yaml': 'url: http://shop.example\n' } }),
      unlisted: { path: 'shop.yaml', outcome: 'error' },
      unresolved: createPassingExample(code),
    };
    const files = { 'fixtures/shop.yaml': code, 'fixtures/server.yaml': 'url: http://shop.example\n' };
    expect(await getVerdicts(spectral, examples, { files })).toEqual({
      companion: 'wrong',
      unlisted: 'could-not-check',
      unresolved: 'could-not-check',
    });
  });

  test.each([
    [
      'a function that throws',
      {
        ...ruleset('{ function: crash }', 'functions: [crash]'),
        'functions/crash.js': 'export default () => { throw new Error("The rule broke"); };',
      },
    ],
    [
      'a schema that cannot be compiled',
      ruleset('{ function: schema, functionOptions: { schema: { pattern: "(" } } }'),
    ],
  ])('%s has not fired', async (_, files) => {
    expect(await getVerdicts(spectral, [createFailingExample(good)], { files })).toEqual({ 0: 'could-not-check' });
  });
});
