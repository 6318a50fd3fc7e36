import type { Static } from 'typebox';
import { defineEnum, defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { statuses } from './status.js';
import { stripBuildMetadata } from './versions.js';

/**
 * The format version of manifests, the index and the lock. Readers ignore unknown members, so it increases only when a
 * member is removed, changes its meaning or gets a new enum value.
 */
export const formatVersion = 1;

export const Sha256Schema = defineText('SHA-256 of the file’s bytes, in lower-case hexadecimal.', {
  pattern: '^[0-9a-f]{64}$',
});

export const FormatVersionSchema = optional(
  Type.Integer({ minimum: 1, description: 'The version of this format. mcpdesc.org’s own files have none.' }),
);

/** The members that name a snapshot, wherever it is mentioned. */
export const snapshotIdentityMembers = {
  snapshot: defineText('The snapshot’s name, a SemVer version.'),
  status: defineEnum(statuses, 'How stable the snapshot is.'),
};

export const createFileReferenceSchema = (description: string) =>
  Type.Object(
    { url: defineText('Absolute, or relative to the file that holds it.'), sha256: Sha256Schema },
    { description },
  );

const SourceSchema = Type.Object(
  {
    repository: optional(defineText('The repository’s URL.')),
    commit: optional(defineText('The commit that holds every input.')),
    tag: optional(defineText('A tag of that commit.')),
    path: optional(defineText('The catalog’s directory in the repository, unless that is the root.')),
  },
  { description: 'Where the snapshot came from.' },
);

export const ManifestSchema = Type.Object(
  {
    $schema: optional(defineText()),
    formatVersion: FormatVersionSchema,
    ...snapshotIdentityMembers,
    ruleCount: Type.Integer({ minimum: 0, description: 'Retired rules count too.' }),
    ruleFormatVersion: defineText('The version of MCP Description’s rule format that the records follow or extend.'),
    source: optional(SourceSchema),
    specificationBaseUrl: optional(defineText('What relative evidence and description links resolve from.')),
    catalog: createFileReferenceSchema('The rule records.'),
    details: optional(
      createFileReferenceSchema('The rest of the snapshot: pages, examples, diagnostics and evidence.'),
    ),
    ruleSchema: createFileReferenceSchema('The JSON Schema of `catalog`.'),
    detailsSchema: optional(createFileReferenceSchema('The JSON Schema of `details`.')),
    resultSchema: optional(createFileReferenceSchema('The JSON Schema of a validator’s result.')),
    manifestSchema: optional(createFileReferenceSchema('The JSON Schema of this file.')),
    indexSchema: optional(createFileReferenceSchema('The JSON Schema of the index.')),
  },
  {
    title: 'Catalog manifest',
    description:
      'Any further member with a `url` and a `sha256` is a file too. Any further string is the publisher’s own.',
  },
);

export type Manifest = Static<typeof ManifestSchema>;
export type FileReference = Manifest['catalog'];
export type RepositorySource = Static<typeof SourceSchema>;

/** Whether `manifest` has mcpdesc.org's format, which stores records but no pages, examples or diagnostics. */
export function isRecordsOnly(manifest: Manifest): boolean {
  return manifest.details === undefined;
}

/**
 * The name under which the site shows the snapshot. An erratum takes over the pages of the version that it corrects.
 * In mcpdesc.org's format, a name with build metadata has pages of its own.
 */
export function getReleaseVersion(manifest: Manifest): string {
  return isRecordsOnly(manifest) ? manifest.snapshot : stripBuildMetadata(manifest.snapshot);
}

/** Every file that a manifest names, by member, those of later releases included. */
export function getManifestFiles(manifest: Manifest): Map<string, FileReference> {
  const members: [string, unknown][] = Object.entries(manifest);
  return new Map(members.flatMap(([member, value]) => (isFileReference(value) ? [[member, value]] : [])));
}

/**
 * The members that the catalog's config added. They are identified by their string type, so a new built-in manifest
 * member must never be a string: it would change the meaning of existing manifests.
 */
export function getExtraMembers(manifest: Manifest): Record<string, string> {
  return Object.fromEntries(
    Object.entries(manifest).flatMap(([member, value]) =>
      typeof value === 'string' && !Object.hasOwn(ManifestSchema.properties, member) ? [[member, value]] : [],
    ),
  );
}

function isFileReference(value: unknown): value is FileReference {
  return ['url', 'sha256'].every((member) => typeof Reflect.get(Object(value), member) === 'string');
}
