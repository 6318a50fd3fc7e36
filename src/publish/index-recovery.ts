import { join } from 'node:path';
import {
  type CatalogIndex,
  getEntryVersion,
  type IndexEntry,
  manifestFileName,
  type WithdrawalRecord,
} from '../snapshot/catalog-index.js';
import { computeSha256 } from '../snapshot/digest.js';
import { isRecordsOnly } from '../snapshot/manifest.js';
import type { PublishedSnapshot } from '../snapshot/published.js';
import { readIndex } from '../snapshot/storage-format.js';
import { readCommittedIndex, resolveCommit } from '../store/committed-index.js';
import { readPublishedSnapshot } from '../store/published-snapshot.js';
import {
  getSnapshotFilePath,
  indexPath,
  listSnapshotDirectories,
  readFileIfExists,
  withdrawalsDirectory,
} from '../store/snapshot-directory.js';
import { listPendingSnapshots } from '../store/staging-area.js';
import { tryGit } from '../support/git.js';
import {
  collectProblems,
  createProblem,
  createProblemCollector,
  createWarning,
  type Problem,
} from '../support/problem.js';

/** The commits whose snapshots a merge, rebase or cherry-pick in progress must keep. */
const mergeRefs = ['HEAD', 'MERGE_HEAD', 'REBASE_HEAD', 'CHERRY_PICK_HEAD'];
const conflictPattern = /^<{7}.*\n([\s\S]*?)(?:^\|{7}.*\n[\s\S]*?)?^={7}\n([\s\S]*?)^>{7}.*\n?/gm;

/**
 * Finds and verifies every snapshot that a rebuilt index must list, without relying on the index being readable. Each
 * manifest is checked against the digest that git recorded for it, else against that in the working tree's index.
 */
export async function recoverSnapshots(
  root: string,
  withdrawals: WithdrawalRecord[],
): Promise<{ snapshots: PublishedSnapshot[]; problems: Problem[] }> {
  const committed = await readCommittedEntries(root);
  const uncommitted = [...(await readWorkingTreeEntries(root)), ...withdrawals];
  const pending = await listPendingSnapshots(root);
  const directories = (await listSnapshotDirectories(root)).filter((name) => !pending.includes(name));
  const recorded = [...committed, ...uncommitted];

  const snapshots: PublishedSnapshot[] = [];
  const problems = findLostWithdrawals(recorded, withdrawals);
  for (const name of new Set([...directories, ...recorded.map(({ snapshot }) => snapshot)])) {
    if (withdrawals.some(({ snapshot, withdrawn }) => snapshot === name && withdrawn.purged)) continue;
    let digests = getDigests(committed, name);
    if (digests.length === 0) digests = getDigests(uncommitted, name);
    if (digests.length === 0) digests = getDigests(await readEntriesWhenAdded(root, name), name);
    if (digests.length > 1) {
      problems.push(createDuplicateNameProblem(name, digests));
      continue;
    }
    const sha256 = digests[0] ?? (await hashManifest(root, name));
    const published = await readPublishedSnapshot(root, { snapshot: name, sha256 }).catch(
      createProblemCollector(problems),
    );
    if (published) snapshots.push(published);
    if (published && digests.length === 0 && !isRecordsOnly(published.manifest))
      problems.push(createUnverifiedWarning(published));
  }
  return { snapshots, problems };
}

async function readCommittedEntries(root: string): Promise<IndexEntry[]> {
  const commits = await Promise.all(mergeRefs.map((ref) => resolveCommit(root, ref)));
  return (await Promise.all(commits.map((commit) => readEntriesAt(root, commit)))).flat();
}

/** The index of the commit that added the manifest of `name`, for a snapshot that an earlier merge left unlisted. */
async function readEntriesWhenAdded(root: string, name: string): Promise<IndexEntry[]> {
  const file = getSnapshotFilePath(name, manifestFileName);
  return readEntriesAt(root, await tryGit(root, 'log', '-1', '--format=%H', '--diff-filter=A', '--', file));
}

/** An index that was committed with conflict markers has no entries. */
async function readEntriesAt(root: string, commit: string | undefined): Promise<IndexEntry[]> {
  const index =
    commit === undefined ? undefined : await readCommittedIndex(root, commit).catch(createProblemCollector([]));
  return index?.catalogs ?? [];
}

/** The entries of both sides of any merge conflict. A side that does not parse has none. */
async function readWorkingTreeEntries(root: string): Promise<IndexEntry[]> {
  const text = (await readFileIfExists(join(root, indexPath)))?.toString().replaceAll('\r\n', '\n') ?? '';
  const parseSide = (group: string): CatalogIndex | undefined =>
    collectProblems([], () => readIndex(Buffer.from(text.replace(conflictPattern, group)), indexPath));
  return ['$1', '$2'].flatMap((group) => parseSide(group)?.catalogs ?? []);
}

function getDigests(entries: IndexEntry[], name: string): string[] {
  return [...new Set(entries.flatMap(({ snapshot, sha256 }) => (snapshot === name && sha256 ? sha256 : [])))];
}

async function hashManifest(root: string, name: string): Promise<string | undefined> {
  const bytes = await readFileIfExists(join(root, getSnapshotFilePath(name, manifestFileName)));
  return bytes && computeSha256(bytes);
}

function findLostWithdrawals(entries: IndexEntry[], withdrawals: WithdrawalRecord[]): Problem[] {
  const isRecorded = (entry: IndexEntry) =>
    withdrawals.some(({ snapshot, withdrawn }) =>
      entry.withdrawn?.purged
        ? snapshot === entry.snapshot && withdrawn.purged
        : [entry.snapshot, getEntryVersion(entry)].includes(snapshot),
    );
  const names = new Set(
    entries.filter((entry) => entry.withdrawn && !isRecorded(entry)).map(({ snapshot }) => snapshot),
  );
  return Array.from(names, (name) =>
    createProblem(
      'withdrawal record is missing',
      `An index lists ${name} as withdrawn or purged, and this file does not record that.`,
      'restore the file with git.',
      {
        file: `${withdrawalsDirectory}/${name}.json`,
      },
    ),
  );
}

function createDuplicateNameProblem(name: string, digests: string[]): Problem {
  const details = `Each side has its own ${name}, with manifest SHA-256 ${digests.join(' and ')}.`;
  const hint = `abort the merge. On the branch whose ${name} was never deployed, revert that publish and use another version.`;
  return createProblem('one name was published twice', details, hint, {
    file: getSnapshotFilePath(name, manifestFileName),
  });
}

function createUnverifiedWarning({ name, sha256 }: PublishedSnapshot): Problem {
  const details = `No index records a digest for it. It has SHA-256 ${sha256}, and its other files match it.`;
  const hint = `if ${name} was deployed, confirm it with rule-catalog check --against SITE_URL.`;
  return createWarning('manifest could not be verified', details, hint, {
    file: getSnapshotFilePath(name, manifestFileName),
  });
}
