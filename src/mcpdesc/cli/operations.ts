import { printJson } from '../../cli/program.js';
import { exitCodes } from '../../support/problem.js';
import type { Format } from '../decode/format.js';
import type { JsonValue } from '../json.js';
import { merge } from '../operations/merge.js';
import { type ProjectionRequest, project } from '../operations/native-projection.js';
import { createFailure, type OperationDiagnostic, type Outcome } from '../operations/outcome.js';
import { view } from '../operations/view.js';
import type { InputOptions } from './input.js';
import { assertStdinUsedOnce, type InputDocument, readInput } from './input.js';
import { serializeDocument } from './serializer.js';
import { runWithTimeout } from './timeout.js';

type DocumentOptions = InputOptions & { format?: Format };

export function viewFile(file: string, options: DocumentOptions & { protocolVersion: string }): Promise<void> {
  return runOperation([file], options, options.format, ([source]) => view(source, options.protocolVersion));
}

export function mergeFiles(files: string[], options: DocumentOptions): Promise<void> {
  assertStdinUsedOnce(files);
  return runOperation(files, options, options.format, merge);
}

export function projectFile(file: string, options: InputOptions & ProjectionRequest): Promise<void> {
  return runOperation([file], options, 'json', ([source]) => project(source, options));
}

/** Prints the result in `format`, by default that of the first file. On failure, prints only diagnostics. */
async function runOperation(
  files: string[],
  options: InputOptions,
  format: Format | undefined,
  operation: (values: JsonValue[], names: string[]) => Outcome<JsonValue>,
): Promise<void> {
  const sources: InputDocument[] = [];
  for (const file of files) sources.push(await readInput(file, options));
  const decodeErrors = sources.flatMap(({ decoded }, input) =>
    decoded.ok ? [] : decoded.diagnostics.map((diagnostic) => ({ ...diagnostic, input })),
  );
  const values = sources.flatMap(({ decoded }) => (decoded.ok ? [decoded.value] : []));
  const names = sources.map(({ name }) => name);
  const outcome =
    decodeErrors.length > 0
      ? createFailure(decodeErrors)
      : runWithTimeout(sources, options, () => operation(values, names));

  if (outcome.ok) process.stdout.write(await serializeDocument(outcome.value, format ?? sources[0]?.format ?? 'json'));
  else await printFailure(outcome.diagnostics, sources, options);
}

async function printFailure(
  diagnostics: OperationDiagnostic[],
  sources: InputDocument[],
  options: InputOptions,
): Promise<void> {
  process.exitCode = exitCodes.invalidInput;
  if (options.format === 'json') {
    printJson({ diagnostics: diagnostics.map(({ input = 0, ...rest }) => ({ file: sources[input]?.name, ...rest })) });
    return;
  }
  const { printDiagnostics } = await import('./text-report.js');
  for (const [index, source] of sources.entries()) {
    const own = diagnostics.filter(({ input = 0 }) => input === index);
    await printDiagnostics(process.stderr, source, own, options);
  }
}
