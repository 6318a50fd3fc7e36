import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { resolve } from 'node:path';
import { createProblem, exitCodes, getErrorMessage, ProblemError } from '../../support/problem.js';
import { Lines } from '../../support/text/lines.js';
import { createSerializationError } from '../decode/errors.js';
import type { Decoded, Format } from '../decode/format.js';
import { formatOf } from '../decode/format.js';
import { maxBytes, maxMegabytes } from '../limits.js';
import type { Diagnostic } from '../result.js';

export const stdinArgument = '-';

/** One input of a command. */
export interface InputDocument {
  /** The command-line argument, unchanged. */
  name: string;
  /** Absolute. Undefined for standard input. */
  path?: string;
  /** Includes the byte-order mark and the original line endings. */
  text: string;
  format: Format;
  decoded: Decoded;
}

export async function readInput(file: string, { root }: InputOptions): Promise<InputDocument> {
  const origin = file === stdinArgument ? { name: '<stdin>' } : { name: file, path: resolve(root, file) };
  const bytes = await readWithinLimit(origin.path).catch((error) => {
    throw createReadError(origin.name, error);
  });
  const text = bytes?.toString('utf8') ?? '';
  const format = formatOf(text, file);
  const diagnostic = bytes ? checkEncoding(bytes, text) : createSizeError();
  const decoded: Decoded = diagnostic ? { ok: false, diagnostics: [diagnostic] } : await decodeAs(format, text);
  return { ...origin, text, format, decoded };
}

export function assertStdinUsedOnce(files: string[]): void {
  if (files.indexOf(stdinArgument) === files.lastIndexOf(stdinArgument)) return;
  const repeated = createProblem(
    'standard input is named twice',
    'It can be read only once.',
    'give "-" once at most.',
  );
  throw new ProblemError([repeated], exitCodes.couldNotRun);
}

/** Returns undefined if the input exceeds `maxBytes`. A file is checked by its size, and a pipe while it is read. */
async function readWithinLimit(path: string | undefined): Promise<Buffer | undefined> {
  if (path !== undefined && (await stat(path)).size > maxBytes) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Imports lazily, so that a JSON file does not load the YAML parser. */
async function decodeAs(format: Format, text: string): Promise<Decoded> {
  if (format === 'json') return (await import('../decode/json.js')).decodeJson(text);
  return (await import('../decode/yaml.js')).decodeYaml(text);
}

function createSizeError(): Diagnostic {
  return createSerializationError(
    'document-too-large',
    `The file exceeds the limit of ${maxMegabytes} MB, so it was not read.`,
  );
}

function checkEncoding(bytes: Buffer, text: string): Diagnostic | undefined {
  if (isUtf8(bytes)) return undefined;
  const diagnostic = createSerializationError(
    'invalid-encoding',
    'The file is not UTF-8. Save it again in that encoding.',
  );
  return { ...diagnostic, ...new Lines(text).getPosition(text.indexOf('\ufffd')) };
}

const explanations: Record<string, [cause: string, hint: string]> = {
  ENOENT: ['There is no such file.', 'check the name, and the working directory.'],
  EISDIR: ['It is a directory.', 'name the files in it, as in: mcpdesc validate DIR/*.yaml'],
};

function createReadError(file: string, error: NodeJS.ErrnoException): ProblemError {
  const [cause, hint] = explanations[error.code ?? ''] ?? [getErrorMessage(error), 'check its permissions.'];
  return new ProblemError([createProblem('cannot read the file', cause, hint, { file })], exitCodes.couldNotRun);
}

/** Options of every command that reads documents. */
export interface InputOptions {
  /** The base directory of relative file names. */
  root: string;
  docsUrl?: string;
  /** Seconds. The default grows with the size of the input. */
  timeout?: number;
  format?: string;
}
