import type { JsonObject } from '../json.js';

export const dialectUris = {
  '2020-12': 'https://json-schema.org/draft/2020-12/schema',
  'draft-07': 'http://json-schema.org/draft-07/schema#',
};
export type Dialect = keyof typeof dialectUris;

const dialects: Dialect[] = ['2020-12', 'draft-07'];

/** Returns undefined if `$schema` names a dialect that MCP Description does not allow. */
export function getDialect({ $schema = dialectUris['2020-12'] }: JsonObject): Dialect | undefined {
  return dialects.find(
    (dialect) => typeof $schema === 'string' && normalizeUri($schema) === normalizeUri(dialectUris[dialect]),
  );
}

/** Ignores the difference between `http:` and `https:`, and an empty fragment. */
function normalizeUri(uri: string): string {
  return uri.replace(/^https:/, 'http:').replace(/#$/, '');
}
