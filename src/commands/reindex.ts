import { join, resolve } from 'node:path';
import { recoverSnapshots } from '../publish/index-recovery.js';
import { formatCanonicalJson } from '../publish/serialization.js';
import { replaceFile, runWithWriteLock } from '../publish/transaction.js';
import { buildCatalogIndex, type CurrentSnapshots, getCurrentSnapshots } from '../snapshot/catalog-index.js';
import { indexPath, readFileIfExists, readWithdrawals, snapshotsDirectory } from '../store/snapshot-directory.js';
import { assertNoErrors, createProblem, type Problem, ProblemError } from '../support/problem.js';

export interface ReindexReport extends CurrentSnapshots {
  outcome: 'rebuilt' | 'unchanged';
  /** The name of every entry, lowest version first. */
  snapshots: string[];
  /** Warnings. */
  problems: Problem[];
}

/** Rebuilds the index from the files on disk. Throws, and writes nothing, if a snapshot is missing or modified. */
export async function rebuildIndex(root: string): Promise<ReindexReport> {
  return runWithWriteLock(root, 'the index', async () => {
    const withdrawals = await readWithdrawals(root);
    const { snapshots, problems } = await recoverSnapshots(root, withdrawals);
    assertNoErrors(problems);
    const index = buildCatalogIndex(snapshots, withdrawals);
    if (index.catalogs.length === 0) {
      const details = `${resolve(root, snapshotsDirectory)} contains no snapshot.`;
      throw new ProblemError([
        createProblem('nothing is published', details, 'name the catalog’s directory with --root.'),
      ]);
    }

    const text = formatCanonicalJson(index);
    const isUnchanged = (await readFileIfExists(join(root, indexPath)))?.toString() === text;
    if (!isUnchanged) await replaceFile(root, indexPath, text);
    const names = index.catalogs.map(({ snapshot }) => snapshot);
    return {
      outcome: isUnchanged ? 'unchanged' : 'rebuilt',
      snapshots: names,
      ...getCurrentSnapshots(index),
      problems,
    };
  });
}
