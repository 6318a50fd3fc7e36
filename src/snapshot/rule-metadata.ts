import type { RuleRecord } from './record.js';
import { type Severity, severities } from './result.js';
import type { SnapshotRule } from './snapshot.js';

export const ruleFlags = ['recommended', 'fixable', 'suggestions', 'deprecated'] as const;
export type RuleFlag = (typeof ruleFlags)[number];

export function getRuleFlags(record: RuleRecord): RuleFlag[] {
  return ruleFlags.filter((flag) => record[flag]);
}

/**
 * Returns the severities that users get, most serious first: the recommended one, else those of the linter's configs,
 * else those of the examples. A rule that no config enables has none, since its examples show only the test config's.
 */
export function getRuleSeverities({
  record,
  examples = [],
}: Pick<SnapshotRule, 'record'> & Partial<Pick<SnapshotRule, 'examples'>>): Severity[] {
  if (typeof record.recommended === 'string') return [record.recommended];
  if (record.recommended === false) return [];
  const outcomes = record.configs
    ? Object.values(record.configs)
    : (examples.length > 0 ? examples : (record.fixtures ?? [])).map(({ outcome }) => outcome);
  return severities.filter((severity) => outcomes.includes(severity));
}
