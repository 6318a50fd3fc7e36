import { type CatalogIndex, findEntryByName, type IndexEntry } from '../snapshot/catalog-index.js';
import { readIndex } from '../snapshot/storage-format.js';
import { buildUrl } from '../snapshot/urls.js';
import { compareVersions, isPrerelease, isRange, isVersion, selectVersion } from '../snapshot/versions.js';
import { createProblem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import { bindToken, type DownloadOptions, downloadFile } from './download.js';
import { parseHttpUrl } from './request.js';

/** An index whose manifest URLs are absolute. */
export interface Discovery extends CatalogIndex {
  url: string;
  /** Present if a temporary redirect led to the index. Manifest URLs never resolve from its target. */
  isTemporarilyRedirected?: true;
}

/** Downloads the index of a catalog. `indexOrSiteUrl` is the URL of the index, or that of the site. */
export async function discover(indexOrSiteUrl: string, options: DownloadOptions = {}): Promise<Discovery> {
  const url = resolveIndexUrl(indexOrSiteUrl);
  const { bytes, permanentUrl, isTemporarilyRedirected } = await downloadFile(url, bindToken(options, url));
  const index = readIndex(bytes, url);
  const resolveManifestUrl = (manifest: string) => parseHttpUrl(manifest, permanentUrl).href;
  return {
    ...index,
    url,
    ...(isTemporarilyRedirected && { isTemporarilyRedirected }),
    catalogs: index.catalogs.map((entry) => ({ ...entry, manifest: resolveManifestUrl(entry.manifest) })),
    currentStable: index.currentStable && resolveManifestUrl(index.currentStable),
    currentDraft: index.currentDraft && resolveManifestUrl(index.currentDraft),
  };
}

export function resolveIndexUrl(indexOrSiteUrl: string): string {
  const url = parseHttpUrl(indexOrSiteUrl);
  if (url.pathname.endsWith('.json')) return url.href;
  const siteUrl = url.origin + url.pathname.replace(/\/validation\/catalogs\/?$/, '');
  return buildUrl({ kind: 'catalog-index' }, siteUrl);
}

/**
 * Finds the snapshot named `range` or its latest erratum, else the latest stable snapshot in the range, else a
 * pre-release that the range allows. Only its exact name selects a withdrawn snapshot.
 */
export function findSnapshot(index: CatalogIndex, range = '*'): IndexEntry | undefined {
  if (!isRange(range)) {
    const hint = 'give a range such as ^1.2 or a snapshot’s name such as 1.2.0, in quotes if it has a space.';
    throw new ProblemError([createProblem('not a version range', `"${range}" is not a SemVer range.`, hint)]);
  }
  const catalogs = index.catalogs.filter(({ snapshot }) => isVersion(snapshot));
  // No range can allow a draft whose name is not a pre-release, so that too is selected only by its name.
  const candidates = catalogs.filter(
    ({ snapshot, status, withdrawn }) => !withdrawn && (status === 'stable' || isPrerelease(snapshot)),
  );
  const names = candidates.map(({ snapshot }) => snapshot);
  const selected = selectVersion(names, range);
  return findEntryByName({ catalogs }, range) ?? candidates.find(({ snapshot }) => snapshot === selected);
}

/** As {@link findSnapshot}, but throws a `ProblemError` if nothing matches or the match was purged. */
export function selectSnapshot(index: CatalogIndex, range?: string): IndexEntry {
  const entry = findSnapshot(index, range);
  if (entry) {
    assertNotPurged(entry);
    return entry;
  }
  const existing = index.catalogs
    .filter(({ snapshot }) => isVersion(snapshot))
    .sort((a, b) => compareVersions(b.snapshot, a.snapshot))
    .map(({ snapshot, status, withdrawn }) => `${snapshot} (${withdrawn ? 'withdrawn' : status})`);
  const details = [
    range === undefined ? 'No snapshot is stable.' : `No snapshot satisfies "${range}".`,
    existing.length > 0 ? `The index lists ${formatList(existing, 'and', 100)}.` : 'The index is empty.',
  ];
  const hint = 'give another range. A draft or release candidate is taken by its name, or by a range such as ^2.0.0-0.';
  throw new ProblemError([createProblem('no snapshot matches', details, hint)]);
}

export function assertNotPurged({ snapshot, withdrawn }: IndexEntry): void {
  if (!withdrawn?.purged) return;
  const details = `The publisher deleted the files of ${snapshot}: ${withdrawn.reason}`;
  throw new ProblemError([createProblem('snapshot was purged', details, 'use another snapshot.')]);
}
