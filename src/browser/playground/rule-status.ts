import type { RuleReference } from '../../render/html/index/rule-list.js';
import { getDimensionValues, type RuleResult } from '../../snapshot/result.js';
import type { Dimension } from '../../snapshot/snapshot.js';
import type { PlaygroundResult } from './validator-worker.js';

/** `silent` means that the validator returned no diagnostic and no result for the rule. It does not imply a pass. */
export type PlaygroundRuleStatus = RuleResult['status'] | 'info' | 'silent';

/** Maps each status to rule ids, and each id to the dimension values and reasons that the validator returned. */
export type RulesByStatus = Map<PlaygroundRuleStatus, Map<string, Set<string>>>;

/** Groups rules by their entry in `results`. A rule without an entry is grouped by the severity of its diagnostics. */
export function groupRulesByStatus(
  { diagnostics, results }: PlaygroundResult,
  rules: ReadonlyMap<string, RuleReference>,
  dimensions: readonly Dimension[],
  selectedRule: string,
): RulesByStatus {
  const grouped: RulesByStatus = new Map();
  const resolveId = (name: string): string => rules.get(name)?.id ?? name;
  const addRule = (status: PlaygroundRuleStatus, name: string, details: string[] = []): void => {
    const group = grouped.get(status) ?? new Map<string, Set<string>>();
    grouped.set(status, group.set(resolveId(name), new Set([...(group.get(resolveId(name)) ?? []), ...details])));
  };

  for (const result of results) {
    const values = dimensions.flatMap(({ resultKey }) => (resultKey ? getDimensionValues(result, resultKey) : []));
    addRule(result.status, result.rule, result.reason ? [...values, result.reason] : values);
  }
  const idsWithResult = new Set(results.map(({ rule }) => resolveId(rule)));
  for (const { rule, severity } of diagnostics.map(({ diagnostic }) => diagnostic)) {
    if (!idsWithResult.has(resolveId(rule))) addRule(severity === 'error' ? 'failed' : severity, rule);
  }
  const reportedIds = new Set([...grouped.values()].flatMap((group) => [...group.keys()]));
  const enabledIds = selectedRule ? [selectedRule] : Array.from(rules.values(), ({ id }) => id);
  for (const id of enabledIds) if (!reportedIds.has(id)) addRule('silent', id);
  return grouped;
}

/**
 * True if errors kept some rules from running: the validator says so, or it reports an error that belongs to no rule,
 * such as a syntax error. A rule that was skipped for an unrelated reason does not count.
 */
export function hasPendingChecks(
  { diagnostics, results }: PlaygroundResult,
  rules: ReadonlyMap<string, unknown>,
): boolean {
  const errors = diagnostics.filter(({ diagnostic }) => diagnostic.severity === 'error');
  const skipped = results.filter(({ status }) => status === 'not-evaluated');
  return (
    errors.length > 0 &&
    (skipped.some(({ reason }) => !reason || /earlier|error|fail|invalid|pars|syntax/i.test(reason)) ||
      (results.length === 0 && errors.every(({ diagnostic }) => !rules.has(diagnostic.rule))))
  );
}
