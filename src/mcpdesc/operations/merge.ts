import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import { type ProtocolVersion, protocolVersions } from '../protocol-versions.js';
import { parseDescription } from '../validate.js';
import { Canonicalizer } from './canonicalizer.js';
import { collectionNames, omitIfEmpty, omitUndefined } from './collections.js';
import { mergeComponents, renameConflictingComponents } from './merge-components.js';
import { findMergeConflicts } from './merge-conflicts.js';
import { mergeDeclarations } from './merge-declarations.js';
import {
  citeRequirement,
  createErrorDiagnostic,
  createFailure,
  createInvalidSourceError,
  type Outcome,
  operationRules,
  validateOutput,
} from './outcome.js';

const rule = operationRules.merge;

/**
 * Returns one description whose view of each MCP version is equivalent to that of the `sources` that cover it. `names`
 * identify the sources in messages.
 */
export function merge(sources: readonly unknown[], names: readonly string[] = []): Outcome<McpDescription> {
  if (sources.length === 0)
    return createFailure(createErrorDiagnostic(rule, 'merge-input-invalid', [], 'A merge needs at least one input.'));
  const parsed = sources.map((source) => parseDescription(source));
  const invalid = parsed.flatMap(({ document, result }, input) =>
    document ? [] : { ...createInvalidSourceError(rule, 'merge-input-invalid', 'merged', result.diagnostics), input },
  );
  if (invalid.length > 0) return citeRequirement('req-merge-inputs', createFailure(invalid));

  const documents = renameConflictingComponents(parsed.flatMap(({ document }) => document ?? []));
  const canonicalizer = new Canonicalizer(documents);
  const inputs = documents.map((document, index) => ({ document, index, name: names[index] ?? `input ${index + 1}` }));
  const conflicts = findMergeConflicts(inputs, canonicalizer);
  if (conflicts.length > 0) return createFailure(conflicts);
  const output = combineDocuments(documents, canonicalizer);
  return citeRequirement(
    'req-merge-algorithm',
    validateOutput(output, rule, 'merge-result-invalid', 'merged document'),
  );
}

/** Takes unscoped members from the first document, since all agree on them. Members are in the recommended order. */
function combineDocuments(documents: McpDescription[], canonicalizer: Canonicalizer): JsonObject {
  const sources = new Map<ProtocolVersion, McpDescription>();
  for (const version of protocolVersions) {
    const source = documents.find((document) => document.protocolVersions.includes(version));
    if (source) sources.set(version, source);
  }
  const lists = collectionNames.map((name) => [name, omitIfEmpty(mergeDeclarations(sources, name, canonicalizer))]);
  return omitUndefined({
    ...Object.fromEntries(rootOrder.map((member) => [member, undefined])),
    ...documents[0],
    ...Object.fromEntries(lists),
    $schema: documents.find(({ $schema }) => $schema !== undefined)?.$schema,
    protocolVersions: [...sources.keys()],
    components: omitIfEmpty(mergeComponents(documents)),
  });
}

const rootOrder = [
  ...['$schema', 'mcpdesc', 'info', 'instructions', 'protocolVersions', 'transports', 'securitySchemes', 'security'],
  ...['capabilities', 'tools', 'resources', 'resourceTemplates', 'prompts', 'tags', 'components'],
];
