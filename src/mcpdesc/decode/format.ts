import type { JsonValue } from '../json.js';
import type { Diagnostic } from '../result.js';

/** Detects the format from the extension of `filename`. Otherwise, `text` that starts with a bracket is JSON. */
export function formatOf(text: string, filename = ''): Format {
  if (/\.json$/i.test(filename)) return 'json';
  if (/\.ya?ml$/i.test(filename)) return 'yaml';
  return /^\s*[{[]/.test(text) ? 'json' : 'yaml';
}

export type Format = 'json' | 'yaml';

/** The decoded value, or diagnostics of `mcpdesc.serialization.conforming`, each with `line` and `column`. */
export type Decoded = { ok: true; value: JsonValue; format: Format } | { ok: false; diagnostics: Diagnostic[] };
