import stringify from 'safe-stable-stringify';
import type { Diagnostic, Result } from '../snapshot/result.js';
import { formatList } from '../support/text/format.js';
import type { Path } from '../support/text/pointer.js';
import { getChild, isObject, type JsonObject, type JsonValue } from './json.js';
import { quoteValue } from './message-format.js';
import { type OperationResult, runMerge, runProjection, runView } from './operation-results.js';
import { parsePrimitiveKind } from './operations/kinds.js';
import { merge } from './operations/merge.js';
import type { OperationDiagnostic } from './operations/outcome.js';
import { failureRequirements } from './operations/requirements.js';

/** Returns the value of the document at `path`, which is relative to the case file. */
export type DocumentLoader = (path: string) => JsonValue;

/** Whether `value` is a view, merge or projection case in MCP Description's fixture format, and not a description. */
export function isCaseFile(value: JsonValue): value is JsonObject {
  if (!isObject(value) || 'mcpdesc' in value) return false;
  return ('operation' in value && 'inputs' in value) || ('kind' in value && 'document' in value);
}

/** Runs the operation of `testCase`. Throws if the outcome is not the one that the case expects. */
export function runCaseFile(testCase: JsonObject, loadDocument: DocumentLoader): Result {
  const resolveDocument = (value: JsonValue = null) => (typeof value === 'string' ? loadDocument(value) : value);
  const inputs = listInputs(testCase);
  const sources = inputs.map(({ value }) => resolveDocument(value));
  const { diagnostics, results, output } = runOperation(testCase, sources);

  const expectations = ['expected', 'expectedFailure', 'expectedError'].filter((member) => member in testCase);
  if (expectations.length !== 1)
    throw new Error('The case needs exactly one of "expected", "expectedFailure" and "expectedError".');
  const failureMember = expectations.find((member) => member !== 'expected');
  if (testCase.expectedFailure !== undefined) assertRequirement(testCase, diagnostics);
  else if (testCase.expectedError !== undefined) assertErrorCode(testCase.expectedError, diagnostics);
  else if (output === undefined)
    throw new Error(`The case expects a value, but the operation failed: ${diagnostics[0]?.message}`);
  else assertOutput(testCase, resolveDocument(testCase.expected), output);

  const requestMembers = [failureMember, 'protocolVersion', 'identifier'].flatMap((member) =>
    member && member in testCase ? [{ path: [member] }] : [],
  );
  const locate = ({ rule, severity, code, message, path, causes, input = 0 }: OperationDiagnostic): Diagnostic => {
    const [cause] = causes ?? [];
    const locations = inputs.map((entry) => ({
      path: truncatePath(testCase, [...entry.path, ...(cause?.path ?? path)]),
    }));
    return {
      rule,
      severity,
      code,
      message: cause ? `${message} ${cause.message}` : message,
      ...locations[input],
      relatedLocations: [...locations.toSpliced(input, 1), ...requestMembers],
    };
  };
  return { diagnostics: diagnostics.map(locate), results };
}

/** Each input is an inline document or the path of one. */
function listInputs({ inputs, document }: JsonObject): { value: JsonValue | undefined; path: Path }[] {
  if (inputs === undefined) return [{ value: document, path: ['document'] }];
  if (!Array.isArray(inputs) || inputs.length === 0) throw new Error('"inputs" must be a non-empty list of documents.');
  return inputs.map((value, index) => ({ value, path: ['inputs', index] }));
}

function runOperation(testCase: JsonObject, sources: JsonValue[]): OperationResult {
  // The proposal that defines projection cases names the version `revision`.
  const { revision, protocolVersion = revision, kind, identifier } = testCase;
  const operation = getOperation(testCase);
  if (operation === 'merge') return runMerge(sources);
  const [source = null] = sources;
  if (sources.length > 1 || typeof protocolVersion !== 'string')
    throw new Error('A view or projection case needs one input and a "protocolVersion".');
  if (operation === 'view') return runView(source, protocolVersion);
  const primitiveKind = parsePrimitiveKind(String(kind));
  if (!primitiveKind)
    throw new Error(`"kind" must be tool, resource, resourceTemplate or prompt, but it is ${quoteValue(kind)}.`);
  return runProjection(source, { protocolVersion, kind: primitiveKind, id: identifier?.toString() });
}

/** The specification calls a view a projection too. A native projection is the one that has a `kind`. */
function getOperation({ operation = 'projection', kind }: JsonObject): 'merge' | 'view' | 'native-projection' {
  if (operation === 'merge' || operation === 'view') return operation;
  if (operation === 'project' || operation === 'projection') return kind === undefined ? 'view' : 'native-projection';
  throw new Error(`"operation" must be merge, view, project or projection, but it is ${quoteValue(operation)}.`);
}

/** `expectedError` is a diagnostic code. */
function assertErrorCode(expectedError: JsonValue, [first]: OperationDiagnostic[]): void {
  if (!first) throw new Error('The case expects a failure, but the operation succeeded.');
  if (first.code !== String(expectedError).replace('-revision-', '-protocol-version-'))
    throw new Error(`"expectedError" is ${quoteValue(expectedError)}, but the operation failed with "${first.code}".`);
}

/** `expectedFailure` is a requirement anchor, alone or as the fragment of a location. */
function assertRequirement(testCase: JsonObject, diagnostics: OperationDiagnostic[]): void {
  const operation = getOperation(testCase);
  if (operation === 'native-projection')
    throw new Error('A native projection case gives its failure in "expectedError", not in "expectedFailure".');
  const anchor = String(testCase.expectedFailure).replace(/^.*#/, '');
  const prefix = `"expectedFailure" is ${quoteValue(testCase.expectedFailure)}, but`;
  const knownAnchors: readonly string[] = failureRequirements[operation];
  if (!knownAnchors.includes(anchor))
    throw new Error(`${prefix} a ${operation} fails only under ${formatList(knownAnchors, 'or')}.`);
  const [first] = diagnostics;
  if (!first) throw new Error(`${prefix} the operation succeeded.`);
  const anchors = new Set<string>(diagnostics.flatMap(({ requirements = [] }) => requirements));
  if (!anchors.has(anchor))
    throw new Error(`${prefix} the operation failed under ${formatList([...anchors])}: ${first.message}`);
}

function assertOutput(testCase: JsonObject, expected: JsonValue, output: JsonValue): void {
  const difference =
    getOperation(testCase) === 'native-projection'
      ? findValueDifference(expected, output)
      : findDocumentDifference(expected, output);
  if (difference) throw new Error(`The operation's output differs from "expected". ${difference}`);
}

function findValueDifference(expected: JsonValue, output: JsonValue): string | undefined {
  return stringify(expected) === stringify(output) ? undefined : `It is ${quoteValue(output)}.`;
}

/**
 * The specification leaves declaration order, component names and pruning to the implementation, so documents are
 * compared for equivalence: they cover the same versions, and merge without a conflict.
 */
function findDocumentDifference(expected: JsonValue, output: JsonValue): string | undefined {
  const merged = merge([expected, output], ['"expected"', 'the output']);
  if (!merged.ok) return merged.diagnostics[0]?.message;
  const [expectedCount, outputCount] = [expected, output].map((document) =>
    getChild(getChild(document, 'protocolVersions'), 'length'),
  );
  const isSame = [expectedCount, outputCount].every((count) => count === merged.value.protocolVersions.length);
  return isSame ? undefined : `Its "protocolVersions" is ${quoteValue(getChild(output, 'protocolVersions'))}.`;
}

/** Returns the longest prefix of `path` that exists in `root`. */
function truncatePath(root: unknown, [step, ...rest]: Path): (string | number)[] {
  if (step === undefined || getChild(root, step) === undefined) return [];
  return [step, ...truncatePath(getChild(root, step), rest)];
}
