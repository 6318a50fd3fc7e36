import { _, Ajv, type CodeKeywordDefinition, type CodeOptions, Name, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { editions } from '../editions.js';
import { dialectUris } from '../embedded/dialects.js';
import { replaceUniqueItems } from '../embedded/unique-items.js';
import { isObject } from '../json.js';
import type { AnnotatedSchema } from './builders.js';
import { defineDocument } from './document.js';
import { formats } from './formats.js';
import { reservedValues } from './reserved-values.js';

/** The schemas that never change: each edition's document, the reserved `_meta` values, and each dialect's meta-schema. */
export const fixedSchemas = [...editions, 'reserved-values', '2020-12', 'draft-07'] as const;
export type FixedSchema = (typeof fixedSchemas)[number];

/** Returns the Ajv instance too, because generating standalone code needs both. */
export function compileFixedSchema(
  name: FixedSchema,
  code: CodeOptions = {},
): { ajv: Ajv; validate: ValidateFunction } {
  if (name === '2020-12' || name === 'draft-07') {
    const ajv = replaceUniqueItems(new (name === '2020-12' ? Ajv2020 : Ajv)({ validateFormats: false, code }));
    const validate = ajv.getSchema(dialectUris[name]);
    if (!validate) throw new Error(`Ajv has no meta-schema for ${name}.`);
    return { ajv, validate };
  }
  const ajv = new Ajv({
    allErrors: true,
    verbose: true,
    messages: false,
    passContext: true,
    inlineRefs: false,
    meta: false,
    validateSchema: false,
    strictTypes: false,
    keywords: ['expected', 'selectedBy', ownedByKeyword],
    formats,
    code,
  });
  replaceUniqueItems(ajv);
  const schema = name === 'reserved-values' ? reservedValues : defineDocument(name);
  return { ajv, validate: ajv.compile(hoistDefinitions(schema)) };
}

/**
 * Each subschema with `ownedBy` compiles to its own function, which passes its errors to `this.examined`. So an error
 * is attributed to the nearest rule, and a rule is marked as checked even if it has no error.
 */
const ownedByKeyword: CodeKeywordDefinition = {
  keyword: 'ownedBy',
  post: true,
  code({ gen, schema }) {
    const [errors, errorCount] = [new Name('vErrors'), new Name('errors')];
    gen.code(_`this.examined(${schema}, instancePath, ${errors})`).assign(errors, null).assign(errorCount, 0);
  },
};

/** Moves subschemas with `ownedBy` into `$defs`, and deduplicates them. */
function hoistDefinitions(root: AnnotatedSchema): AnnotatedSchema {
  const names = new Map<string, string>();
  const $defs: Record<string, unknown> = {};
  const hoistBelow = (node: object) =>
    Object.fromEntries(Object.entries(node).map(([key, child]) => [key, hoist(child)]));
  const hoist = (node: unknown): unknown => {
    if (Array.isArray(node)) return node.map(hoist);
    if (!isObject(node)) return node;
    const part = hoistBelow(node);
    if (!node.ownedBy) return part;
    const identity = JSON.stringify(part);
    const name = names.get(identity) ?? `part${names.size}`;
    names.set(identity, name);
    $defs[name] = part;
    return { $ref: `#/$defs/${name}` };
  };
  return { ...hoistBelow(root), $defs };
}
