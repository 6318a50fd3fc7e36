import type { RuleRecord } from '../../snapshot/record.js';
import { fromPointer } from '../../support/text/pointer.js';
import { type ModelContext, quoteCode, truncateText } from './model-context.js';

/** Backticks in `name`, `type` and `defaultValue` delimit code. `description` is Markdown. */
export interface OptionRow {
  name: string;
  type: string;
  defaultValue?: string;
  description?: string;
}

type JsonSchema = Record<string, unknown>;

interface OptionEntry {
  variants: JsonSchema[];
  defaultValue?: unknown;
  isRequired: boolean;
}

/** Both bound the work for a recursive schema. */
const maxPropertyDepth = 3;
const maxVariantCount = 64;
const maxOptionCount = 500;

/**
 * Flattens a rule's `optionsSchema` into one row for each positional option and each property. An array in place of a
 * schema lists positional options, as in ESLint.
 */
export function createOptionRows({ labels }: ModelContext, { optionsSchema, defaultOptions }: RuleRecord): OptionRow[] {
  const root = Array.isArray(optionsSchema) ? { type: 'array', items: optionsSchema } : optionsSchema;
  const entries = new Map<string, OptionEntry>();
  const addEntry = (name: string, variants: JsonSchema[], defaultValue: unknown, isRequired = false) => {
    const entry = entries.get(name) ?? { variants: [], defaultValue, isRequired };
    entries.set(name, {
      ...entry,
      variants: [...entry.variants, ...variants],
      isRequired: entry.isRequired && isRequired,
    });
  };

  const addProperties = (variants: JsonSchema[], prefix: string, defaults: unknown, depth: number): void => {
    for (const { properties, required } of depth < maxPropertyDepth ? variants : []) {
      for (const [name, schema] of Object.entries(toObject(properties))) {
        if (entries.size >= maxOptionCount) return;
        const propertyVariants = expandVariants(schema, root);
        const defaultValue = Object.hasOwn(toObject(defaults), name) ? toObject(defaults)[name] : undefined;
        const isRequired = toArray(required).includes(name) && variants.filter(hasProperties).length === 1;
        addEntry(quoteCode(`${prefix}${name}`), propertyVariants, defaultValue, isRequired);
        addProperties(propertyVariants, `${prefix}${name}.`, defaultValue, depth + 1);
        const itemVariants = propertyVariants.flatMap(({ items }) => expandVariants(items, root));
        addProperties(itemVariants, `${prefix}${name}[].`, undefined, depth + 1);
      }
    }
  };
  const addOption = (name: string, schemas: unknown[], defaultValue: unknown) => {
    const variants = schemas.flatMap((schema) => expandVariants(schema, root));
    const isPropertyBag = variants.filter(hasType).every(hasProperties);
    if (!isPropertyBag) addEntry(name, variants, defaultValue);
    addProperties(variants, '', defaultValue, 0);
    addProperties(
      variants.flatMap(({ items }) => expandVariants(items, root)),
      '[].',
      undefined,
      1,
    );
  };

  const rootVariants = expandVariants(root, root);
  const tuples = rootVariants.map(({ items, prefixItems }) => toArray(prefixItems ?? items));
  for (let index = 0; tuples.some((tuple) => index < tuple.length); index++) {
    const name = labels.format('options.position', { number: index + 1 });
    addOption(
      name,
      tuples.map((tuple) => tuple[index]),
      toArray(defaultOptions)[index],
    );
  }
  const restSchemas = rootVariants.flatMap(({ items, additionalItems }) => [items, additionalItems]);
  addOption(labels.format('options.anyPosition'), restSchemas, undefined);
  const valueVariants = rootVariants.filter(
    ({ type, items, prefixItems }) => type !== 'array' && !items && !prefixItems,
  );
  addOption(
    labels.format('options.value'),
    valueVariants.map(({ anyOf, oneOf, allOf, $ref, ...own }) => own),
    defaultOptions,
  );

  return Array.from(entries, ([name, { variants, defaultValue, isRequired }]) => {
    const value = defaultValue ?? variants.find((variant) => variant.default !== undefined)?.default;
    const description = variants.map((variant) => variant.description).find((text) => typeof text === 'string');
    const type = formatTypes(variants, root).map(quoteCode).join(' | ');
    return {
      name,
      type: isRequired ? `${type} (${labels.format('options.required')})` : type,
      defaultValue: value === undefined ? undefined : quoteCode(truncateText(formatJson(value), 200)),
      description,
    };
  });
}

/** Returns `schema` and all schemas that it includes through `$ref`, `anyOf`, `oneOf` or `allOf`. */
function expandVariants(schema: unknown, root: unknown, variants: JsonSchema[] = []): JsonSchema[] {
  if (!isObject(schema) || variants.includes(schema) || variants.length >= maxVariantCount) return variants;
  variants.push(schema);
  const { $ref, anyOf, oneOf, allOf } = schema;
  if (typeof $ref === 'string' && $ref.startsWith('#/')) {
    const target = fromPointer($ref.slice(1)).reduce((parent: unknown, key) => Object(parent)[key], root);
    expandVariants(target, root, variants);
  }
  for (const member of [anyOf, oneOf, allOf].flatMap(toArray)) expandVariants(member, root, variants);
  return variants;
}

function formatTypes(variants: readonly JsonSchema[], root: unknown, depth = 0): string[] {
  const types = variants.flatMap((variant): string[] => {
    if (variant.const !== undefined) return [formatJson(variant.const)];
    if (Array.isArray(variant.enum)) return variant.enum.map(formatJson);
    const names = [variant.type ?? (hasProperties(variant) ? 'object' : [])].flat().map(String);
    return names.map((name) => {
      const itemTypes =
        name === 'array' && depth < 2 ? formatTypes(expandVariants(variant.items, root), root, depth + 1) : [];
      if (itemTypes.length === 0) return name;
      return itemTypes.length === 1 ? `${itemTypes[0]}[]` : `(${itemTypes.join(' | ')})[]`;
    });
  });
  const distinctTypes = [...new Set(types)];
  const maxTypeCount = depth === 0 ? 24 : 8;
  return distinctTypes.length > maxTypeCount ? [...distinctTypes.slice(0, maxTypeCount), '…'] : distinctTypes;
}

/** One line, with spaces at which it can wrap. */
function formatJson(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/(,?)\n */g, (_, comma) => comma && ', ');
}

function hasType(variant: JsonSchema): boolean {
  return [variant.type, variant.enum, variant.const].some((keyword) => keyword !== undefined);
}

function hasProperties({ properties }: JsonSchema): boolean {
  return Object.keys(toObject(properties)).length > 0;
}

function isObject(value: unknown): value is JsonSchema {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function toObject(value: unknown): JsonSchema {
  return isObject(value) ? value : {};
}

function toArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
