import { expect, test } from 'vitest';
import { createFailingExample, createPassingExample, getExampleResults, getVerdicts } from './support.js';

const shellCheck = {
  subject: { rule: 'SC2086', extension: 'sh' },
  validator: {
    command: ['shellcheck', '--format=gcc'],
    outputPattern: String.raw`^(?<file>.+?):(?<line>\d+):(?<column>\d+): (?<severity>\w+): (?<message>.*) \[(?<rule>SC\d+)\]$`,
    columnUnit: 'code-points',
    syntaxErrorIds: ['SC1072', 'SC1073'],
    suppressionComments: [String.raw`(?<=#\s*)shellcheck(?=.*disable)`],
  },
  outcome: 'info',
  bad: '#!/bin/sh\n\techo "é😀" $1\n',
  marked: '$1',
  good: '#!/bin/sh\necho "$1"\n',
  suppressed: '#!/bin/sh\n# shellcheck disable=SC2086\necho $1\n',
  unparsable: '#!/bin/sh\nif true; then echo $1\n',
};

const yamllint = {
  subject: { rule: 'truthy', extension: 'yaml' },
  validator: {
    command: ['yamllint', '--format', 'parsable'],
    outputPattern: String.raw`^(?<file>.+?):(?<line>\d+):(?<column>\d+): \[(?<severity>\w+)\] (?<message>.*) \((?<rule>[\w-]+)\)$`,
    columnUnit: 'code-points',
    syntaxErrorIds: ['syntax'],
    suppressionComments: ['yamllint(?= disable)'],
  },
  outcome: 'warning',
  bad: '---\né😀: yes\n',
  marked: 'yes',
  good: '---\nready: true\n',
  suppressed: '---\nready: yes  # yamllint disable-line rule:truthy\n',
  unparsable: '---\na: [\nb: }\n',
};

test.each([
  ['ShellCheck', shellCheck],
  ['yamllint', yamllint],
])('%s needs only an output pattern', async (_, linter) => {
  const { validator, outcome, bad, marked, good, suppressed, unparsable } = linter;
  const { subject } = linter;
  const failing = createFailingExample(bad, { outcome, lines: 2, fixedCode: good });
  const examples = {
    failing,
    passing: createPassingExample(good),
    falsePass: createPassingExample(bad),
    suppressed: createPassingExample(suppressed),
    unparsable: createPassingExample(unparsable),
  };
  expect(await getVerdicts(subject, examples, { validator })).toEqual({
    failing: 'verified, verified',
    passing: 'verified',
    falsePass: 'wrong',
    suppressed: 'could-not-check',
    unparsable: 'could-not-check',
  });

  const { 0: result } = await getExampleResults(subject, [{ ...failing, fixedCode: undefined }], { validator });
  const [diagnostic] = result.report.diagnostics.get(subject.rule);
  expect(bad.slice(result.example.file.lines.getOffset(diagnostic))).toBe(`${marked}\n`);
});

test('a suppression comment is noticed without suppressionComments', async () => {
  const { suppressionComments, ...validator } = yamllint.validator;
  const examples = [
    createFailingExample(yamllint.bad, { outcome: 'warning' }),
    createPassingExample(yamllint.suppressed),
  ];
  expect(await getVerdicts(yamllint.subject, examples, { validator })).toEqual({ 0: 'verified', 1: 'unconfirmed' });
});
