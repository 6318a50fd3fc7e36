import { Lines } from '../../support/text/lines.js';
import type { Path } from '../../support/text/pointer.js';
import type { JsonValue } from '../json.js';
import { maxBytes, maxDepthMessage, maxMegabytes } from '../limits.js';
import { quoteValue } from '../message-format.js';
import type { Diagnostic } from '../result.js';
import type { RawDiagnostic } from '../result-collector.js';
import type { Decoded, Format } from './format.js';

/** Thrown by a decoder at the first construct that a conforming serialization cannot contain. */
export class DecodeError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly offset = 0,
    readonly path: Path = [],
  ) {
    super(message);
  }
}

/** Checks the size of `text`, calls `read`, and converts a `DecodeError` to a diagnostic. */
export function runDecoder(format: Format, text: string, read: () => JsonValue): Decoded {
  try {
    if (text.length > maxBytes || new TextEncoder().encode(text).length > maxBytes) {
      throw new DecodeError(
        'document-too-large',
        `The document is larger than ${maxMegabytes} MB, which is the limit.`,
      );
    }
    if (text.trim() === '') throw new DecodeError('empty-document', 'The document is empty.');
    return { ok: true, value: read(), format };
  } catch (error) {
    if (!(error instanceof DecodeError)) throw error;
    const position = new Lines(text.slice(0, error.offset)).getPosition(error.offset);
    return {
      ok: false,
      diagnostics: [{ ...createSerializationError(error.code, error.message, error.path), ...position }],
    };
  }
}

export function createSerializationError(code: string, message: string, path: Path = []): Diagnostic & RawDiagnostic {
  return { rule: 'mcpdesc.serialization.conforming', severity: 'error', path: [...path], code, message };
}

export function createDepthError(offset: number): DecodeError {
  return new DecodeError('nesting-too-deep', maxDepthMessage, offset);
}

export function createDuplicateKeyError(key: string, offset: number, parent: Path): DecodeError {
  const message = `${quoteValue(key)} appears twice in the same object. Keep one of them.`;
  return new DecodeError('duplicate-key', message, offset, [...parent, key]);
}

export function createNonFiniteError(lexeme: string, offset: number, path: Path): DecodeError {
  const message = `${lexeme.slice(0, 40)} is not a finite number. Put it in quotes if it is text.`;
  return new DecodeError('non-finite-number', message, offset, path);
}
