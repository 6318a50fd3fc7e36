import { componentNamespaces, findReferenceSites, resolveReference } from '../components.js';
import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import type { ProtocolVersion } from '../protocol-versions.js';
import { parseDescription } from '../validate.js';
import { collectionNames, getApplicableDeclarations, omitIfEmpty, omitUndefined } from './collections.js';
import {
  citeRequirement,
  createFailure,
  createInvalidSourceError,
  createUndeclaredVersionError,
  type Outcome,
  operationRules,
  validateOutput,
} from './outcome.js';

const rule = operationRules.view;

/** Returns the Effective Protocol View of `source` for `protocolVersion`, which is itself a valid description. */
export function view(source: unknown, protocolVersion: string): Outcome<McpDescription> {
  return citeRequirement('req-view-projection', createView(source, protocolVersion));
}

function createView(source: unknown, protocolVersion: string): Outcome<McpDescription> {
  const { document, result } = parseDescription(source);
  if (!document)
    return createFailure(createInvalidSourceError(rule, 'projection-source-invalid', 'viewed', result.diagnostics));
  const version = document.protocolVersions.find((declared) => declared === protocolVersion);
  if (!version) return createFailure(createUndeclaredVersionError(rule, document, protocolVersion));

  const narrowed = narrowToVersion(document, version);
  const projected = omitUndefined({ ...narrowed, components: getUsedComponents(narrowed) });
  return validateOutput(projected, rule, 'projection-result-invalid', 'view');
}

function narrowToVersion(document: McpDescription, version: ProtocolVersion): McpDescription {
  const lists = collectionNames.map((collection) => {
    const declarations = getApplicableDeclarations(document, collection, version).map(({ declaration }) => declaration);
    return [collection, omitIfEmpty(declarations)] as const;
  });
  return { ...document, ...Object.fromEntries(lists), protocolVersions: [version] };
}

function getUsedComponents(document: McpDescription): JsonObject | undefined {
  const reached = new Set<string>();
  for (const { reference, namespace } of findReferenceSites(document)) {
    const target = resolveReference(document, reference, namespace);
    if ('chain' in target) for (const name of target.chain) reached.add(`${namespace}/${name}`);
  }
  const pruned = componentNamespaces.map((namespace) => {
    const components = Object.entries(document.components?.[namespace] ?? {});
    const used = components.filter(([name]) => reached.has(`${namespace}/${name}`));
    return [namespace, omitIfEmpty(Object.fromEntries(used))];
  });
  return omitIfEmpty(omitUndefined({ ...document.components, ...Object.fromEntries(pruned) }));
}
