import type { Path } from '../../support/text/pointer.js';
import type { EditionTraits } from '../editions.js';
import type { SchemaEvaluator } from '../embedded/evaluator.js';
import type { JsonObject } from '../json.js';
import { intersectVersions, type ProtocolVersionList } from '../protocol-versions.js';
import type { RelativeDiagnostic, ResultCollector } from '../result-collector.js';
import { getCheckedVersions, type RuleId } from '../rules.js';
import type { Inventory } from './inventory.js';
import type { Subject } from './subject.js';

/** State shared by the checks of one validation. */
export interface ValidationContext extends Inventory {
  traits: EditionTraits;
  evaluator: SchemaEvaluator;
  checkSchema(schema: JsonObject): RelativeDiagnostic[];
}

export interface SemanticCheck {
  rule: RuleId;
  apply(context: ValidationContext, collector: ResultCollector): void;
}

/**
 * Creates a check that calls `examine` for each subject, with `versions` narrowed to those that `rule` covers. The call
 * marks the rule as checked. A subject with no covered version is skipped.
 */
export function defineCheck<Examined extends Subject<unknown>>(
  rule: RuleId,
  getSubjects: (context: ValidationContext) => Examined[],
  examine: (subject: Examined, report: RuleReporter, context: ValidationContext) => void,
): SemanticCheck {
  const checked = getCheckedVersions(rule);
  return {
    rule,
    apply(context, collector) {
      for (const subject of getSubjects(context)) {
        const versions = checked ? intersectVersions(subject.versions, checked) : subject.versions;
        if (versions.length === 0) continue;
        collector.markChecked(rule, versions);
        const report = new RuleReporter(collector, rule, subject.path, checked && versions);
        examine(versions.length === subject.versions.length ? subject : { ...subject, versions }, report, context);
      }
    },
  };
}

/**
 * Reports diagnostics for one subject. `path` is relative to the subject. `versions` defaults to the subject's
 * versions, and an empty `versions` list drops the diagnostic.
 */
export class RuleReporter {
  constructor(
    private readonly collector: ResultCollector,
    private readonly rule: RuleId,
    private readonly base: Path,
    private readonly versions?: ProtocolVersionList,
  ) {}

  error(path: Path, code: string, message: string, versions?: ProtocolVersionList): void {
    this.add({ severity: 'error', path, code, message }, versions);
  }

  warning(path: Path, code: string, message: string, versions?: ProtocolVersionList): void {
    this.add({ severity: 'warning', path, code, message }, versions);
  }

  add(diagnostic: RelativeDiagnostic, versions = this.versions): void {
    if (versions?.length === 0) return;
    this.collector.add({ ...diagnostic, rule: this.rule, path: [...this.base, ...diagnostic.path], versions });
  }

  /** Marks the rule `not-evaluated`, because of an error that another rule reports. */
  skip(versions = this.versions): void {
    this.collector.markSkipped(this.rule, versions);
  }
}
