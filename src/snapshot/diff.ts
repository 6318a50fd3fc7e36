import { groupByKeys } from '../support/collections.js';
import { formatList } from '../support/text/format.js';
import type { Change, RuleChange } from './change.js';
import type { ComparedRule } from './example-fixtures.js';
import { getRuleNames } from './record.js';
import { describeAddedRule, diffRule } from './rule-changes.js';
import { indexRulesByName, type Replay, type Snapshot } from './snapshot.js';
import { stripBuildMetadata } from './versions.js';

/** A snapshot, a downloaded catalog that contains one, or a catalog that has only records. */
export interface ComparedSnapshot extends Pick<Snapshot, 'name' | 'replays'> {
  rules: readonly ComparedRule[];
  snapshot?: Pick<Snapshot, 'replays'>;
}

export interface Diff {
  from: string;
  to: string;
  /** Whether any change can make valid input invalid. */
  breaking: boolean;
  /** In the order of the later snapshot's rules. Removed rules come last. */
  changes: Change[];
}

/**
 * Lists the changes from `from` to `to`. A rule is followed through its aliases.
 *
 * @param replays Results of running earlier examples on a later validator. The default is what `to` stores for `from`.
 */
export function diffSnapshots(
  from: ComparedSnapshot,
  to: ComparedSnapshot,
  replays = findStoredReplays(from, to),
): Diff {
  const laterRules = indexRulesByName(to.rules);
  const { previousRules, removed } = matchRules(from.rules, laterRules);
  const replayed = Map.groupBy(replays.flatMap(describeReplay), ({ rule }) => laterRules.get(rule));
  const attachRule = ({ record }: ComparedRule, change: RuleChange): Change => ({
    rule: record.id,
    title: record.title,
    ...change,
  });
  const changes = [
    ...to.rules.flatMap((rule) => {
      const previous = previousRules.get(rule);
      const outcomes = replayed.get(rule)?.map(({ change }) => change) ?? [];
      return (previous ? diffRule(previous, rule, outcomes) : [describeAddedRule(rule)]).map((change) =>
        attachRule(rule, change),
      );
    }),
    ...removed.map((rule) =>
      attachRule(rule, { kind: 'removed', breaking: false, summary: 'No longer in the catalog.' }),
    ),
  ];
  return { from: from.name, to: to.name, breaking: changes.some(({ breaking }) => breaking), changes };
}

function findStoredReplays(from: ComparedSnapshot, to: ComparedSnapshot): readonly Replay[] {
  return (to.snapshot ?? to).replays?.filter(({ snapshot }) => snapshot === stripBuildMetadata(from.name)) ?? [];
}

/** One change for each rule and pair of outcomes, however many examples show it. */
function describeReplay({ snapshot, changes }: Replay): { rule: string; change: RuleChange }[] {
  const groups = groupByKeys(changes, ({ rule, before, after }) => [JSON.stringify([rule, before, after])]);
  return Array.from(groups.values(), (group) => {
    const [{ rule, before, after }] = group;
    const names = [...new Set(group.map(({ example }) => `"${example}"`))];
    const subject = `the ${snapshot} example${names.length === 1 ? '' : 's'} ${formatList(names, 'and', 3)}`;
    const summary = `On the later validator, ${subject} went from ${before} to ${after}.`;
    const breaking = before !== 'error' && (after === 'error' || after === 'unchecked');
    return { rule, change: { kind: 'outcome', breaking, summary, before, after } };
  });
}

/** Maps each later rule to the earlier rules that it continues: several after a merge, the one with its id first. */
function matchRules(
  earlierRules: readonly ComparedRule[],
  laterRules: ReadonlyMap<string, ComparedRule>,
): { previousRules: Map<ComparedRule, ComparedRule[]>; removed: ComparedRule[] } {
  const previousRules = new Map<ComparedRule, ComparedRule[]>();
  const removed: ComparedRule[] = [];
  for (const rule of earlierRules) {
    // The rule's own aliases match it when `from` is the later version.
    const successor = getRuleNames(rule.record)
      .map((name) => laterRules.get(name))
      .find(Boolean);
    if (!successor) {
      removed.push(rule);
      continue;
    }
    const others = previousRules.get(successor) ?? [];
    previousRules.set(successor, successor.record.id === rule.record.id ? [rule, ...others] : [...others, rule]);
  }
  return { previousRules, removed };
}
