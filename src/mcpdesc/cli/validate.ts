import { printJson } from '../../cli/program.js';
import type { SarifEntry } from '../../sarif/writer.js';
import { createProblem, exitCodes, formatProblem, ProblemError } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import type { ValidationResult } from '../result.js';
import { validateDecoded } from '../validate.js';
import type { InputOptions } from './input.js';
import { assertStdinUsedOnce, type InputDocument, readInput, stdinArgument } from './input.js';
import { runWithTimeout } from './timeout.js';

/** Reports each file as it is validated, so only one is in memory. An unreadable file does not stop the others. */
export async function validateFiles(fileArguments: string[], options: InputOptions, version: string): Promise<void> {
  if (fileArguments.length === 0 && process.stdin.isTTY) {
    const hint = 'run mcpdesc validate FILE, or pipe a document in.';
    throw new ProblemError([createProblem('nothing to validate', 'No file was named.', hint)], exitCodes.couldNotRun);
  }
  const files = fileArguments.length > 0 ? fileArguments : [stdinArgument];
  assertStdinUsedOnce(files);
  const reporter = await createReporter(options, files.length, version);
  let exitCode: number = exitCodes.success;
  for (const file of files) {
    try {
      const source = await readInput(file, options);
      const result = runWithTimeout([source], options, (onPattern) => validateDecoded(source.decoded, { onPattern }));
      if (!result.valid) exitCode = Math.max(exitCode, exitCodes.invalidInput);
      await reporter.reportResult(source, result);
    } catch (error) {
      if (!(error instanceof ProblemError) || files.length === 1) throw error;
      exitCode = Math.max(exitCode, error.exitCode);
      reporter.reportSkipped(file, error);
    }
    // Set after each file, because a closed pipe (as with `head`) ends the process early.
    process.exitCode = exitCode;
  }
  await reporter.end();
}

interface Reporter {
  reportResult(source: InputDocument, result: ValidationResult): void | Promise<void>;
  reportSkipped(file: string, error: ProblemError): void;
  end(): void | Promise<void>;
}

function createReporter(options: InputOptions, fileCount: number, version: string): Reporter | Promise<Reporter> {
  if (options.format === 'json') return createJsonReporter(fileCount);
  return options.format === 'sarif' ? createSarifReporter(options, version) : createTextReporter(options, fileCount);
}

function createTextReporter(options: InputOptions, fileCount: number): Reporter {
  const totals = { error: 0, warning: 0, skipped: 0 };
  let hasSkippedChecks = false;
  return {
    async reportResult(source, { diagnostics, results }) {
      if (diagnostics.length === 0) return;
      hasSkippedChecks ||= results.some(({ reason }) => reason === 'earlier-stage-failed');
      for (const { severity } of diagnostics) totals[severity]++;
      const { printDiagnostics } = await import('./text-report.js');
      await printDiagnostics(process.stdout, source, diagnostics, options);
    },
    reportSkipped(_, error) {
      totals.skipped++;
      printProblems(error);
    },
    end() {
      const verdict = totals.error > 0 ? 'Invalid' : totals.skipped > 0 ? 'Incomplete' : 'Valid';
      const diagnostics = `${formatCount(totals.error, 'error')} and ${formatCount(totals.warning, 'warning')}`;
      const skipped = totals.skipped > 0 ? ` ${formatCount(totals.skipped, 'file')} could not be checked.` : '';
      const waiting = hasSkippedChecks ? ' Some checks run only once these errors are fixed.' : '';
      console.log(
        `${verdict}: ${diagnostics} in ${formatCount(fileCount - totals.skipped, 'file')}.${skipped}${waiting}`,
      );
    },
  };
}

function createJsonReporter(fileCount: number): Reporter {
  const entries: object[] = [];
  return {
    reportResult: ({ name }, result) => void entries.push(fileCount === 1 ? result : { file: name, ...result }),
    reportSkipped: (file, { problems }) => void entries.push({ file, problems }),
    end: () => printJson(fileCount === 1 ? entries[0] : entries),
  };
}

async function createSarifReporter(options: InputOptions, version: string): Promise<Reporter> {
  const { createSarifEntries, createSarifReport } = await import('./sarif-report.js');
  const entries: SarifEntry[][] = [];
  return {
    reportResult: (source, result) => void entries.push(createSarifEntries(source, result, options)),
    reportSkipped: (_, error) => printProblems(error),
    end: async () => printJson(await createSarifReport(entries.flat(), options, version)),
  };
}

function printProblems({ problems }: ProblemError): void {
  console.error(`${problems.map(formatProblem).join('\n\n')}\n`);
}
