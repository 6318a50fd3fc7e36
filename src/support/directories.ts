import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Lists the ancestors of the absolute `path`, from its parent to the file system root. */
export function listAncestorDirectories(path: string): string[] {
  const parent = dirname(path);
  return parent === path ? [] : [parent, ...listAncestorDirectories(parent)];
}

/** Returns the nearest directory at or above `directory` that contains `name`. */
export function findDirectoryContaining(name: string, directory: string): string | undefined {
  return [directory, ...listAncestorDirectories(directory)].find((candidate) => existsSync(join(candidate, name)));
}
