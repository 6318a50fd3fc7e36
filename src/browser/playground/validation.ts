import { type Diagnostic, type Example, ResultSchema, type Validator } from '../../snapshot/result.js';
import { type IndexedText, resolveSpan } from '../../snapshot/spans.js';
import { getErrorMessage } from '../../support/problem.js';
import { createSchemaValidator, formatFirstSchemaError } from '../../support/schema/validator.js';
import { compareText } from '../../support/text/format.js';
import { Lines } from '../../support/text/lines.js';
import { parseOutline } from '../../support/text/outline.js';
import type { LocatedDiagnostic, PlaygroundResponse } from './validator-worker.js';

/** Validates `example`, and returns its diagnostics by file and offset, the main file first. */
export async function runValidator(validate: Validator, example: Example): Promise<PlaygroundResponse> {
  const companions = new Map(Object.entries(example.files ?? {}));
  const { text } = example;
  let rawResult: unknown;
  try {
    // A JSON round trip, as in `check`: a result may hold values that cannot be posted to the page.
    rawResult = JSON.parse(JSON.stringify((await validate(example)) ?? null));
  } catch (error) {
    return { failure: { key: 'playground.error.threw', values: { reason: getErrorMessage(error) } } };
  }
  const parsed = validateResult(rawResult);
  if (parsed.errors) {
    return {
      failure: { key: 'playground.error.malformed', values: { reason: formatFirstSchemaError(parsed.errors) } },
    };
  }

  const { diagnostics, results = [] } = parsed.value;
  const byFile = Map.groupBy(diagnostics, ({ companion }) =>
    companion && companions.has(companion.name) ? companion.name : undefined,
  );
  const located = [...byFile]
    .sort(([a = ''], [b = '']) => compareText(a, b))
    .flatMap(([name, group]) =>
      locateDiagnostics(group, name === undefined ? text : (companions.get(name) ?? ''), name),
    );
  return { diagnostics: located, results };
}

const validateResult = createSchemaValidator(ResultSchema);

/** `text` belongs to the companion `companionName`, or to the main file if that is undefined. */
function locateDiagnostics(diagnostics: Diagnostic[], text: string, companionName?: string): LocatedDiagnostic[] {
  const getLocation = (diagnostic: Diagnostic) => (companionName !== undefined && diagnostic.companion) || diagnostic;
  const lines = new Lines(text);
  const source: IndexedText = {
    lines,
    outline: diagnostics.some((each) => getLocation(each).path) ? parseOutline(text) : undefined,
  };
  return diagnostics
    .map((diagnostic): LocatedDiagnostic => {
      const span = resolveSpan(getLocation(diagnostic), source);
      if (!span) return { diagnostic, companionName };
      const position = lines.getPosition(span.start);
      // A path may select an object of many lines, whose underline would hide the underlines within it.
      const end =
        getLocation(diagnostic).line === undefined ? Math.min(span.end, lines.span(position.line).end) : span.end;
      return { diagnostic, companionName, location: { ...position, start: span.start, end } };
    })
    .sort((a, b) => (a.location?.start ?? 0) - (b.location?.start ?? 0));
}
