import { type Path, toPointer } from '../support/text/pointer.js';
import type { ProtocolVersion, ProtocolVersionList } from './protocol-versions.js';
import type { Diagnostic, RuleResult, ValidationResult } from './result.js';
import { delegatedRules, getCheckedVersions, keywordPreservationRule, type RuleId, ruleIds } from './rules.js';

/** A diagnostic whose `path` refers to the document after references are inlined. */
export interface RawDiagnostic
  extends Pick<Diagnostic, 'severity' | 'code' | 'message' | 'detail' | 'line' | 'column'> {
  rule: RuleId;
  path: Path;
  versions?: ProtocolVersionList;
}

/** In ascending precedence. A rule's status for a version only increases. */
const statuses = ['not-applicable', 'passed', 'not-evaluated', 'warning', 'failed'] as const;
type Status = (typeof statuses)[number];

/** Collects the diagnostics and rule statuses of one validation. */
export class ResultCollector {
  readonly #diagnostics: Diagnostic[] = [];
  readonly #statuses = new Map<RuleId, Map<ProtocolVersion | undefined, Status>>();
  /** The path of each component definition, by the pointer of the reference that it replaced. */
  readonly #definitions = new Map<string, Path>();

  markChecked(rule: RuleId, versions?: ProtocolVersionList): void {
    this.#raiseStatus(rule, 'passed', versions);
  }

  /** Records that `rule` had a subject, but an earlier error prevented its evaluation. */
  markSkipped(rule: RuleId, versions?: ProtocolVersionList): void {
    this.#raiseStatus(rule, 'not-evaluated', versions);
  }

  recordDefinition(reference: Path, definition: Path): void {
    this.#definitions.set(toPointer(reference), definition);
  }

  add({ rule, severity, path, code, message, versions = [], ...rest }: RawDiagnostic): void {
    this.#raiseStatus(rule, severity === 'error' ? 'failed' : 'warning', versions);
    this.#diagnostics.push({
      rule,
      severity,
      ...this.#mapToSource(path),
      code,
      message,
      ...(versions.length > 0 && { protocolVersions: versions.toSorted() }),
      ...rest,
    });
  }

  getResult(declared: ProtocolVersionList): ValidationResult {
    return {
      valid: this.#diagnostics.every(({ severity }) => severity !== 'error'),
      diagnostics: this.#diagnostics,
      results: ruleIds.flatMap((rule) =>
        getCheckedVersions(rule)
          ? declared.map((protocolVersion) => ({ rule, protocolVersion, ...this.#getStatus(rule, protocolVersion) }))
          : [{ rule, ...this.#getStatus(rule) }],
      ),
    };
  }

  /** If `versions` is omitted, raises the status for every version that `rule` checks. */
  #raiseStatus(rule: RuleId, status: Status, versions?: ProtocolVersionList): void {
    const checked = getCheckedVersions(rule);
    const known = this.#statuses.get(rule) ?? new Map();
    this.#statuses.set(rule, known);
    for (const version of checked ? (versions ?? checked) : [undefined]) {
      if (statuses.indexOf(status) > statuses.indexOf(known.get(version))) known.set(version, status);
    }
  }

  #getStatus(rule: RuleId, version?: ProtocolVersion): Pick<RuleResult, 'status' | 'reason'> {
    if (rule === keywordPreservationRule) return { status: 'not-evaluated', reason: 'operation' };
    const status =
      this.#statuses.get(rule)?.get(version) ?? (delegatedRules.includes(rule) ? 'delegated' : 'not-applicable');
    return status === 'not-evaluated' ? { status, reason: 'earlier-stage-failed' } : { status };
  }

  #mapToSource(path: Path): Pick<Diagnostic, 'path' | 'relatedLocations'> {
    for (let length = this.#definitions.size > 0 ? path.length : 0; length > 0; length--) {
      const reference = path.slice(0, length);
      const definition = this.#definitions.get(toPointer(reference));
      if (!definition) continue;
      return {
        path: reference,
        relatedLocations: [{ path: [...definition, ...path.slice(length)], relation: 'component-definition' }],
      };
    }
    return { path: [...path] };
  }
}

/** A diagnostic whose `path` is relative to an embedded schema, or to a value checked against one. */
export type RelativeDiagnostic = Pick<RawDiagnostic, 'severity' | 'code' | 'path' | 'message'>;
