import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  buildCatalogIndex,
  type CatalogIndex,
  getDefaultEntry,
  type WithdrawalRecord,
} from '../snapshot/catalog-index.js';
import { isRecordsOnly } from '../snapshot/manifest.js';
import type { PublishedHistory, PublishedSnapshot } from '../snapshot/published.js';
import { compareVersions } from '../snapshot/versions.js';
import {
  collectProblems,
  createProblem,
  createProblemCollector,
  createWarning,
  type Problem,
} from '../support/problem.js';
import { readPublishedSnapshot } from './published-snapshot.js';
import type { CatalogLabels } from './records-only-snapshot.js';
import {
  indexPath,
  listSnapshotDirectories,
  parseLocalIndex,
  readFileIfExists,
  readWithdrawals,
  snapshotsDirectory,
} from './snapshot-directory.js';
import { listPendingSnapshots } from './staging-area.js';

const reindexHint = `after a merge or an interrupted withdraw, run rule-catalog reindex. Otherwise run git restore ${snapshotsDirectory}.`;

/**
 * Reads everything that the catalog at `root` has published, and verifies every byte against the index.
 *
 * @param labels Display names for snapshots in mcpdesc.org's format, which store none.
 */
export async function readPublishedHistory(root: string, labels?: CatalogLabels): Promise<PublishedHistory> {
  const problems: Problem[] = [];
  const collectProblem = createProblemCollector(problems);
  // A concurrent publish changes these three in the same order, so it is never reported as corruption.
  const directories = await listSnapshotDirectories(root);
  const pending = await listPendingSnapshots(root);
  const indexBytes = await readFileIfExists(join(root, indexPath));
  const index = collectProblems(problems, () => parseLocalIndex(indexBytes));
  const withdrawals = await readWithdrawals(root).catch(collectProblem);
  if (!withdrawals || problems.length > 0) return { snapshots: [], releases: [], purged: [], problems };

  const entries = index?.catalogs ?? [];
  const snapshots: PublishedSnapshot[] = [];
  for (const entry of entries.filter(({ withdrawn }) => !withdrawn?.purged)) {
    const published = await readPublishedSnapshot(root, entry, labels).catch(collectProblem);
    if (published) snapshots.push(published);
  }

  // mcpdesc.org drops superseded pre-releases from its index, and still serves them to existing locks.
  const isForeignIndex = index !== undefined && index.formatVersion === undefined && snapshots.every(hasRecordsOnly);
  const interrupted: Problem[] = [];
  for (const name of directories.filter((directory) => !entries.some(({ snapshot }) => snapshot === directory))) {
    if (pending.includes(name)) interrupted.push(createInterruptedWarning(name));
    else if (!isForeignIndex) problems.push(createMissingEntryProblem(name));
    else {
      const published = await readPublishedSnapshot(root, { snapshot: name }, labels).catch(collectProblem);
      if (published) snapshots.push(published);
    }
  }
  snapshots.sort((a, b) => compareVersions(a.name, b.name));

  if (index && problems.length === 0) {
    const differences = isForeignIndex
      ? compareForeignIndex(index, snapshots, withdrawals)
      : compareIndex(index, buildCatalogIndex(snapshots, withdrawals));
    if (differences.length > 0)
      problems.push(createProblem('index was changed', differences, reindexHint, { file: indexPath }));
  }
  const purged = entries.flatMap(({ snapshot: name, withdrawn }) =>
    withdrawn?.purged ? { name, reason: withdrawn.reason } : [],
  );
  const leftovers = purged.filter(({ name }) => directories.includes(name));
  problems.push(...leftovers.map(({ name }) => createIncompletePurgeProblem(name)), ...interrupted);

  const releases = selectReleases(snapshots);
  const currentName = index && getDefaultEntry(index)?.snapshot;
  return {
    index,
    indexBytes,
    snapshots,
    releases,
    current: releases.find(({ name }) => name === currentName),
    purged,
    problems,
  };
}

/** For each version, the last of its snapshots that is not withdrawn, else the last. */
function selectReleases(snapshots: PublishedSnapshot[]): PublishedSnapshot[] {
  return [...Map.groupBy(snapshots, ({ version }) => version).values()]
    .flatMap((group) => group.findLast(({ withdrawn }) => !withdrawn) ?? group.slice(-1))
    .sort((a, b) => compareVersions(a.version, b.version));
}

function compareIndex(actual: CatalogIndex, expected: CatalogIndex): string[] {
  return [
    ...expected.catalogs.flatMap((entry, index) => {
      if (entry.snapshot === expected.catalogs[index - 1]?.snapshot) return [`It lists ${entry.snapshot} twice.`];
      if (isDeepStrictEqual(entry, actual.catalogs[index])) return [];
      return [`Entry ${index + 1} should be ${JSON.stringify(entry)}.`];
    }),
    ...actual.catalogs.slice(expected.catalogs.length).map(({ snapshot }) => `No file supports its entry ${snapshot}.`),
    ...(['currentStable', 'currentDraft', 'formatVersion', '$schema'] as const)
      .filter((member) => actual[member] !== expected[member])
      .map(
        (member) =>
          `${member} is ${JSON.stringify(actual[member])}, and should be ${JSON.stringify(expected[member])}.`,
      ),
  ];
}

/** mcpdesc.org's index has its own order and members, so only what a client relies on is compared. */
function compareForeignIndex(
  { catalogs }: CatalogIndex,
  snapshots: PublishedSnapshot[],
  withdrawals: WithdrawalRecord[],
): string[] {
  const expected = buildCatalogIndex(snapshots, withdrawals).catalogs;
  return catalogs.flatMap((actual) => {
    const entry = expected.find(({ snapshot }) => snapshot === actual.snapshot);
    return (['status', 'withdrawn'] as const)
      .filter((member) => !isDeepStrictEqual(actual[member], entry?.[member]))
      .map((member) => `"${member}" of ${actual.snapshot} should be ${JSON.stringify(entry?.[member]) ?? 'absent'}.`);
  });
}

function hasRecordsOnly({ manifest }: PublishedSnapshot): boolean {
  return isRecordsOnly(manifest);
}

function createMissingEntryProblem(name: string): Problem {
  return createProblem(
    'index entry is missing',
    `${snapshotsDirectory}/${name} is a snapshot that the index does not list.`,
    `run rule-catalog reindex. If ${name} was never released, delete its directory instead.`,
    { file: indexPath },
  );
}

function createIncompletePurgeProblem(name: string): Problem {
  return createProblem(
    'purged snapshot still has files',
    `The index lists ${name} as purged, and a build would deploy this directory.`,
    `delete the directory, or run rule-catalog withdraw ${name} --purge again.`,
    { file: `${snapshotsDirectory}/${name}` },
  );
}

function createInterruptedWarning(name: string): Problem {
  return createWarning(
    'publish was interrupted',
    `The index does not list ${name} yet, so it does not count as published.`,
    `run rule-catalog publish ${name} again.`,
    { file: `${snapshotsDirectory}/${name}` },
  );
}
