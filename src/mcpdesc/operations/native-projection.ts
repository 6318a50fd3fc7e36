import { formatList } from '../../support/text/format.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import { isReference, resolveReference } from '../components.js';
import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import { getDefinedFields } from '../mcp-types.js';
import type { ProtocolVersion } from '../protocol-versions.js';
import type { Diagnostic } from '../result.js';
import { parseDescription } from '../validate.js';
import {
  type ApplicableDeclaration,
  type CollectionName,
  collections,
  filterObjects,
  formatDeclarationName,
  getApplicableDeclarations,
  getIdentifier,
  omitUndefined,
} from './collections.js';
import { type PrimitiveKind, primitiveKinds } from './kinds.js';
import {
  createErrorDiagnostic,
  createFailure,
  createInvalidSourceError,
  createUndeclaredVersionError,
  type Outcome,
  operationRules,
} from './outcome.js';

export interface ProjectionRequest {
  protocolVersion: string;
  kind: PrimitiveKind;
  /** A name, `uri` or `uriTemplate`. With none, every declaration of the kind is projected, in document order. */
  id?: string;
}

/** The values that a server of one MCP version returns from `tools/list` and its siblings. */
export function project(source: unknown, request: ProjectionRequest & { id: string }): Outcome<JsonObject>;
export function project(source: unknown, request: ProjectionRequest & { id?: undefined }): Outcome<JsonObject[]>;
export function project(source: unknown, request: ProjectionRequest): Outcome<JsonObject | JsonObject[]>;
export function project(
  source: unknown,
  { protocolVersion, kind, id }: ProjectionRequest,
): Outcome<JsonObject | JsonObject[]> {
  const rule = operationRules.sourceValid;
  const { document, result } = parseDescription(source);
  if (!document)
    return createFailure(createInvalidSourceError(rule, 'projection-source-invalid', 'projected', result.diagnostics));
  if (document.mcpdesc !== '0.9.0') {
    const message = `MCP Description ${document.mcpdesc} has no native projection. Convert the document to 0.9.0 first.`;
    return createFailure(createErrorDiagnostic(rule, 'projection-source-unsupported', ['mcpdesc'], message));
  }
  const version = document.protocolVersions.find((declared) => declared === protocolVersion);
  if (!version) return createFailure(createUndeclaredVersionError(rule, document, protocolVersion));

  const { collection } = primitiveKinds[kind];
  const selected = getApplicableDeclarations(document, collection, version).filter(
    ({ declaration }) => id === undefined || getIdentifier(collection, declaration) === id,
  );
  if (id !== undefined && selected.length === 0)
    return createFailure(createNotApplicableError(document, collection, id, version));
  const typeErrors = kind === 'tool' ? findNativeTypeErrors(selected, result.diagnostics, version) : [];
  if (typeErrors.length > 0) return createFailure(typeErrors);

  const values = selected.map(({ declaration }) => toNativeValue(document, declaration, kind, version));
  return { ok: true, value: (id !== undefined && values[0]) || values };
}

function toNativeValue(
  document: McpDescription,
  declaration: JsonObject,
  kind: PrimitiveKind,
  version: ProtocolVersion,
): JsonObject {
  const pickFields = (object: JsonObject, type: Parameters<typeof getDefinedFields>[0]): JsonObject => {
    const fields = getDefinedFields(type, version);
    return Object.fromEntries(Object.entries(object).filter(([field]) => fields.includes(field)));
  };
  const value = pickFields(declaration, primitiveKinds[kind].type);
  for (const field of ['inputSchema', 'outputSchema']) {
    const schema = value[field];
    const target = isReference(schema) ? resolveReference(document, schema, 'schemas') : undefined;
    if (target && 'value' in target) value[field] = target.value;
  }
  return omitUndefined({
    ...value,
    arguments:
      value.arguments && filterObjects(value.arguments).map((argument) => pickFields(argument, 'PromptArgument')),
    icons: value.icons && filterObjects(value.icons).map((icon) => pickFields(icon, 'Icon')),
  });
}

/**
 * Validation has already checked each declaration against its MCP type. A mismatch in a Tool's schemas is only a
 * warning there, and becomes an error in a projection.
 */
function findNativeTypeErrors(
  tools: ApplicableDeclaration[],
  diagnostics: Diagnostic[],
  version: ProtocolVersion,
): Diagnostic[] {
  const byIndex = new Map<unknown, JsonObject>(tools.map(({ index, declaration }) => [index, declaration]));
  return diagnostics.flatMap((diagnostic) => {
    const tool = byIndex.get(diagnostic.path[1]);
    if (
      !tool ||
      diagnostic.rule !== 'mcp.tool.schema.native-shape' ||
      !diagnostic.protocolVersions?.includes(version)
    ) {
      return [];
    }
    const message = `The ${formatDeclarationName('tools', tool)} has no native form in MCP ${version}. ${diagnostic.message}`;
    const typeError = createErrorDiagnostic(
      operationRules.nativeSchema,
      'projection-postcondition-failed',
      diagnostic.path,
      message,
    );
    return { ...diagnostic, ...typeError, protocolVersions: [version] };
  });
}

function createNotApplicableError(
  document: McpDescription,
  collection: CollectionName,
  id: string,
  version: ProtocolVersion,
): Diagnostic {
  const report = (path: Diagnostic['path'], message: string): Diagnostic => ({
    ...createErrorDiagnostic(
      operationRules.declarationApplicable,
      'projection-declaration-not-applicable',
      path,
      message,
    ),
    protocolVersions: [version],
  });
  const { noun } = collections[collection];
  const declarations = filterObjects(document[collection]);
  const identifiers = declarations.map((declaration) => getIdentifier(collection, declaration));
  const index = identifiers.indexOf(id);
  if (index < 0) {
    const suggestion = findClosestMatch(id, identifiers);
    const message = `The document declares no ${noun} "${id}".${suggestion ? ` Did you mean "${suggestion}"?` : ''}`;
    return report(declarations.length > 0 ? [collection] : [], message);
  }
  const variants = declarations.filter((_, position) => identifiers[position] === id);
  const versions = variants.flatMap(({ protocolVersions }) => protocolVersions).map(String);
  const message = `The ${noun} "${id}" is declared for MCP ${formatList(versions)}, not for ${version}.`;
  return report([collection, index, 'protocolVersions'], message);
}
