import type { Diagnostic, DiagnosticLocation } from '../../../snapshot/result.js';
import { Lines } from '../../../support/text/lines.js';
import { convertLocation } from '../../positions.js';
import type { AdapterSuccess } from '../adapter.js';

export interface LintOutcome {
  linter: string;
  /** The id of the example's own rule. */
  rule: string;
  hasRun: boolean;
  diagnostics: Diagnostic[];
  suppressed: Diagnostic[];
}

export function createResult({ linter, rule, hasRun, diagnostics, suppressed }: LintOutcome): AdapterSuccess {
  const status = diagnostics.some((diagnostic) => diagnostic.rule === rule) ? 'failed' : 'passed';
  return {
    result: { diagnostics, results: hasRun ? [{ rule, status }] : [] },
    suppressed,
    inconclusive: hasRun
      ? undefined
      : {
          reason: `${linter} did not run ${rule} on this file.`,
          hint: 'enable the rule for this file in the linter’s config, or give the example "ruleOptions".',
        },
  };
}

/** The diagnostics in `after` that `before` does not have at the same position. */
export function findAddedDiagnostics(before: Diagnostic[], after: Diagnostic[]): Diagnostic[] {
  const known = new Set(before.map(getDiagnosticKey));
  return after.filter((diagnostic) => !known.has(getDiagnosticKey(diagnostic)));
}

export function getDiagnosticKey({ rule, line, column, message }: Diagnostic): string {
  return JSON.stringify([rule, line, column, message]);
}

/** Converts the position of a linter that strips a byte-order mark. A rule may report line or column 0. */
export function convertPosition(reported: DiagnosticLocation, text: string, lineEnds?: string[]): DiagnosticLocation {
  const { line = 0, column, endLine, endColumn } = reported;
  if (!(line >= 1)) return {};
  const clamp = (ordinal: number | undefined) => (ordinal === undefined ? undefined : Math.max(ordinal || 1, 1));
  const location = { line, column: clamp(column), endLine: clamp(endLine), endColumn: clamp(endColumn) };
  return convertLocation(location, new Lines(text), { skipsByteOrderMark: true, lineEnds });
}
