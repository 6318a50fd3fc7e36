import stringify from 'safe-stable-stringify';
import type { TSchema } from 'typebox';
import { IndexSchema, manifestFileName } from '../snapshot/catalog-index.js';
import { computeSha256 } from '../snapshot/digest.js';
import { formatVersion, type Manifest, ManifestSchema, type RepositorySource } from '../snapshot/manifest.js';
import { RuleListSchema, ruleFormatVersion } from '../snapshot/record.js';
import { ResultSchema } from '../snapshot/result.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { Status } from '../snapshot/status.js';
import { createStandaloneSchema, DetailsSchema, splitSnapshot } from '../snapshot/storage-format.js';
import { buildUrl } from '../snapshot/urls.js';

/** The manifest members that are not derived from the snapshot. */
export interface ManifestMetadata {
  /** Differs from `Snapshot.name` for an erratum. */
  name: string;
  status: Status;
  source?: RepositorySource;
  publicUrl?: string;
  specificationBaseUrl?: string;
  extraMembers?: Record<string, string>;
}

export interface SerializedSnapshot {
  manifest: Manifest;
  /** The digest of the manifest. */
  sha256: string;
  /** The text of each file, by name. */
  files: Map<string, string>;
}

/** Deterministic: the result does not depend on the time, locale, working directory or order of members. */
export function serializeSnapshot(snapshot: Snapshot, metadata: ManifestMetadata): SerializedSnapshot {
  const { name, status, source, publicUrl, specificationBaseUrl, extraMembers } = metadata;
  const files = new Map<string, string>();
  const addFile = (file: string, text: string) => {
    files.set(file, text);
    const url = publicUrl ? buildUrl({ kind: 'published', snapshot: name, file }, publicUrl) : file;
    return { url, sha256: computeSha256(text) };
  };
  const addSchema = (stem: string, schema: TSchema) =>
    addFile(`${stem}.schema.json`, formatCanonicalJson(createStandaloneSchema(schema), 0));

  const { ruleList, details } = splitSnapshot(snapshot);
  const manifestSchema = addSchema('manifest', ManifestSchema);
  const manifest: Manifest = {
    ...extraMembers,
    $schema: manifestSchema.url,
    formatVersion,
    snapshot: name,
    status,
    ruleCount: snapshot.rules.length,
    ruleFormatVersion,
    source,
    specificationBaseUrl: specificationBaseUrl?.replace(/\/?$/, '/'),
    catalog: addFile('rules.json', formatRuleList(ruleList)),
    // The largest file is for programs only, and indentation would double it.
    details: addFile('snapshot.json', formatCanonicalJson(details, 0)),
    ruleSchema: addSchema('rules', RuleListSchema),
    detailsSchema: addSchema('snapshot', DetailsSchema),
    resultSchema: addSchema('result', ResultSchema),
    indexSchema: addSchema('index', IndexSchema),
    manifestSchema,
  };
  return { manifest, sha256: addFile(manifestFileName, formatCanonicalJson(manifest)).sha256, files };
}

/** JSON with its members sorted, and a final line feed. */
export function formatCanonicalJson(value: object, indent = 2): string {
  return `${stringify(value, null, indent)}\n`;
}

/** One record per line: a quarter smaller than indented JSON, and still comparable with a line diff. */
function formatRuleList(ruleList: Record<string, object[] | undefined>): string {
  const members = Object.entries(ruleList).map(
    ([name, items = []]) => `"${name}":[\n${items.map((item) => stringify(item)).join(',\n')}\n]`,
  );
  return `{${members.join(',')}}\n`;
}
