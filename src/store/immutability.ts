import { existsSync, realpathSync } from 'node:fs';
import { join, posix, relative, resolve } from 'node:path';
import { configFileNames } from '../catalog/catalog-root.js';
import { discover } from '../client/discovery.js';
import { bindToken, downloadFile } from '../client/download.js';
import { type CatalogIndex, type IndexEntry, manifestFileName } from '../snapshot/catalog-index.js';
import { computeSha256 } from '../snapshot/digest.js';
import type { PublishedHistory } from '../snapshot/published.js';
import { runGit } from '../support/git.js';
import { createProblem, exitCodes, type Problem, ProblemError } from '../support/problem.js';
import { quoteShellArgument } from '../support/text/shell.js';
import { readCommittedFile, readCommittedIndex, resolveCommit } from './committed-index.js';
import { createDownloadOptions } from './network.js';
import { indexPath, readLocalIndex, snapshotsDirectory } from './snapshot-directory.js';

/** What an earlier state had published, and how to get it back. */
interface EarlierState {
  /** For messages. */
  name: string;
  entries: IndexEntry[];
  restoreHint: string;
}

/**
 * Checks that everything which a git ref or a live site has published is still here, unchanged. Comparing one digest
 * per snapshot is enough, because every byte of `published` was verified against the same digests.
 */
export async function checkAgainst(root: string, refOrUrl: string, published: PublishedHistory): Promise<Problem[]> {
  const states = /^https?:\/\//i.test(refOrUrl)
    ? [await readLiveState(refOrUrl)]
    : await readCommittedStates(root, refOrUrl);
  return states.flatMap((state) => state.entries.flatMap((entry) => compareEntry(entry, state, published) ?? []));
}

function compareEntry(
  { snapshot, sha256, withdrawn }: IndexEntry,
  { name, restoreHint }: EarlierState,
  published: PublishedHistory,
): Problem | undefined {
  const entry = published.index?.catalogs.find((candidate) => candidate.snapshot === snapshot);
  const actualDigest = entry?.sha256 ?? published.snapshots.find((candidate) => candidate.name === snapshot)?.sha256;
  const mergeHint = `if this branch is behind, bring it up to date. Otherwise ${restoreHint}.`;
  const location = { file: indexPath };
  if (!entry) {
    const details = `${name} has ${snapshot}, and this catalog does not.`;
    return createProblem('published snapshot is missing', details, mergeHint, location);
  }
  if (actualDigest !== sha256) {
    const details = `The manifest of ${snapshot} has SHA-256 ${actualDigest ?? 'none'} here, and ${sha256 ?? 'none'} at ${name}.`;
    const hint = `${restoreHint}, and publish the change as a new snapshot.`;
    return createProblem('published snapshot was rewritten', details, hint, location);
  }
  if (withdrawn && (!entry.withdrawn || (withdrawn.purged && !entry.withdrawn.purged))) {
    const details = `${name} lists ${snapshot} as ${withdrawn.purged ? 'purged' : 'withdrawn'}, and this catalog does not.`;
    return createProblem('withdrawal is missing', details, mergeHint, location);
  }
  return undefined;
}

/** A site without an index is an error, because a mistyped `url` would otherwise always pass. */
async function readLiveState(url: string): Promise<EarlierState> {
  const options = bindToken(createDownloadOptions(), url);
  const { catalogs } = await discover(url, options);
  const entries = await addMissingDigests(
    catalogs,
    async ({ manifest }) => (await downloadFile(manifest, options)).bytes,
  );
  return { name: url, entries, restoreHint: 'restore it from the commit that was deployed' };
}

async function readCommittedStates(root: string, ref: string): Promise<EarlierState[]> {
  const commit = await resolveCommit(root, ref);
  if (!commit) {
    const details = `"${ref}" is neither a commit in this directory's git repository nor an http or https URL.`;
    const hint = 'name a branch, tag or commit. In a shallow clone, fetch it first.';
    throw new ProblemError([createProblem('nothing to check against', details, hint)], exitCodes.couldNotRun);
  }
  const entries = await readCommittedEntries(root, commit, indexPath);
  if (entries) {
    return [
      { name: ref, entries, restoreHint: `run git restore --source ${quoteShellArgument(ref)} ${snapshotsDirectory}` },
    ];
  }
  return readOrphanedStates(root, ref, commit);
}

/**
 * The catalog had no index at `commit`, so it may have moved since. Returns every index of that commit whose directory
 * is no longer a catalog, unless another catalog in the working tree has its snapshots.
 */
async function readOrphanedStates(root: string, ref: string, commit: string): Promise<EarlierState[]> {
  const repositoryRoot = resolve((await runGit(root, 'rev-parse', '--show-toplevel')).trimEnd());
  const listIndexFiles = async (...args: string[]) =>
    (await runGit(repositoryRoot, ...args)).split('\0').filter((file) => `/${file}`.endsWith(`/${indexPath}`));
  const getCatalogRoot = (indexFile: string) => join(repositoryRoot, indexFile.slice(0, -indexPath.length));
  const hasConfig = (indexFile: string) =>
    configFileNames.some((name) => existsSync(join(getCatalogRoot(indexFile), name)));

  const orphans = (await listIndexFiles('ls-tree', '-r', '-z', '--name-only', commit)).filter(
    (file) => !hasConfig(file),
  );
  if (orphans.length === 0) return [];
  const currentFiles = await listIndexFiles('ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const otherRoots = currentFiles
    .filter(hasConfig)
    .map(getCatalogRoot)
    .filter((other) => relative(realpathSync(root), other) !== '');
  const otherIndexes = await Promise.all(otherRoots.map(readLocalIndex));

  const states: EarlierState[] = [];
  for (const file of orphans) {
    const entries = (await readCommittedEntries(repositoryRoot, commit, file)) ?? [];
    if (otherIndexes.some((index) => index && hasAllSnapshots(index, entries))) continue;
    const directory = posix.dirname(file);
    const restoreHint = `move ${directory} into this catalog as ${snapshotsDirectory}, since no catalog is left at its old location`;
    states.push({ name: `${ref}:${directory}`, entries, restoreHint });
  }
  return states;
}

function hasAllSnapshots({ catalogs }: CatalogIndex, entries: IndexEntry[]): boolean {
  return entries.every((entry) => catalogs.some(({ sha256 }) => sha256 === entry.sha256));
}

async function readCommittedEntries(
  directory: string,
  commit: string,
  file: string,
): Promise<IndexEntry[] | undefined> {
  const index = await readCommittedIndex(directory, commit, file);
  const readManifest = ({ snapshot }: IndexEntry) =>
    readCommittedFile(directory, commit, posix.join(posix.dirname(file), snapshot, manifestFileName));
  return index && addMissingDigests(index.catalogs, readManifest);
}

/** An index in mcpdesc.org's format has no digests, so they are computed from its manifests. */
async function addMissingDigests(
  entries: IndexEntry[],
  readManifest: (entry: IndexEntry) => Promise<Uint8Array | undefined>,
): Promise<IndexEntry[]> {
  const completed: IndexEntry[] = [];
  for (const entry of entries) {
    const bytes = entry.sha256 === undefined ? await readManifest(entry) : undefined;
    completed.push(bytes ? { ...entry, sha256: computeSha256(bytes) } : entry);
  }
  return completed;
}
