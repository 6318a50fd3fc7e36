import { type Dirent, existsSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { isWithin } from '../../../catalog/catalog-root.js';
import { cacheDirectoryName } from '../../../support/cache-directory.js';
import { findDirectoryContaining, listAncestorDirectories } from '../../../support/directories.js';

/** Files that mark a directory as a Python or conda environment, a build cache or a built site. */
const generatedDirectoryMarkers = ['pyvenv.cfg', 'conda-meta', 'CACHEDIR.TAG', '.rule-catalog-site'];
const maxUnversionedEntryCount = 2_000;

/**
 * Returns the directory that an unknown command may write to: the repository of `root`. Without one, it is the nearest
 * package, or an outer directory that is small enough to copy.
 */
export function findProjectDirectory(root: string): string {
  const findNearest = (name: string): string | undefined => {
    const directory = findDirectoryContaining(name, root);
    return directory && !isSystemDirectory(directory) ? directory : undefined;
  };
  const repository = findNearest('.git');
  if (repository) return repository;
  let project = findNearest('package.json') ?? root;
  for (const directory of listAncestorDirectories(project)) {
    if (isSystemDirectory(directory) || !isSmallDirectory(directory)) break;
    project = directory;
  }
  return project;
}

/** Returns the path that an argument may name: the value after `=`, or the directory that a glob starts from. */
export function resolveArgumentPath(argument: string, root: string, project: string): string | undefined {
  const value = argument.replace(/^-[\w.-]+=/, '');
  const globStart = /["'=]/.test(value) ? -1 : value.search(/[*?[{]/);
  if (value === '' || value.startsWith('-') || value.includes('\0')) return undefined;
  const path = resolve(root, globStart < 0 ? value : dirname(`${value.slice(0, globStart)}x`));
  const isExternal = (isAbsolute(value) && !isWithin(path, project)) || path.split(sep).includes('node_modules');
  return isExternal ? undefined : path;
}

/** Whether a directory holds installed or generated files. These are too large to copy, and linters skip them. */
export function isGeneratedDirectory(path: string): boolean {
  const name = basename(path);
  if (name === 'node_modules' || name === cacheDirectoryName) return true;
  if (/^(objects|lfs)$/.test(name) && path.split(sep).includes('.git')) return true;
  return generatedDirectoryMarkers.some((marker) => existsSync(join(path, marker)));
}

/** Whether `directory` is the temporary directory, the home directory or an ancestor of that. */
export function isSystemDirectory(directory: string): boolean {
  return dirname(directory) === directory || isWithin(homedir(), directory) || directory === realpathSync(tmpdir());
}

/** Returns no entries for a directory that does not exist or is not readable. */
export function listEntries(directory: string): Dirent[] {
  try {
    return readdirSync(directory, { withFileTypes: true });
  } catch {
    return [];
  }
}

function isSmallDirectory(top: string): boolean {
  const pending = [top];
  let entryCount = 0;
  for (const directory of pending) {
    const entries = listEntries(directory);
    entryCount += entries.length;
    if (entryCount > maxUnversionedEntryCount) return false;
    const subdirectories = entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(directory, name));
    pending.push(...subdirectories.filter((path) => !isGeneratedDirectory(path)));
  }
  return true;
}
