import type { RuleId } from '../rules.js';

/** JSON Schema, with the annotations used to format messages. */
export interface AnnotatedSchema {
  [keyword: string]: unknown;
  properties?: MemberSchemas;
  patternProperties?: MemberSchemas;
  propertyNames?: AnnotatedSchema;
  required?: string[];
  enum?: string[];
  pattern?: string;
  not?: AnnotatedSchema;
  anyOf?: AnnotatedSchema[];
  /** The object's name in messages, with its article: `a Tool`. */
  title?: string;
  /** A description of the `pattern` or `format`, for messages. */
  expected?: string;
  /** The member whose value selected this alternative of a union. */
  selectedBy?: string;
  /** The rule that reports errors in this subschema, except in nested subschemas that have their own `ownedBy`. */
  ownedBy?: RuleId;
}

export type MemberSchemas = Record<string, AnnotatedSchema>;

export const anything: AnnotatedSchema = {};
export const text: AnnotatedSchema = { type: 'string' };
export const nonEmptyText: AnnotatedSchema = { ...text, minLength: 1 };
export const boolean: AnnotatedSchema = { type: 'boolean' };
export const number: AnnotatedSchema = { type: 'number' };
export const fraction: AnnotatedSchema = { ...number, minimum: 0, maximum: 1 };
export const naturalNumber: AnnotatedSchema = { type: 'integer', minimum: 0 };
export const anyObject: AnnotatedSchema = { type: 'object' };
export const uri: AnnotatedSchema = {
  ...text,
  format: 'uri',
  expected: 'an absolute URI, with a scheme such as "https:" and with spaces and non-ASCII characters percent-encoded',
};
export const localName: AnnotatedSchema = {
  ...text,
  pattern: '^[A-Za-z0-9._-]+$',
  expected: 'a name made of ASCII letters, digits, ".", "_" and "-"',
};

export function assignRule(rule: RuleId, schema: AnnotatedSchema): AnnotatedSchema {
  return { ...schema, ownedBy: rule };
}

export function defineEnum(...values: string[]): AnnotatedSchema {
  return { enum: values };
}

export function defineArray(items: AnnotatedSchema): AnnotatedSchema {
  return { type: 'array', items };
}

export function defineNonEmptyArray(items: AnnotatedSchema): AnnotatedSchema {
  return { ...defineArray(items), minItems: 1 };
}

export function requireUniqueItems(schema: AnnotatedSchema): AnnotatedSchema {
  return { ...schema, uniqueItems: true };
}

export function defineMap(values: AnnotatedSchema): AnnotatedSchema {
  return { ...anyObject, additionalProperties: values };
}

/** A map with at least one entry, whose keys are names. */
export function defineNamedMap(values: AnnotatedSchema, names: AnnotatedSchema = localName): AnnotatedSchema {
  return { ...defineMap(values), minProperties: 1, propertyNames: names };
}

/** An object that allows additional members. */
export function defineOpenObject(
  title: string,
  required: MemberSchemas,
  optional: MemberSchemas = {},
): AnnotatedSchema {
  return { ...anyObject, title, properties: { ...required, ...optional }, required: Object.keys(required) };
}

/** An object that allows no additional members. */
export function defineClosedObject(...parts: Parameters<typeof defineOpenObject>): AnnotatedSchema {
  return { ...defineOpenObject(...parts), additionalProperties: false };
}

/** An object whose only additional members are `x-` extensions. */
export function defineExtensibleObject(...parts: Parameters<typeof defineOpenObject>): AnnotatedSchema {
  return { ...defineClosedObject(...parts), patternProperties: { '^x-': anything } };
}

/** Applies `present` to an object that has `member`, and `absent` to any other value. */
export function branchOnMember(member: string, present: AnnotatedSchema, absent: AnnotatedSchema): AnnotatedSchema {
  return defineConditional({ ...anyObject, required: [member] }, present, absent);
}

export function defineItemOrArray(item: AnnotatedSchema): AnnotatedSchema {
  return defineConditional({ type: 'array' }, defineNonEmptyArray(item), item);
}

/** Rejects an object that has both `member` and `forbidden`. */
export function forbidTogether(member: string, forbidden: string): AnnotatedSchema {
  return { not: { required: [member, forbidden] } };
}

/** Applies a schema to an object whose `member` has one of the values. */
export function applyWhen(member: string, values: string[], schema: AnnotatedSchema): AnnotatedSchema {
  const guard = { ...anyObject, required: [member], properties: { [member]: defineEnum(...values) } };
  return defineConditional(guard, { ...schema, selectedBy: member });
}

/**
 * A discriminated union: each alternative has a {@link defineEnum} for `member`, and only the selected one is checked.
 * The union lists the members of all alternatives, so it reports a misspelled member even if none is selected.
 */
export function defineUnion(
  shape: typeof defineOpenObject,
  title: string,
  member: string,
  alternatives: AnnotatedSchema[],
): AnnotatedSchema {
  const getValues = ({ properties }: AnnotatedSchema) => properties?.[member]?.enum ?? [];
  const names = alternatives
    .flatMap(({ properties = {} }) => Object.keys(properties))
    .filter((name) => name !== member);
  return {
    ...shape(
      title,
      { [member]: defineEnum(...alternatives.flatMap(getValues)) },
      Object.fromEntries(names.map((name) => [name, anything])),
    ),
    allOf: alternatives.map((alternative) => applyWhen(member, getValues(alternative), alternative)),
  };
}

function defineConditional(
  guard: AnnotatedSchema,
  consequence: AnnotatedSchema,
  alternative?: AnnotatedSchema,
): AnnotatedSchema {
  // biome-ignore lint/suspicious/noThenProperty: `then` is a JSON Schema keyword.
  return { if: guard, then: consequence, ...(alternative && { else: alternative }) };
}
