import { mkdir, readdir, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { FileStore, RuleCatalog } from '../client/catalog.js';
import type { DownloadOptions } from '../client/download.js';
import { type Lock, lockFileName, parseLock } from '../client/lock.js';
import { openLock, type PinResult, pin } from '../client/pinning.js';
import { getManifestFiles } from '../snapshot/manifest.js';
import { cacheDirectoryName, ensureCacheDirectory } from '../support/cache-directory.js';
import { createProblem, exitCodes, ProblemError } from '../support/problem.js';
import { createDownloadOptions } from './network.js';
import { readFileIfExists } from './snapshot-directory.js';

/** Undefined if `root` has no lock. */
export async function readProjectLock(root: string): Promise<Lock | undefined> {
  const bytes = await readFileIfExists(join(root, lockFileName));
  return bytes && parseLock(bytes.toString());
}

export async function requireProjectLock(root: string): Promise<Lock> {
  const lock = await readProjectLock(root);
  if (lock) return lock;
  const hint = 'pin a catalog with rule-catalog pin INDEX_URL, or name the lock’s directory with --root.';
  throw new ProblemError([
    createProblem('nothing is pinned', `There is no ${lockFileName} in ${resolve(root)}.`, hint),
  ]);
}

/** Pins a snapshot in `root`. The lock is replaced last and atomically, so any failure leaves the old one intact. */
export async function pinToDirectory(
  root: string,
  indexUrl: string,
  range: string | undefined,
  options: DownloadOptions & { previous?: Lock },
): Promise<PinResult> {
  const pinned = await pin(indexUrl, range, { ...createDownloadOptions(), ...options, store: createFileStore(root) });
  await writeAtomically(join(root, lockFileName), `${JSON.stringify(pinned.lock, undefined, 2)}\n`);

  const { reference, manifest } = pinned.catalog;
  const needed = new Set([reference, ...getManifestFiles(manifest).values()].map(({ sha256 }) => sha256));
  for (const file of await readdir(getCopyDirectory(root))) {
    if (!needed.has(file)) await rm(join(getCopyDirectory(root), file), { force: true });
  }
  return pinned;
}

/** Opens the verified copy. Missing files, as in a fresh clone, are downloaded and verified against the lock. */
export async function openPinnedCopy(root: string, lock: Lock): Promise<RuleCatalog> {
  try {
    return await openLock(lock, { ...createDownloadOptions(), store: createFileStore(root) });
  } catch (error) {
    if (!(error instanceof ProblemError) || error.exitCode !== exitCodes.couldNotRun) throw error;
    const reason = `The copy of ${lock.snapshot} in ${cacheDirectoryName}/ is missing or damaged, so it must be downloaded.`;
    const problems = error.problems.map((problem) => ({ ...problem, details: [reason, ...problem.details] }));
    throw new ProblemError(problems, error.exitCode);
  }
}

function createFileStore(root: string): FileStore {
  return {
    get: (digest) => readFileIfExists(join(getCopyDirectory(root), digest)),
    async set(digest, bytes) {
      ensureCacheDirectory(root);
      await mkdir(getCopyDirectory(root), { recursive: true });
      await writeAtomically(join(getCopyDirectory(root), digest), Buffer.from(bytes));
    },
  };
}

async function writeAtomically(path: string, content: string | Buffer): Promise<void> {
  const { default: writeFileAtomic } = await import('write-file-atomic');
  await writeFileAtomic(path, content);
}

function getCopyDirectory(root: string): string {
  return join(root, cacheDirectoryName, 'pinned');
}
