import { printParseErrorCode, visit } from 'jsonc-parser';
import { maxDepth } from '../limits.js';
import { quoteValue } from '../message-format.js';
import { createDepthError, createDuplicateKeyError, createNonFiniteError, DecodeError, runDecoder } from './errors.js';
import type { Decoded } from './format.js';

const syntaxMessages: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  InvalidNumberFormat: 'This number is not written as JSON requires.',
  UnexpectedEndOfNumber: 'This number is incomplete.',
  PropertyNameExpected: 'A member name in double quotes is expected here.',
  ValueExpected: 'A value is expected here.',
  ColonExpected: 'A colon is missing after the member name.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing "}" is missing.',
  CloseBracketExpected: 'A closing "]" is missing.',
  EndOfFileExpected: 'The document has ended, but more text follows.',
  InvalidCommentToken: 'JSON has no comments. Remove this one, or write the description in YAML.',
  UnexpectedEndOfComment: 'JSON has no comments. Remove this one, or write the description in YAML.',
  UnexpectedEndOfString: 'This string has no closing quote on its line.',
  InvalidUnicode: 'In this string, "\\u" is not followed by four hexadecimal digits.',
  InvalidEscapeCharacter: 'This string has an unknown escape. Write a backslash as "\\\\".',
  InvalidCharacter: 'This string contains a control character. Write it as an escape, such as "\\t".',
};

/** Reads RFC 8259 JSON with unique member names. A byte-order mark is ignored. */
export function decodeJson(text: string): Decoded {
  return runDecoder('json', text, () => {
    // Replacing the byte-order mark with a space preserves offsets.
    const source = text.replace(/^\ufeff/, ' ');
    assertStrictJson(source);
    return JSON.parse(source);
  });
}

/** `JSON.parse` gives no position, keeps the last of two equal names, and reads `1e400` as infinity. */
function assertStrictJson(source: string): void {
  const namesByLevel: Set<string>[] = [];
  const enter = (offset: number) => {
    if (namesByLevel.push(new Set()) > maxDepth) throw createDepthError(offset);
  };
  const leave = () => void namesByLevel.pop();
  visit(
    source,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty(name, offset, _length, _line, _column, getPath) {
        const names = namesByLevel.at(-1);
        if (names?.has(name)) throw createDuplicateKeyError(name, offset, getPath());
        names?.add(name);
      },
      onLiteralValue(value, offset, length, _line, _column, getPath) {
        if (typeof value !== 'number' || Number.isFinite(value)) return;
        throw createNonFiniteError(source.slice(offset, offset + length), offset, getPath());
      },
      onError(error, offset, length) {
        throw createSyntaxError(source, printParseErrorCode(error), offset, length);
      },
    },
    { disallowComments: true },
  );
}

function createSyntaxError(
  source: string,
  error: keyof typeof syntaxMessages,
  offset: number,
  length: number,
): DecodeError {
  const token = source.slice(offset, offset + length);
  const preceding = source.slice(0, offset).trimEnd();
  if (/^[\]}]$/.test(token) && preceding.endsWith(',')) {
    return new DecodeError(
      'invalid-json',
      'JSON allows no comma after the last item. Remove it.',
      preceding.length - 1,
    );
  }
  const message =
    syntaxMessages[error] ?? `${quoteValue(token)} is not JSON. Names and text go in straight double quotes.`;
  return new DecodeError('invalid-json', message, offset);
}
