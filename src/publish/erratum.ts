import { stringify } from 'safe-stable-stringify';
import { isRecordsOnly } from '../snapshot/manifest.js';
import type { PublishedHistory, PublishedSnapshot } from '../snapshot/published.js';
import type { RuleRecord } from '../snapshot/record.js';
import type { Snapshot, SnapshotRule } from '../snapshot/snapshot.js';
import type { Status } from '../snapshot/status.js';
import { compareVersions, stripBuildMetadata } from '../snapshot/versions.js';
import { createProblem, type Problem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import { summarizeExample } from './example-summary.js';

/** The members of a record that hold prose, at any depth. */
const wordingMembers = new Set([
  ...['title', 'summary', 'description', 'descriptionFile', 'notes', 'keywords', 'message', 'label', 'reference'],
  ...['behavior', 'conflict', 'authority', 'rationale', 'reviewTrigger'],
]);

/** Returns the release that the erratum `name` corrects. Throws if there is none, or `status` differs from its own. */
export function findCorrectedRelease(name: string, { releases }: PublishedHistory, status?: Status): PublishedSnapshot {
  const version = stripBuildMetadata(name);
  const release = releases.find((candidate) => candidate.version === version);
  if (!release || release.withdrawn) {
    const details = `The build metadata in ${name} makes it an erratum of ${version}, which is ${release ? 'withdrawn' : 'not published'}.`;
    const hint = 'publish a new version, without "+". An erratum corrects the wording of a published version.';
    throw new ProblemError([createProblem('nothing to correct', details, hint)]);
  }
  if (status !== undefined && status !== release.status) {
    const details = `${version} has the status ${release.status}, and not ${status}.`;
    throw new ProblemError([createProblem('an erratum cannot change the status', details, 'omit --status.')]);
  }
  return release;
}

/** Checks that `snapshot` differs from `corrected` in wording alone, and that `name` sorts after its other errata. */
export function checkErratum(
  name: string,
  snapshot: Snapshot,
  corrected: PublishedSnapshot,
  { index }: PublishedHistory,
): Problem[] {
  const latest = index?.catalogs.findLast(
    (entry) => stripBuildMetadata(entry.snapshot) === corrected.version,
  )?.snapshot;
  if (latest !== undefined && compareVersions(name, latest) < 0) {
    const details = `${name} sorts before ${latest}, so it would never be shown or pinned.`;
    return [createProblem('erratum is out of order', details, `use a name that sorts after ${latest}.`)];
  }

  const original = corrected.readSnapshot();
  const hasDetails = !isRecordsOnly(corrected.manifest);
  const hint = `publish a new version, or make the correction on a checkout of the rules of ${corrected.version}.`;
  const createErratumProblem = (details: string, rule?: SnapshotRule) => ({
    ...createProblem('erratum changes more than wording', details, hint, rule?.origin),
    rule: rule?.record.id,
  });

  const originals = new Map(original.rules.map((rule) => [rule.record.id, rule]));
  const problems = snapshot.rules.flatMap((rule) => {
    const { id } = rule.record;
    const before = originals.get(id);
    originals.delete(id);
    if (!before) return createErratumProblem(`${id} is not in ${corrected.name}.`, rule);
    const members = findChangedMembers(getRuleBehavior(before, hasDetails), getRuleBehavior(rule, hasDetails));
    if (members.length === 0) return [];
    return createErratumProblem(`${id} differs from ${corrected.name} in ${formatList(members)}.`, rule);
  });
  if (originals.size > 0)
    problems.push(createErratumProblem(`The working tree lacks ${formatList([...originals.keys()])}.`));

  const members = hasDetails ? findChangedMembers(getCatalogStructure(original), getCatalogStructure(snapshot)) : [];
  if (members.length > 0)
    problems.push(createErratumProblem(`The catalog differs from ${corrected.name} in ${formatList(members)}.`));
  return problems;
}

function getRuleBehavior({ record, page, examples }: SnapshotRule, hasDetails: boolean): Record<string, unknown> {
  return { ...omitWording(record), page, ...(hasDetails && { examples: examples.map(summarizeExample) }) };
}

/** `fixtures` and `defaultOptions` hold the validator's input, in which a member such as `message` is not wording. */
function omitWording({ fixtures, defaultOptions, path: _path, ...record }: RuleRecord): Record<string, unknown> {
  const text = JSON.stringify(record, (key, value) => (wordingMembers.has(key) && isProse(value) ? undefined : value));
  return { ...JSON.parse(text), defaultOptions, fixtures: fixtures?.map(({ title: _title, ...fixture }) => fixture) };
}

function isProse(value: unknown): boolean {
  return [value].flat().every((item) => typeof item === 'string');
}

function getCatalogStructure({ dimensions, documents, uncheckedRequirements }: Snapshot): Record<string, unknown> {
  return {
    dimensions: dimensions.map(({ key, values }) => [key, values]),
    'specification files and anchors': documents.map(({ page, requirements }) => [page, requirements]),
    uncheckedRequirements: uncheckedRequirements.map(({ requirement }) => [requirement.location, requirement.reason]),
  };
}

function findChangedMembers(before: Record<string, unknown>, after: Record<string, unknown>): string[] {
  return Object.keys({ ...before, ...after }).filter((key) => stringify(before[key]) !== stringify(after[key]));
}
