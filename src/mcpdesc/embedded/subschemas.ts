import type { Path } from '../../support/text/pointer.js';
import { isObject, type JsonObject } from '../json.js';
import type { Dialect } from './dialects.js';

export interface Subschema {
  schema: JsonObject;
  /** From the root of the embedded schema. */
  path: Path;
  /** The parent schema, and the keyword that contains this one. */
  parent?: Subschema;
  keyword?: string;
}

const schemaOrArrayKeywords = new Set([
  ...['allOf', 'anyOf', 'oneOf', 'not', 'if', 'then', 'else', 'contentSchema'],
  ...['items', 'prefixItems', 'additionalItems', 'unevaluatedItems', 'contains'],
  ...['additionalProperties', 'unevaluatedProperties', 'propertyNames'],
]);
const schemaMapKeywords = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  'dependencies',
  '$defs',
  'definitions',
]);

/** Both `$defs` and `definitions` are traversed in either dialect, since references use both. */
const unknownKeywords: Record<Dialect, string[]> = {
  '2020-12': ['additionalItems'],
  'draft-07': ['prefixItems', 'unevaluatedItems', 'unevaluatedProperties', 'dependentSchemas', 'contentSchema'],
};

/**
 * Returns `root` and every subschema, in source order. Values such as a `default` are skipped, and so are keywords that
 * `dialect` does not define.
 */
export function listSubschemas(root: JsonObject, dialect?: Dialect): Subschema[] {
  const found: Subschema[] = [];
  const visit = (parent: Subschema) => {
    found.push(parent);
    for (const [keyword, value] of Object.entries(parent.schema)) {
      if (dialect && unknownKeywords[dialect].includes(keyword)) continue;
      for (const [steps, schema] of getChildSchemas(keyword, value)) {
        if (isObject(schema)) visit({ schema, path: [...parent.path, keyword, ...steps], parent, keyword });
      }
    }
  };
  visit({ schema: root, path: [] });
  return found;
}

function getChildSchemas(keyword: string, value: unknown): [Path, unknown][] {
  if (schemaMapKeywords.has(keyword) && isObject(value))
    return Object.entries(value).map(([name, item]) => [[name], item]);
  if (!schemaOrArrayKeywords.has(keyword)) return [];
  return Array.isArray(value) ? value.map((item, index) => [[index], item]) : [[[], value]];
}
