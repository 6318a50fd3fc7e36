import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { applyEdits } from '../../src/support/text/edits.js';
import { presets } from '../../src/verify/adapters/command/presets.js';
import { createTempDirectory } from '../support/catalog.js';
import { ruff } from './subjects.js';
import {
  createFailingExample,
  createPassingExample,
  createProject,
  getExampleResults,
  getVerdicts,
} from './support.js';

const createSubject = (rule, config = `lint.select = ["${rule}", "F"]`) => ({
  ...ruff,
  rule,
  config: { 'ruff.toml': config },
});

test.each([
  ['', 'verified'],
  ['lint.per-file-ignores = { "Other.py" = ["F401"] }', 'verified'],
  ['lint.per-file-ignores = { "good_name.py" = ["N999"] }', 'unconfirmed'],
  ['lint.extend-per-file-ignores = { "!BadName.py" = ["N"] }', 'unconfirmed'],
  ['exclude = ["good_name.py"]', 'could-not-check'],
])('a file name is verified by contrast only if the rule is enabled for it: %s', async (setting, expected) => {
  const files = { '__init__.py': '' };
  const examples = [
    createFailingExample('x = 1\n', { filename: 'pkg/BadName.py', files }),
    createPassingExample('x = 1\n', { filename: 'pkg/good_name.py', files }),
  ];
  const subject = createSubject('N999', `${setting}\nlint.select = ["N999", "F"]`);
  expect(await getVerdicts(subject, examples)).toEqual({ 0: 'verified', 1: expected });
});

test('an option is verified by contrast if it exempts the code, and not if it disables the rule', async () => {
  const code = 'def f(a, b, c, d, e, f): pass\n';
  const examples = {
    failing: createFailingExample(code),
    exempted: createPassingExample(code, { options: { config: 'lint.pylint.max-args = 9' } }),
    ruleOptions: createPassingExample(code, { ruleOptions: { 'lint.pylint': { 'max-args': 9 } } }),
    disabled: createPassingExample(code, { options: { ignore: 'PLR0913' } }),
  };
  expect(await getVerdicts(createSubject('PLR0913'), examples)).toEqual({
    failing: 'verified',
    exempted: 'verified',
    ruleOptions: 'verified',
    disabled: 'unconfirmed',
  });
});

test('allowSuppressions lets an example suppress other rules, and never its own', async () => {
  const allowSuppressions = true;
  const examples = {
    blanket: createFailingExample('import os  # noqa\n', { allowSuppressions, fixedCode: 'import os  # noqa: F401\n' }),
    specific: createPassingExample('import os  # noqa: F401\n', { allowSuppressions }),
    notAllowed: createPassingExample('import sys  # noqa: F401\n'),
  };
  expect(await getVerdicts(createSubject('PGH004'), examples)).toEqual({
    blanket: 'verified, verified',
    specific: 'verified',
    notAllowed: 'could-not-check',
  });
  const own = [createFailingExample('import os\n'), examples.specific];
  expect(await getVerdicts(createSubject('F401'), own)).toEqual({ 0: 'verified', 1: 'could-not-check' });
});

test('Ruff’s fix enters the diagnostic, and justifies a blank fixed file', async () => {
  const { partial, blank } = await getExampleResults(createSubject('F401'), {
    partial: createFailingExample('\ufeff"é😀"; import os, sys\r\nprint(sys)\r\n', { fixedCode: '' }),
    blank: createFailingExample('import os\n', { fixedCode: '' }),
  });
  const { edits } = partial.report.diagnostics.get('F401')[0].fix;
  expect(applyEdits(partial.example.file.text, edits)).toBe('\ufeff"é😀"; import sys\r\nprint(sys)\r\n');
  expect([partial.fix.kind, blank.fix.kind]).toEqual(['unconfirmed', 'verified']);
});

test('with --isolated and {rule}, all rules share a call and each example has only its own', async () => {
  const log = join(createTempDirectory(), 'calls');
  const command = ['sh', '-c', `echo >> ${log}; exec "$@"`, 'sh', ...presets.ruff.command];
  const code = 'class A:\n    """Doc."""\n\nclass B:\n\n    """Doc."""\nimport os\n';
  // Ruff drops D203 if D211 is enabled too.
  const rules = ['D203', 'D211', 'F401'].map((id) => ({
    id,
    title: id,
    fixtures: [createFailingExample(`${code}# ${id}\n`)],
  }));
  const root = createProject({
    'rule-catalog.yaml': {
      title: 'Ruff',
      exampleFilename: 'example.py',
      validator: { preset: 'ruff', command, args: ['--isolated', '--select={rule}'] },
    },
    'rules/rules.yaml': { rules },
    'ruff.toml': 'exclude = ["fixtures"]',
  });
  const { problems, summary } = await checkCatalog({ root });
  expect(problems).toEqual([]);
  expect(summary).toMatchObject({ verified: 3, unknownIds: [] });
  expect(readFileSync(log, 'utf8')).toBe('\n');
});

test('a path in args that Ruff fixes is a copy', async () => {
  const root = createProject({
    'rule-catalog.yaml': {
      title: 'Ruff',
      exampleFilename: 'a.py',
      validator: { preset: 'ruff', args: ['--fix', 'src'] },
    },
    'rules/rule.yaml': { id: 'F401', title: 'F401', fixtures: [createFailingExample('import os\n')] },
    'src/app/main.py': 'import os\n',
  });
  const { problems } = await checkCatalog({ root });
  expect(problems[0].details[1]).toContain('ruff changed its copy of');
  expect(readFileSync(join(root, 'src/app/main.py'), 'utf8')).toBe('import os\n');
});
