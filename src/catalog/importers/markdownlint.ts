import type { Static } from 'typebox';
import { defineMap, optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import type { ImportedRule } from './imported-rule.js';
import { type PluginMetadata, parseRuleMetadata } from './plugins/metadata.js';
import { createRecordText, parseDocsUrl } from './record-text.js';

const BranchSchema = Type.Object({
  properties: optional(defineMap(Type.Object({ default: optional(Type.Unknown()) }))),
});
const MetaSchema = Type.Object({
  names: Type.Array(Type.String({ minLength: 1 }), { minItems: 1 }),
  description: Type.String(),
  tags: Type.Array(Type.String({ minLength: 1 })),
  information: optional(Type.String()),
  markdown: optional(Type.String()),
  schema: optional(Type.Object({ ...BranchSchema.properties, oneOf: optional(Type.Array(BranchSchema)) })),
});

/** Members of a rule's config that markdownlint reads itself and does not pass to the rule. */
const reservedMembers = ['enabled', 'severity'];

export function createMarkdownlintRules(metadata: PluginMetadata): ImportedRule[] {
  const rules = parseRuleMetadata(metadata, MetaSchema, '{ names, description, tags, function }, or an array of those');
  return rules.map(([id, { names, description, tags, information, markdown, schema }]) => {
    const options = listOptions(schema);
    const hasOptions = options.length > 0;
    return {
      record: {
        id,
        ...createRecordText(id, description),
        aliases: names.length > 1 ? names.slice(1) : undefined,
        keywords: tags,
        fixable: /^Fixable: /m.test(markdown ?? '') || undefined,
        // markdownlint enables every rule that a config does not disable.
        recommended: 'error',
        optionsSchema: hasOptions ? { type: 'object', properties: Object.fromEntries(options) } : undefined,
        defaultOptions: hasOptions
          ? Object.fromEntries(options.map(([name, option]) => [name, option.default]))
          : undefined,
        docsUrl: parseDocsUrl(information),
        usage: { language: 'json', code: JSON.stringify({ [id]: true }, undefined, 2) },
      },
      docsNames: names.map((name) => name.toLowerCase()),
      markdown,
    };
  });
}

function listOptions(schema: Static<typeof MetaSchema>['schema']): [string, { default?: unknown }][] {
  return [schema, ...(schema?.oneOf ?? [])]
    .flatMap((branch) => Object.entries(branch?.properties ?? {}))
    .filter(([name]) => !reservedMembers.includes(name));
}
