import { existsSync, statSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProblem, getErrorMessage, ProblemError } from '../../../support/problem.js';
import { findMainFile, findPackageDirectory, formatInstallCommand, importFrom, readManifestName } from './packages.js';

/** Names a plugin of a JavaScript linter. */
export interface PluginSource {
  kind: 'eslint' | 'stylelint' | 'markdownlint';
  /** A package name, or a file or directory relative to `root`. Undefined for the linter's built-in rules. */
  path?: string;
  root: string;
}

export interface PluginModule {
  /** What a config file in the root imports. */
  specifier: string;
  /** The directory of its package. */
  directory: string;
  /** The name of its package, or of its file where that package is not a plugin. */
  name: string;
  exports: Record<string, unknown>;
}

const packagePrefixes = { eslint: 'eslint-plugin', stylelint: 'stylelint', markdownlint: 'markdownlint-rule' };

/** Where the source of a package that has not been built usually starts. */
const sourceEntries = ['src', 'lib', '.'].flatMap((directory) =>
  ['index.ts', 'index.mts', 'index.js', 'index.mjs'].map((name) => join(directory, name)),
);

export async function importPlugin(source: Required<PluginSource>): Promise<PluginModule> {
  const { kind, path, root } = source;
  const { specifier, directory } = findInstalledPlugin(source) ?? findLocalPlugin(source);
  const packageName = readManifestName(directory);
  const isPluginPackage = packageName?.includes(packagePrefixes[kind]) || !specifier.startsWith('.');
  const name = (isPluginPackage && packageName) || parse(resolve(root, path)).name;
  try {
    return { specifier, directory, name, exports: await importFrom(specifier, root) };
  } catch (error) {
    const hint = `install its dependencies and build it, so that import('${specifier}') works in this directory.`;
    throw new ProblemError([createProblem('plugin could not be loaded', getErrorMessage(error).split('\n', 1), hint)]);
  }
}

/** The default export. In a module that was compiled to CommonJS, it is nested one level deeper. */
export function getDefaultExport({ exports }: PluginModule): unknown {
  return Object(exports.default).default ?? exports.default;
}

type PluginLocation = Pick<PluginModule, 'specifier' | 'directory'>;

function findInstalledPlugin({ kind, path, root }: Required<PluginSource>): PluginLocation | undefined {
  if (/^[./]/.test(path)) return undefined;
  const prefix = packagePrefixes[kind];
  const isScope = /^@[^/]+$/.test(path);
  for (const specifier of isScope ? [`${path}/${prefix}`] : [path.replace(/^(@[^/]+\/)?/, `$1${prefix}-`), path]) {
    const directory = findPackageDirectory(specifier, root);
    if (directory) return directory === root ? findLocalPlugin({ kind, path: '.', root }) : { specifier, directory };
  }
  return undefined;
}

function findLocalPlugin({ kind, path, root }: Required<PluginSource>): PluginLocation {
  const target = resolve(root, path);
  if (!existsSync(target)) {
    const prefix = packagePrefixes[kind];
    const name = /^@/.test(path) || path.includes(kind) ? path : `${prefix}-${path}`;
    const hint = /^[./]/.test(path)
      ? 'correct the path. It is relative to the catalog’s root.'
      : `install it (${formatInstallCommand([name], root)}), or give its path, as in ${kind}:./lib/index.js`;
    throw new ProblemError([
      createProblem('plugin not found', `"${path}" is not an installed package or a file.`, hint),
    ]);
  }
  const entry = statSync(target).isDirectory()
    ? (findMainFile(target) ?? sourceEntries.map((name) => join(target, name)).find(existsSync))
    : target;
  if (!entry) {
    const cause = `"${path}" has no package.json whose "exports" or "main" names an existing file, and no index file.`;
    const hint = `build the plugin, or name its main file or its package, as in ${kind}:./src/plugin.js`;
    throw new ProblemError([createProblem('plugin has no main file', cause, hint)]);
  }
  const specifier = relative(root, entry).replaceAll(sep, '/');
  const manifest = findPackageJSON(pathToFileURL(entry));
  return {
    specifier: specifier.startsWith('../') ? specifier : `./${specifier}`,
    directory: manifest?.endsWith('package.json') ? dirname(manifest) : root,
  };
}
