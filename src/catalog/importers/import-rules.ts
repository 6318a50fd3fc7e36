import type { CatalogRoot } from '../catalog-root.js';
import type { RawConfig } from '../config/config-schema.js';
import { createEslintRules } from './eslint.js';
import type { ImportedRule } from './imported-rule.js';
import { createMarkdownlintRules } from './markdownlint.js';
import { type PluginMetadata, readPluginMetadata } from './plugins/metadata.js';
import { parseRuleSource } from './rule-source.js';
import { importSarifRules } from './sarif.js';
import { createStylelintRules } from './stylelint.js';

const recordFactories = {
  eslint: createEslintRules,
  stylelint: createStylelintRules,
  markdownlint: createMarkdownlintRules,
};

/** Reads the rules that `source`, the value of `rulesFrom`, names. */
export async function importRules(
  source: string,
  root: CatalogRoot,
  { validator }: Pick<RawConfig, 'validator'>,
  knownMetadata?: PluginMetadata,
): Promise<ImportedRule[]> {
  const { kind, path } = parseRuleSource(source);
  if (kind === 'sarif') return importSarifRules(path ?? '', root, validator);
  if (kind === 'ruff') return (await import('./ruff.js')).importRuffRules(root.path, validator);
  const metadata = knownMetadata ?? (await readPluginMetadata({ kind, path, root: root.path }));
  if (metadata.specifier?.startsWith('./')) root.filesRead.add(metadata.specifier.slice(2));
  if (metadata.specifier !== undefined) root.pluginDirectory = root.find(metadata.directory);
  return recordFactories[kind](metadata);
}
