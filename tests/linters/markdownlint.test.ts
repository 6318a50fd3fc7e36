import { applyFixes } from 'markdownlint';
import { lint } from 'markdownlint/sync';
import { expect, test } from 'vitest';
import { applyEdits } from '../../src/support/text/edits.js';
import { createFailingExample, createPassingExample, getExampleResults, getVerdicts } from './support.js';

const config = { '.markdownlint.jsonc': '{ /* One rule. */ "default": false, "no-trailing-spaces": true }' };
const markdownlint = { preset: 'markdownlint', rule: 'MD009', extension: 'md', config };
const bad = 'Text   \n';
const good = 'Text\n';

test.each(['MD009', 'no-trailing-spaces'])('verifies true claims of %s, and nothing unchecked', async (rule) => {
  const verdicts = await getVerdicts(
    { ...markdownlint, rule },
    {
      failing: createFailingExample(bad, { fixedCode: good }),
      passing: createPassingExample(good),
      'false pass': createPassingExample(bad),
      options: createPassingExample(bad, { ruleOptions: { br_spaces: 3 } }),
      off: createPassingExample(bad, { files: { '.markdownlint.yaml': 'default: false' } }),
      disabled: createPassingExample(`<!-- markdownlint-disable-next-line -->\n${bad}`),
      configured: createPassingExample(`<!-- markdownlint-configure-file { "MD009": false } -->\n${bad}`),
    },
  );
  expect(verdicts).toEqual({
    failing: 'verified, verified',
    passing: 'verified',
    'false pass': 'wrong',
    options: 'verified',
    off: 'unconfirmed',
    disabled: 'could-not-check',
    configured: 'unconfirmed',
  });
});

test('an unknown rule is not verified as passing', async () => {
  expect(await getVerdicts({ ...markdownlint, rule: 'MD999' }, [createPassingExample(good)])).toEqual({
    0: 'unconfirmed',
  });
});

test.each([
  ['MD009', '😀 Text   \r\nMore \r\n'],
  ['MD012', 'One\n\n\n\nTwo\n'],
  ['MD022', 'Text\r\n# Title\r\nText\r\n'],
  ['MD047', 'Text'],
])('the fix of %s equals markdownlint’s own', async (rule, code) => {
  const { 0: result } = await getExampleResults({ ...markdownlint, rule }, [
    createFailingExample(code, { ruleOptions: true }),
  ]);
  const edits = result.report.diagnostics.get(rule).flatMap(({ fix }) => fix.edits);
  const errors = lint({ strings: { code }, config: { default: false, [rule]: true } }).code;
  expect(applyEdits(code, edits)).toBe(applyFixes(code, errors));
});

test('runs a custom rule, and does not take its crash for a diagnostic', async () => {
  const files = {
    '.markdownlint.jsonc': { default: false, 'no-todo': true },
    'rule.cjs': `module.exports = { names: ['no-todo'], description: 'No TODO', tags: ['notes'], parser: 'none',
      function({ lines }, onError) {
        if (lines[0] === 'crash') throw new Error('The rule broke');
        if (lines[0] === 'TODO') onError({ lineNumber: 1 });
      } };`,
  };
  const examples = [createFailingExample('TODO\n'), createPassingExample('Done\n'), createFailingExample('crash\n')];
  const options = { files, validator: { args: ['--rules', './rule.cjs'] } };
  expect(await getVerdicts({ ...markdownlint, rule: 'no-todo' }, examples, options)).toEqual({
    0: 'verified',
    1: 'verified',
    2: 'could-not-check',
  });
});
