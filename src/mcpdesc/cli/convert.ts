import { access, constants } from 'node:fs/promises';
import { printJson } from '../../cli/program.js';
import { createProblem, exitCodes, getErrorMessage, ProblemError } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';
import { convert, createInvalidSourceResult } from '../convert/convert.js';
import { targetEdition } from '../convert/profile.js';
import type { Conversion, FixRequest } from '../convert/report.js';
import { filterErrors } from '../operations/outcome.js';
import type { InputOptions } from './input.js';
import { type InputDocument, readInput, stdinArgument } from './input.js';
import { runWithTimeout } from './timeout.js';

export async function convertFile(
  file: string,
  options: InputOptions & { fix?: FixRequest[]; write?: boolean },
): Promise<void> {
  if (options.write && file === stdinArgument) {
    const hint = 'name a file, or omit --write and redirect the output.';
    throw new ProblemError(
      [createProblem('nothing to write to', '--write cannot replace standard input.', hint)],
      exitCodes.couldNotRun,
    );
  }
  const source = await readInput(file, options);
  const { decoded } = source;
  const conversion = decoded.ok
    ? runWithTimeout([source], options, () => convert(decoded.value, { fixes: options.fix }))
    : createInvalidSourceResult(decoded.diagnostics);
  const isJson = options.format === 'json';

  if (conversion.status !== 'converted') {
    process.exitCode = exitCodes.invalidInput;
  } else if (options.write || !isJson) {
    const { createConvertedText } = await import('../convert/convert-text.js');
    const text = createConvertedText(source.text, source.format, conversion);
    if (options.write && source.path) await replaceFile(source.path, source.name, text);
    else process.stdout.write(text);
  }
  if (isJson) printJson(conversion);
  else await printOutcome(conversion, source, options);
}

async function replaceFile(path: string, file: string, text: string): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  try {
    // An atomic rename would replace a read-only file too.
    await access(path, constants.W_OK);
    await writeFileAtomic(path, text);
  } catch (error) {
    const hint = 'the file is unchanged. Make it and its directory writable, or omit --write to print the result.';
    throw new ProblemError(
      [createProblem('cannot write the file', getErrorMessage(error), hint, { file })],
      exitCodes.couldNotRun,
    );
  }
}

/** Prints to stderr, because the document goes to stdout. */
async function printOutcome(
  conversion: Conversion,
  source: InputDocument,
  options: InputOptions & { write?: boolean },
) {
  const { status, diagnostics } = conversion;
  if (diagnostics.length > 0) {
    const { printDiagnostics } = await import('./text-report.js');
    await printDiagnostics(process.stderr, source, diagnostics, options);
  }
  const name = escapeTerminalLine(source.name);
  if (status === 'converted' && options.write) console.error(`Converted ${name} to ${targetEdition}.`);
  if (status === 'blocked') {
    const hasFixes = diagnostics.some(({ fixes = [] }) => fixes.length > 0);
    const advice = `Edit the file${hasFixes ? ', or add the --fix arguments that you choose' : ''}, and convert again.`;
    console.error(`${name} was not converted: ${formatCount(filterErrors(diagnostics).length, 'error')}. ${advice}`);
  }
}
