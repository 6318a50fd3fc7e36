import { posix } from 'node:path';
import type { SourceFile } from '../catalog/examples/source-file.js';
import type { Diagnostic } from '../snapshot/result.js';
import { applyEdits } from '../support/text/edits.js';
import type { Adapter } from './adapters/adapter.js';
import type { DiagnosticsByRule } from './result-normalizer.js';
import {
  type Claim,
  createNotEvaluatedVerdict,
  createUnconfirmedVerdict,
  createWrongVerdict,
  describeDiagnostic,
  evaluateInconclusive,
  evaluateSkippedRegions,
  evaluateUnknownErrors,
  getRuleResults,
  type Verdict,
  verified,
} from './verdicts.js';

export interface FixReports {
  before: DiagnosticsByRule;
  after: DiagnosticsByRule;
}

/** Evaluates the fix of a verified failing example, which serves as its control. */
export function evaluateFix(claim: Claim, fixed: SourceFile, { before, after }: FixReports, adapter: Adapter): Verdict {
  const { ruleId, example } = claim;
  const fixedExample = { ...example, file: fixed, fragment: undefined };
  const [remaining] = after.diagnostics.get(ruleId) ?? [];
  if (remaining) {
    const hint = 'correct every violation of the rule in the fixed file.';
    return createWrongVerdict(`It still reports ${describeDiagnostic(remaining, fixedExample)}`, hint);
  }
  const results = getRuleResults({ ...claim, example: fixedExample }, after);
  const statuses = new Set(results.map(({ status }) => status));
  if (statuses.has('not-evaluated')) return createNotEvaluatedVerdict(after);
  if (statuses.has('failed') || statuses.has('warning')) {
    return createWrongVerdict('The validator says that the rule did not pass.', 'correct the fixed file.');
  }

  for (const [otherId, errorCount] of after.errorCounts) {
    const error = after.diagnostics.get(otherId)?.find(({ severity }) => severity === 'error');
    if (!error || errorCount <= (before.errorCounts.get(otherId) ?? 0)) continue;
    const reason = `The fix breaks ${otherId}, which reports ${describeDiagnostic(error, fixedExample)}`;
    return createWrongVerdict(reason, 'change only what the rule requires.');
  }

  if (fixed.text.trim() === '' && !isBlankedByAutofix(example.file.text, before.diagnostics.get(ruleId) ?? [])) {
    const reason = 'The fixed file is blank, and the validator’s own fix does not produce that.';
    return createUnconfirmedVerdict(reason, 'keep the code that the example is about, in its corrected form.');
  }
  if (adapter.getInlineConfig?.(fixed.text) !== adapter.getInlineConfig?.(example.file.text)) {
    const reason = 'The fixed file has other config comments, so the rule may not have run on it.';
    return createUnconfirmedVerdict(reason, 'give both files the same comments.');
  }
  const unconfirmedVerdict = evaluateSkippedRegions(results, fixedExample) ?? evaluateInconclusive(after);
  if (unconfirmedVerdict || statuses.has('passed')) return unconfirmedVerdict ?? verified;
  // For a module, the status also means that the fix removed what the rule checks. In SARIF it means "not evaluated".
  if (statuses.has('not-applicable') && adapter.readsFiles) {
    const reason = 'The validator says that the rule is not applicable to the fixed file.';
    return createUnconfirmedVerdict(reason, 'correct the violation in a file that the rule still applies to.');
  }
  if (posix.extname(fixed.path) !== posix.extname(example.file.path)) {
    const reason = 'The fixed file has another extension, so the rule may not have run on it.';
    return createUnconfirmedVerdict(reason, 'give both files the same extension.');
  }
  return evaluateUnknownErrors(after) ?? verified;
}

/** Returns one diagnostic for each catalog rule that reports more often after the fix than before it. */
export function findAddedDiagnostics({ before, after }: FixReports): Diagnostic[] {
  return [...after.diagnostics].flatMap(([id, diagnostics]) => {
    const previous = before.diagnostics.get(id) ?? [];
    if (after.unknownIds.includes(id) || diagnostics.length <= previous.length) return [];
    const messages = new Set(previous.map(({ message }) => message));
    return diagnostics.find(({ message }) => !messages.has(message)) ?? diagnostics.slice(-1);
  });
}

function isBlankedByAutofix(text: string, diagnostics: Diagnostic[]): boolean {
  const autofixEdits = diagnostics.flatMap(({ fix }) => fix?.edits ?? []);
  const suggestedEdits = diagnostics.flatMap(({ suggestions = [] }) => suggestions.map(({ edits }) => edits));
  return [autofixEdits, ...suggestedEdits].some((edits) => edits.length > 0 && applyEdits(text, edits).trim() === '');
}
