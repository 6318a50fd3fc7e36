import type { RuleResult } from '../snapshot/result.js';
import type { McpDescription, Tool } from './document.js';
import type { JsonValue } from './json.js';
import { Canonicalizer } from './operations/canonicalizer.js';
import { merge } from './operations/merge.js';
import { type ProjectionRequest, project } from './operations/native-projection.js';
import { type OperationDiagnostic, type Outcome, operationRules } from './operations/outcome.js';
import { view } from './operations/view.js';
import { isProtocolVersion } from './protocol-versions.js';
import { keywordPreservationRule } from './rules.js';
import { parseDescription } from './validate.js';

/** An operation's outcome, with a status for each rule that it checks. */
export interface OperationResult {
  diagnostics: OperationDiagnostic[];
  results?: RuleResult[];
  /** Absent if the operation failed. */
  output?: JsonValue;
}

export function runView(source: JsonValue, protocolVersion: string): OperationResult {
  return toDocumentResult(view(source, protocolVersion), operationRules.view, [source]);
}

export function runMerge(sources: JsonValue[], names?: string[]): OperationResult {
  return toDocumentResult(merge(sources, names), operationRules.merge, sources);
}

export function runProjection(source: JsonValue, request: ProjectionRequest): OperationResult {
  const { sourceValid, declarationApplicable, nativeSchema } = operationRules;
  const result = toOperationResult(project(source, request), [sourceValid, declarationApplicable, nativeSchema]);
  const { protocolVersion } = request;
  if (!isProtocolVersion(protocolVersion)) return result;
  return { ...result, results: result.results.map((entry) => ({ ...entry, protocolVersion })) };
}

/** A rule passes only if its stage and all earlier stages have no error, because one error can mask another. */
export function getStageResults(stages: string[][], diagnostics: OperationDiagnostic[]): RuleResult[] {
  const failed = new Set(diagnostics.map(({ rule }) => rule));
  const firstFailure = stages.findIndex((rules) => rules.some((rule) => failed.has(rule)));
  return stages.flatMap((rules, stage) =>
    rules.map((rule): RuleResult => {
      if (failed.has(rule)) return { rule, status: 'failed' };
      if (firstFailure < 0 || stage < firstFailure) return { rule, status: 'passed' };
      return { rule, status: 'not-evaluated', reason: 'earlier-stage-failed' };
    }),
  );
}

function toOperationResult(
  outcome: Outcome<JsonValue>,
  rulesInOrder: string[],
): OperationResult & { results: RuleResult[] } {
  const diagnostics = outcome.ok ? [] : outcome.diagnostics;
  const stages = rulesInOrder.map((rule) => [rule]);
  return { diagnostics, results: getStageResults(stages, diagnostics), ...(outcome.ok && { output: outcome.value }) };
}

function toDocumentResult(outcome: Outcome<McpDescription>, rule: string, sources: JsonValue[]): OperationResult {
  const result = toOperationResult(outcome, [rule]);
  if (!outcome.ok) return result;
  return { ...result, results: [...result.results, ...checkKeywordPreservation(sources, outcome.value)] };
}

/** Evaluates `keywordPreservationRule`, which needs the output of an operation and so is skipped by validation. */
function checkKeywordPreservation(sources: JsonValue[], output: McpDescription): RuleResult[] {
  if (!output.tools) return [];
  const documents = sources.flatMap((source) => parseDescription(source).document ?? []);
  const canonicalizer = new Canonicalizer([...documents, output]);
  const serializeSchemas = ({ name, inputSchema, outputSchema }: Tool) =>
    canonicalizer.serializeValue({ name, inputSchema, outputSchema });
  const sourceSchemas = new Set(documents.flatMap(({ tools = [] }) => tools.map(serializeSchemas)));
  const status = output.tools.every((tool) => sourceSchemas.has(serializeSchemas(tool))) ? 'passed' : 'failed';
  return output.protocolVersions.map((protocolVersion) => ({ rule: keywordPreservationRule, protocolVersion, status }));
}
