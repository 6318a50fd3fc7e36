import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire, findPackageJSON, registerHooks } from 'node:module';
import { delimiter, dirname, join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createProblem, exitCodes, ProblemError } from '../../../support/problem.js';

/** The directory of the package `name`, as a module in `directory` would resolve it. */
export function findPackageDirectory(name: string, directory: string): string | undefined {
  if (readManifestName(directory) === name) return directory;
  try {
    const manifest = findPackageJSON(name, pathToFileURL(join(directory, sep)));
    return manifest && dirname(manifest);
  } catch {
    return undefined;
  }
}

/** The `name` in the package.json of `directory`. */
export function readManifestName(directory: string): string | undefined {
  const file = join(directory, 'package.json');
  return existsSync(file) ? JSON.parse(new TextDecoder().decode(readFileSync(file))).name : undefined;
}

/** The directory of a linter's package: the project's install, or else the one whose executable is on PATH. */
export function findLinterDirectory(name: string, root: string): string {
  const executables = (process.env.PATH ?? '').split(delimiter).map((directory) => join(directory, name));
  for (const start of [root, ...executables.filter(existsSync).map((path) => dirname(realpathSync(path)))]) {
    const directory = findPackageDirectory(name, start);
    if (directory) return directory;
  }
  const hint = `install it: ${formatInstallCommand([name], root)}`;
  const cause = `The package "${name}" was not found in node_modules or on PATH.`;
  throw new ProblemError([createProblem('linter is not installed', cause, hint)], exitCodes.couldNotRun);
}

/** Uses the package manager whose lock file is in `root`. */
export function formatInstallCommand(packages: string[], root: string): string {
  const commands = { 'pnpm-lock.yaml': 'pnpm add -D', 'yarn.lock': 'yarn add -D', 'bun.lock': 'bun add -D' };
  const command = Object.entries(commands).find(([lockFile]) => existsSync(join(root, lockFile)))?.[1];
  return [command ?? 'npm install --save-dev', ...packages].join(' ');
}

/** The URL that `import(specifier)` would load in `directory`. `import.meta.resolve` has no stable parent argument. */
export function resolveImport(specifier: string, directory: string): string {
  const parentURL = pathToFileURL(join(directory, sep)).href;
  const hooks = registerHooks({ resolve: (_, context, next) => next(specifier, { ...context, parentURL }) });
  try {
    return import.meta.resolve(specifier);
  } finally {
    hooks.deregister();
  }
}

/** Imports `specifier` as a module in `directory` would. The caller states the type of the module. */
export async function importFrom<Module>(specifier: string, directory: string): Promise<Module> {
  const url = resolveImport(specifier, directory);
  await enableTypeScript(url);
  return import(url);
}

/** Registers tsx if `path` is a TypeScript file. Node's type stripping does not resolve extensionless imports. */
export async function enableTypeScript(path: string): Promise<void> {
  if (!/\.[cm]?tsx?$/.test(path)) return;
  for (const { register } of await Promise.all([import('tsx/esm/api'), import('tsx/cjs/api')])) register();
}

/** The main file of the package in `directory`, if it exists. Node applies `exports` only to an import by name. */
export function findMainFile(directory: string): string | undefined {
  const resolvers = [
    () => realpathSync(new URL(resolveImport(readManifestName(directory) ?? '', directory))),
    () => createRequire(join(directory, sep)).resolve('./'),
  ];
  return resolvers
    .values()
    .flatMap((resolve) => {
      try {
        return [resolve()];
      } catch {
        return [];
      }
    })
    .find((file) => file.startsWith(join(directory, sep)) && !file.startsWith(join(directory, 'node_modules', sep)));
}
