import { escapeTerminalLine } from './text/terminal.js';

/** An error or warning for the user. Every command, reporter and plugin uses this type. */
export interface Problem {
  /** An error fails the run. A warning does not. */
  severity: 'error' | 'warning';
  /** What is wrong, in a few lower-case words. */
  title: string;
  /** The cause, quoting the offending value. One sentence a line. */
  details: string[];
  /** What to do about it. */
  hint: string;
  /** Relative to the catalog's root, with forward slashes. */
  file?: string;
  line?: number;
  column?: number;
  /** The rule that the problem concerns. */
  rule?: string;
}

export type SourceLocation = Pick<Problem, 'file' | 'line' | 'column'>;

export const exitCodes = { success: 0, invalidInput: 1, couldNotRun: 2 } as const;

/** An error that is reported as `problems`, without a stack trace. */
export class ProblemError extends Error {
  constructor(
    readonly problems: Problem[],
    readonly exitCode: 1 | 2 = exitCodes.invalidInput,
  ) {
    super(problems.map(formatProblem).join('\n\n'));
    this.name = 'ProblemError';
  }
}

export function createProblem(
  title: string,
  details: string | string[],
  hint: string,
  location: SourceLocation = {},
): Problem {
  return { severity: 'error', title, details: [details].flat(), hint, ...location };
}

export function createWarning(...parts: Parameters<typeof createProblem>): Problem {
  return { ...createProblem(...parts), severity: 'warning' };
}

/** Throws a `ProblemError` with all of `problems` if any is an error. */
export function assertNoErrors(problems: Problem[]): void {
  if (hasErrors(problems)) throw new ProblemError(problems);
}

export function hasErrors(problems: Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

/** Plain text, safe for a terminal. */
export function formatProblem({ severity, title, details, hint, file, line, column }: Problem): string {
  const location = [file, line, column].filter((part) => part !== undefined).join(':');
  const heading = `${location && `${location}  `}${severity === 'warning' ? 'warning: ' : ''}${title}`;
  const body = [...details, `Hint: ${hint}`].flatMap((text) => text.split(/\r?\n/));
  return [escapeTerminalLine(heading), ...body.map((text) => `  ${escapeTerminalLine(text)}`)].join('\n');
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Returns the `ProblemError` within `error`, or wraps `error` in one. */
export function toProblemError(error: unknown): ProblemError {
  const problemError = flattenErrors(error).find((each) => each instanceof ProblemError);
  if (problemError) return problemError;
  const cause = globalThis.process?.env.DEBUG && error instanceof Error ? String(error.stack) : getErrorMessage(error);
  const hint = 'if the cause is not clear, run again with DEBUG=1 to see where it arose.';
  return new ProblemError([createProblem('could not run', cause, hint)], exitCodes.couldNotRun);
}

/**
 * Runs `callback`. If it throws a `ProblemError`, appends its problems to `problems`, so that one run reports them all.
 */
export function collectProblems<Value>(problems: Problem[], callback: () => Value): Value | undefined {
  try {
    return callback();
  } catch (error) {
    return createProblemCollector(problems)(error);
  }
}

/** As {@link collectProblems}, for a promise's `catch`. */
export function createProblemCollector(problems: Problem[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof ProblemError)) throw error;
    for (const problem of error.problems) problems.push(problem);
  };
}

/** Lists `error` and all errors that it aggregates. A bundler aggregates the errors of its plugins. */
function flattenErrors(error: unknown): unknown[] {
  const { errors } = Object(error);
  return [error, ...(Array.isArray(errors) ? errors.flatMap(flattenErrors) : [])];
}
