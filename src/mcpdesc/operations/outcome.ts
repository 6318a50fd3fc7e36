import { formatCount, formatList } from '../../support/text/format.js';
import { toPointer } from '../../support/text/pointer.js';
import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import type { Diagnostic } from '../result.js';
import { parseDescription } from '../validate.js';
import type { Requirement } from './requirements.js';

export const operationRules = {
  view: 'mcpdesc.view.projection',
  merge: 'mcpdesc.view.merge',
  sourceValid: 'mcpdesc.projection.source-valid',
  declarationApplicable: 'mcpdesc.projection.declaration-applicable',
  nativeSchema: 'mcpdesc.projection.native-schema',
} as const;

export interface OperationDiagnostic extends Diagnostic {
  /** The validation errors that stopped the operation. */
  causes?: Diagnostic[];
  /** Which input of a merge the paths point into, from 0. */
  input?: number;
  /** The anchors of the requirements that make a view or a merge fail. */
  requirements?: Requirement[];
}

/** An operation returns a complete value or only diagnostics. */
export type Outcome<Value> = { ok: true; value: Value } | OperationFailure;

export interface OperationFailure {
  ok: false;
  diagnostics: OperationDiagnostic[];
}

export function createFailure(diagnostics: OperationDiagnostic | OperationDiagnostic[]): OperationFailure {
  return { ok: false, diagnostics: [diagnostics].flat() };
}

/** Sets `requirements` on each diagnostic of `outcome`, if it is a failure. */
export function citeRequirement<Value>(requirement: Requirement, outcome: Outcome<Value>): Outcome<Value> {
  if (outcome.ok) return outcome;
  return createFailure(outcome.diagnostics.map((diagnostic) => ({ ...diagnostic, requirements: [requirement] })));
}

export function createErrorDiagnostic(
  rule: string,
  code: string,
  path: Diagnostic['path'],
  message: string,
): Diagnostic {
  return { rule, severity: 'error', path, code, message };
}

export function filterErrors<Finding extends Diagnostic>(diagnostics: Finding[]): Finding[] {
  return diagnostics.filter(({ severity }) => severity === 'error');
}

/** Creates one error for an invalid source. `participle` names the operation, such as `merged`. */
export function createInvalidSourceError(
  rule: string,
  code: string,
  participle: string,
  diagnostics: Diagnostic[],
): OperationDiagnostic {
  const causes = filterErrors(diagnostics);
  const message = `The document has ${formatCount(causes.length, 'error')}, so it cannot be ${participle}.`;
  return { ...createErrorDiagnostic(rule, code, [], message), causes };
}

/** Validates an operation's `output`. Its paths do not exist in the source, so they go in the messages. */
export function validateOutput(output: JsonObject, rule: string, code: string, noun: string): Outcome<McpDescription> {
  const { document, result } = parseDescription(output);
  if (document) return { ok: true, value: document };
  return createFailure(
    filterErrors(result.diagnostics).map((cause) => {
      const location = toPointer(cause.path) || 'its root';
      return createErrorDiagnostic(
        rule,
        code,
        [],
        `The ${noun} would violate ${cause.rule} at ${location}: ${cause.message}`,
      );
    }),
  );
}

export function createUndeclaredVersionError(rule: string, document: McpDescription, version: string): Diagnostic {
  const message = `The document covers MCP ${formatList(document.protocolVersions)}, not "${version}".`;
  return createErrorDiagnostic(rule, 'projection-protocol-version-not-declared', ['protocolVersions'], message);
}
