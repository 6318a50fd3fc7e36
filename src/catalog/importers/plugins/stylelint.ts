import type { PublicApi, Rule } from 'stylelint';
import type { PluginMetadata } from './metadata.js';
import { findLinterDirectory, findPackageDirectory, importFrom } from './packages.js';
import { getDefaultExport, importPlugin, type PluginSource } from './plugin-module.js';

const sharedConfigNames = ['recommended', 'standard'];

export async function importStylelint(root: string): Promise<PublicApi> {
  return (await importFrom<{ default: PublicApi }>('stylelint', findLinterDirectory('stylelint', root))).default;
}

export async function readStylelintMetadata({ kind, path, root }: PluginSource): Promise<PluginMetadata> {
  const module = path === undefined ? undefined : await importPlugin({ kind, path, root });
  const exported = module && getDefaultExport(module);
  if (!module || Object(exported).lint) return readCoreMetadata(root);
  const plugins: { ruleName?: string; rule?: Rule }[] = [exported].flat().map(Object);
  const rules = plugins.flatMap(({ ruleName, rule }) => (ruleName && rule ? [[ruleName, rule.meta ?? {}]] : []));
  const { specifier, name, directory } = module;
  return { specifier, name, directory, rules: Object.fromEntries(rules), configs: {} };
}

async function readCoreMetadata(root: string): Promise<PluginMetadata> {
  const stylelint = await importStylelint(root);
  const rules = Object.entries(stylelint.rules).map(async ([id, rule]) => [id, (await rule).meta ?? {}]);
  const configs = sharedConfigNames
    .filter((name) => findPackageDirectory(`stylelint-config-${name}`, root))
    .map(async (name) => {
      const options = { cwd: root, config: { extends: [`stylelint-config-${name}`] } };
      const config = await stylelint.resolveConfig('example.css', options);
      const enabled = Object.entries(config?.rules ?? {}).filter(([, setting]) => setting !== null);
      return [name, Object.fromEntries(enabled.map(([id, setting]) => [id, setting[1]?.severity ?? 'error']))];
    });
  return {
    name: 'stylelint',
    directory: findLinterDirectory('stylelint', root),
    rules: Object.fromEntries(await Promise.all(rules)),
    configs: Object.fromEntries(await Promise.all(configs)),
  };
}
