import stringify from 'safe-stable-stringify';
import { formatList } from '../support/text/format.js';
import { diffApplicability } from './applicability-changes.js';
import type { RuleChange } from './change.js';
import { diffExamples } from './example-changes.js';
import { type ComparedRule, getDeclaredExamples } from './example-fixtures.js';
import type { RuleRecord } from './record.js';
import { type Severity, severities } from './result.js';

const wordingFields = ['title', 'summary', 'description', 'notes'] as const;
/** Fields with a change kind of their own, or with no meaning to a reader. Any other field is a detail. */
const separateFields = [
  'id',
  'aliases',
  'fixtures',
  'requirement',
  'applicability',
  'descriptionFile',
  ...wordingFields,
];

export function describeAddedRule(rule: ComparedRule): RuleChange {
  if (isRetired(rule)) return { kind: 'added', breaking: false, summary: 'Added as a retired rule.' };
  const shown = getDeclaredSeverities(rule);
  const summary = shown.length > 0 ? `Added, with severity ${formatList(shown)}.` : 'Added.';
  return { kind: 'added', breaking: canReject(rule), summary };
}

/**
 * Compares `rule` with the first of `previousRules`, the earlier rules that it continues.
 *
 * @param replayed The outcome changes that running earlier examples on the later validator found for this rule.
 */
export function diffRule(
  previousRules: readonly ComparedRule[],
  rule: ComparedRule,
  replayed: RuleChange[],
): RuleChange[] {
  const [previous] = previousRules;
  if (!previous) return [];
  if (previous === rule && previousRules.length === 1) return replayed;
  return [
    ...diffIds(previousRules, rule),
    ...diffBehavior(previous, rule, replayed),
    ...diffWording(previous.record, rule.record),
    ...diffDetails(previous, rule, previousRules),
  ];
}

/** The severities that the examples of `rule` declare, most severe first. It also works on a record alone. */
export function getDeclaredSeverities(rule: ComparedRule): Severity[] {
  const outcomes = getDeclaredExamples(rule).map(({ fixture }) => fixture.outcome);
  return severities.filter((severity) => outcomes.includes(severity));
}

function diffIds(previousRules: readonly ComparedRule[], rule: ComparedRule): RuleChange[] {
  const after = rule.record.id;
  const isMerge = previousRules.length > 1;
  return previousRules
    .filter(({ record }) => record.id !== after)
    .map((previous) => {
      const before = previous.record.id;
      // What the merged rule reported as a warning may now be an error.
      const breaking = isMerge && !isRetired(previous) && !isRetired(rule) && !canReject(previous) && canReject(rule);
      return {
        kind: 'renamed',
        breaking,
        summary: isMerge ? `Merged ${before}.` : `Renamed from ${before}.`,
        before,
        after,
      };
    });
}

function diffBehavior(earlier: ComparedRule, later: ComparedRule, replayed: RuleChange[]): RuleChange[] {
  if (isRetired(later)) {
    const { replacedBy } = later.record;
    const summary = replacedBy ? `Retired in favor of ${replacedBy}.` : 'Retired.';
    return isRetired(earlier) ? [] : [{ kind: 'retired', breaking: false, summary, after: replacedBy }];
  }
  if (isRetired(earlier)) return [{ kind: 'restored', breaking: canReject(later), summary: 'No longer retired.' }];

  const declared = diffExamples(earlier, later);
  const isDeclared = ({ before, after }: RuleChange) =>
    declared.some((change) => change.before === before && change.after === after);
  const exampleChanges = [...declared, ...replayed.filter((change) => !isDeclared(change))];
  // An example that moves between two severities is part of the rule's severity change, and not a second change.
  const severityChange = diffSeverities(earlier, later);
  const included = severityChange
    ? exampleChanges.filter(({ before, after }) => isSeverity(before) && isSeverity(after))
    : [];
  return [
    ...(severityChange
      ? [{ ...severityChange, breaking: [severityChange, ...included].some(({ breaking }) => breaking) }]
      : []),
    ...diffRequirement(earlier.record, later.record),
    ...diffApplicability(earlier.record, later.record, canReject(later)),
    ...exampleChanges.filter((change) => !included.includes(change)),
  ];
}

function diffSeverities(earlier: ComparedRule, later: ComparedRule): RuleChange | undefined {
  const [previous, current] = [getDeclaredSeverities(earlier), getDeclaredSeverities(later)];
  const [before, after] = [formatList(previous) || 'not shown', formatList(current) || 'not shown'];
  if (before === after) return undefined;
  const breaking = current.includes('error') && !previous.includes('error');
  return { kind: 'severity', breaking, summary: `Severity went from ${before} to ${after}.`, before, after };
}

function diffRequirement({ requirement: before }: RuleRecord, { requirement: after }: RuleRecord): RuleChange[] {
  if (before === after) return [];
  const summary = `Requirement level went from ${before ?? 'none'} to ${after ?? 'none'}.`;
  return [{ kind: 'requirement', breaking: before !== undefined && after === 'must', summary, before, after }];
}

function diffWording(earlier: RuleRecord, later: RuleRecord): RuleChange[] {
  return wordingFields
    .filter((field) => earlier[field] !== later[field])
    .map((field) => {
      const [before, after] = [earlier[field], later[field]];
      const verb = before === undefined ? 'Added' : after === undefined ? 'Removed' : 'Reworded';
      return { kind: 'wording', breaking: false, summary: `${verb} the ${field}.`, field, before, after };
    });
}

function diffDetails(earlier: ComparedRule, later: ComparedRule, previousRules: readonly ComparedRule[]): RuleChange[] {
  const [before, after] = [earlier.record, later.record];
  const ignored = [...separateFields, ...(isRetired(earlier) === isRetired(later) ? [] : ['status', 'replacedBy'])];
  const fields = Object.keys({ ...before, ...after })
    .filter(
      (field) =>
        !ignored.includes(field) && stringify(Reflect.get(before, field)) !== stringify(Reflect.get(after, field)),
    )
    .sort();
  // The alias that a rename or a merge adds is already reported as that.
  const ids = [after.id, ...previousRules.map(({ record }) => record.id)];
  const getOtherAliases = ({ aliases = [] }: RuleRecord) => aliases.filter((id) => !ids.includes(id)).sort();
  if (stringify(getOtherAliases(before)) !== stringify(getOtherAliases(after))) fields.push('aliases');
  if (fields.length === 0) return [];
  const breaking = getErrorConfigs(after).some((config) => !getErrorConfigs(before).includes(config));
  return [{ kind: 'details', breaking, summary: `Changed ${formatList(fields)}.` }];
}

/** The names of the linter's shared configs that enable the rule as an error. */
function getErrorConfigs({ configs = {}, recommended }: RuleRecord): string[] {
  const levels = { ...(recommended && { recommended: recommended === true ? 'error' : recommended }), ...configs };
  return Object.entries(levels).flatMap(([config, severity]) => (severity === 'error' ? config : []));
}

/** Without a failing example, only a requirement level below `must` shows that a rule reports no errors. */
function canReject(rule: ComparedRule): boolean {
  const shown = getDeclaredSeverities(rule);
  return shown.length > 0 ? shown.includes('error') : (rule.record.requirement ?? 'must') === 'must';
}

function isSeverity(outcome: string | undefined): boolean {
  return severities.some((severity) => severity === outcome);
}

function isRetired({ record }: ComparedRule): boolean {
  return record.status === 'retired';
}
