import type { Path } from '../../support/text/pointer.js';
import type { SchemaEvaluation } from '../embedded/evaluator.js';
import { extractPortableSchema } from '../embedded/portable.js';
import type { JsonObject, JsonValue } from '../json.js';
import { getVersionsWithoutField } from '../mcp-types.js';
import { describePath, formatMcpVersions } from '../message-format.js';
import { type ProtocolVersionList, subtractVersions } from '../protocol-versions.js';
import { defineCheck, type RuleReporter, type ValidationContext } from './check.js';
import { addContext, type Subject, selectMember } from './subject.js';
import { getVersionsWithoutDialect } from './tool-schemas.js';

const errorResult = defineCheck(
  'mcpdesc.tool.example.error-result',
  (context) => context.toolExamples,
  ({ value: { result } }, report) => {
    if (!result.isError || result.structuredContent === undefined) return;
    const message = 'A result with "isError": true cannot have "structuredContent". Describe the error in "content".';
    report.error(['result', 'structuredContent'], 'structured-error-result', message);
  },
);

const structuredContent = defineCheck(
  'mcp.tool.structured-content.output-schema',
  (context) => context.toolExamples.filter(({ tool }) => tool.outputSchema),
  ({ value: { result } }, report) => {
    if (result.isError || result.structuredContent !== undefined) return;
    report.error(
      ['result'],
      'missing-structured-content',
      'The Tool has an "outputSchema", so a successful result needs "structuredContent".',
    );
  },
);

const conformance = defineCheck(
  'mcpdesc.tool.example.schema-conformance',
  getValuesWithSchemas,
  (subject, report, context) => {
    const { value, schema, schemaName, versions } = subject;
    const reportIncomplete = (reason: string, affectedVersions: ProtocolVersionList) =>
      report.warning(
        [],
        'example-validation-incomplete',
        `This value could not be fully checked against "${schemaName}": ${reason}.`,
        affectedVersions,
      );
    const evaluate = (effectiveSchema: JsonObject, affectedVersions: ProtocolVersionList, failureReason?: string) => {
      const evaluation = context.evaluator.evaluate(effectiveSchema, value);
      if ('failureReason' in evaluation) reportIncomplete(failureReason ?? evaluation.failureReason, affectedVersions);
      reportMismatches(evaluation, subject.path, `the Tool's "${schemaName}"`, report, affectedVersions);
      return 'mismatches' in evaluation && evaluation.mismatches.length === 0;
    };

    const legacy = getVersionsWithoutDialect(versions);
    if (legacy.length > 0) {
      evaluate(extractPortableSchema(schema), legacy);
      reportIncomplete(
        `schemas have no defined dialect in ${formatMcpVersions(legacy)}, so only the keywords that mean the same in every dialect were checked`,
        legacy,
      );
    }
    const current = subtractVersions(versions, legacy);
    if (current.length === 0) return;
    const diagnostics = context.checkSchema(schema);
    if (diagnostics.some(({ severity }) => severity === 'error')) return report.skip(current);
    const unresolvedReason =
      diagnostics.length > 0 ? 'the schema refers to another one, which is not fetched' : undefined;
    if (!evaluate(schema, current, unresolvedReason) || !JSON.stringify(schema).includes('"format"')) return;

    const withFormats = context.evaluator.evaluate(schema, value, { assertsFormats: true });
    for (const { path, message } of 'mismatches' in withFormats ? withFormats.mismatches : []) {
      const warning = `A client that asserts "format" would reject this example: ${describePath([...subject.path, ...path])} ${message}.`;
      report.warning(path, 'example-format-mismatch', warning, current);
    }
  },
);

export const toolExampleChecks = [errorResult, structuredContent, conformance];

/** `path` is the location of the evaluated value, which is also the subject of `report`. */
export function reportMismatches(
  evaluation: SchemaEvaluation,
  path: Path,
  schemaName: string,
  report: RuleReporter,
  versions?: ProtocolVersionList,
): void {
  for (const mismatch of 'mismatches' in evaluation ? evaluation.mismatches : []) {
    const message = `The example does not match ${schemaName}: ${describePath([...path, ...mismatch.path])} ${mismatch.message}.`;
    report.error(mismatch.path, 'example-schema-mismatch', message, versions);
  }
}

/** Returns each example's `input`, and the `structuredContent` of each successful result, with its schema. */
function getValuesWithSchemas({
  toolExamples,
}: ValidationContext): (Subject<JsonValue> & { schema: JsonObject; schemaName: string })[] {
  return toolExamples.flatMap((example) => {
    const { inputSchema, outputSchema } = example.tool;
    const inputs = addContext(selectMember(example, 'input'), { schema: inputSchema, schemaName: 'inputSchema' });
    if (!outputSchema || example.value.result.isError) return inputs;
    const versions = subtractVersions(
      example.versions,
      getVersionsWithoutField('Tool', 'outputSchema', example.versions),
    );
    const outputs = selectMember(example, 'result').flatMap((result) => selectMember(result, 'structuredContent'));
    return [...inputs, ...addContext(outputs, { schema: outputSchema, schemaName: 'outputSchema', versions })];
  });
}
