import type { Decoded, Format } from './format.js';
import { formatOf } from './format.js';
import { decodeJson } from './json.js';
import { decodeYaml } from './yaml.js';

/** Parses JSON, or the restricted YAML that MCP Description allows. Returns the first error, and never throws. */
export function decode(text: string, format: Format = formatOf(text)): Decoded {
  return format === 'json' ? decodeJson(text) : decodeYaml(text);
}
