import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { markerFileName } from './marker.js';

/**
 * Replaces the top-level entries of `target` with those of `source`, except for `preservedNames`, which never move.
 * `target` itself is not renamed, since it may be a mount point. An error restores the old entries. After SIGKILL the
 * next call succeeds, and until then an empty marker shows that entries of both sites may be present.
 *
 * The old entries may be left at `source`. Synchronous, so that no signal handler runs between the renames.
 */
export function swapEntries(source: string, target: string, preservedNames: readonly string[]): void {
  mkdirSync(target, { recursive: true });
  const markerFile = join(target, markerFileName);
  const listEntries = (directory: string): string[] =>
    readdirSync(directory).filter((name) => name !== markerFileName && !preservedNames.includes(name));
  const [oldNames, newNames] = [listEntries(target), listEntries(source)];
  writeFileSync(markerFile, '', { flag: 'a' });

  // All slow copying between file systems ends before the first entry is replaced.
  const workDirectory = mkdtempSync(join(target, '.rule-catalog-swap-'));
  const [newDirectory, oldDirectory] = [join(workDirectory, 'new'), join(workDirectory, 'old')];
  const completedMoves: [from: string, to: string][] = [];
  const move = (from: string, to: string): void => {
    movePath(from, to);
    completedMoves.unshift([from, to]);
  };
  try {
    movePath(source, newDirectory);
    mkdirSync(oldDirectory);
    cpSync(markerFile, join(oldDirectory, markerFileName));
    writeFileSync(markerFile, '');
    for (const name of new Set([...newNames, ...oldNames])) {
      if (oldNames.includes(name)) move(join(target, name), join(oldDirectory, name));
      if (newNames.includes(name)) move(join(newDirectory, name), join(target, name));
    }
    renameSync(join(newDirectory, markerFileName), markerFile);
  } catch (error) {
    for (const [from, to] of completedMoves) movePath(to, from);
    const oldMarkerFile = join(oldDirectory, markerFileName);
    if (existsSync(oldMarkerFile)) renameSync(oldMarkerFile, markerFile);
    throw error;
  } finally {
    discardDirectory(workDirectory, source);
  }
}

/** Deleting a large site takes seconds, so `directory` is renamed to `tempPath` instead, if that is possible. */
function discardDirectory(directory: string, tempPath: string): void {
  try {
    renameSync(directory, tempPath);
  } catch {
    rmSync(directory, { recursive: true, force: true });
  }
}

/** `rename` fails with EXDEV across mount points, and for a directory in a lower layer of an overlay file system. */
function movePath(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    if (Object(error).code !== 'EXDEV') throw error;
    cpSync(from, to, { recursive: true, preserveTimestamps: true });
    rmSync(from, { recursive: true });
  }
}
