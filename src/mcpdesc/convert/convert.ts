import { isObject } from '../json.js';
import { createErrorDiagnostic, createInvalidSourceError } from '../operations/outcome.js';
import type { Diagnostic } from '../result.js';
import { formatUpgradeSteps } from '../upgrade-hints.js';
import { parseDescription } from '../validate.js';
import { ConversionDraft } from './draft.js';
import { conversionRules, sourceEdition, targetEdition, targetSchemaId } from './profile.js';
import type { Conversion, ConversionOptions, FailedConversion } from './report.js';

/** Converts a description from 0.8.0 to 0.9.0. It changes no meaning but through the fixes that are requested. */
export function convert(source: unknown, { fixes = [] }: ConversionOptions = {}): Conversion {
  const edition = isObject(source) ? source.mcpdesc : undefined;
  if (typeof edition === 'string' && edition !== sourceEdition) return createUnsupportedResult(source, edition);
  const parsed = parseDescription(source);
  if (!parsed.document) return createInvalidSourceResult(parsed.result.diagnostics);

  const draft = new ConversionDraft(parsed.document);
  draft.rewrite('mcpdesc', targetEdition);
  draft.rewrite('$schema', targetSchemaId);
  const fixErrors = fixes.flatMap((request) => draft.applyFix(request) ?? []);
  const { document, diagnostics } = draft.validate();
  if (!document || fixErrors.length > 0) return { status: 'blocked', diagnostics: [...fixErrors, ...diagnostics] };
  return { status: 'converted', diagnostics, document, patch: draft.patch };
}

/** Creates the result for a source that failed to decode or validate. */
export function createInvalidSourceResult(diagnostics: Diagnostic[]): FailedConversion {
  const diagnostic = createInvalidSourceError(
    conversionRules.sourceValid,
    'conversion-source-invalid',
    'converted',
    diagnostics,
  );
  return { status: 'invalid-source', diagnostics: [diagnostic] };
}

function createUnsupportedResult(source: unknown, edition: string): FailedConversion {
  const message =
    edition === targetEdition
      ? `The document is already MCP Description ${targetEdition}.`
      : `There is no conversion from MCP Description "${edition}", only from ${sourceEdition} to ${targetEdition}.${formatUpgradeSteps(source)}`;
  const diagnostic = createErrorDiagnostic(
    conversionRules.pathDefined,
    'conversion-path-undefined',
    ['mcpdesc'],
    message,
  );
  return { status: 'unsupported', diagnostics: [diagnostic] };
}
