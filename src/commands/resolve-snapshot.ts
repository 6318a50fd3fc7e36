import { resolve } from 'node:path';
import { openManifest, type RuleCatalog } from '../client/catalog.js';
import { assertNotPurged } from '../client/discovery.js';
import { findEntryByName } from '../snapshot/catalog-index.js';
import { isRecordsOnly } from '../snapshot/manifest.js';
import type { PublishedSnapshot } from '../snapshot/published.js';
import { indexRulesByName, nextName, type Snapshot } from '../snapshot/snapshot.js';
import { getSiteUrl } from '../snapshot/urls.js';
import { stripBuildMetadata } from '../snapshot/versions.js';
import { createDownloadOptions } from '../store/network.js';
import { openPinnedCopy, readProjectLock } from '../store/pinned-copy.js';
import { readCurrentSnapshot, readPublishedSnapshot } from '../store/published-snapshot.js';
import { readLocalIndex } from '../store/snapshot-directory.js';
import { createProblem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';

/** A published, pinned, downloaded or working-tree snapshot. */
export type ResolvedSnapshot = Pick<RuleCatalog, 'name' | 'rules' | 'byId' | 'snapshot'> &
  Partial<Pick<RuleCatalog, 'manifest' | 'siteUrl'>> & {
    /** The digest of the manifest. Undefined for the working tree. */
    sha256?: string;
  };

/** Yields the pinned snapshot, then the current one of the catalog at `root`. Each is read on demand. */
export async function* iteratePublishedSnapshots(root: string): AsyncGenerator<ResolvedSnapshot> {
  const lock = await readProjectLock(root);
  if (lock) yield resolveDownloaded(await openPinnedCopy(root, lock));
  const current = await readCurrentSnapshot(root);
  if (current) yield resolvePublished(current);
}

/** Resolves the name of a snapshot that `root` has published or pinned, or the URL of a manifest. */
export async function resolveSnapshot(root: string, name: string): Promise<ResolvedSnapshot> {
  if (/^https?:\/\//i.test(name)) return resolveManifestUrl(root, name);

  const catalogs = (await readLocalIndex(root))?.catalogs ?? [];
  const entry = findEntryByName({ catalogs }, name);
  if (entry) {
    assertNotPurged(entry);
    return resolvePublished(await readPublishedSnapshot(root, entry));
  }
  const lock = await readProjectLock(root);
  if (lock && [lock.snapshot, stripBuildMetadata(lock.snapshot)].includes(name)) {
    return resolveDownloaded(await openPinnedCopy(root, lock));
  }

  const known = [...catalogs, ...(lock ? [lock] : [])].map(({ snapshot }) => snapshot);
  const details = [
    `"${name}" is neither published nor pinned in ${resolve(root)}.`,
    ...(known.length > 0 ? [`That directory has ${formatList(known, 'and', 100)}.`] : []),
  ];
  const hint = `name a published snapshot, ${nextName} for the working tree, or the URL of a manifest.json.`;
  throw new ProblemError([createProblem('no such snapshot', details, hint)]);
}

export function createResolvedSnapshot(snapshot: Snapshot): ResolvedSnapshot {
  return { name: snapshot.name, rules: snapshot.rules, byId: indexRulesByName(snapshot.rules), snapshot };
}

/** The token is meant for the origin of the lock's index, so without a lock it is not sent. */
async function resolveManifestUrl(root: string, url: string): Promise<ResolvedSnapshot> {
  const { token, ...options } = createDownloadOptions();
  const tokenOrigin = token && URL.parse((await readProjectLock(root))?.index ?? '')?.origin;
  return resolveDownloaded(await openManifest({ url }, tokenOrigin ? { ...options, token, tokenOrigin } : options));
}

function resolveDownloaded(catalog: RuleCatalog): ResolvedSnapshot {
  return { ...catalog, sha256: catalog.reference.sha256 };
}

function resolvePublished(published: PublishedSnapshot): ResolvedSnapshot {
  const { name, manifest, sha256 } = published;
  const { url } = manifest.catalog;
  const resolved = createResolvedSnapshot(published.readSnapshot());
  const snapshot = isRecordsOnly(manifest) ? undefined : resolved.snapshot;
  return { ...resolved, name, snapshot, manifest, sha256, siteUrl: URL.canParse(url) ? getSiteUrl(url) : undefined };
}
