import { createProblem, ProblemError } from '../../../support/problem.js';
import type { AdapterResult } from '../adapter.js';
import type { LinterCommand } from './linter-command.js';

/** From this many examples on, one failure that they all share is reported once. */
export const minCommonFailureCount = 4;

export function assertNoCommonFailure(results: AdapterResult[], { configLocation }: LinterCommand): void {
  const [first] = results;
  if (!first || !('failure' in first) || results.length < minCommonFailureCount) return;
  if (results.every((result) => 'failure' in result && result.failure === first.failure)) {
    const problem = createProblem('validator fails on every example', first.failure, first.hint, configLocation);
    throw new ProblemError([problem]);
  }
}
