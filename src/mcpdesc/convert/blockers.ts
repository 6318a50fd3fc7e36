import type { Path } from '../../support/text/pointer.js';
import { getChild, isObject, type JsonObject } from '../json.js';
import { createErrorDiagnostic } from '../operations/outcome.js';
import type { Diagnostic } from '../result.js';
import { type BlockerRule, blockerRules, conversionRules, type FixId } from './profile.js';
import type { ConversionDiagnostic } from './report.js';

/** Maps the target version's errors to blockers, one for each rule and path. Warnings pass through. */
export function convertToBlockers(diagnostics: Diagnostic[], document: JsonObject): ConversionDiagnostic[] {
  const seen = new Set<string>();
  return diagnostics.flatMap((cause) => {
    if (cause.severity !== 'error') return cause;
    const rule = blockerRules.find(({ explains }) => explains.includes(cause.rule));
    if (!rule) return createUndeclaredError(cause);
    const key = JSON.stringify([rule.id, cause.path]);
    if (seen.has(key)) return [];
    seen.add(key);
    return blocker(rule, cause, document);
  });
}

/** Returns the reason why the client requirement at `path` cannot move into `experimental`, if there is one. */
export function findMoveConflict(document: JsonObject, path: Path): string | undefined {
  const name = String(path.at(-1));
  if (getValueAt(document, [...path.slice(0, -1), 'experimental', name]) !== undefined) {
    return `"experimental" already has a member "${name}".`;
  }
  return isObject(getValueAt(document, path)) ? undefined : 'Every entry of "experimental" must be an object.';
}

export function getValueAt(root: JsonObject, path: Path): unknown {
  return path.reduce<unknown>(getChild, root);
}

function blocker(rule: BlockerRule, cause: Diagnostic, document: JsonObject): ConversionDiagnostic {
  const report = (message: string, fixes: FixId[]): ConversionDiagnostic => ({
    ...createErrorDiagnostic(rule.id, 'conversion-blocked', cause.path, message),
    ...(cause.relatedLocations && { relatedLocations: cause.relatedLocations }),
    cause,
    fixes,
  });
  const { detail, path } = cause;
  if (detail?.kind === 'constraint' && detail.keyword === 'minProperties' && path.at(-1) === 'clientRequirements') {
    return report('The fixes leave "clientRequirements" empty, and an empty one must be omitted.', ['remove-property']);
  }
  // A fix edits the member at `path`, so it applies only if that member itself is unexpected.
  const isExtraMember = detail?.kind === 'unexpected-member' && !cause.relatedLocations;
  const fixes = rule.fixes.filter(
    (fix) => isExtraMember && (fix !== 'move-to-experimental' || findMoveConflict(document, path) === undefined),
  );
  return report(`${rule.change} ${cause.message}`, fixes);
}

function createUndeclaredError(cause: Diagnostic): ConversionDiagnostic {
  const message = `0.9.0 rejects this under ${cause.rule}, for which no conversion rule exists. ${cause.message}`;
  return {
    ...createErrorDiagnostic(conversionRules.declared, 'conversion-incompatibility-undeclared', cause.path, message),
    ...(cause.relatedLocations && { relatedLocations: cause.relatedLocations }),
    cause,
  };
}
