import { dirname, join, resolve } from 'node:path';
import type { Catalog } from '../catalog/catalog.js';
import { CatalogRoot, isWithin } from '../catalog/catalog-root.js';
import { findRuleSourceFiles, findValidatorFiles } from '../catalog/validator-files.js';
import { getSnapshotFilePath, indexPath } from '../store/snapshot-directory.js';
import { runGit, tryGit } from '../support/git.js';
import { createProblem, getErrorMessage, type Problem } from '../support/problem.js';
import { formatCount, formatList } from '../support/text/format.js';

/** In a git repository the manifest names a commit, so that commit must contain every input of the snapshot. */
export async function checkInputsCommitted(catalog: Catalog): Promise<Problem[]> {
  const { root: path, config, inputs } = catalog;
  const repositoryRoot = await findRepositoryRoot(path);
  if (repositoryRoot === undefined) return [];
  const root = new CatalogRoot(path);
  const [status, trackedListing] = await Promise.all([
    runGit(repositoryRoot, 'status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'),
    runGit(repositoryRoot, 'ls-files', '-z', '--recurse-submodules'),
  ]);
  const changes = new Map(
    splitEntries(status).map((entry) => [join(repositoryRoot, entry.slice(3)), entry.slice(0, 2)]),
  );
  const tracked = new Set(splitEntries(trackedListing).map((file) => join(repositoryRoot, file)));

  const knownFiles = [...new Set([...tracked, ...changes.keys()])];
  const validator = changes.size > 0 ? await findValidatorFiles(root, config.validator, knownFiles) : [];
  const ruleSources = findRuleSourceFiles(catalog, [...changes.keys()]);
  const module = config.validator.module && root.resolve(config.validator.module);
  const inputFiles = inputs.map((file) => root.resolve(file));
  const edited = [...inputFiles, ...validator, ...ruleSources].filter((file) => isAtOrBelowAny(file, changes));

  const specifications = [config, ...Object.values(config.owners ?? {})].flatMap(
    (source) => source.specificationFolder ?? [],
  );
  const directories = [config.rules, config.docs ?? [], specifications]
    .flat()
    .map((directory) => root.resolve(directory));
  const deleted = [...changes.keys()].filter(
    (file) => changes.get(file)?.includes('D') && directories.some((directory) => isWithin(file, directory)),
  );

  // The validator module or the plugin may be build output, which git is expected to ignore.
  const buildOutputs = [module, ...findRuleSourceFiles(catalog, inputFiles)];
  const ignored = inputFiles.filter(
    (file) =>
      isWithin(file, repositoryRoot) &&
      !buildOutputs.includes(file) &&
      !isAtOrBelowAny(file, tracked) &&
      !isAtOrBelowAny(file, changes),
  );

  const createProblems = (files: string[], state: string, hint: string): Problem[] => {
    const names = [...new Set(files)].map((file) => root.getRelativePath(file)).sort();
    const details = [
      `${formatCount(names.length, 'input is', 'inputs are')} ${state}: ${formatList(names)}.`,
      'The manifest names the commit that a snapshot came from.',
    ];
    return names.length > 0 ? [createProblem('uncommitted inputs', details, hint, { file: names[0] })] : [];
  };
  return [
    ...createProblems([...edited, ...deleted], 'new, changed or deleted', 'commit, then publish again.'),
    ...createProblems(ignored, 'ignored by git', 'add with git add --force and commit, then publish again.'),
  ];
}

/** An ignored file would be missing from every other checkout, and so from the deployed site. */
export async function checkTargetNotIgnored(root: string, name: string, fileNames: string[]): Promise<Problem[]> {
  const files = [indexPath, ...fileNames.map((file) => getSnapshotFilePath(name, file))];
  // `check-ignore` rejects the literal pathspecs that `tryGit` turns on.
  const checkIgnore = (...args: string[]) => tryGit(root, '--no-literal-pathspecs', 'check-ignore', ...args);
  const [file] = (await checkIgnore('--', ...files))?.split('\n') ?? [];
  if (file === undefined) return [];
  const [pattern] = (await checkIgnore('--verbose', '--', file))?.split('\t') ?? [];
  const details = [
    `It matches ${pattern}.`,
    `${name} would never be committed, and the next deployment would drop it.`,
  ];
  const hint = 'remove that pattern, or narrow it so that public/validation/ is not ignored.';
  return [createProblem('target is ignored by git', details, hint, { file })];
}

/** Undefined outside a repository or if git is not installed. Any other git error is rethrown. */
async function findRepositoryRoot(root: string): Promise<string | undefined> {
  try {
    return resolve((await runGit(root, 'rev-parse', '--show-toplevel')).trimEnd());
  } catch (error) {
    if (/not a git repository|spawn git ENOENT/.test(getErrorMessage(error))) return undefined;
    throw error;
  }
}

function splitEntries(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

/** Git lists a submodule or a symbolic link to a directory, and not the files below it. */
function isAtOrBelowAny(path: string, paths: { has(path: string): boolean }): boolean {
  return paths.has(path) || (dirname(path) !== path && isAtOrBelowAny(dirname(path), paths));
}
