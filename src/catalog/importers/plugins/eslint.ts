import type { ESLint, Rule } from 'eslint';
import { findSetupConfig, listSharedConfigs, readSeverities } from './eslint-configs.js';
import type { PluginMetadata } from './metadata.js';
import { findLinterDirectory, importFrom } from './packages.js';
import { importPlugin, type PluginModule, type PluginSource } from './plugin-module.js';

export interface EslintPluginModule extends PluginModule, Pick<PluginMetadata, 'exportName'> {
  plugin: ESLint.Plugin;
  namespace: string;
}

/** Where a module may hold its plugin, in order. The empty path is the module itself. */
const exportPaths = [['default'], ['default', 'default'], ['plugin'], []];

export async function importEslintPlugin(source: Required<PluginSource>): Promise<EslintPluginModule> {
  const module = await importPlugin(source);
  const getExport = (path: string[]): ESLint.Plugin =>
    Object(path.reduce<unknown>((holder, key) => Object(holder)[key], module.exports));
  const exportPath = exportPaths.find((path) => getExport(path).rules) ?? [];
  const plugin = getExport(exportPath);
  return { ...module, plugin, exportName: exportPath.join('.') || undefined, namespace: getNamespace(plugin, module) };
}

export async function readEslintMetadata({ kind, path, root }: PluginSource): Promise<PluginMetadata> {
  const module = path === undefined ? undefined : await importEslintPlugin({ kind, path, root });
  if (!module || (module.directory === root && !module.plugin.rules && Object(module.exports).ESLint)) {
    return readCoreMetadata(root);
  }
  const { plugin, specifier, exportName, name, directory, namespace } = module;
  const configs = listSharedConfigs(plugin);
  return {
    specifier,
    exportName,
    name,
    directory,
    namespace,
    rules: pickMetadata(Object.entries(plugin.rules ?? {})),
    configs: readSeverities(configs),
    languages: Object.keys(plugin.languages ?? {}).map((language) => `${namespace}/${language}`),
    ...findSetupConfig(configs),
  };
}

async function readCoreMetadata(root: string): Promise<PluginMetadata> {
  const directory = findLinterDirectory('eslint', root);
  const exported = await importFrom<{ default: { builtinRules: Map<string, Rule.RuleModule> } }>(
    'eslint/use-at-your-own-risk',
    directory,
  );
  const rules = [...exported.default.builtinRules];
  const recommended = rules.filter(([, { meta }]) => meta?.docs?.recommended).map(([id]) => [id, 'error']);
  return {
    name: 'eslint',
    directory,
    rules: pickMetadata(rules),
    configs: { recommended: Object.fromEntries(recommended) },
  };
}

/** The declared namespace, else the prefix that the plugin's own configs use, else the one that its name implies. */
function getNamespace(plugin: ESLint.Plugin, module: PluginModule): string {
  const conventional = (plugin.meta?.name ?? module.name).replace(/\/eslint-plugin$|(?<=^|\/)eslint-plugin-/, '');
  const prefixes = listSharedConfigs(plugin)
    .flatMap(({ entries }) => entries.flatMap(({ rules }) => Object.keys(rules ?? {})))
    .flatMap((id) => {
      const [, prefix, name = ''] = /^(@.+|[^/]+)\/(.+)$/.exec(id) ?? [];
      return prefix && Object.hasOwn(plugin.rules ?? {}, name) ? [prefix] : [];
    });
  return plugin.meta?.namespace ?? (prefixes.includes(conventional) ? conventional : (prefixes[0] ?? conventional));
}

/** Rules made with a typed rule creator hold `defaultOptions` beside `meta`. */
function pickMetadata(rules: [string, unknown][]): PluginMetadata['rules'] {
  return Object.fromEntries(
    rules.map(([name, rule]) => {
      const { meta, defaultOptions } = Object(rule);
      return [name, { defaultOptions, ...meta, messages: undefined }];
    }),
  );
}
