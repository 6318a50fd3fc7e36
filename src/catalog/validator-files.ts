import { basename, dirname, parse } from 'node:path';
import type { Catalog } from './catalog.js';
import { type CatalogRoot, isWithin } from './catalog-root.js';
import type { ValidatorConfig } from './config/config-schema.js';

/**
 * Returns the absolute paths that statically determine a validator's output: a module and its imports, or the files in
 * a command's arguments and the linter's config files among `candidates`, with their imports.
 */
export async function findValidatorFiles(
  root: CatalogRoot,
  { module, preset, command = [], args = [] }: ValidatorConfig,
  candidates: readonly string[],
): Promise<string[]> {
  if (module) return findImportedFiles(root.resolve(module));
  const named = [...command, ...args].map((word) => root.resolve(word.replace(/^--?[\w-]+=/, '')));
  const linter = preset ?? parse(command[0] ?? '').name;
  const settings = candidates.filter(
    (file) => isWithin(root.resolve('.'), dirname(file)) && isLinterConfig(linter, file),
  );
  const imported = await Promise.all(settings.filter(isScript).map(findImportedFiles));
  return [...new Set([...named, ...settings, ...imported.flat()])];
}

/**
 * Returns the files among `candidates` that determine imported rules. A plugin may be built, or load its rules
 * dynamically, so every script in its package counts. So do the files that fix the versions of installed packages.
 */
export function findRuleSourceFiles(
  { root, config, pluginDirectory }: Catalog,
  candidates: readonly string[],
): string[] {
  if (config.rulesFrom === undefined) return [];
  const projectDirectories = pluginDirectory === undefined ? [root] : [root, pluginDirectory];
  return candidates.filter(
    (file) =>
      (pluginDirectory !== undefined && isScript(file) && isWithin(file, pluginDirectory)) ||
      (projectFileNames.test(basename(file)) &&
        projectDirectories.some((directory) => isWithin(directory, dirname(file)))),
  );
}

const projectFileNames = /^(package(-lock)?\.json|pnpm-lock\.yaml|(yarn|bun|uv|poetry)\.lock|tsconfig\.json)$/;

export function isScript(file: string): boolean {
  return /\.[cm]?[jt]sx?$/.test(file);
}

/** Linters read config files such as `.eslintrc.json` or `ruff.toml` from the working directory and its ancestors. */
function isLinterConfig(linter: string, file: string): boolean {
  const [stem] = basename(file).replace(/^\./, '').split('.');
  return stem === linter || stem === `${linter}rc` || (linter === 'ruff' && stem === 'pyproject');
}

/** A bundler resolves imports as the validator's loader does, TypeScript included, and runs none of the code. */
export async function findImportedFiles(module: string): Promise<string[]> {
  const { build } = await import('esbuild');
  const files = [module];
  await build({
    entryPoints: [module],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    write: false,
    logLevel: 'silent',
    plugins: [{ name: 'trace', setup: ({ onLoad }) => onLoad({ filter: /./ }, ({ path }) => void files.push(path)) }],
    // A file that cannot be bundled, such as a native addon, fails the build only once all the others were loaded.
  }).catch(() => {});
  return files;
}
