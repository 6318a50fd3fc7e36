import { checks } from './checks/index.js';
import { buildInventory } from './checks/inventory.js';
import { findDuplicateTagReferences } from './checks/tags.js';
import { inlineReferences } from './components.js';
import { createSerializationError } from './decode/errors.js';
import type { Decoded } from './decode/format.js';
import type { McpDescription } from './document.js';
import { type Edition, editions, latestEdition, traitsByEdition } from './editions.js';
import { type PatternListener, SchemaEvaluator } from './embedded/evaluator.js';
import { checkEmbeddedSchema } from './embedded/validity.js';
import { isObject } from './json.js';
import { exceedsMaxDepth, maxDepthMessage } from './limits.js';
import { memoize } from './memoize.js';
import { quoteList, quoteValue } from './message-format.js';
import type { ResolvedDescription } from './resolved-document.js';
import type { ValidationResult } from './result.js';
import { type RawDiagnostic, ResultCollector } from './result-collector.js';
import { delegatedRules, ruleIds } from './rules.js';
import { checkStructure } from './schema/diagnostics.js';
import { getScopeAt } from './scopes.js';
import { addUpgradeHint, formatUpgradeSteps } from './upgrade-hints.js';

export interface ValidateOptions {
  /** The one value of `mcpdesc` to accept. By default, a document is validated as the edition that it names. */
  edition?: Edition;
  /** Lets a caller that stops a slow validation name the `pattern` that was being matched. */
  onPattern?: PatternListener;
}

/** Validates a decoded description. It does no I/O, does not mutate `value`, and does not throw for any JSON value. */
export function validate(value: unknown, options?: ValidateOptions): ValidationResult {
  return parseDescription(value, options).result;
}

/** As {@link validate}, and also returns `value` as a typed `document` if it is valid. */
export function parseDescription(
  value: unknown,
  options: ValidateOptions = {},
): { result: ValidationResult; document?: McpDescription } {
  const collector = new ResultCollector();
  const document = runStages(value, options, collector);
  const result = collector.getResult(getScopeAt(value, []));
  return result.valid ? { result, document } : { result };
}

/** As {@link validate}, with a status for the serialization rule too. */
export function validateDecoded(decoded: Decoded, options: ValidateOptions = {}): ValidationResult {
  const collector = new ResultCollector();
  collector.markChecked('mcpdesc.serialization.conforming');
  if (decoded.ok) runStages(decoded.value, options, collector);
  else
    for (const diagnostic of decoded.diagnostics)
      reportFatalError({ ...diagnostic, rule: 'mcpdesc.serialization.conforming' }, collector);
  return collector.getResult(decoded.ok ? getScopeAt(decoded.value, []) : []);
}

/** Each stage runs only if the one before it found no error. */
function runStages(
  value: unknown,
  { edition: expectedEdition, onPattern }: ValidateOptions,
  collector: ResultCollector,
): McpDescription | undefined {
  if (exceedsMaxDepth(value))
    return reportFatalError(createSerializationError('nesting-too-deep', maxDepthMessage), collector);

  const accepted = expectedEdition ? [expectedEdition] : editions;
  const declaredEdition = (isObject(value) ? value.mcpdesc : undefined) ?? expectedEdition ?? latestEdition;
  const edition = accepted.find((candidate) => candidate === declaredEdition);
  if (!edition) return reportFatalError(createUnsupportedVersionError(value, declaredEdition, accepted), collector);

  if (!hasStructure<McpDescription>(value, edition, collector)) {
    collector.markSkipped('mcpdesc.components.references');
    return skipChecks(value, collector);
  }
  const resolved = inlineReferences(value, collector);
  if (!resolved) return skipChecks(value, collector);
  // A schema component must be a form only where it is used as one, so the structure is checked again.
  if (!hasStructure<ResolvedDescription>(resolved, edition, collector, resolved === value))
    return skipChecks(undefined, collector);

  const context = {
    ...buildInventory(resolved),
    traits: traitsByEdition[edition],
    evaluator: new SchemaEvaluator(onPattern),
    checkSchema: memoize(checkEmbeddedSchema),
  };
  for (const check of checks) check.apply(context, collector);
  return value;
}

function hasStructure<Document>(
  value: unknown,
  edition: Edition,
  collector: ResultCollector,
  isAlreadyChecked = false,
): value is Document {
  const diagnostics = isAlreadyChecked ? [] : checkStructure(value, edition, collector);
  for (const diagnostic of diagnostics) {
    collector.add(addUpgradeHint(value, diagnostic));
    for (const duplicate of findDuplicateTagReferences(value, diagnostic)) collector.add(duplicate);
  }
  return diagnostics.length === 0;
}

/** `unresolved` is the document, if its references have not been replaced. */
function skipChecks(unresolved: unknown, collector: ResultCollector): undefined {
  if (isObject(unresolved) && unresolved.components) collector.markSkipped('mcp.elicitation.form-schema.members');
  for (const { rule } of checks) collector.markSkipped(rule);
}

/** Reports an error that prevents all further checks. */
function reportFatalError(diagnostic: RawDiagnostic, collector: ResultCollector): undefined {
  collector.add(diagnostic);
  for (const rule of ruleIds) {
    if (!delegatedRules.includes(rule)) collector.markSkipped(rule);
  }
}

function createUnsupportedVersionError(
  document: unknown,
  declaredEdition: unknown,
  accepted: readonly Edition[],
): RawDiagnostic {
  return {
    rule: 'mcpdesc.document.schema',
    severity: 'error',
    path: ['mcpdesc'],
    code: 'unsupported-version',
    message: `MCP Description ${quoteValue(declaredEdition)} is not supported: "mcpdesc" must be ${quoteList(accepted, 'or')}. Nothing else was checked.${formatUpgradeSteps(document)}`,
    detail: { kind: 'invalid-value', allowedValues: [...accepted] },
  };
}
