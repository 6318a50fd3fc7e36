/** The heading of each kind of change, in display order. */
export const changeHeadings = {
  added: 'Added',
  renamed: 'Renamed',
  retired: 'Retired',
  restored: 'Restored',
  removed: 'Removed',
  severity: 'Severity',
  requirement: 'Requirement level',
  applicability: 'Applicability',
  outcome: 'Example outcomes',
  wording: 'Wording',
  examples: 'Examples',
  details: 'Other details',
} as const;

export type ChangeKind = keyof typeof changeHeadings;

export interface RuleChange {
  kind: ChangeKind;
  /** Whether it can make valid input invalid. If the snapshots do not show that, it counts as breaking. */
  breaking: boolean;
  /** One sentence of plain text. */
  summary: string;
  /** The record's field, or for applicability the dimension. */
  field?: string;
  /** The old and new id, severity, state, outcome or text, if the change has them. */
  before?: string;
  after?: string;
}

export interface Change extends RuleChange {
  /** The rule's id in the later snapshot. For a removed rule, its id in the earlier one. */
  rule: string;
  title: string;
}

/** Groups `changes` by kind, in display order. Kinds without a change are omitted. */
export function groupChangesByKind(changes: readonly Change[]): [ChangeKind, Change[]][] {
  const kinds = Object.keys(changeHeadings);
  return [...Map.groupBy(changes, ({ kind }) => kind)].sort(([a], [b]) => kinds.indexOf(a) - kinds.indexOf(b));
}
