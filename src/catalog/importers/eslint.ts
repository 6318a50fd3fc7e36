import type { Static, TSchema } from 'typebox';
import type { RuleRecord } from '../../snapshot/record.js';
import { optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';
import type { ImportedRule } from './imported-rule.js';
import { getConfigFields, type PluginMetadata, parseRuleMetadata } from './plugins/metadata.js';
import { createRecordText, parseDocsUrl } from './record-text.js';

const nullable = <Schema extends TSchema>(schema: Schema) => optional(Type.Union([schema, Type.Null()]));
const text = nullable(Type.String());
const texts = nullable(Type.Array(Type.String()));
const unknown = optional(Type.Unknown());
const link = nullable(Type.Object({ name: text, url: text }));

const SuccessorSchema = Type.Object({ message: text, url: text, plugin: link, rule: link });
const DeprecationSchema = Type.Object({
  message: text,
  url: text,
  deprecatedSince: text,
  replacedBy: nullable(Type.Array(SuccessorSchema)),
});
const MetaSchema = Type.Object({
  type: text,
  schema: unknown,
  defaultOptions: unknown,
  fixable: unknown,
  hasSuggestions: unknown,
  languages: texts,
  docs: nullable(
    Type.Object({
      description: text,
      url: text,
      since: unknown,
      recommended: unknown,
      requiresTypeChecking: unknown,
      extendsBaseRule: unknown,
    }),
  ),
  deprecated: nullable(Type.Union([Type.Boolean(), Type.String(), DeprecationSchema])),
  replacedBy: texts,
});

export type EslintRuleMeta = Static<typeof MetaSchema>;
type Deprecation = Exclude<RuleRecord['deprecated'], boolean | undefined>;
type Successor = NonNullable<Deprecation['replacedBy']>[number];

/** The file extension of each language that ESLint and its language plugins define, by the name after the slash. */
const extensionsByLanguage = new Map([
  ['commonmark', 'md'],
  ['gfm', 'md'],
  ['markdown', 'md'],
  ...['js', 'json', 'jsonc', 'json5', 'css', 'html', 'yaml', 'toml'].map((name) => [name, name] as const),
]);

export function parseEslintRules(metadata: PluginMetadata): [name: string, meta: EslintRuleMeta][] {
  return parseRuleMetadata(metadata, MetaSchema, '{ rules: { NAME: { meta, create } } }');
}

export function createEslintRules(metadata: PluginMetadata): ImportedRule[] {
  const hasRecommendedConfig = Object.keys(metadata.configs).some((name) => /^(flat\/)?recommended$/.test(name));
  return parseEslintRules(metadata).map(([name, meta]) => {
    const id = formatRuleId(name, metadata);
    const { configs, recommended } = getConfigFields(metadata, id);
    const { docs, schema, defaultOptions } = meta;
    const [extension = 'js'] = getRuleExtensions(meta);
    const record: RuleRecord = {
      id,
      ...createRecordText(id, docs?.description ?? undefined),
      kind: meta.type || undefined,
      fixable: Boolean(meta.fixable) || undefined,
      suggestions: Boolean(meta.hasSuggestions) || undefined,
      recommended: hasRecommendedConfig ? (recommended ?? false) : Boolean(docs?.recommended),
      configs,
      deprecated: createDeprecation(meta, metadata),
      since: (typeof docs?.since === 'string' && docs.since) || undefined,
      languages: meta.languages?.length ? meta.languages : undefined,
      requiresTypes: Boolean(docs?.requiresTypeChecking) || undefined,
      eslintBaseRule: getBaseRule(name, docs?.extendsBaseRule),
      optionsSchema: isEmpty(schema) ? undefined : schema,
      defaultOptions: isEmpty(defaultOptions) ? undefined : defaultOptions,
      docsUrl: parseDocsUrl(docs?.url),
      usage: requiresOptions(meta)
        ? undefined
        : { language: 'js', code: `rules: {\n  ${JSON.stringify(id)}: "error",\n},` },
    };
    return { record, docsNames: [name], exampleFilename: extension === 'js' ? undefined : `example.${extension}` };
  });
}

/** The file extensions of the languages that a rule declares, with `js` first. Empty if it supports any language. */
export function getRuleExtensions({ languages }: EslintRuleMeta): string[] {
  if (languages?.includes('*')) return [];
  const extensions = (languages ?? []).flatMap((language) => getLanguageExtension(language) ?? []);
  return [...new Set([...extensions.filter((extension) => extension === 'js'), ...extensions])];
}

/** Takes a language id such as `json/jsonc` or `css/*`. */
export function getLanguageExtension(language: string): string | undefined {
  const [plugin = '', name = ''] = language.split('/').slice(-2);
  return extensionsByLanguage.get(name === '*' ? plugin : name);
}

/** `extendsBaseRule` is the id of a built-in rule, or true for the one named `name`. */
function getBaseRule(name: string, extendsBaseRule: unknown): string | undefined {
  if (extendsBaseRule === true) return name;
  return (typeof extendsBaseRule === 'string' && extendsBaseRule) || undefined;
}

function requiresOptions({ schema, defaultOptions }: EslintRuleMeta): boolean {
  return Number(Object(schema).minItems) > (Array.isArray(defaultOptions) ? defaultOptions.length : 0);
}

function isEmpty(value: unknown): boolean {
  return Object.keys(Object(value)).length === 0;
}

function formatRuleId(name: string, { namespace }: PluginMetadata): string {
  return namespace === undefined ? name : `${namespace}/${name}`;
}

function createDeprecation(
  { deprecated, replacedBy }: EslintRuleMeta,
  metadata: PluginMetadata,
): RuleRecord['deprecated'] {
  if (!deprecated) return undefined;
  const details: Static<typeof DeprecationSchema> =
    typeof deprecated === 'object' ? deprecated : { message: deprecated === true ? undefined : deprecated };
  const successors = (details.replacedBy ?? replacedBy?.map((name) => ({ rule: { name } })) ?? [])
    .map((successor) => createSuccessor(successor, metadata))
    .filter((successor) => Object.values(successor).some(Boolean));
  const deprecation: Deprecation = {
    message: details.message || undefined,
    since: details.deprecatedSince || undefined,
    url: parseDocsUrl(details.url),
    replacedBy: successors.length > 0 ? successors : undefined,
  };
  return Object.values(deprecation).some(Boolean) ? deprecation : true;
}

/** Plugins name a successor with or without its namespace, and with or without naming themselves as its plugin. */
function createSuccessor(
  { message, url, plugin, rule }: Static<typeof SuccessorSchema>,
  metadata: PluginMetadata,
): Successor {
  const { namespace, name: packageName, rules } = metadata;
  const name = rule?.name ?? '';
  const localName = namespace && name.startsWith(`${namespace}/`) ? name.slice(namespace.length + 1) : name;
  const isOwnPlugin = !plugin?.name || [namespace, packageName].includes(plugin.name);
  if (isOwnPlugin && Object.hasOwn(rules, localName)) {
    return { id: formatRuleId(localName, metadata), message: message || undefined };
  }
  return {
    id: name || undefined,
    plugin: plugin?.name || /^(.+)\//.exec(localName)?.[1],
    url: parseDocsUrl(rule?.url ?? url ?? plugin?.url),
    message: message || undefined,
  };
}
