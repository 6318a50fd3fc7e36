import type { PublishedSnapshot } from './published.js';
import { nextName, type Replay } from './snapshot.js';
import type { Status } from './status.js';
import { compareVersions, isVersion } from './versions.js';

/**
 * Finds the release that `version` is compared with: the highest one below it that is not withdrawn. If `status` is
 * stable, that release must be stable too, because its users never saw the pre-releases in between.
 *
 * @param releases Lowest version first.
 */
export function findPreviousRelease<Release extends Pick<PublishedSnapshot, 'version' | 'status' | 'withdrawn'>>(
  releases: readonly Release[],
  { version, status }: { version: string; status?: Status },
): Release | undefined {
  return releases.findLast(
    (release) =>
      !release.withdrawn &&
      (status !== 'stable' || release.status === 'stable') &&
      (version === nextName || compareVersions(release.version, version) < 0),
  );
}

/**
 * Collects the stored replays that lead from the version `from` to the version `to`, oldest first. Each step takes the
 * replay that reaches furthest back without passing `from`.
 */
export function collectReplays(
  from: string,
  to: string,
  getReplays: (version: string) => Replay[] | undefined,
): Replay[] {
  const [step] = (getReplays(to) ?? [])
    .filter(({ snapshot }) => isVersion(snapshot) && isVersion(from) && isVersion(to))
    .filter(({ snapshot }) => compareVersions(snapshot, from) >= 0 && compareVersions(snapshot, to) < 0)
    .sort((a, b) => compareVersions(a.snapshot, b.snapshot));
  if (!step) return [];
  return step.snapshot === from ? [step] : [...collectReplays(from, step.snapshot, getReplays), step];
}
