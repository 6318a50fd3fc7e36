import type { Catalog } from '../catalog/catalog.js';
import { findBranchLinks } from '../catalog/descriptions/rule-links.js';
import { checkErratum, findCorrectedRelease } from '../publish/erratum.js';
import { formatterIgnoreFiles } from '../publish/formatter-ignore-files.js';
import { checkInputsCommitted, checkTargetNotIgnored } from '../publish/git-status.js';
import { checkIdContinuity } from '../publish/id-continuity.js';
import { checkRepublish } from '../publish/republish.js';
import { formatCanonicalJson, type SerializedSnapshot, serializeSnapshot } from '../publish/serialization.js';
import { resolveStatus } from '../publish/snapshot-name.js';
import { commitRelease, runWithWriteLock } from '../publish/transaction.js';
import {
  buildCatalogIndex,
  type CurrentSnapshots,
  getCurrentSnapshots,
  IndexSchema,
} from '../snapshot/catalog-index.js';
import { isRecordsOnly, type Manifest, ManifestSchema } from '../snapshot/manifest.js';
import type { PublishedHistory } from '../snapshot/published.js';
import { findPreviousRelease } from '../snapshot/release-comparison.js';
import type { Replay, Snapshot } from '../snapshot/snapshot.js';
import { buildSourceUrl } from '../snapshot/source-url.js';
import type { Status } from '../snapshot/status.js';
import { stripBuildMetadata } from '../snapshot/versions.js';
import { readPublishedHistory } from '../store/history.js';
import { readRepositorySource } from '../store/repository-source.js';
import { readWithdrawals, snapshotsDirectory } from '../store/snapshot-directory.js';
import { assertNoErrors, createProblem, type Problem, ProblemError } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import { replayExamples } from '../verify/replay.js';
import { RunCache } from '../verify/run-cache.js';
import { checkCatalog } from './check.js';

export interface PublishRequest {
  root: string;
  /** A SemVer version. With build metadata, it is an erratum of that version. */
  name: string;
  /** The default follows from the name. */
  status?: Status;
  progress?: Progress;
}

export interface PublishReport extends CurrentSnapshots {
  /** `unchanged`: the same content was already published under this name. */
  outcome: 'published' | 'unchanged';
  snapshot: string;
  status: Status;
  /** The snapshot's directory, relative to the catalog's root. */
  folder: string;
  manifest: Manifest;
  /** The digest of the manifest. */
  sha256: string;
  /** Warnings. */
  problems: Problem[];
}

/** Checks the working tree and publishes it as `name`. On failure it throws a `ProblemError` and changes nothing. */
export async function publishSnapshot(request: PublishRequest): Promise<PublishReport> {
  const { root, name, progress } = request;
  const defaultStatus = resolveStatus(name, request.status);
  const version = stripBuildMetadata(name);
  const runOptions = { progress, runCache: new RunCache() };
  const { catalog, snapshot, published, problems } = await checkCatalog({ root, name: version, ...runOptions });
  if (!catalog || !snapshot) throw new ProblemError(problems);
  assertNoErrors([...checkReservedMembers(catalog), ...(await checkInputsCommitted(catalog))]);

  const corrected = name === version ? undefined : findCorrectedRelease(name, published, request.status);
  const status = corrected?.status ?? defaultStatus;
  const replays = corrected
    ? corrected.readSnapshot().replays
    : await replayPreviousReleases(catalog, published, { version, status }, runOptions);

  progress?.(`Writing ${name}`);
  const serialized = await serializeWithSource(catalog, { ...snapshot, replays }, name, status);
  assertNoErrors(await checkTargetNotIgnored(catalog.root, name, [...serialized.files.keys()]));
  const result = await addSnapshot(catalog.root, published, snapshot, serialized);
  return {
    snapshot: name,
    status,
    folder: `${snapshotsDirectory}/${name}`,
    ...result,
    problems: [
      // A new snapshot rolls back an interrupted publish, so the warning about that no longer applies.
      ...problems.filter((problem) => result.outcome === 'unchanged' || !published.problems.includes(problem)),
      ...findBranchLinks(catalog),
    ],
  };
}

/** Replays the release before this one and, for a stable release, the stable release before it. */
async function replayPreviousReleases(
  catalog: Catalog,
  { releases }: PublishedHistory,
  { version, status }: { version: string; status: Status },
  options: { progress?: Progress; runCache: RunCache },
): Promise<Replay[] | undefined> {
  const previous = [findPreviousRelease(releases, { version, status }), findPreviousRelease(releases, { version })];
  const replays: Replay[] = [];
  for (const release of new Set(previous)) {
    if (release && !isRecordsOnly(release.manifest)) {
      replays.push(await replayExamples(catalog, release.readSnapshot(), options));
    }
  }
  return replays.length > 0 ? replays : undefined;
}

async function serializeWithSource(
  { root, config }: Catalog,
  snapshot: Snapshot,
  name: string,
  status: Status,
): Promise<SerializedSnapshot> {
  const source = await readRepositorySource(root, { repository: config.repository, snapshot: name });
  const { specificationBaseUrl, specificationFolder } = snapshot;
  return serializeSnapshot(snapshot, {
    name,
    status,
    source,
    publicUrl: config.publicUrl,
    specificationBaseUrl: specificationBaseUrl ?? (specificationFolder && buildSourceUrl(source, specificationFolder)),
    extraMembers: config.manifest,
  });
}

async function addSnapshot(
  root: string,
  published: PublishedHistory,
  snapshot: Snapshot,
  serialized: SerializedSnapshot,
): Promise<Pick<PublishReport, 'outcome' | 'manifest' | 'sha256' | keyof CurrentSnapshots>> {
  assertNoErrors(published.problems);
  const { files, manifest, sha256 } = serialized;
  const name = manifest.snapshot;
  const hasSameName = (other: string) => other.toLowerCase() === name.toLowerCase();
  assertNotWithdrawn(published, hasSameName);

  const withdrawals = await readWithdrawals(root);
  const existing = published.snapshots.find((other) => hasSameName(other.name));
  if (existing) {
    assertNoErrors(checkRepublish(existing, snapshot, manifest));
    const current = getCurrentSnapshots(buildCatalogIndex(published.snapshots, withdrawals));
    return { outcome: 'unchanged', manifest: existing.manifest, sha256: existing.sha256, ...current };
  }
  assertNoErrors(
    name === snapshot.name
      ? checkIdContinuity(snapshot, published.releases)
      : checkErratum(name, snapshot, findCorrectedRelease(name, published), published),
  );

  const index = buildCatalogIndex([...published.snapshots, serialized], withdrawals);
  const release = {
    name,
    files,
    ignoreFiles: formatterIgnoreFiles,
    index: formatCanonicalJson(index),
    previousIndex: published.index,
  };
  if (await runWithWriteLock(root, name, () => commitRelease(root, release))) {
    return { outcome: 'published', manifest, sha256, ...getCurrentSnapshots(index) };
  }
  // Another process changed the index first, so the snapshot is checked again against the new state.
  return addSnapshot(root, await readPublishedHistory(root), snapshot, serialized);
}

function assertNotWithdrawn({ index }: PublishedHistory, hasSameName: (name: string) => boolean): void {
  const entry = index?.catalogs.find(({ snapshot }) => hasSameName(snapshot));
  if (!entry?.withdrawn) return;
  const details = `The reason was: ${entry.withdrawn.reason}`;
  const hint = 'locks may still name it, so the name cannot be reused. Publish this under a new version.';
  throw new ProblemError([createProblem(`${entry.snapshot} was withdrawn`, details, hint)]);
}

function checkReservedMembers({ config, locateInConfig }: Catalog): Problem[] {
  const reserved = Object.keys({ ...ManifestSchema.properties, ...IndexSchema.properties.catalogs.items.properties });
  return Object.keys(config.manifest ?? {})
    .filter((member) => reserved.includes(member))
    .map((member) => {
      const location = locateInConfig(['manifest', member]);
      return createProblem(
        'manifest member is reserved',
        `Publishing writes "${member}" itself.`,
        'rename the member.',
        location,
      );
    });
}
