import type { Static } from 'typebox';
import type { Diagnostic, Example, Result, ValidatorContext } from '../snapshot/result.js';
import { defineEnum, defineObject, defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { createSchemaValidator, formatFirstSchemaError } from '../support/schema/validator.js';
import { isCaseFile, runCaseFile } from './case-file.js';
import { convertText } from './convert/convert-text.js';
import { parseFixArgument } from './convert/fix-argument.js';
import { blockerRules, conversionRules } from './convert/profile.js';
import { decode } from './decode/decode.js';
import { type Decoded, formatOf } from './decode/format.js';
import { getOwnMember, type JsonValue } from './json.js';
import { getStageResults, type OperationResult, runMerge, runProjection, runView } from './operation-results.js';
import { parsePrimitiveKind } from './operations/kinds.js';
import type { OperationDiagnostic } from './operations/outcome.js';
import { validateDecoded } from './validate.js';

/** Runs the operation that an example's `options` name. By default, validates a description or runs a case file. */
export default function validateExample(example: Example, context?: ValidatorContext): Result {
  const parsed = validateOptions(example.options ?? {});
  if (parsed.errors) throw new Error(`The options are invalid: ${formatFirstSchemaError(parsed.errors)}.`);
  const { operation } = parsed.value;
  const decoded = decode(example.text, formatOf(example.text, example.path));
  if (!operation && decoded.ok && isCaseFile(decoded.value))
    return runCaseFile(decoded.value, (name) => decodeCompanion(name, readCompanion(name, example, context)));
  const { diagnostics, results } = operations[operation ?? 'validate'](example, decoded, parsed.value);
  return { diagnostics: diagnostics.flatMap(flattenCauses), results };
}

const OptionsSchema = defineObject({
  operation: optional(defineEnum(['validate', 'view', 'merge', 'project', 'convert'])),
  protocolVersion: optional(defineText()),
  kind: optional(defineText()),
  id: optional(defineText()),
  fixes: optional(Type.Array(defineText())),
});
const validateOptions = createSchemaValidator(OptionsSchema);
type Options = Static<typeof OptionsSchema>;

type Operation = (example: Example, decoded: Decoded, options: Options) => OperationResult;

const operations: Record<NonNullable<Options['operation']>, Operation> = {
  validate: (_, decoded) => validateDecoded(decoded),

  view: (_, decoded, { protocolVersion = throwMissingOption('protocolVersion') }) =>
    decoded.ok ? runView(decoded.value, protocolVersion) : decoded,

  // The example is the last input, so a conflict with a companion is located in the example.
  merge: ({ files = {} }, decoded) => {
    if (!decoded.ok) return decoded;
    const companions = Object.entries(files);
    const sources: JsonValue[] = [];
    for (const [name, text] of companions) {
      const companion = decode(text, formatOf(text, name));
      if (!companion.ok) return { diagnostics: companion.diagnostics.flatMap((each) => locateInCompanion(each, name)) };
      sources.push(companion.value);
    }
    const names = companions.map(([name]) => name);
    const { diagnostics, results } = runMerge([...sources, decoded.value], [...names, 'this file']);
    const located = diagnostics.flatMap(({ input = names.length, ...diagnostic }) => {
      const name = names[input];
      return name === undefined ? diagnostic : locateInCompanion(diagnostic, name);
    });
    return { diagnostics: located, results };
  },

  project: (_, decoded, { protocolVersion = throwMissingOption('protocolVersion'), kind = '', id }) =>
    decoded.ok
      ? runProjection(decoded.value, {
          protocolVersion,
          kind: parsePrimitiveKind(kind) ?? throwMissingOption('kind'),
          id,
        })
      : decoded,

  convert: ({ text, path }, _, { fixes = [] }) => {
    const { diagnostics } = convertText(text, { format: formatOf(text, path), fixes: fixes.map(parseFixArgument) });
    const { pathDefined, sourceValid, fixApplicable, declared } = conversionRules;
    const lastStage = [...blockerRules.map(({ id }) => id), declared];
    const stages = [[pathDefined], [sourceValid], fixes.length > 0 ? [fixApplicable] : [], lastStage];
    return { diagnostics, results: getStageResults(stages, diagnostics) };
  },
};

function readCompanion(name: string, { path, files }: Example, context?: ValidatorContext): string {
  const text = getOwnMember(files, name) ?? context?.readFile(path.replace(/[^/]*$/, '') + name);
  if (text === undefined) throw new Error(`The case refers to ${name}. Add a companion file with that name.`);
  return text;
}

function decodeCompanion(name: string, text: string): JsonValue {
  const decoded = decode(text, formatOf(text, name));
  if (decoded.ok) return decoded.value;
  throw new Error(`The companion file ${name} cannot be read. ${decoded.diagnostics[0]?.message}`);
}

/** Locates a diagnostic at its first cause, and appends the causes, so that a page marks their lines. */
function flattenCauses({ causes = [], requirements: _, ...diagnostic }: OperationDiagnostic): Diagnostic[] {
  // A decoding diagnostic has a `line`. Its empty `path` would select the whole file.
  const located = ({ path, ...rest }: OperationDiagnostic): Diagnostic => (rest.line ? rest : { ...rest, path });
  const [first] = causes;
  if (!first) return [located(diagnostic)];
  const { path, line, column } = first;
  const summary = { ...diagnostic, path, ...(line && { line, column }) };
  return [summary, ...causes].map(located);
}

/** In the example itself, the diagnostic concerns the whole file. */
function locateInCompanion({ causes = [], ...diagnostic }: OperationDiagnostic, name: string): OperationDiagnostic[] {
  return [diagnostic, ...causes].map(({ rule, severity, code, message }, index) => {
    // As in `flattenCauses`, the diagnostic itself is located at its first cause.
    const { path, line, column } = causes[Math.max(0, index - 1)] ?? diagnostic;
    return { rule, severity, code, path: [], message: `${name}: ${message}`, companion: { name, path, line, column } };
  });
}

function throwMissingOption(option: string): never {
  throw new Error(`This operation needs a valid "${option}" among the options.`);
}
