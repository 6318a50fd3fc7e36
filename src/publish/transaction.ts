import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { lock } from 'proper-lockfile';
import type { CatalogIndex } from '../snapshot/catalog-index.js';
import { ignoreMissing, indexPath, readLocalIndex, snapshotsDirectory } from '../store/snapshot-directory.js';
import { getStagingArea, listTransactions, readPendingName } from '../store/staging-area.js';
import { ensureCacheDirectory } from '../support/cache-directory.js';
import { createProblem, exitCodes, getErrorMessage, ProblemError } from '../support/problem.js';

/*
 * A transaction writes everything to its own staging directory, then renames the snapshot directory and finally the
 * index. The last rename is the commit. Between the two, the staging directory distinguishes an interrupted
 * transaction from a lost index entry.
 */

export interface PendingRelease {
  name: string;
  /** The snapshot's files, by name. */
  files: ReadonlyMap<string, string>;
  /** Files next to the index, written only if they are missing. */
  ignoreFiles: ReadonlyMap<string, string>;
  /** The text of the new index. */
  index: string;
  /** The index that `index` was derived from. */
  previousIndex: CatalogIndex | undefined;
}

/** Runs `write` under the lock that serializes changes to the published files. `subject` names it in an I/O error. */
export async function runWithWriteLock<Value>(
  root: string,
  subject: string,
  write: () => Promise<Value>,
): Promise<Value> {
  try {
    const unlock = await lock(join(ensureCacheDirectory(root), 'publish'), {
      realpath: false,
      // A killed process cannot release its lock, so the next one waits this many milliseconds.
      stale: 3000,
      retries: { retries: 300, factor: 1, minTimeout: 100, randomize: true },
      // A publish that takes over the lock renames this transaction's directory, so `commitRelease` fails safely.
      onCompromised: () => {},
    });
    return await write().finally(() => unlock().catch(() => {}));
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    const hint = 'check that the disk has free space and the directory is writable, then run the command again.';
    const details = [getErrorMessage(error), 'No published file was left half written.'];
    throw new ProblemError([createProblem(`could not write ${subject}`, details, hint)], exitCodes.couldNotRun);
  }
}

/** Adds a snapshot and replaces the index, or does neither. Returns false if the index differs from `previousIndex`. */
export async function commitRelease(root: string, release: PendingRelease): Promise<boolean> {
  const transaction = createTransactionPath(root);
  try {
    await stageRelease(transaction, release);
    for (const other of await listTransactions(root)) if (other !== transaction) await rollBackRelease(root, other);
    if (!isDeepStrictEqual(await readLocalIndex(root), release.previousIndex)) return false;

    await mkdir(join(root, snapshotsDirectory), { recursive: true });
    for (const file of release.ignoreFiles.keys()) {
      const target = join(root, snapshotsDirectory, file);
      if (!existsSync(target)) await rename(join(transaction, file), target);
    }
    await rename(join(transaction, 'snapshot'), join(root, snapshotsDirectory, release.name));
    await rename(join(transaction, 'index'), join(root, indexPath));
    return true;
  } finally {
    await rollBackRelease(root, transaction);
  }
}

/** Replaces `file`, relative to `root`, by one rename. A killed process leaves no temporary file under `public/`. */
export async function replaceFile(root: string, file: string, text: string): Promise<void> {
  const transaction = createTransactionPath(root);
  try {
    await mkdir(transaction, { recursive: true });
    await writeFile(join(transaction, 'file'), text, { flush: true });
    await mkdir(dirname(join(root, file)), { recursive: true });
    await rename(join(transaction, 'file'), join(root, file));
  } finally {
    await rm(transaction, { recursive: true, force: true });
  }
}

async function stageRelease(transaction: string, { name, files, ignoreFiles, index }: PendingRelease): Promise<void> {
  const write = (path: string, text: string) => writeFile(join(transaction, path), text, { flush: true });
  await mkdir(join(transaction, 'snapshot'), { recursive: true });
  for (const [file, text] of files) await write(join('snapshot', file), text);
  for (const [file, text] of ignoreFiles) await write(file, text);
  await write('name', name);
  await write('index', index);
}

/** Undoes `transaction` unless it committed. Its directory is renamed first, so that its process can do no more. */
async function rollBackRelease(root: string, transaction: string): Promise<void> {
  const renamed = createTransactionPath(root);
  await rename(transaction, renamed).catch(ignoreMissing);
  const name = await readPendingName(renamed);
  if (name && !(await readLocalIndex(root))?.catalogs.some(({ snapshot }) => snapshot === name)) {
    await rename(join(root, snapshotsDirectory, name), join(renamed, 'snapshot')).catch(ignoreMissing);
  }
  // The index goes first, so that a partly deleted directory never looks like a pending transaction.
  await rm(join(renamed, 'index'), { force: true });
  await rm(renamed, { recursive: true, force: true });
}

function createTransactionPath(root: string): string {
  return join(getStagingArea(root), randomUUID());
}
