import { mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { ensureCacheDirectory } from './cache-directory.js';

/**
 * Creates a directory for this process, in the cache of `root` or, if that is read-only, in the system's temporary
 * directory. It is removed on exit. After a kill, the next run removes it from the cache.
 */
export function createTempDirectory(root: string): string {
  try {
    return createInCache(root);
  } catch (error) {
    if (!['EROFS', 'EACCES', 'EPERM'].includes(Object(error).code)) throw error;
    return removeOnExit(realpathSync(mkdtempSync(join(tmpdir(), 'rule-catalog-'))));
  }
}

function createInCache(root: string): string {
  const cache = ensureCacheDirectory(root);
  for (const name of readdirSync(cache)) {
    const pid = /^run-(\d+)-/.exec(name)?.[1];
    if (pid && !isRunning(Number(pid))) removeDirectory(join(cache, name));
  }
  return removeOnExit(mkdtempSync(join(cache, `run-${process.pid}-`)));
}

export function removeOnExit(directory: string): string {
  onExit(() => removeDirectory(directory));
  return directory;
}

function removeDirectory(directory: string): void {
  // A process that is being stopped may still be writing there.
  rmSync(directory, { recursive: true, force: true, maxRetries: 5 });
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return !(error instanceof Error && 'code' in error && error.code === 'ESRCH');
  }
}
