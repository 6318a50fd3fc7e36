import type { LoadedRule } from '../catalog/catalog.js';
import { type ExampleOutcome, isFailing } from '../snapshot/record.js';
import { severities } from '../snapshot/result.js';
import type { ExampleResult } from './example-results.js';
import { getFragmentRelation } from './fragment-relation.js';

/** An entry of `examples` in the JSON output of `check`. */
export interface ExampleSummary {
  rule: string;
  /** Where the example is written. */
  file: string;
  line: number;
  outcome: ExampleOutcome;
  verdict: 'verified' | 'unconfirmed' | 'failed' | 'baselined';
}

export function summarizeExamples(results: Map<LoadedRule, ExampleResult[]>): ExampleSummary[] {
  return [...results].flatMap(([{ record }, ruleResults]) =>
    ruleResults.map((result) => ({
      rule: record.id,
      ...result.example.source,
      outcome: getActualOutcome(record.id, result),
      verdict: getSummaryVerdict(result),
    })),
  );
}

/** Returns the claimed outcome. A claim that accepts any severity takes the highest one that was reported. */
export function getActualOutcome(ruleId: string, { example, report }: ExampleResult): ExampleOutcome {
  const { outcome } = example.fixture;
  if (!example.acceptsAnySeverity || !isFailing(outcome)) return outcome;
  const inside = (report?.diagnostics.get(ruleId) ?? []).filter(
    (diagnostic) => getFragmentRelation(diagnostic, example) === 'inside',
  );
  return severities.find((severity) => inside.some((diagnostic) => diagnostic.severity === severity)) ?? outcome;
}

function getSummaryVerdict({ verdict: { kind }, isBaselined }: ExampleResult): ExampleSummary['verdict'] {
  if (kind === 'verified') return kind;
  if (isBaselined) return 'baselined';
  return kind === 'unconfirmed' ? kind : 'failed';
}
