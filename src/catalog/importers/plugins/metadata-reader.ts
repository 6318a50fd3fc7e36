import { readEslintMetadata } from './eslint.js';
import { readMarkdownlintMetadata } from './markdownlint.js';
import type { PluginSource } from './plugin-module.js';
import { readStylelintMetadata } from './stylelint.js';

const readers = {
  eslint: readEslintMetadata,
  stylelint: readStylelintMetadata,
  markdownlint: readMarkdownlintMetadata,
};

/** Imports the plugin into this thread, and returns its `PluginMetadata` as JSON. */
export async function serializePluginMetadata(source: PluginSource): Promise<string> {
  return JSON.stringify(await readers[source.kind](source));
}
