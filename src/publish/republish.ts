import { isDeepStrictEqual } from 'node:util';
import { diffSnapshots } from '../snapshot/diff.js';
import { getExtraMembers, isRecordsOnly, type Manifest } from '../snapshot/manifest.js';
import type { PublishedSnapshot } from '../snapshot/published.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { snapshotsDirectory } from '../store/snapshot-directory.js';
import { createProblem, type Problem } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import { summarizeExample } from './example-summary.js';
import { formatCanonicalJson } from './serialization.js';

/** Returns no problem if `snapshot` has the content of `existing`. The commit and this tool's version may differ. */
export function checkRepublish(existing: PublishedSnapshot, snapshot: Snapshot, manifest: Manifest): Problem[] {
  const details = findDifferences(existing, snapshot, manifest);
  if (details.length === 0) return [];
  const hint =
    'tools may have pinned it, so it never changes. Publish this under a new version, or as an erratum if only wording changed.';
  const file = `${snapshotsDirectory}/${existing.name}`;
  return [createProblem(`${existing.name} is already published`, details, hint, { file })];
}

function findDifferences(existing: PublishedSnapshot, snapshot: Snapshot, manifest: Manifest): string[] {
  const previous = existing.manifest;
  if (existing.name !== manifest.snapshot) return [`Many file systems cannot tell ${manifest.snapshot} from it.`];
  if (isRecordsOnly(previous)) return ['It was published in mcpdesc.org’s format.'];
  const differences: string[] = [];
  if (previous.status !== manifest.status)
    differences.push(`Its status is ${previous.status}, and not ${manifest.status}.`);
  if (previous.catalog.url !== manifest.catalog.url) differences.push('It was published with another publicUrl.');
  if (!isDeepStrictEqual(getExtraMembers(previous), getExtraMembers(manifest))) {
    differences.push('It was published with other extra manifest members.');
  }
  const published = existing.readSnapshot();
  if (serializeContent(published) !== serializeContent(snapshot)) {
    const rules = [...new Set(diffSnapshots(published, snapshot).changes.map(({ rule }) => rule))];
    differences.push(
      rules.length > 0
        ? `The working tree differs from it in ${formatList(rules)}.`
        : 'The working tree differs from it in the config, the specification, evidence or a diagnostic.',
    );
  }
  return differences;
}

/** Omits source locations, so a record that only moved is unchanged, and what is derived from other members. */
function serializeContent({ rules, replays: _replays, ...snapshot }: Snapshot): string {
  const contents = rules.map(({ record, page, requiredBy, basedOn, examples }) => ({
    record,
    page,
    requiredBy,
    basedOn,
    examples: examples.map(summarizeExample),
    messages: examples.map(({ findings }) => findings.map(({ diagnostic }) => diagnostic.message)),
  }));
  return formatCanonicalJson({ ...snapshot, rules: contents }, 0);
}
