import { runInNewContext } from 'node:vm';
import { createProblem, exitCodes, type Problem, ProblemError } from '../../support/problem.js';
import { formatCount, formatList } from '../../support/text/format.js';
import type { PatternListener } from '../embedded/evaluator.js';
import { quoteValue } from '../message-format.js';
import type { InputDocument, InputOptions } from './input.js';

/** The default timeout, with a wide margin for a loaded machine. */
const [baseSeconds, secondsPerMegabyte] = [5, 30];

/** Runs synchronous `work` with a timeout. Only `vm` can interrupt a backtracking regular expression. */
export function runWithTimeout<Value>(
  sources: InputDocument[],
  { timeout }: InputOptions,
  work: (onPattern: PatternListener) => Value,
): Value {
  const megabytes = sources.reduce((sum, { text }) => sum + text.length, 0) / 2 ** 20;
  const seconds = timeout ?? Math.round(baseSeconds + secondsPerMegabyte * megabytes);
  let activePattern: string | undefined;
  const onPattern: PatternListener = (pattern) => {
    activePattern = pattern;
  };
  try {
    return runInNewContext('work(onPattern)', { work, onPattern }, { timeout: Math.ceil(seconds * 1000) });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    const file = formatList(sources.map(({ name }) => name));
    throw new ProblemError([{ ...createTimeoutProblem(seconds, activePattern), file }], exitCodes.couldNotRun);
  }
}

function createTimeoutProblem(seconds: number, pattern: string | undefined): Problem {
  const title = `timed out after ${formatCount(seconds, 'second')}`;
  if (pattern === undefined) {
    const cause = 'The usual cause is a slow "pattern" in a tool schema, which mcpdesc validate names.';
    return createProblem(title, cause, 'if the document is only large, allow more time with --timeout.');
  }
  const cause = `The pattern ${quoteValue(pattern)} was still being matched against an example.`;
  return createProblem(
    title,
    cause,
    'rewrite it without nested repetition such as (a+)+, or allow more time with --timeout.',
  );
}
