import type { LoadedExample } from '../catalog/catalog.js';
import { type Diagnostic, getDimensionValues, type RuleResult, type Severity } from '../snapshot/result.js';
import type { Dimension } from '../snapshot/snapshot.js';
import { formatList } from '../support/text/format.js';
import type { AdapterFailure } from './adapters/adapter.js';
import { describeLocation, getFragmentRelation } from './fragment-relation.js';
import type { DiagnosticsByRule } from './result-normalizer.js';

export type Verdict = { kind: 'verified' } | UnverifiedVerdict;

export interface UnverifiedVerdict {
  kind: 'unconfirmed' | 'wrong' | 'could-not-check';
  /** What happened instead, in whole sentences. */
  reason: string;
  hint: string;
}

/** An example, with what its claim is evaluated against. */
export interface Claim {
  ruleId: string;
  example: LoadedExample;
  dimensions: Dimension[];
}

/** The rule reported nothing and its status does not settle the claim, so further runs must. */
export const needsEvidence = { kind: 'needs-evidence' } as const;

export const verified: Verdict = { kind: 'verified' };

/** Calls `evaluate` unless the run failed or the file did not parse. That takes precedence over every other verdict. */
export function evaluateOutcome<Result>(
  ruleId: string,
  outcome: DiagnosticsByRule | AdapterFailure,
  evaluate: (report: DiagnosticsByRule) => Result,
): Result | UnverifiedVerdict {
  if ('failure' in outcome) return createUncheckedVerdict(outcome.failure, outcome.hint);
  const syntaxErrorId = outcome.syntaxErrors.find((id) => id !== ruleId);
  if (syntaxErrorId === undefined) return evaluate(outcome);
  const message = outcome.diagnostics.get(syntaxErrorId)?.[0]?.message;
  const reason = `The validator could not parse it (${syntaxErrorId})${message ? `: ${message}` : '.'}`;
  return createUncheckedVerdict(reason, 'correct the example’s syntax.');
}

export function evaluateFailingExample(claim: Claim, severity: Severity, report: DiagnosticsByRule): Verdict {
  const { ruleId, example } = claim;
  const diagnostics = getRuleDiagnostics(claim, report);
  const inside = diagnostics.filter((diagnostic) => getFragmentRelation(diagnostic, example) === 'inside');
  if (inside.some((diagnostic) => example.acceptsAnySeverity || diagnostic.severity === severity)) return verified;

  const [actual] = inside;
  if (actual) {
    const hint = `set "outcome: ${actual.severity}", or change the rule’s severity.`;
    return createWrongVerdict(`It reported ${formatSeverity(actual.severity)} there.`, hint);
  }
  if (diagnostics.length === 0 && report.diagnostics.has(ruleId)) {
    return createWrongVerdict('It reported only for other values than those in "under".', 'correct "under".');
  }
  if (diagnostics.length === 0) {
    const otherIds = [...report.diagnostics.keys()];
    const others = otherIds.length > 0 ? ` The validator did report ${formatList(otherIds, 'and', 5)}.` : '';
    const hint = 'check that the example breaks this rule, and that the rule is enabled under this id.';
    return createWrongVerdict(`It reported nothing in that file.${others}`, hint);
  }
  const locations = [...new Set(diagnostics.flatMap((diagnostic) => describeLocation(diagnostic, example) ?? []))];
  if (locations.length === 0) {
    const hint = 'remove "pointer" or "lines", so that the whole file is the example.';
    return createWrongVerdict('It reported a diagnostic with no location.', hint);
  }
  return createWrongVerdict(
    `It reported nothing there. It did report at ${formatList(locations, 'and', 5)}.`,
    `cite ${locations[0]}, or change the fixture.`,
  );
}

/** Evaluates the outcomes `passes` and `not-applicable`. */
export function evaluatePassingExample(claim: Claim, report: DiagnosticsByRule): Verdict | typeof needsEvidence {
  const { ruleId, example } = claim;
  const diagnostics = report.diagnostics.get(ruleId) ?? [];
  const inside = diagnostics.find((diagnostic) => getFragmentRelation(diagnostic, example) === 'inside');
  if (inside) {
    const hint = `correct the example, or set "outcome: ${inside.severity}".`;
    return createWrongVerdict(`It reported ${describeDiagnostic(inside, example)}`, hint);
  }

  const results = getRuleResults(claim, report);
  const hasStatus = (...statuses: RuleResult['status'][]) => results.some(({ status }) => statuses.includes(status));
  const claimsPass = example.fixture.outcome === 'passes';
  const hasRun = hasStatus('passed', 'failed', 'warning');
  if (hasStatus('not-evaluated') && !(claimsPass && hasRun)) return createNotEvaluatedVerdict(report);
  if (claimsPass && hasStatus('not-applicable') && !hasRun) {
    return createWrongVerdict(
      'The validator says that the rule is not applicable to it.',
      'give the rule something to check, or set "outcome: not-applicable".',
    );
  }

  const isUnclear = diagnostics.some((diagnostic) => getFragmentRelation(diagnostic, example) === 'unclear');
  if (isUnclear || report.syntaxErrors.length > 0) {
    return createUnconfirmedVerdict(
      'The rule reported a diagnostic that has no location, encloses the fragment or is a syntax error.',
      'use a file in which the rule reports nothing.',
    );
  }
  if (diagnostics.length === 0 && hasStatus('failed', 'warning')) {
    return createUnconfirmedVerdict(
      'The validator says that the rule did not pass, but reports no diagnostic for it.',
      'make the validator report the diagnostic.',
    );
  }
  if (!claimsPass) {
    const isSkipped = results.some(
      (result) => result.status === 'not-applicable' && (!hasRun || !hasLocation(result) || example.fragment),
    );
    return isSkipped ? verified : (evaluateUnknownErrors(report) ?? needsEvidence);
  }
  const unconfirmedVerdict = evaluateSkippedRegions(results, example) ?? evaluateInconclusive(report);
  if (unconfirmedVerdict || hasRun) return unconfirmedVerdict ?? verified;
  return evaluateUnknownErrors(report) ?? (getRuleDiagnostics(claim, report).length > 0 ? verified : needsEvidence);
}

/** Returns the rule's diagnostics, without those for other values than `under`. */
export function getRuleDiagnostics({ ruleId, example, dimensions }: Claim, report: DiagnosticsByRule): Diagnostic[] {
  return (report.diagnostics.get(ruleId) ?? []).filter((diagnostic) =>
    dimensions.every(({ key }) => concernsValue(diagnostic, key, example.fixture.under?.[key])),
  );
}

/** Returns the rule's statuses, without those for other values than `under` or for a region outside the fragment. */
export function getRuleResults({ ruleId, example, dimensions }: Claim, report: DiagnosticsByRule): RuleResult[] {
  return (report.results.get(ruleId) ?? []).filter(
    (result) =>
      dimensions.every(({ key, resultKey = key }) => concernsValue(result, resultKey, example.fixture.under?.[key])) &&
      getFragmentRelation(result, example) !== 'outside',
  );
}

/** A rule can run on a file and be disabled for a part of it. */
export function evaluateSkippedRegions(results: RuleResult[], example: LoadedExample): UnverifiedVerdict | undefined {
  const skipped = results.find(
    (result) => hasLocation(result) && (result.status === 'not-applicable' || result.status === 'not-evaluated'),
  );
  if (!skipped) return undefined;
  return createUnconfirmedVerdict(
    `The validator did not apply the rule at ${describeLocation(skipped, example)}.`,
    'enable the rule there, or cite another fragment.',
  );
}

export function evaluateInconclusive({ inconclusive }: DiagnosticsByRule): UnverifiedVerdict | undefined {
  return inconclusive && createUnconfirmedVerdict(inconclusive.reason, inconclusive.hint);
}

/** An error whose id is not in the catalog may be one that stopped the validator. */
export function evaluateUnknownErrors({ unknownIds, errorCounts }: DiagnosticsByRule): UnverifiedVerdict | undefined {
  const ids = unknownIds.filter((id) => errorCounts.has(id));
  if (ids.length === 0) return undefined;
  const reason = `The validator reported ${formatList(ids, 'and', 5)}, which is not in the catalog, so it may have stopped early.`;
  return createUnconfirmedVerdict(reason, 'remove that error from the file, or add its rule to the catalog.');
}

export function createNotEvaluatedVerdict({ errorCounts }: DiagnosticsByRule): UnverifiedVerdict {
  const reason = 'The rule has the status "not-evaluated".';
  if (errorCounts.size === 0) return createWrongVerdict(reason, 'change the example so that the rule is evaluated.');
  return createWrongVerdict(reason, `fix the earlier errors first: ${formatList([...errorCounts.keys()], 'and', 5)}.`);
}

export function createUnconfirmedVerdict(reason: string, hint: string): UnverifiedVerdict {
  return { kind: 'unconfirmed', reason, hint };
}

export function createWrongVerdict(reason: string, hint: string): UnverifiedVerdict {
  return { kind: 'wrong', reason, hint };
}

export function createUncheckedVerdict(reason: string, hint: string): UnverifiedVerdict {
  return { kind: 'could-not-check', reason, hint };
}

export function formatSeverity(severity: Severity): string {
  return { error: 'an error', warning: 'a warning', info: 'an info' }[severity];
}

export function describeDiagnostic(diagnostic: Diagnostic, example: LoadedExample): string {
  const location = describeLocation(diagnostic, example);
  const message = diagnostic.message ? `: ${diagnostic.message.slice(0, 500)}` : '.';
  return `${formatSeverity(diagnostic.severity)}${location ? ` at ${location}` : ''}${message}`;
}

/** An entry that names no value under `member` concerns every value. */
export function concernsValue(entry: object, member: string, value: string | undefined): boolean {
  if (value === undefined) return true;
  const values = getDimensionValues(entry, member);
  return values.length === 0 || values.includes(value);
}

function hasLocation({ line, path }: RuleResult): boolean {
  return line !== undefined || path !== undefined;
}
