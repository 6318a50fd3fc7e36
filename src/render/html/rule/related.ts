import type { SnapshotRule } from '../../../snapshot/snapshot.js';
import { getRequirementLinks, type SnapshotView } from '../../snapshot-view.js';
import { sliceAround } from '../sidebar.js';

const maxRelatedCount = 6;

/**
 * Returns related rules in order of relevance: the successor, rules named in the text, predecessors, rules that check
 * the same requirement, and rules with the same id prefix.
 */
export function findRelatedRules(snapshotView: SnapshotView, rule: SnapshotRule, position: number): SnapshotRule[] {
  const { id, replacedBy, description, summary, notes } = rule.record;
  const named = Array.from([description, summary, notes].join('\n').matchAll(/`([^`\n]+)`/g), ([, name]) => name);
  const prefix = getIdPrefix(id);
  const candidates = new Set([
    ...[replacedBy, ...named].flatMap((name) => (name && snapshotView.findRule(name)) || []),
    ...snapshotView.findPredecessors(rule).slice(0, maxRelatedCount),
    ...getRequirementLinks(rule).flatMap((link) =>
      link.anchor ? snapshotView.findRulesByRequirement(link).slice(0, maxRelatedCount) : [],
    ),
    ...sliceAround(snapshotView.snapshot.rules, position).filter(
      ({ record }) => prefix && record.id.startsWith(prefix) && getIdPrefix(record.id) === prefix,
    ),
  ]);
  candidates.delete(rule);
  return [...candidates].slice(0, maxRelatedCount);
}

/** A one-segment prefix, as in `eslint/no-eval`, is a namespace and implies no relation. */
function getIdPrefix(id: string): string | undefined {
  return id.match(/^(.+[./].+)[./][^./]+$/)?.[1];
}
