import { ConfigSchema } from '../src/catalog/config/config-schema.js';
import { RuleRecordSchema, UncheckedRequirementSchema } from '../src/snapshot/record.js';
import type { SchemaKeywords } from '../src/support/schema/parts.js';

const definitions: Record<string, SchemaKeywords> = {
  config: ConfigSchema,
  rule: RuleRecordSchema,
  unchecked: UncheckedRequirementSchema,
};

/** Rewrites each table that follows a comment such as `<!-- fields of config.validator -->` from its definition. */
export function updateFieldTables(page: string): string {
  return page.replace(/(<!-- fields of ([\w.]+) -->\n\n)(\|.*\n)*/g, (_, comment: string, path: string) => {
    const [name = '', ...members] = path.split('.');
    const schema = members.reduce<SchemaKeywords | undefined>(
      (parent, member) => findObjectSchema(parent?.properties?.[member]),
      definitions[name],
    );
    if (!schema) throw new Error(`No definition has the path ${path}.`);
    return `${comment}${renderTable(schema)}`;
  });
}

/** The object that a member is, or that it is a list, a map or one kind of. */
function findObjectSchema(schema: SchemaKeywords | undefined): SchemaKeywords | undefined {
  if (!schema || schema.properties) return schema;
  const inner = schema.anyOf ?? [schema.items ?? (schema.additionalProperties || undefined)];
  return inner.map(findObjectSchema).find(Boolean);
}

function renderTable({ properties = {}, required = [] }: SchemaKeywords): string {
  const rows = Object.entries(properties).map(([name, member]) => {
    const fallback = member.default !== undefined && `Default: \`${JSON.stringify(member.default)}\`.`;
    const meaning = [required.includes(name) && '**Required.**', member.description, fallback].filter(Boolean);
    return `| \`${name}\` | ${describeType(member)} | ${meaning.join(' ')} |\n`;
  });
  return `| Field | Value | Meaning |\n|---|---|---|\n${rows.join('')}`;
}

function describeType(schema: SchemaKeywords): string {
  if (schema.enum) return schema.enum.map((word) => `\`${word}\``).join(', ');
  if (schema.anyOf) return schema.anyOf.map(describeType).join(' or ');
  const words: Record<string, string> = { string: 'text', array: 'list', object: 'map', boolean: '`true`, `false`' };
  return schema.type === undefined ? 'any' : (words[schema.type] ?? schema.type);
}
