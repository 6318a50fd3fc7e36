import { expect, test } from 'vitest';
import { applyEdits } from '../../src/support/text/edits.js';
import { createFailingExample, createPassingExample, getExampleResults, getVerdicts } from './support.js';

const rule = 'color-hex-length';
const config = {
  '.stylelintrc.json': {
    ignoreFiles: ['**/ignored.css'],
    fix: true,
    rules: { [rule]: 'short' },
    overrides: [{ files: ['**/off.css'], rules: { [rule]: null } }],
  },
};
const stylelint = { preset: 'stylelint', rule, extension: 'css', config };
const bad = 'a { color: #ffffff; }\n';
const good = 'a { color: #fff; }\n';

test('verifies true claims, and nothing that stylelint did not check', async () => {
  const verdicts = await getVerdicts(stylelint, {
    failing: createFailingExample(bad, { fixedCode: good }),
    passing: createPassingExample(good),
    'false pass': createPassingExample(bad),
    options: createPassingExample(bad, { ruleOptions: 'long' }),
    'invalid options': createPassingExample(bad, { ruleOptions: 'medium' }),
    'syntax error': createPassingExample('a {'),
    ignored: createPassingExample(bad, { filename: 'ignored.css' }),
    off: createPassingExample(bad, { filename: 'off.css' }),
    disabled: createPassingExample(`/* stylelint-disable */\n${bad}`),
  });
  expect(verdicts).toEqual({
    failing: 'verified, verified',
    passing: 'verified',
    'false pass': 'wrong',
    options: 'verified',
    'invalid options': 'could-not-check',
    'syntax error': 'could-not-check',
    ignored: 'could-not-check',
    off: 'unconfirmed',
    disabled: 'could-not-check',
  });
});

test('an unknown rule has not fired', async () => {
  const examples = [createFailingExample(bad, { ruleOptions: true })];
  expect(await getVerdicts({ ...stylelint, rule: 'no-such-rule' }, examples)).toEqual({ 0: 'could-not-check' });
});

test.each([bad, `\ufeff${bad}`, `/*😀*/\r\n${bad}`])('locates and fixes %j', async (code) => {
  const { failing } = await getExampleResults(stylelint, { failing: createFailingExample(code) });
  const [{ line, column, endColumn, fix }] = failing.report.diagnostics.get(rule);
  expect(code.split('\n')[line - 1].slice(column - 1, endColumn - 1)).toBe('#ffffff');
  expect(applyEdits(code, fix.edits)).toBe(code.replace('#ffffff', '#fff'));
});

test('takes the fix of a plugin rule that has no edit info', async () => {
  const files = {
    '.stylelintrc.json': { plugins: ['./plugin.mjs'], rules: { 'shop/no-red': true } },
    'plugin.mjs': `import stylelint from 'stylelint';
      const ruleName = 'shop/no-red';
      const rule = () => (root, result) => root.walkDecls((node) => {
        if (node.value === 'red') stylelint.utils.report({ ruleName, result, node, message: 'Red.', fix: () => { node.value = 'tan'; } });
      });
      export default stylelint.createPlugin(ruleName, Object.assign(rule, { meta: { fixable: true } }));`,
  };
  const code = 'a { color: red; }';
  const { 0: result } = await getExampleResults({ ...stylelint, rule: 'shop/no-red' }, [createFailingExample(code)], {
    files,
  });
  expect(applyEdits(code, result.report.diagnostics.get('shop/no-red')[0].fix.edits)).toBe('a { color: tan; }');
});
