import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { PublishedHistory } from '../../snapshot/published.js';
import { isVersion } from '../../snapshot/versions.js';
import { indexPath, snapshotsDirectory } from '../../store/snapshot-directory.js';
import { createProblem, ProblemError } from '../../support/problem.js';

/**
 * Copies the published snapshots of the catalog at `root` into the site at `siteDirectory`, as they were when `history`
 * was read. A snapshot that was published since then has no pages in this build, so it is left out, even if the site
 * already has a copy.
 */
export function copySnapshotFiles(
  root: string,
  siteDirectory: string,
  { snapshots, indexBytes }: PublishedHistory,
): void {
  const source = join(root, snapshotsDirectory);
  const target = join(siteDirectory, relative('public', snapshotsDirectory));
  if (!existsSync(source) && snapshots.length === 0) return;
  const names = new Set(snapshots.map(({ name }) => name));
  const isCurrent = (name: string): boolean => (isVersion(name) ? names.has(name) : name !== basename(indexPath));

  mkdirSync(target, { recursive: true });
  for (const name of readdirSync(target)) if (!isCurrent(name)) rmSync(join(target, name), { recursive: true });
  const filter = (path: string): boolean => dirname(path) !== source || isCurrent(basename(path));
  if (existsSync(source)) cpSync(source, target, { recursive: true, force: false, dereference: true, filter });
  if (indexBytes) writeFileSync(join(target, basename(indexPath)), indexBytes);

  const removedName = names.values().find((name) => !existsSync(join(source, name, 'manifest.json')));
  if (removedName) {
    const cause = `The snapshot ${removedName} was deleted during the build.`;
    throw new ProblemError([createProblem('published snapshots changed', cause, 'build again.', { file: indexPath })]);
  }
}
