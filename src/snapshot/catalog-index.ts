import type { Static } from 'typebox';
import { defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import {
  FormatVersionSchema,
  getExtraMembers,
  getReleaseVersion,
  type Manifest,
  Sha256Schema,
  snapshotIdentityMembers,
} from './manifest.js';
import { compareVersions, isPrerelease, stripBuildMetadata } from './versions.js';

export const manifestFileName = 'manifest.json';

const definePointer = (description: string) => Type.Union([defineText(), Type.Null()], { description });

const WithdrawalSchema = Type.Object(
  {
    reason: defineText('Why the publisher withdrew the snapshot.'),
    purged: optional(Type.Boolean({ description: 'The snapshot’s files were deleted.' })),
  },
  { description: 'A withdrawn snapshot is never current, and no range selects it.' },
);

const entryMembers = {
  ...snapshotIdentityMembers,
  manifest: defineText('The manifest’s URL: absolute, or relative to the index.'),
  sha256: optional(Sha256Schema),
  erratum: optional(
    Type.Boolean({ description: 'The snapshot corrects the wording of the version before the `+`, and replaces it.' }),
  ),
};

const IndexEntrySchema = Type.Object(
  { ...entryMembers, withdrawn: optional(WithdrawalSchema) },
  { description: 'It repeats the members that the catalog’s config adds to the manifest.' },
);

/** The index entry of a withdrawn snapshot. It is stored in a file of its own, so that the index can be rebuilt. */
export const WithdrawalRecordSchema = Type.Object({ ...entryMembers, withdrawn: WithdrawalSchema });

export const IndexSchema = Type.Object(
  {
    $schema: optional(defineText()),
    formatVersion: FormatVersionSchema,
    catalogs: Type.Array(IndexEntrySchema, { description: 'Every published snapshot, lowest version first.' }),
    currentStable: definePointer('The manifest of the highest stable snapshot.'),
    currentDraft: definePointer('The manifest of the highest draft or release candidate above that.'),
  },
  { title: 'Catalog index' },
);

export type CatalogIndex = Static<typeof IndexSchema>;
export type IndexEntry = Static<typeof IndexEntrySchema>;
export type Withdrawal = Static<typeof WithdrawalSchema>;
export type WithdrawalRecord = Static<typeof WithdrawalRecordSchema>;

interface HashedManifest {
  manifest: Manifest;
  sha256: string;
}

/** Builds the index from manifests and withdrawal records alone. The order of either list has no effect. */
export function buildCatalogIndex(
  published: readonly HashedManifest[],
  withdrawals: readonly WithdrawalRecord[],
): CatalogIndex {
  const purged = withdrawals.filter(({ withdrawn }) => withdrawn.purged);
  const stored = published
    .filter(({ manifest }) => !purged.some(({ snapshot }) => snapshot === manifest.snapshot))
    .sort((a, b) => compareVersions(a.manifest.snapshot, b.manifest.snapshot));
  const catalogs = [...stored.map(createIndexEntry), ...purged]
    .map((entry) => applyWithdrawal(entry, withdrawals))
    .sort((a, b) => compareVersions(a.snapshot, b.snapshot));

  const active = catalogs.filter(({ withdrawn }) => !withdrawn);
  const highest = active.at(-1);
  const newest = stored.at(-1)?.manifest;
  return {
    ...(newest?.indexSchema && { $schema: buildUrlFromIndex(newest, getFileName(newest.indexSchema)) }),
    // Derived from the manifests: with a constant, raising it would make every existing index look modified.
    formatVersion: Math.max(1, ...stored.map(({ manifest }) => manifest.formatVersion ?? 1)),
    catalogs,
    currentStable: active.findLast(({ status }) => status === 'stable')?.manifest ?? null,
    currentDraft: highest && highest.status !== 'stable' ? highest.manifest : null,
  };
}

export function createIndexEntry({ manifest, sha256 }: HashedManifest): IndexEntry {
  return {
    ...getExtraMembers(manifest),
    snapshot: manifest.snapshot,
    status: manifest.status,
    manifest: buildUrlFromIndex(manifest, manifestFileName),
    sha256,
    ...(getReleaseVersion(manifest) !== manifest.snapshot && { erratum: true }),
  };
}

/** The version that `entry` publishes: for an erratum, the version that it corrects. */
export function getEntryVersion({ snapshot, erratum }: IndexEntry): string {
  return erratum ? stripBuildMetadata(snapshot) : snapshot;
}

/** Finds the entry that `name` selects: the latest erratum of that version that is not withdrawn, else the exact name. */
export function findEntryByName({ catalogs }: Pick<CatalogIndex, 'catalogs'>, name: string): IndexEntry | undefined {
  const errata = catalogs.filter((entry) => entry.erratum && !entry.withdrawn && getEntryVersion(entry) === name);
  return (
    errata.sort((a, b) => compareVersions(a.snapshot, b.snapshot)).at(-1) ??
    catalogs.find(({ snapshot }) => snapshot === name)
  );
}

/** The entry of the current stable snapshot, else that of the current draft. */
export function getDefaultEntry({ catalogs, currentStable, currentDraft }: CatalogIndex): IndexEntry | undefined {
  return catalogs.find(({ manifest }) => manifest === (currentStable ?? currentDraft));
}

/** The names of the snapshots that an index points to. */
export interface CurrentSnapshots {
  currentStable: string | null;
  currentDraft: string | null;
}

export function getCurrentSnapshots({ catalogs, currentStable, currentDraft }: CatalogIndex): CurrentSnapshots {
  const findName = (url: string | null) => catalogs.find(({ manifest }) => manifest === url)?.snapshot ?? null;
  return { currentStable: findName(currentStable), currentDraft: findName(currentDraft) };
}

/** The last path segment of a file's URL. */
export function getFileName({ url }: { url: string }): string {
  return url.slice(url.lastIndexOf('/') + 1);
}

/** Withdrawing a version also withdraws its errata, but purges none of them. */
function applyWithdrawal(entry: IndexEntry, withdrawals: readonly WithdrawalRecord[]): IndexEntry {
  const findWithdrawal = (name: string) => withdrawals.find(({ snapshot }) => snapshot === name)?.withdrawn;
  const inherited = findWithdrawal(getEntryVersion(entry));
  const withdrawn = findWithdrawal(entry.snapshot) ?? (inherited && { reason: inherited.reason });
  if (!withdrawn) return entry;
  // A client that ignores `withdrawn` also never selects a draft by a range, unless its name is a pre-release.
  return { ...entry, withdrawn, status: isPrerelease(entry.snapshot) ? entry.status : 'draft' };
}

function buildUrlFromIndex({ snapshot, catalog }: Manifest, file: string): string {
  return URL.canParse(catalog.url) ? new URL(file, catalog.url).href : `${snapshot}/${file}`;
}
