import { computeSha256 } from '../snapshot/digest.js';
import { type FileReference, getManifestFiles, type Manifest } from '../snapshot/manifest.js';
import { indexRulesByName, type Snapshot, type SnapshotRule } from '../snapshot/snapshot.js';
import { joinSnapshot, readDetails, readManifest, readRuleList } from '../snapshot/storage-format.js';
import { buildMcpdescPagePath, getSiteUrl } from '../snapshot/urls.js';
import { createProblem, ProblemError } from '../support/problem.js';
import { bindToken, type DownloadOptions, downloadFile } from './download.js';
import { parseHttpUrl } from './request.js';

/** A catalog in mcpdesc.org's format has records and pages only. */
export type CatalogRule = Pick<SnapshotRule, 'record' | 'page'> & Partial<SnapshotRule>;

/** One published snapshot, verified against its digests. */
export interface RuleCatalog {
  name: string;
  manifest: Manifest;
  /** The manifest's URL and digest. */
  reference: FileReference;
  /** The base URL of page paths. */
  siteUrl: string;
  rules: CatalogRule[];
  /** Rules by id and by alias. */
  byId: ReadonlyMap<string, CatalogRule>;
  /** Undefined for a catalog in mcpdesc.org's format. */
  snapshot?: Snapshot;
}

/** Caches verified files by digest. A `Map` satisfies it. */
export interface FileStore {
  get(sha256: string): Uint8Array | undefined | Promise<Uint8Array | undefined>;
  set(sha256: string, bytes: Uint8Array): unknown;
}

export interface OpenOptions extends DownloadOptions {
  /** Tried before the network, and given each download. What it returns is verified too. */
  store?: FileStore;
}

/** Reads a manifest and every file that it names. Without `sha256`, the manifest itself is not verified. */
export async function openManifest(
  { url, sha256: expected }: { url: string; sha256?: string },
  openOptions: OpenOptions = {},
): Promise<RuleCatalog> {
  const options = bindToken(openOptions, url);
  const { bytes, digest } = await loadVerifiedFile(url, expected, options);
  const manifest = readManifest(bytes, url);
  const resolveFileUrl = (file: FileReference) => parseHttpUrl(file.url, url).href;

  const files = new Map<string, Uint8Array>();
  for (const file of getManifestFiles(manifest).values()) {
    files.set(file.sha256, (await loadVerifiedFile(resolveFileUrl(file), file.sha256, options)).bytes);
  }
  const read = <Value>(file: FileReference, reader: (bytes: Uint8Array, location: string) => Value) =>
    reader(files.get(file.sha256) ?? new Uint8Array(), resolveFileUrl(file));

  const records = read(manifest.catalog, readRuleList).rules ?? [];
  if (records.length !== manifest.ruleCount) {
    const details = `${url} says that there are ${manifest.ruleCount} rules, and its catalog has ${records.length}.`;
    throw new ProblemError([createProblem('manifest does not fit its catalog', details, publisherHint)]);
  }
  const snapshot = manifest.details && joinSnapshot(records, read(manifest.details, readDetails));
  const rules =
    snapshot?.rules ?? records.map((record) => ({ record, page: buildMcpdescPagePath(manifest.snapshot, record.id) }));
  return {
    name: manifest.snapshot,
    manifest,
    reference: { url, sha256: digest },
    siteUrl: getSiteUrl(url),
    rules,
    byId: indexRulesByName(rules),
    snapshot,
  };
}

export const publisherHint =
  'try again, in case a deployment was in progress. If the error persists, tell the catalog’s publisher.';

async function loadVerifiedFile(
  url: string,
  expected: string | undefined,
  options: OpenOptions,
): Promise<{ bytes: Uint8Array; digest: string }> {
  const cached = expected && (await options.store?.get(expected));
  if (cached && computeSha256(cached) === expected) return { bytes: cached, digest: expected };

  const { bytes } = await downloadFile(url, options);
  const digest = computeSha256(bytes);
  if (expected !== undefined && digest !== expected) {
    const details = [`${url} has SHA-256 ${digest}, and should have ${expected}.`, 'It was modified or truncated.'];
    throw new ProblemError([createProblem('digest mismatch', details, publisherHint)]);
  }
  await options.store?.set(digest, bytes);
  return { bytes, digest };
}
