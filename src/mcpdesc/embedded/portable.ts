import { isObject, type JsonObject, type JsonValue } from '../json.js';
import { compilePattern } from './patterns.js';

const jsonTypes: unknown[] = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];

const isNumber = (value: unknown) => typeof value === 'number';
const isCount = (value: unknown) => isNumber(value) && Number.isInteger(value) && value >= 0;

/** The keywords that contain no subschema, each with a predicate for a well-formed value. */
const assertions: Record<string, (value: unknown) => boolean> = {
  type: (value) => [value].flat().length > 0 && [value].flat().every((name) => jsonTypes.includes(name)),
  enum: Array.isArray,
  required: (value) => Array.isArray(value) && value.every((name) => typeof name === 'string'),
  minimum: isNumber,
  maximum: isNumber,
  multipleOf: (value) => isNumber(value) && value > 0,
  minLength: isCount,
  maxLength: isCount,
  pattern: (value) => typeof value === 'string' && compilePattern(value) !== undefined,
  minItems: isCount,
  maxItems: isCount,
  uniqueItems: (value) => typeof value === 'boolean',
  minProperties: isCount,
  maxProperties: isCount,
};

/**
 * Returns the constraints of `schema` that have the same meaning in every dialect, so a violation is an error in all of
 * them. Malformed keywords are omitted.
 */
export function extractPortableSchema(schema: JsonValue | undefined): JsonObject {
  // Older dialects ignore the siblings of `$ref`.
  if (!isObject(schema) || '$ref' in schema) return {};
  const { properties, additionalProperties, items } = schema;
  const part: JsonObject = {};
  for (const [keyword, isWellFormed] of Object.entries(assertions)) {
    if (isWellFormed(schema[keyword])) part[keyword] = schema[keyword];
  }
  if (isObject(properties)) {
    part.properties = Object.fromEntries(
      Object.entries(properties).map(([name, child]) => [name, extractPortableSchema(child)]),
    );
  }
  if (additionalProperties !== undefined && !('patternProperties' in schema)) {
    part.additionalProperties = additionalProperties === false ? false : extractPortableSchema(additionalProperties);
  }
  if (isObject(items) && !('prefixItems' in schema)) part.items = extractPortableSchema(items);
  // Dropping a constraint under `not` or `oneOf` could reject more values, so those keywords are omitted entirely.
  for (const keyword of ['allOf', 'anyOf']) {
    const branches = schema[keyword];
    if (Array.isArray(branches) && branches.length > 0) part[keyword] = branches.map(extractPortableSchema);
  }
  return part;
}
