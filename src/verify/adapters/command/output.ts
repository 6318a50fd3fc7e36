import { isSarifLike, parseSarif } from '../../../sarif/log.js';
import { type Diagnostic, type Result, ResultSchema, type RuleResult } from '../../../snapshot/result.js';
import { optional } from '../../../support/schema/parts.js';
import * as Type from '../../../support/schema/type-builder.js';
import { createSchemaValidator, formatFirstSchemaError } from '../../../support/schema/validator.js';
import { convertLocation, type PositionEncoding } from '../../positions.js';
import type { LinterOutput, OutputEntry, ReportedFile } from './output-entry.js';
import { convertSarifRun } from './sarif-output.js';

const parseResults = createSchemaValidator(
  Type.Array(Type.Object({ ...ResultSchema.properties, file: optional(Type.String()) }), { minItems: 1 }),
);

/** Parses SARIF or result JSON. For any other output, returns a phrase that says what is wrong with it. */
export function parseLinterOutput(stdout: string, encoding: PositionEncoding): LinterOutput | string {
  let value: unknown;
  try {
    value = JSON.parse(stdout);
  } catch {
    return stdout.trim() === '' ? 'printed nothing' : 'printed something other than JSON';
  }

  if (isSarifLike(value)) {
    const log = parseSarif(value);
    if (log.errors) return `printed a log that is not SARIF 2.1.0: ${formatFirstSchemaError(log.errors)}`;
    if (log.value.runs.length === 0) return 'printed a SARIF log without a run';
    return { entries: log.value.runs.flatMap((run) => convertSarifRun(run, encoding)), listsCleanFiles: false };
  }

  const results = parseResults(Array.isArray(value) ? value : [value]);
  if (results.errors) {
    const error = formatFirstSchemaError(results.errors);
    const description = Array.isArray(value) ? error : error.replace(/^\/0 /, 'it ').replace(/^\/0/, '');
    return `printed JSON that is neither SARIF nor a result: ${description}`;
  }
  return { entries: results.value.flatMap((result) => convertResult(result, encoding)), listsCleanFiles: true };
}

function convertResult(
  { file: uri, diagnostics, results }: Result & { file?: string },
  encoding: PositionEncoding,
): OutputEntry[] {
  const createResults = ({ lines }: ReportedFile): RuleResult[] =>
    (results ?? []).map((result) => convertLocation(result, lines, encoding));
  const entries = diagnostics.map(({ relatedLocations, ...diagnostic }): OutputEntry => {
    const createDiagnostic = ({ lines }: ReportedFile): Diagnostic => ({
      ...convertLocation(diagnostic, lines, encoding),
      ...(relatedLocations && {
        relatedLocations: relatedLocations.map((location) => convertLocation(location, lines, encoding)),
      }),
    });
    return { kind: 'diagnostic', uri, createDiagnostic };
  });
  return [{ kind: 'results', uri, createResults }, ...entries];
}
