import type { Catalog } from '../catalog/catalog.js';
import { type Diff, diffSnapshots } from '../snapshot/diff.js';
import { collectReplays } from '../snapshot/release-comparison.js';
import { nextName, type Replay } from '../snapshot/snapshot.js';
import { readPublishedHistory } from '../store/history.js';
import { readLocalIndex } from '../store/snapshot-directory.js';
import { assertNoErrors, createWarning, type Problem, ProblemError } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import { RunCache } from '../verify/run-cache.js';
import { createResolvedSnapshot, type ResolvedSnapshot, resolveSnapshot } from './resolve-snapshot.js';

export interface DiffRequest {
  root: string;
  /** Each is a snapshot's name, `next`, or the URL of a manifest. */
  from: string;
  to: string;
  progress?: Progress;
}

export interface DiffReport {
  diff: Diff;
  /** Warnings. */
  problems: Problem[];
}

/** Compares two snapshots. Against `next`, it also runs the examples of `from` on the working tree's validator. */
export async function compareSnapshots({ root, from, to, progress }: DiffRequest): Promise<DiffReport> {
  const options = { progress, runCache: new RunCache() };
  const resolveSide = async (name: string): Promise<{ side: ResolvedSnapshot; catalog?: Catalog }> =>
    name === nextName ? resolveWorkingTree(root, options) : { side: await resolveSnapshot(root, name) };
  const { side: earlier } = await resolveSide(from);
  const { side: later, catalog } = await resolveSide(to);
  if (from === nextName) return { diff: diffSnapshots(earlier, later), problems: [] };

  const entries = (await readLocalIndex(root))?.catalogs ?? [];
  const isPublishedHere = ({ sha256 }: ResolvedSnapshot) => entries.some((entry) => entry.sha256 === sha256);
  if (!catalog) {
    const replays = isPublishedHere(later) ? await readStoredReplays(root, earlier, later) : undefined;
    return { diff: diffSnapshots(earlier, later, replays), problems: [] };
  }
  // A linter may execute an example's companion files and options, so a downloaded snapshot is never run.
  if (!earlier.snapshot || !isPublishedHere(earlier)) {
    return { diff: diffSnapshots(earlier, later), problems: [createNoReplayWarning(earlier)] };
  }
  const { replayExamples } = await import('../verify/replay.js');
  return {
    diff: diffSnapshots(earlier, later, [await replayExamples(catalog, earlier.snapshot, options)]),
    problems: [],
  };
}

async function resolveWorkingTree(
  root: string,
  options: { progress?: Progress; runCache: RunCache },
): Promise<{ side: ResolvedSnapshot; catalog: Catalog }> {
  const { checkCatalog } = await import('./check.js');
  const { snapshot, catalog, problems } = await checkCatalog({ root, ...options });
  if (!snapshot || !catalog) throw new ProblemError(problems);
  return { side: createResolvedSnapshot(snapshot), catalog };
}

/** Includes the replays of the releases in between, so that a stricter check in any of them is reported. */
async function readStoredReplays(root: string, earlier: ResolvedSnapshot, later: ResolvedSnapshot): Promise<Replay[]> {
  const { releases, problems } = await readPublishedHistory(root);
  assertNoErrors(problems);
  const getVersion = ({ name, snapshot }: ResolvedSnapshot) => snapshot?.name ?? name;
  const readReplays = (version: string) =>
    releases.find((release) => release.version === version)?.readSnapshot().replays;
  return collectReplays(getVersion(earlier), getVersion(later), readReplays);
}

function createNoReplayWarning({ name, snapshot }: ResolvedSnapshot): Problem {
  const details = [
    snapshot ? `${name} is not one of this catalog’s published snapshots.` : `${name} stores no example text.`,
    'A check that became stricter with no edit to its record is not detected.',
  ];
  return createWarning(
    'examples were not replayed',
    details,
    'compare with a snapshot that publish wrote in this catalog.',
  );
}
