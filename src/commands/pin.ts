import type { Lock } from '../client/lock.js';
import { checkLock } from '../client/pinning.js';
import type { Withdrawal } from '../snapshot/catalog-index.js';
import { isRange } from '../snapshot/versions.js';
import { createDownloadOptions } from '../store/network.js';
import { pinToDirectory, readProjectLock, requireProjectLock } from '../store/pinned-copy.js';
import { findLockDirectory } from '../store/project-root.js';

export interface PinRequest {
  root: string;
  /** The URL of an index or site. Alone, it may also be a range, which is applied to the lock's index. */
  target?: string;
  range?: string;
  timeoutSeconds?: number;
}

export interface PinReport {
  lock: Lock;
  /** The lock that was replaced. */
  previous?: Lock;
  ruleCount: number;
  withdrawn?: Withdrawal;
}

export interface PinCheckReport {
  lock: Lock;
  /** The higher snapshot that pinning again would select. */
  newer?: string;
  withdrawn?: Withdrawal;
}

/** With a URL, writes the lock in `root`. Without one, updates the nearest lock at or above `root`. */
export async function pinCatalog({ root, target, range, timeoutSeconds }: PinRequest): Promise<PinReport> {
  const isUrl = target !== undefined && (range !== undefined || !isRange(target));
  const directory = isUrl ? root : findLockDirectory(root);
  const request = isUrl
    ? { index: target, range }
    : { ...(await requireProjectLock(directory)), ...(target && { range: target }) };
  const previous = await readProjectLock(directory);
  const { lock, catalog, withdrawn } = await pinToDirectory(directory, request.index, request.range, {
    timeoutSeconds,
    previous,
  });
  return { lock, previous, ruleCount: catalog.rules.length, withdrawn };
}

/** Verifies that the server still has every byte that the nearest lock pins. Writes nothing. */
export async function checkPin({
  root,
  timeoutSeconds,
}: Pick<PinRequest, 'root' | 'timeoutSeconds'>): Promise<PinCheckReport> {
  const lock = await requireProjectLock(findLockDirectory(root));
  const { newer, withdrawn } = await checkLock(lock, { ...createDownloadOptions(), timeoutSeconds });
  return { lock, newer, withdrawn };
}
