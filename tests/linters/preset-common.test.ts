import { describe, expect, test } from 'vitest';
import { resolveSpan } from '../../src/snapshot/spans.js';
import { Lines } from '../../src/support/text/lines.js';
import { presets } from '../../src/verify/adapters/command/presets.js';
import { subjects } from './subjects.js';
import { createFailingExample, createPassingExample, getExampleResults, getVerdicts } from './support.js';

const notVerified = expect.stringMatching(/^(unconfirmed|could-not-check)$/);

describe.each(subjects)('$preset', (subject) => {
  const { preset, rule, extension, bad, good, unparsable, suppressions, marks, brokenConfig } = subject;
  const named = (stem) => ({ filename: `${stem}.${extension}` });

  test('verifies what is true, and nothing that it could not parse or ignored', async () => {
    const verdicts = await getVerdicts(subject, {
      failing: createFailingExample(bad, { fixedCode: good }),
      passing: createPassingExample(good),
      'false pass': createPassingExample(bad, named('other')),
      'false failure': createFailingExample(good, named('other')),
      'syntax error': createPassingExample(unparsable),
      'syntax error beside a diagnostic': createFailingExample(bad + unparsable),
      'syntax error as a fix': createFailingExample(bad, { fixedCode: unparsable }),
      ignored: createPassingExample(bad, named('ignored')),
      'rule off for the path': createPassingExample(bad, named('off')),
    });
    expect(verdicts).toEqual({
      failing: 'verified, verified',
      passing: 'verified',
      'false pass': 'wrong',
      'false failure': 'wrong',
      'syntax error': 'could-not-check',
      'syntax error beside a diagnostic': 'could-not-check',
      'syntax error as a fix': 'verified, could-not-check',
      ignored: notVerified,
      'rule off for the path': 'unconfirmed',
    });
  });

  test('does not verify an ignored file that is alone in its call', async () => {
    const examples = { failing: createFailingExample(bad), ignored: createPassingExample(good, named('ignored')) };
    expect(await getVerdicts(subject, examples, { validator: { filesPerCall: 1 } })).toEqual({
      failing: 'verified',
      ignored: notVerified,
    });
  });

  test.each([
    ['in a batch', undefined],
    ['alone', 1],
  ])('does not verify a removed file, %s', async (_, filesPerCall) => {
    const command = ['sh', '-c', 'rm -f fixtures/*/gone.*; exec "$@"', 'sh', ...presets[preset].command];
    const examples = { failing: createFailingExample(bad), gone: createPassingExample(good, named('gone')) };
    expect(await getVerdicts(subject, examples, { validator: { command, filesPerCall } })).toEqual({
      failing: 'verified',
      gone: notVerified,
    });
  });

  test.each(suppressions)('does not verify under %s', async (comment) => {
    const hidden = `${comment}\n${bad}`;
    expect(
      await getVerdicts(subject, {
        failing: createFailingExample(bad, { fixedCode: hidden }),
        hidden: createPassingExample(hidden),
      }),
    ).toEqual({
      failing: 'verified, could-not-check',
      hidden: 'could-not-check',
    });
  });

  test.each([
    ['a broken config', { files: brokenConfig }],
    ['an unknown flag', { validator: { args: ['--no-such-flag=1'] } }],
  ])('shows its own output on %s', async (_, setting) => {
    const { passing } = await getExampleResults(subject, { passing: createPassingExample(good) }, setting);
    expect(passing.verdict).toMatchObject({
      kind: 'could-not-check',
      reason: expect.stringMatching(/(exited|threw).*\n.+/),
    });
  });

  test('marks the right characters after é😀, under any file name', async () => {
    const examples = marks.map(([text]) => createFailingExample(text, named('é😀 #1 50%25')));
    const results = Object.values(await getExampleResults(subject, examples));
    const marked = results.map(({ report, example: { file } }) => {
      const { start, end } = resolveSpan(report.diagnostics.get(rule)[0], { lines: new Lines(file.text) });
      return [file.text, file.text.slice(start, end)];
    });
    expect(marked).toEqual(marks);
  });

  test('loses no diagnostic in a large batch', async () => {
    const examples = Array.from({ length: 120 }, (_, serial) => createFailingExample(bad, named(serial)));
    expect(Object.values(await getVerdicts(subject, examples))).toEqual(examples.map(() => 'verified'));
  });
});
