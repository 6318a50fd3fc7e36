import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { recoverSnapshots } from '../publish/index-recovery.js';
import { formatCanonicalJson } from '../publish/serialization.js';
import { replaceFile, runWithWriteLock } from '../publish/transaction.js';
import {
  buildCatalogIndex,
  type CatalogIndex,
  type CurrentSnapshots,
  createIndexEntry,
  getCurrentSnapshots,
  getEntryVersion,
  type Withdrawal,
} from '../snapshot/catalog-index.js';
import { isRecordsOnly } from '../snapshot/manifest.js';
import {
  indexPath,
  readLocalIndex,
  readWithdrawals,
  snapshotsDirectory,
  withdrawalsDirectory,
} from '../store/snapshot-directory.js';
import { assertNoErrors, createProblem, createWarning, type Problem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';

export interface WithdrawRequest {
  root: string;
  name: string;
  reason: string;
  /** Also deletes the snapshot's files. */
  purge?: boolean;
}

export interface WithdrawReport extends CurrentSnapshots {
  snapshot: string;
  withdrawn: Withdrawal;
  /** Warnings. */
  problems: Problem[];
}

/**
 * Withdraws a snapshot. It writes the withdrawal record, then the index, and deletes files last. After an interruption,
 * `check` fails until the same call is repeated.
 */
export async function withdrawSnapshot({ root, name, reason, purge }: WithdrawRequest): Promise<WithdrawReport> {
  if (reason.trim() === '') {
    const hint = 'say why, such as --reason "Published as 11.0.0 instead of 1.1.0."';
    throw new ProblemError([createProblem('reason is empty', 'The site and rule-catalog pin show it to users.', hint)]);
  }
  return runWithWriteLock(root, `the withdrawal of ${name}`, async () => {
    const listed = (await readLocalIndex(root))?.catalogs.map(({ snapshot }) => snapshot) ?? [];
    const withdrawals = await readWithdrawals(root);
    const { snapshots, problems } = await recoverSnapshots(root, withdrawals);
    assertNoErrors(problems);
    const unlisted = snapshots.filter((each) => !listed.includes(each.name) && !isRecordsOnly(each.manifest));
    if (unlisted.length > 0) throw createUnlistedError(unlisted.map((each) => each.name));

    const previous = withdrawals.find(({ snapshot }) => snapshot === name);
    const published = snapshots.find((candidate) => candidate.name === name);
    const entry = published ? createIndexEntry(published) : previous;
    if (!entry) throw createUnknownSnapshotError(name, listed);

    const withdrawn = { reason: reason.trim(), ...((purge || previous?.withdrawn.purged) && { purged: true }) };
    const record = { ...entry, withdrawn };
    const index = buildCatalogIndex(snapshots, [...withdrawals.filter((other) => other !== previous), record]);
    await replaceFile(root, `${withdrawalsDirectory}/${name}.json`, formatCanonicalJson(record));
    await replaceFile(root, indexPath, formatCanonicalJson(index));
    if (withdrawn.purged) await rm(join(root, snapshotsDirectory, name), { recursive: true, force: true });

    const warnings = withdrawn.purged ? findRemainingCopies(index, getEntryVersion(record)) : [];
    return { snapshot: name, withdrawn, ...getCurrentSnapshots(index), problems: [...problems, ...warnings] };
  });
}

/** A version and its errata have nearly the same content, and a purge deletes only the one that it names. */
function findRemainingCopies({ catalogs }: CatalogIndex, version: string): Problem[] {
  const remaining = catalogs.filter((entry) => getEntryVersion(entry) === version && !entry.withdrawn?.purged);
  if (remaining.length === 0) return [];
  const details = `The files of ${formatList(remaining.map(({ snapshot }) => snapshot))} are still served.`;
  return [createWarning(`${version} has other snapshots`, details, 'purge each one that has the same content.')];
}

function createUnlistedError(names: string[]): ProblemError {
  const details = `The index does not list ${formatList(names)}.`;
  return new ProblemError([
    createProblem('index entry is missing', details, 'run rule-catalog reindex first.', { file: indexPath }),
  ]);
}

function createUnknownSnapshotError(name: string, listed: string[]): ProblemError {
  const details = [
    `"${name}" is not published.`,
    listed.length > 0
      ? `The index lists ${formatList(listed, 'and', 100)}.`
      : 'Nothing is published in this directory.',
  ];
  return new ProblemError([createProblem('no such snapshot', details, 'give the exact name of a published snapshot.')]);
}
