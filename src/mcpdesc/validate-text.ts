import { decode } from './decode/decode.js';
import type { Format } from './decode/format.js';
import type { ValidationResult } from './result.js';
import { type ValidateOptions, validateDecoded } from './validate.js';

/** Decodes JSON or YAML, and validates what it holds. */
export function validateText(text: string, format?: Format, options?: ValidateOptions): ValidationResult {
  return validateDecoded(decode(text, format), options);
}
