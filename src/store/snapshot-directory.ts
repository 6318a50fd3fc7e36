import { readdir, readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { CatalogIndex, WithdrawalRecord } from '../snapshot/catalog-index.js';
import { readIndex, readWithdrawalRecord } from '../snapshot/storage-format.js';
import { buildUrl } from '../snapshot/urls.js';
import { isVersion } from '../snapshot/versions.js';
import { createProblem, ProblemError } from '../support/problem.js';

/** Relative to the catalog's root. */
export const indexPath: string = buildUrl({ kind: 'catalog-index' }, 'public');
export const snapshotsDirectory: string = posix.dirname(indexPath);
export const withdrawalsDirectory = `${snapshotsDirectory}/withdrawals`;

export const restoreHint = `restore the published bytes, as with: git restore ${snapshotsDirectory}. To change a rule, publish a new snapshot.`;

export function getSnapshotFilePath(snapshot: string, file: string): string {
  return buildUrl({ kind: 'published', snapshot, file }, 'public');
}

/** Undefined until something is published. */
export async function readLocalIndex(root: string): Promise<CatalogIndex | undefined> {
  return parseLocalIndex(await readFileIfExists(join(root, indexPath)));
}

export function parseLocalIndex(bytes: Buffer | undefined): CatalogIndex | undefined {
  const line = bytes
    ? bytes
        .toString()
        .split('\n')
        .findIndex((text) => text.startsWith('<<<<<<<')) + 1
    : 0;
  if (line > 0) {
    const details = 'It contains the conflict markers of a merge.';
    const hint = 'run rule-catalog reindex, which keeps the snapshots of both sides.';
    throw new ProblemError([createProblem('catalog index cannot be read', details, hint, { file: indexPath, line })]);
  }
  return bytes && readIndex(bytes, indexPath);
}

/** The names of the snapshot directories on disk, whether or not the index lists them. */
export async function listSnapshotDirectories(root: string): Promise<string[]> {
  const names = (await readdir(join(root, snapshotsDirectory)).catch(ignoreMissing)) ?? [];
  return names.filter(isVersion);
}

/** Reads every withdrawal record. Throws a `ProblemError` if one is corrupt. */
export async function readWithdrawals(root: string): Promise<WithdrawalRecord[]> {
  const names = (await readdir(join(root, withdrawalsDirectory)).catch(ignoreMissing)) ?? [];
  const records: WithdrawalRecord[] = [];
  for (const name of names.filter((candidate) => candidate.endsWith('.json'))) {
    const file = `${withdrawalsDirectory}/${name}`;
    const record = readWithdrawalRecord(await readFile(join(root, file)), file);
    if (!isVersion(record.snapshot) || name !== `${record.snapshot}.json`) {
      const details = `Its "snapshot" is "${record.snapshot}", which must be a version and match the file name.`;
      throw new ProblemError([createProblem('withdrawal record was changed', details, restoreHint, { file })]);
    }
    records.push(record);
  }
  return records;
}

export function readFileIfExists(path: string): Promise<Buffer | undefined> {
  return readFile(path).catch(ignoreMissing);
}

/** A `catch` handler that rethrows every error except that of a missing file or directory. */
export function ignoreMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
}
