import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const cacheDirectoryName = '.rule-catalog';

/**
 * Creates the cache directory in `root`, the only directory besides the output that a run may leave there. It ignores
 * itself in git.
 */
export function ensureCacheDirectory(root: string): string {
  const directory = join(root, cacheDirectoryName);
  mkdirSync(directory, { recursive: true });
  writeFileSync(join(directory, '.gitignore'), '*\n');
  return directory;
}
