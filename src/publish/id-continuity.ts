import { isRecordsOnly } from '../snapshot/manifest.js';
import type { PublishedSnapshot } from '../snapshot/published.js';
import { getRuleNames, type RuleRecord } from '../snapshot/record.js';
import { indexRulesByName, type Snapshot } from '../snapshot/snapshot.js';
import { compareVersions } from '../snapshot/versions.js';
import { createProblem, type Problem, type SourceLocation } from '../support/problem.js';

/**
 * Checks that every published id still resolves to its rule. `candidate` must have the ids of all lower versions. A
 * late patch need not have those of higher versions, but the ids that it shares with them must mean the same rule.
 */
export function checkIdContinuity(candidate: Snapshot, releases: readonly PublishedSnapshot[]): Problem[] {
  const problems = new Map<string, Problem>();
  const current = indexRulesByName(candidate.rules);
  for (const release of selectBindingReleases(releases)) {
    const other = { name: release.version, rules: release.readRecords().map((record) => ({ record })) };
    const isEarlier = compareVersions(other.name, candidate.name) < 0;
    const [earlier, later] = isEarlier ? [other, candidate] : [candidate, other];
    const laterRules = indexRulesByName(later.rules);
    let locateEarlierRule: ((id: string) => SourceLocation) | undefined;

    for (const { record } of earlier.rules) {
      const names = getRuleNames(record);
      const successor = names.map((name) => laterRules.get(name)?.record).find(Boolean);
      for (const name of names) {
        const resolved = laterRules.get(name)?.record;
        if (!resolved && isEarlier) {
          locateEarlierRule ??= createRuleLocator(release);
          const location = (successor && current.get(successor.id)?.origin) ?? locateEarlierRule(record.id);
          problems.set(name, { ...createMissingIdProblem(name, record, earlier.name, successor), ...location });
        }
        if (resolved && successor && resolved !== successor) {
          const details = `${name} resolves to ${record.id} in ${earlier.name}. In ${later.name} it resolves to ${resolved.id}, although that rule continues as ${successor.id}.`;
          const hint = `links to ${name} must always reach the same rule, so keep it with the rule that it was published with.`;
          problems.set(
            name,
            createProblem('published id passes to another rule', details, hint, current.get(name)?.origin),
          );
        }
      }
    }
  }
  return [...problems].map(([rule, problem]) => ({ ...problem, rule }));
}

/** A withdrawn release reserves no id. mcpdesc.org's format has no aliases, so only its latest release reserves any. */
function selectBindingReleases(releases: readonly PublishedSnapshot[]): PublishedSnapshot[] {
  const active = releases.filter(({ withdrawn }) => !withdrawn);
  const latestRecordsOnly = active.findLast(({ manifest }) => isRecordsOnly(manifest));
  return active.filter((release) => !isRecordsOnly(release.manifest) || release === latestRecordsOnly);
}

function createRuleLocator(release: PublishedSnapshot): (id: string) => SourceLocation {
  const files = new Map(release.readSnapshot().rules.map(({ record, origin }) => [record.id, origin.file]));
  return (id) => ({ file: files.get(id) || undefined });
}

function createMissingIdProblem(
  name: string,
  { id, title }: RuleRecord,
  version: string,
  successor?: RuleRecord,
): Problem {
  const role = name === id ? 'a rule' : `an alias of ${id}`;
  const details = `${name} is ${role} in ${version}, and tools may link to it. No rule has that id or alias now.`;
  const alias = `aliases: [${JSON.stringify(name)}]`;
  const retired = `{ id: ${JSON.stringify(id)}, title: ${JSON.stringify(title)}, status: retired${name === id ? '' : `, ${alias}`} }`;
  const hint = successor
    ? `add ${alias} to ${successor.id}.`
    : `to rename it, add ${alias} to the rule that replaced it. To retire it, keep this record:\n${retired}`;
  return createProblem('published id is gone', details, hint);
}
