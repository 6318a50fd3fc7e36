import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isVersion } from '../snapshot/versions.js';
import { cacheDirectoryName } from '../support/cache-directory.js';
import { ignoreMissing, readFileIfExists } from './snapshot-directory.js';

/** Contains one directory for each write transaction that is running or was killed. */
export function getStagingArea(root: string): string {
  return join(root, cacheDirectoryName, 'publishing');
}

export async function listTransactions(root: string): Promise<string[]> {
  const names = (await readdir(getStagingArea(root)).catch(ignoreMissing)) ?? [];
  return names.map((name) => join(getStagingArea(root), name));
}

/** The snapshot whose directory `transaction` has moved into `public/`, if it has not yet moved the index too. */
export async function readPendingName(transaction: string): Promise<string | undefined> {
  const name = (await readFileIfExists(join(transaction, 'name')))?.toString();
  const isPending = existsSync(join(transaction, 'index')) && !existsSync(join(transaction, 'snapshot'));
  return isVersion(name) && isPending ? name : undefined;
}

/** The snapshots whose directories belong to uncommitted transactions. */
export async function listPendingSnapshots(root: string): Promise<string[]> {
  const names = await Promise.all((await listTransactions(root)).map(readPendingName));
  return names.filter((name) => name !== undefined);
}
