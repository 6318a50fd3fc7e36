import type { Problem } from '../support/problem.js';
import type { CatalogIndex, Withdrawal } from './catalog-index.js';
import type { Manifest } from './manifest.js';
import type { RuleRecord } from './record.js';
import type { Snapshot } from './snapshot.js';
import type { Status } from './status.js';

/** A snapshot on disk whose digests were verified. It holds only the manifest in memory. */
export interface PublishedSnapshot {
  /** The name in the index, which is also the name of its directory. */
  name: string;
  /** The name in page URLs, and `Snapshot.name`. For the erratum `1.2.0+docs.1` it is `1.2.0`; otherwise it is `name`. */
  version: string;
  status: Status;
  manifest: Manifest;
  /** The digest of the manifest. */
  sha256: string;
  withdrawn?: Withdrawal;
  /** Reads, verifies and parses the files on every call. A snapshot in mcpdesc.org's format has no examples. */
  readSnapshot(): Snapshot;
  /** As `readSnapshot`, for the records alone. */
  readRecords(): RuleRecord[];
}

/** What remains of a snapshot whose files were deleted. */
export interface PurgedSnapshot {
  name: string;
  reason: string;
}

export interface PublishedHistory {
  /** Undefined until something is published. */
  index?: CatalogIndex;
  /** The content of the file that `index` was parsed from. */
  indexBytes?: Uint8Array;
  /** Every intact snapshot on disk, lowest version first. Includes errata and withdrawn snapshots. */
  snapshots: PublishedSnapshot[];
  /** One snapshot for each `version`: its latest erratum if it has one. Includes withdrawn versions. */
  releases: PublishedSnapshot[];
  /** The current stable release, else the current draft. */
  current?: PublishedSnapshot;
  purged: PurgedSnapshot[];
  problems: Problem[];
}
