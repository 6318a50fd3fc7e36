import type { LoadedExample } from '../catalog/catalog.js';
import { SourceFile } from '../catalog/examples/source-file.js';
import type { DiagnosticsByRule } from './result-normalizer.js';
import { getRunOutcome, type RunQueue, type ValidatorRun } from './run-queue.js';
import {
  createUncheckedVerdict,
  createUnconfirmedVerdict,
  evaluateOutcome,
  type UnverifiedVerdict,
} from './verdicts.js';

/** Keywords with which many linters skip a line or a file. Used if the validator's own syntax is not configured. */
const commonDirectives = [
  /@(?:generated|nolint|ts-(?:ignore|nocheck))\b|\bDO NOT EDIT\b|\bno(?:qa|lint|sec|sonar)/gi,
  /(?<![a-z])(?:disable|ignore|skip|suppress|off)\b(?<=(?:#|\/\/|\/\*|--|;|%)[ \t]{0,8}(?:[\w@/.]{1,40}[-_: ]{1,3}){0,2}[a-z]{3,8})/gi,
];

/**
 * Most linters do not report what a comment suppressed. So a file with such a comment runs a second time, with the
 * keyword masked and every offset unchanged. Returns undefined if `file` has no such comment.
 */
export function enqueueUnsuppressedRun(
  ruleId: string,
  example: LoadedExample,
  file: SourceFile,
  queue: RunQueue,
): ValidatorRun | undefined {
  const { suppressionComments } = queue.adapter;
  // A common directive may be an identifier in code, which must stay one.
  const mask = suppressionComments ? '?' : 'x';
  const text = (suppressionComments ?? commonDirectives).reduce(
    (current, pattern) => current.replace(pattern, (keyword) => keyword.replace(/\w/g, mask)),
    file.text,
  );
  if (text === file.text) return undefined;
  return queue.enqueue(example, new SourceFile(file.path, text, file.inline, file.mode), { rule: ruleId });
}

export interface SuppressionContext {
  ruleId: string;
  example: LoadedExample;
  /** Whether the file is claimed to have no diagnostic of the rule, as a passing example or a fix is. */
  expectsSilence: boolean;
  unsuppressedRun: ValidatorRun | undefined;
  queue: RunQueue;
}

/** Returns a verdict if a suppression invalidates `report`. */
export function evaluateSuppressions(
  report: DiagnosticsByRule,
  { ruleId, example, expectsSilence, unsuppressedRun, queue }: SuppressionContext,
): UnverifiedVerdict | undefined {
  const outcome = unsuppressedRun && getRunOutcome(unsuppressedRun);
  const revealedIds = outcome && !('failure' in outcome) ? findRevealedIds(report, outcome) : [];
  const isSyntaxKnown = queue.adapter.suppressionComments !== undefined;
  const suppressedIds = [...report.suppressedIds, ...(isSyntaxKnown ? revealedIds : [])];

  if (expectsSilence && suppressedIds.includes(ruleId)) {
    return createUncheckedVerdict(describeSuppression(ruleId), 'remove the comment or setting that suppresses it.');
  }
  const unparsed = isSyntaxKnown && outcome && evaluateOutcome(ruleId, outcome, () => undefined);
  if (unparsed) return unparsed;

  const [suppressedId] = suppressedIds;
  if (suppressedId !== undefined && !example.fixture.allowSuppressions && !queue.catalog.judgesOwnRuleOnly) {
    const hint = 'remove the comment or setting that suppresses it, or set "allowSuppressions: true" on the example.';
    return createUncheckedVerdict(describeSuppression(suppressedId), hint);
  }
  if (expectsSilence && revealedIds.includes(ruleId)) {
    return createUnconfirmedVerdict(
      'The rule reports in this file once a directive such as "disable" or "@generated" is masked.',
      'remove the directive. If it suppresses nothing, list the real ones in "validator.suppressionComments", or set that to [].',
    );
  }
  return undefined;
}

/** Returns the ids of the rules that report at a location in `unsuppressed` where they do not in `report`. */
function findRevealedIds(report: DiagnosticsByRule, unsuppressed: DiagnosticsByRule): string[] {
  const listLocations = ({ diagnostics }: DiagnosticsByRule, id: string): Set<string> =>
    new Set(diagnostics.get(id)?.map(({ line, column, path }) => JSON.stringify([line, column, path])));
  return [...unsuppressed.diagnostics.keys()].filter(
    (id) => !listLocations(unsuppressed, id).isSubsetOf(listLocations(report, id)),
  );
}

function describeSuppression(ruleId: string): string {
  return `A diagnostic of ${ruleId} is suppressed, so the file does not show what the linter reports for its code.`;
}
