import { expect, test } from 'vitest';
import { formatProblemReport } from '../../src/render/terminal/problem-report.js';
import { createProblem, createWarning } from '../../src/support/problem.js';
import { createTempCatalog, runCli } from '../support/catalog.js';
import { createRuleFile } from '../support/check-helpers.js';

const createWarnings = (length) =>
  Array.from({ length }, (_, index) =>
    createWarning('repeated', `Cause ${index}.`, `fix it. Rerun with: rule ${index}`, {
      file: 'z.md',
      line: index + 1,
    }),
  );

test('prints grouped warnings, then errors, then a count', () => {
  const error = createProblem('broken', 'The cause.', 'repair it.', { file: 'a.md', line: 3 });
  expect(formatProblemReport([error, ...createWarnings(1200)])).toBe(`warning: repeated (1,200)
  z.md:1  Cause 0.
  z.md:2  Cause 1.
  z.md:3  Cause 2.
  z.md:4  Cause 3.
  z.md:5  Cause 4.
  Hint: fix it.
  1,195 more are not shown. --verbose lists all.

a.md:3  broken
  The cause.
  Hint: repair it.

1 error, 1,200 warnings.`);
});

test('verbose lists every problem', () => {
  expect(formatProblemReport(createWarnings(80), { verbose: true }).match(/Cause/g)).toHaveLength(80);
});

test('escapes control characters in a group', () => {
  const problems = createWarnings(4).map((problem) => ({ ...problem, file: 'a\x1b[2J', details: ['\x9b1m'] }));
  expect(formatProblemReport(problems).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test.each([['check'], ['build'], ['publish', '1.0.0']])(
  '%s groups repeated errors and counts them',
  async (...args) => {
    const fixtures = Array.from({ length: 60 }, (_, index) => ({
      code: `${index}`,
      filename: 'a.json',
      outcome: 'error',
    }));
    const { exitCode, stdout, stderr } = await runCli(args, { cwd: createTempCatalog(createRuleFile({ fixtures })) });
    expect(exitCode).toBe(1);
    expect(stdout + stderr).toContain('example does not show what it claims (60)');
    expect(stdout + stderr).toContain('10 more are not shown. --verbose lists all.\n\n60 errors, 0 warnings.');
  },
);
