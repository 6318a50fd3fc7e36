import stringify from 'safe-stable-stringify';
import { decode } from '../decode/decode.js';
import type { Format } from '../decode/format.js';
import { convert, createInvalidSourceResult } from './convert.js';
import type { ConversionOptions, FailedConversion, SuccessfulConversion } from './report.js';
import { patchText } from './text-patch.js';

export type TextConversion = (SuccessfulConversion & { text: string }) | FailedConversion;

/** As {@link convert}, for JSON or YAML text. The converted `text` differs from the source only where the patch does. */
export function convertText(source: string, options: ConversionOptions & { format?: Format } = {}): TextConversion {
  const decoded = decode(source, options.format);
  if (!decoded.ok) return createInvalidSourceResult(decoded.diagnostics);
  const conversion = convert(decoded.value, options);
  if (conversion.status !== 'converted') return conversion;
  return { ...conversion, text: createConvertedText(source, decoded.format, conversion) };
}

/** Applies `patch` to `source`, and verifies that the result decodes to `document`, since it may overwrite the file. */
export function createConvertedText(source: string, format: Format, { patch, document }: SuccessfulConversion): string {
  const text = patchText(source, patch);
  const reread = decode(text, format);
  if (reread.ok && stringify(reread.value) === stringify(document)) return text;
  throw new Error('The changes could not be written in this document’s layout. Make them by hand.');
}
