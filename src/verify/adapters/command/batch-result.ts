import { relative } from 'node:path';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import { attributeOutput } from './attribution.js';
import type { LintJob } from './batches.js';
import type { CommandResult } from './command-runner.js';
import type { LinterCommand } from './linter-command.js';
import { parseLinterOutput } from './output.js';
import { parsePatternOutput } from './pattern-output.js';
import { maxOutputMegabytes } from './process.js';

/** A result for each job, or why the call as a whole cannot be trusted. */
export type BatchResult = Map<LintJob, AdapterResult> | AdapterFailure;

const maxExcerptLines = 12;
const maxExcerptColumns = 300;

/** Evaluates how a call ended, and attributes its output to `jobs`. */
export function evaluateCall(call: CommandResult, jobs: LintJob[], linter: LinterCommand): BatchResult {
  const result = evaluateOutput(call, jobs, linter);
  if (!(result instanceof Map) && (jobs.length > 1 || call.exceededLimit)) return result;
  const modified = jobs.flatMap((job): [LintJob, AdapterFailure][] => {
    const path = [job.path, ...job.companions.keys()].find((candidate) => call.changedPaths.has(candidate));
    if (path === undefined) return [];
    const failure = `${linter.program} changed its copy of ${relative(linter.root, path)}, so its output is about another text.`;
    return [[job, { failure, hint: 'remove the option that fixes files from the command or the linter’s config.' }]];
  });
  return result instanceof Map ? new Map([...result, ...modified]) : (modified[0]?.[1] ?? result);
}

function evaluateOutput(call: CommandResult, jobs: LintJob[], linter: LinterCommand): BatchResult {
  const { program, timeout, fatalMessages, outputPattern } = linter;
  const { stdout, stderr, log, exitCode, signal, exceededLimit } = call;
  const createFailure = (event: string, hint: string, output = stderr): AdapterFailure => ({
    failure: [`${program} ${event}.`, ...createExcerpt(output)].join('\n'),
    hint,
  });

  if (exceededLimit === 'timeout') {
    return createFailure(`did not finish in ${timeout} s`, 'if it is only slow, raise "validator.timeout".');
  }
  if (exceededLimit === 'output') {
    return createFailure(`printed more than the limit of ${maxOutputMegabytes} MB`, 'look for a loop that prints.', '');
  }

  const ending = exitCode === undefined ? `was terminated by ${signal}` : `exited with code ${exitCode}`;
  const isExpectedExit = exitCode !== undefined && linter.exitCodes.includes(exitCode);
  const crashHint = 'the linter’s config, the example’s "options" or the code of a rule may be at fault.';
  const output = outputPattern
    ? parsePatternOutput(stdout, stderr, { ...linter, outputPattern })
    : parseLinterOutput((isExpectedExit && log) || stdout, linter);
  if (typeof output === 'string') {
    if (outputPattern && isExpectedExit) {
      return createFailure(output, 'correct "outputPattern" or "severities", or list that line in "ignoredLines".');
    }
    if (exitCode !== 0) return createFailure(`${ending} and ${output}`, crashHint, `${stderr}\n${stdout}`);
    const hint = 'make it print only SARIF 2.1.0 or result JSON on stdout, or describe its lines in "outputPattern".';
    return createFailure(output, hint, `${stderr}\n${stdout}`);
  }
  if (!isExpectedExit) {
    return createFailure(
      ending,
      'if it exits that way when it has diagnostics, list the code in "validator.exitCodes".',
    );
  }

  const skipHint = 'the linter’s config may ignore this file. If it does not, run the linter on it yourself.';
  if (exitCode !== 0 && output.entries.every(({ kind }) => kind === 'results')) {
    return createFailure(`${ending} but reported nothing`, skipHint);
  }
  if (fatalMessages.some((pattern) => stderr.search(pattern) >= 0)) {
    return createFailure('did not check the file', skipHint);
  }
  return (
    attributeOutput(output, jobs, linter) ?? createFailure('did not say which file each diagnostic is in', crashHint)
  );
}

/** Returns the first lines of `output`, where most programs print the cause, and the last, where Python does. */
function createExcerpt(output: string): string[] {
  const withOneFrame = output.replace(/^( +at .*)(\r?\n +at .*)+/gm, '$1');
  const lines = withOneFrame.split(/\r?\n/).filter((line) => line.trim() !== '');
  const excerpt =
    lines.length > maxExcerptLines ? [...lines.slice(0, maxExcerptLines - 2), '…', ...lines.slice(-1)] : lines;
  return excerpt.map((line) => line.slice(0, maxExcerptColumns).trimEnd());
}
