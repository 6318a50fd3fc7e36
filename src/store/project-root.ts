import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { configFileNames } from '../catalog/catalog-root.js';
import { lockFileName } from '../client/lock.js';
import { listAncestorDirectories } from '../support/directories.js';

/** The nearest directory at or above `directory` that has a lock or a catalog config. `directory` if there is none. */
export function findProjectRoot(directory: string): string {
  return findNearestDirectory(directory, [lockFileName, ...configFileNames]);
}

/** The nearest directory at or above `directory` that has a lock. `directory` if there is none. */
export function findLockDirectory(directory: string): string {
  return findNearestDirectory(directory, [lockFileName]);
}

/** The search stops at the root of the git repository, since a directory above it belongs to another project. */
function findNearestDirectory(directory: string, fileNames: readonly string[]): string {
  const start = resolve(directory);
  for (const candidate of existsSync(start) ? [start, ...listAncestorDirectories(start)] : []) {
    if (fileNames.some((name) => existsSync(join(candidate, name)))) return candidate;
    if (existsSync(join(candidate, '.git'))) break;
  }
  return directory;
}
