import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Rule } from 'markdownlint';
import type { PluginMetadata } from './metadata.js';
import { findLinterDirectory, importFrom } from './packages.js';
import { getDefaultExport, importPlugin, type PluginModule, type PluginSource } from './plugin-module.js';

/** markdownlint's `exports` has no list of its rules, so this imports the file that holds it. */
export async function importBuiltInRules(directory: string): Promise<Rule[]> {
  return (await importFrom<{ default: Rule[] }>('./lib/rules.mjs', directory)).default;
}

/** A module of custom rules exports one rule or an array. */
export function getCustomRules(module: PluginModule): Rule[] {
  return [getDefaultExport(module)]
    .flat()
    .map(Object)
    .filter(({ names }) => Array.isArray(names));
}

export async function readMarkdownlintMetadata({ kind, path, root }: PluginSource): Promise<PluginMetadata> {
  const module = path === undefined ? undefined : await importPlugin({ kind, path, root });
  if (!module || module.exports.applyFixes) return readCoreMetadata(root);
  const { specifier, name, directory } = module;
  const rules = getCustomRules(module).map((rule) => [rule.names[0], rule]);
  return { specifier, name, directory, rules: Object.fromEntries(rules), configs: {} };
}

async function readCoreMetadata(root: string): Promise<PluginMetadata> {
  const directory = findLinterDirectory('markdownlint', root);
  const readText = (name: string): string | undefined =>
    existsSync(join(directory, name)) ? readFileSync(join(directory, name), 'utf8') : undefined;
  const { properties = {} } = JSON.parse(readText('schema/markdownlint-config-schema.json') ?? '{}');
  const rules = (await importBuiltInRules(directory)).map((rule) => {
    const [id = ''] = rule.names;
    return [id, { ...rule, schema: properties[id], markdown: readText(`doc/${id.toLowerCase()}.md`) }];
  });
  return { name: 'markdownlint', directory, rules: Object.fromEntries(rules), configs: {} };
}
