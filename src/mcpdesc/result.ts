import type { JsonValue } from './json.js';
import type { ProtocolVersion } from './protocol-versions.js';

/** Validation result format 1.4.0. */
export interface ValidationResult {
  /** False exactly when some diagnostic is an error. */
  valid: boolean;
  diagnostics: Diagnostic[];
  results: RuleResult[];
}

export interface Diagnostic {
  rule: string;
  severity: 'error' | 'warning';
  /** Exists in the source as written. */
  path: (string | number)[];
  code: string;
  message: string;
  /** Present if the diagnostic depends on the MCP version. */
  protocolVersions?: ProtocolVersion[];
  detail?: Detail;
  /** The definition of a value reached through `$componentRef`. */
  relatedLocations?: RelatedLocation[];
  /** 1-based. Only on a decoding diagnostic, where there is no value for `path` to point into. */
  line?: number;
  column?: number;
}

export interface RelatedLocation {
  path: (string | number)[];
  relation: 'component-definition';
}

/** The member whose value chose the alternative that was checked. */
export interface Selector {
  member: string;
  value: JsonValue;
}

export type Detail =
  | { kind: 'missing-member'; member: string; allowedValues?: JsonValue[] }
  | {
      kind: 'unexpected-member';
      member: string;
      allowedMembers: string[];
      allowedMemberPatterns?: string[];
      selector?: Selector;
    }
  | { kind: 'invalid-member-name'; member: string; keyword?: string; limit?: number | string }
  | { kind: 'invalid-value'; allowedValues: JsonValue[]; selector?: Selector }
  | { kind: 'invalid-type'; expectedTypes: string[] }
  | { kind: 'conflicting-members'; members: string[]; selector?: Selector }
  | { kind: 'missing-alternative'; members: string[] }
  | { kind: 'constraint'; keyword: string; limit?: number | string };

export interface RuleResult {
  rule: string;
  /** Absent for a rule that is independent of the MCP version. */
  protocolVersion?: ProtocolVersion;
  status: 'passed' | 'failed' | 'warning' | 'not-applicable' | 'not-evaluated' | 'delegated';
  /** Only with `not-evaluated`. */
  reason?: 'earlier-stage-failed' | 'not-implemented' | 'operation';
}
