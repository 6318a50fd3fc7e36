import type { IndexEntry, Withdrawal } from '../snapshot/catalog-index.js';
import { formatVersion } from '../snapshot/manifest.js';
import { compareVersions } from '../snapshot/versions.js';
import { createProblem, ProblemError } from '../support/problem.js';
import { type OpenOptions, openManifest, publisherHint, type RuleCatalog } from './catalog.js';
import { assertNotPurged, type Discovery, discover, findSnapshot, selectSnapshot } from './discovery.js';
import { bindToken } from './download.js';
import type { Lock } from './lock.js';

export interface PinOptions extends OpenOptions {
  /** The lock that the new one replaces. If a snapshot of the same name is selected, its bytes must be the same. */
  previous?: Lock;
}

export interface PinResult {
  lock: Lock;
  catalog: RuleCatalog;
  /** Present if the publisher has withdrawn the snapshot. */
  withdrawn?: Withdrawal;
}

export interface LockStatus extends Omit<PinResult, 'lock'> {
  /** The higher snapshot that pinning again would select. */
  newer?: string;
}

/** Selects a snapshot from an index, then downloads and verifies all its files. */
export async function pin(indexUrl: string, range?: string, pinOptions: PinOptions = {}): Promise<PinResult> {
  const options = bindToken(pinOptions, indexUrl);
  const index = await discover(indexUrl, options);
  const entry = selectSnapshot(index, range);
  const catalog = await openEntry(index, entry, options);
  const { name: snapshot, manifest, reference } = catalog;
  if (options.previous?.snapshot === snapshot) assertSameDigest(options.previous, reference.sha256);
  const lock = { formatVersion, index: index.url, range, snapshot, status: manifest.status, manifest: reference };
  return { lock, catalog, ...(entry.withdrawn && { withdrawn: entry.withdrawn }) };
}

/** Opens the catalog that `lock` pins. With a `store` that contains its files, it needs no network. */
export async function openLock(lock: Lock, options: OpenOptions = {}): Promise<RuleCatalog> {
  const catalog = await openManifest(lock.manifest, bindToken(options, lock.index));
  if (catalog.name !== lock.snapshot) {
    const details = `The lock says ${lock.snapshot}, but the manifest that it pins is that of ${catalog.name}.`;
    throw new ProblemError([createProblem('lock was edited', details, 'write it again with rule-catalog pin.')]);
  }
  return catalog;
}

/** Throws unless the server still lists the pinned snapshot and serves every byte of it. */
export async function checkLock(lock: Lock, options: OpenOptions = {}): Promise<LockStatus> {
  const index = await discover(lock.index, options);
  const entry = index.catalogs.find(({ snapshot }) => snapshot === lock.snapshot);
  if (!entry) {
    const details = `${lock.index} no longer lists ${lock.snapshot}.`;
    throw new ProblemError([createProblem('pinned snapshot is gone', details, publisherHint)]);
  }
  assertNotPurged(entry);
  if (entry.sha256) assertSameDigest(lock, entry.sha256);
  const catalog = await openLock(lock, bypassStore(options));
  const selected = findSnapshot(index, lock.range)?.snapshot;
  const newer = selected && compareVersions(selected, lock.snapshot) > 0 ? selected : undefined;
  return { catalog, newer, ...(entry.withdrawn && { withdrawn: entry.withdrawn }) };
}

async function openEntry(index: Discovery, entry: IndexEntry, options: OpenOptions): Promise<RuleCatalog> {
  const { snapshot, status, manifest: url, sha256, withdrawn } = entry;
  const catalog = await openManifest({ url, sha256 }, bypassStore(options)).catch((error: unknown) => {
    if (!(error instanceof ProblemError) || !index.isTemporarilyRedirected) throw error;
    const hint = `${index.url} is a temporary redirect, whose target a lock cannot hold. Pin the target’s URL, or redirect every path.`;
    throw new ProblemError(
      error.problems.map((problem) => ({ ...problem, hint })),
      error.exitCode,
    );
  });
  // The index lists a withdrawn snapshot as a draft.
  if (catalog.name !== snapshot || (!withdrawn && catalog.manifest.status !== status)) {
    const details = `The index lists ${snapshot} (${status}), but ${url} is that of ${catalog.name} (${catalog.manifest.status}).`;
    throw new ProblemError([createProblem('manifest does not fit the index', details, publisherHint)]);
  }
  return catalog;
}

/** Makes the store write-only, because a cached file would hide what the server has. */
function bypassStore({ store, ...options }: OpenOptions): OpenOptions {
  return { ...options, store: store && { get: () => undefined, set: (digest, bytes) => store.set(digest, bytes) } };
}

function assertSameDigest({ snapshot, manifest }: Lock, servedDigest: string): void {
  if (servedDigest === manifest.sha256) return;
  const details = `The lock has SHA-256 ${manifest.sha256} for the manifest of ${snapshot}, and the server now has ${servedDigest}.`;
  const hint =
    'a snapshot must never change, so ask its publisher why. To accept the new bytes, or another catalog, delete the lock and pin again.';
  throw new ProblemError([createProblem('pinned snapshot was rewritten', details, hint)]);
}
