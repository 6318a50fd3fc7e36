import type { ImportedRule } from './importers/imported-rule.js';
import type { PluginMetadata } from './importers/plugins/metadata.js';
import type { extractExamples } from './markdown/example-extractor.js';

/** Results that depend on the linter or the config. Its owner must discard it whenever either may have changed. */
export interface LinterCache {
  /** From a process that loads the plugin anyway. Resolves to undefined if that failed. */
  pluginMetadata?: Promise<PluginMetadata | undefined>;
  importedRules?: ImportedRule[];
  /** By rule id. An entry is valid for the same `text` and `lineOffset`. */
  extractions: Map<string, { text: string; lineOffset?: number; extraction: ReturnType<typeof extractExamples> }>;
}
