import { readFileSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { getDefaultEntry, getFileName, type IndexEntry, manifestFileName } from '../snapshot/catalog-index.js';
import { computeSha256 } from '../snapshot/digest.js';
import type { FormatReader } from '../snapshot/format-reader.js';
import {
  type FileReference,
  getManifestFiles,
  getReleaseVersion,
  isRecordsOnly,
  type Manifest,
} from '../snapshot/manifest.js';
import type { PublishedSnapshot } from '../snapshot/published.js';
import { joinSnapshot, readDetails, readManifest, readRuleList } from '../snapshot/storage-format.js';
import { getSiteUrl } from '../snapshot/urls.js';
import { isVersion } from '../snapshot/versions.js';
import { collectProblems, createProblem, type Problem, ProblemError } from '../support/problem.js';
import type { CatalogLabels } from './records-only-snapshot.js';
import {
  getSnapshotFilePath,
  ignoreMissing,
  indexPath,
  readFileIfExists,
  readLocalIndex,
  restoreHint,
  snapshotsDirectory,
} from './snapshot-directory.js';

/** Reads the current stable snapshot, else the current draft, and no other. */
export async function readCurrentSnapshot(root: string): Promise<PublishedSnapshot | undefined> {
  const index = await readLocalIndex(root);
  const entry = index && getDefaultEntry(index);
  return entry && readPublishedSnapshot(root, entry);
}

/**
 * Verifies one snapshot's files, from the digest in `entry` down. Throws a `ProblemError` on any mismatch.
 *
 * @param labels Display names for a snapshot in mcpdesc.org's format, which stores none.
 */
export async function readPublishedSnapshot(
  root: string,
  entry: Pick<IndexEntry, 'snapshot' | 'sha256' | 'withdrawn'>,
  labels?: CatalogLabels,
): Promise<PublishedSnapshot> {
  const { snapshot: name, withdrawn } = entry;
  if (!isVersion(name)) throw createEntryError(name);
  const fileNames = await readdir(join(root, snapshotsDirectory, name)).catch(ignoreMissing);
  if (!fileNames) {
    const details = `${name} was published, but its directory does not exist.`;
    const file = `${snapshotsDirectory}/${name}`;
    throw new ProblemError([createProblem('published snapshot is missing', details, restoreHint, { file })]);
  }

  const manifestPath = getSnapshotFilePath(name, manifestFileName);
  const manifestBytes = verifyBytes(manifestPath, await readFileIfExists(join(root, manifestPath)), entry.sha256);
  const manifest = readManifest(manifestBytes, manifestPath);
  // Only mcpdesc.org's index has no digests.
  if (entry.sha256 === undefined && !isRecordsOnly(manifest)) throw createEntryError(name);
  if (manifest.snapshot !== name) {
    const details = `It is the manifest of ${manifest.snapshot}, and not that of ${name}.`;
    throw new ProblemError([createProblem('published file was changed', details, restoreHint, { file: manifestPath })]);
  }

  const problems = isRecordsOnly(manifest) ? [] : findUnexpectedFiles(fileNames, manifest);
  for (const reference of getManifestFiles(manifest).values()) {
    const isSchemaElsewhere = isRecordsOnly(manifest) && reference !== manifest.catalog;
    const file = isSchemaElsewhere ? locateSiteFile(manifest, reference) : locateSnapshotFile(manifest, reference);
    const bytes = file === undefined ? undefined : await readFileIfExists(join(root, file));
    // mcpdesc.org keeps its schemas outside the snapshot, where a route or another host may serve them.
    if (file === undefined || (isSchemaElsewhere && !bytes)) continue;
    collectProblems(problems, () => verifyBytes(file, bytes, reference.sha256));
  }
  if (problems.length > 0) throw new ProblemError(problems);

  const parseFile = <Value>(reference: FileReference, parse: FormatReader<Value>): Value => {
    const file = locateSnapshotFile(manifest, reference);
    return parse(verifyBytes(file, readFileSync(join(root, file)), reference.sha256), file);
  };
  const readRecords = () => parseFile(manifest.catalog, readRuleList).rules ?? [];
  const sha256 = computeSha256(manifestBytes);
  const identity = { name, version: getReleaseVersion(manifest), status: manifest.status, manifest, sha256, withdrawn };

  const { details } = manifest;
  if (details) {
    return {
      ...identity,
      readRecords,
      readSnapshot: () => joinSnapshot(readRecords(), parseFile(details, readDetails)),
    };
  }
  const { createRecordsOnlySnapshot } = await import('./records-only-snapshot.js');
  const readSnapshot = () => createRecordsOnlySnapshot(manifest, parseFile(manifest.catalog, readRuleList), labels);
  return { ...identity, readRecords, readSnapshot };
}

function locateSnapshotFile({ snapshot }: Manifest, reference: FileReference): string {
  return getSnapshotFilePath(snapshot, getFileName(reference));
}

/** The path under `public/` that serves `url`. Undefined if the URL is outside the snapshot's site. */
function locateSiteFile({ snapshot, catalog }: Manifest, { url }: FileReference): string | undefined {
  const catalogUrl = URL.parse(catalog.url, `https://site.invalid/validation/catalogs/${snapshot}/`)?.href;
  const siteUrl = catalogUrl && /^https?:/.test(catalogUrl) ? getSiteUrl(catalogUrl) : undefined;
  const fileUrl = URL.parse(url, catalogUrl)?.href;
  return siteUrl && fileUrl?.startsWith(siteUrl) ? posix.join('public', fileUrl.slice(siteUrl.length)) : undefined;
}

/** Returns `bytes` if they exist and have the digest `expected`, or no digest is known. Otherwise throws. */
function verifyBytes(file: string, bytes: Buffer | undefined, expected: string | undefined): Buffer {
  if (!bytes) {
    const details = 'Tools that pinned its snapshot need it.';
    throw new ProblemError([createProblem('published file is missing', details, restoreHint, { file })]);
  }
  const actual = computeSha256(bytes);
  if (expected === undefined || actual === expected) return bytes;
  const details = [`Its SHA-256 is ${actual}, but it was published with ${expected}.`];
  if (computeSha256(bytes.toString().replaceAll('\r\n', '\n')) === expected) {
    details.push(
      `Only its line endings differ. Commit ${snapshotsDirectory}/.gitattributes, which stops git converting them.`,
    );
  }
  throw new ProblemError([createProblem('published file was changed', details, restoreHint, { file })]);
}

/** Ignores hidden files, because file managers create them. */
function findUnexpectedFiles(fileNames: string[], manifest: Manifest): Problem[] {
  const expected = new Set([manifestFileName, ...getManifestFiles(manifest).values().map(getFileName)]);
  const details = `The manifest of ${manifest.snapshot} does not name it.`;
  return fileNames
    .filter((name) => !expected.has(name) && !name.startsWith('.'))
    .map((name) => getSnapshotFilePath(manifest.snapshot, name))
    .map((file) => createProblem('file was added to a published snapshot', details, 'move it elsewhere.', { file }));
}

function createEntryError(name: string): ProblemError {
  const details = `The entry "${name}" must have a SemVer version as its name, and a sha256.`;
  return new ProblemError([createProblem('index entry was changed', details, restoreHint, { file: indexPath })]);
}
