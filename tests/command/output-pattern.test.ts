import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ResultSchema } from '../../src/snapshot/result.js';
import { createSchemaValidator } from '../../src/support/schema/validator.js';
import { Lines } from '../../src/support/text/lines.js';
import { parsePatternOutput } from '../../src/verify/adapters/command/pattern-output.js';
import { checkExamples, checkWithScript, createCounts, failing } from './support.js';

const outputPattern = /^(?<file>[^:]+):(?<line>[^:]*):(?<column>[^:]*): (?<severity>\S*) (?<rule>\S*) (?<message>.*)$/;
const file = { lines: new Lines('one\ntwo\n'), matchesUri: () => true };
const line = 'a.txt:2:1: warning no-todo Left to do.';
const expected = { rule: 'no-todo', severity: 'warning', message: 'Left to do.', line: 2, column: 1 };

function parse(stdout, settings, stderr = '') {
  const output = parsePatternOutput(stdout, stderr, { outputPattern, ignoredLines: [], timeout: 60, ...settings });
  return output.entries?.map((entry) => entry.createDiagnostic?.(file) ?? entry) ?? output;
}

test.each([
  ['LF', `${line}\n`],
  ['CRLF and blank lines', `\r\n${line}\r\n \t\r\n`],
  ['a line of only escape sequences', `${line}\n\x1b[0m\n`],
  ['colors', `\x1b[1m${line}\x1b[0m`],
])('reads output with %s', (_, stdout) => {
  expect(parse(stdout)).toEqual([expected]);
});

test('reads diagnostics from stderr, and skips its other lines', () => {
  expect(parse('', {}, `Starting\n${line}\n`)).toEqual([expected]);
});

test('applies severities, firstColumn and ignoredLines', () => {
  const settings = { severities: { major: 'warning' }, firstColumn: 0, ignoredLines: [/^\*+ Module/gm] };
  expect(parse('*** Module a\n*** Module b\na.txt:2:0: major no-todo Left to do.', settings)).toEqual([expected]);
});

test('line 0 is no location, and an empty rule is a notification', () => {
  expect(parse('a.txt:0:0: E no-todo Whole file.\na.txt:1:1: E  Cannot read.')).toEqual([
    { rule: 'no-todo', severity: 'error', message: 'Whole file.' },
    { kind: 'notification', uri: 'a.txt', message: 'a.txt:1:1: E  Cannot read.' },
  ]);
});

test.each([
  ['an unmatched line', `${line}\n1 problem`, 'does not match: "1 problem"'],
  ['an unknown severity', line.replace('warning', 'constructor'), 'the severity "constructor"'],
  ['a line number that is no number', line.replace(':2:', ':two:'), '"two" where "outputPattern" has the group "line"'],
  ['a long line', line + 'x'.repeat(10_000), 'limit of 10000 characters'],
  ['a long line of unterminated escape sequences', '\x1b]'.repeat(1_000_000), 'limit of 10000 characters'],
  ['too many lines', `${line}\n`.repeat(100_001), 'limit of 100000 lines'],
])('rejects %s', (_, stdout, message) => {
  expect(parse(stdout)).toContain(message);
});

test('reads output at the limit of lines', () => {
  expect(parse(`${line}\n`.repeat(100_000))).toHaveLength(100_000);
});

test('stops a pattern that backtracks exponentially', () => {
  expect(parse(`${'a'.repeat(200)}!`, { outputPattern: /^(?<rule>(a+)+)$/, timeout: 0.1 })).toContain('did not finish');
});

test('damaged output is rejected, or gives one well-formed entry for each line', async () => {
  const validateResult = createSchemaValidator(ResultSchema);
  const fragment = fc.constantFrom(
    '',
    ':',
    ' ',
    '\r',
    '\n',
    '0',
    '-1',
    '9'.repeat(30),
    '😀',
    '\ufeff',
    '\t',
    '__proto__',
  );
  const damagedLine = fc
    .tuple(fc.nat(line.length), fc.nat(3), fragment)
    .map(([index, count, text]) => line.slice(0, index) + text + line.slice(index + count));
  const outcomeCounts = { rejected: 0, parsed: 0 };
  await fc.assert(
    fc.property(fc.array(damagedLine, { minLength: 1, maxLength: 3 }), (lines) => {
      const stdout = lines.join('\n');
      const entries = parse(stdout);
      outcomeCounts[typeof entries === 'string' ? 'rejected' : 'parsed']++;
      if (typeof entries === 'string') return;
      expect(entries).toHaveLength(stdout.split('\n').filter((text) => text.trim()).length);
      expect(validateResult({ diagnostics: entries.filter(({ kind }) => !kind) }).errors).toBeUndefined();
    }),
    { seed: 13, numRuns: 2000 },
  );
  expect(Math.min(outcomeCounts.rejected, outcomeCounts.parsed)).toBeGreaterThan(200);
});

test.each([
  ['(?<line>\\d+)', 'It has no group named "rule".'],
  ['(?<rule>\\w+) (?<col>\\d+)', 'It has the unknown group "col".'],
  ['(?<rule>', 'Invalid regular expression'],
])('the pattern %s is refused at its line', async (source, cause) => {
  const { problems } = await checkExamples([failing], { validator: { outputPattern: source } });
  expect(problems).toMatchObject([{ file: 'rule-catalog.yaml', line: 11, details: [expect.stringContaining(cause)] }]);
});

test('a byte-order mark is skipped, and an exit code without a diagnostic is a failure', async () => {
  const options = { validator: { outputPattern: '^(?<rule>[\\w-]+)$' } };
  expect((await checkWithScript(`console.log('\\ufeffno-todo')`, [failing], options)).counts).toEqual(createCounts(1));
  expect((await checkWithScript('process.exitCode = 1', [failing], options)).text).toContain('but reported nothing');
});
