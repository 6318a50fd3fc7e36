import type { Path } from '../../support/text/pointer.js';
import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import type { OperationDiagnostic } from '../operations/outcome.js';
import type { Diagnostic } from '../result.js';
import type { FixId } from './profile.js';

export interface FixRequest {
  fix: FixId;
  /** The blocker's path. With none, the fix applies to every blocker that offers it. */
  path?: Path;
}

export interface ConversionOptions {
  /** Applied in order. No fix is applied by default. */
  fixes?: readonly FixRequest[];
}

export interface ConversionDiagnostic extends OperationDiagnostic {
  /** The error that the target version reports for a blocker. */
  cause?: Diagnostic;
  /** The fixes available for a blocker. */
  fixes?: FixId[];
}

/** The part of RFC 6902 that a conversion uses. */
export type PatchOperation =
  | { op: 'replace'; path: string; value: string }
  | { op: 'add'; path: string; value: JsonObject }
  | { op: 'move'; from: string; path: string }
  | { op: 'remove'; path: string };

export type Conversion = SuccessfulConversion | FailedConversion;

export interface SuccessfulConversion {
  status: 'converted';
  /** The target version's warnings. */
  diagnostics: ConversionDiagnostic[];
  document: McpDescription;
  /** Turns the source into `document`: the rewrites, then the fixes. */
  patch: PatchOperation[];
}

export interface FailedConversion {
  status: 'blocked' | 'invalid-source' | 'unsupported';
  diagnostics: ConversionDiagnostic[];
}
