import type { ScalarTag } from 'yaml';
import type { Format } from '../decode/format.js';
import type { JsonValue } from '../json.js';

/**
 * The result ends in a newline. The YAML parses to the same value under MCP Description's profile, YAML 1.1 and 1.2.
 */
export async function serializeDocument(document: JsonValue, format: Format): Promise<string> {
  if (format === 'json') return `${JSON.stringify(document, undefined, 2)}\n`;
  const { Schema, stringify } = await import('yaml');
  const compat = [...new Schema({ schema: 'yaml-1.1' }).tags, nonFinite];
  return stringify(document, { compat, aliasDuplicateObjects: false, lineWidth: 0, singleQuote: false });
}

/** A string that matches a `compat` tag is quoted. The profile rejects these values in any letter case, unlike YAML. */
const nonFinite: ScalarTag = {
  tag: 'tag:yaml.org,2002:float',
  default: true,
  test: /^[-+]?\.(inf|nan)$/i,
  resolve: Number,
};
