import type { McpDescription, Scoped } from '../document.js';
import { isObject, type JsonObject, type JsonValue } from '../json.js';
import type { ProtocolVersion } from '../protocol-versions.js';
import { getEffectiveScope } from '../scopes.js';

/** The root arrays whose entries have a protocol scope, and the member that identifies an entry within one version. */
export const collections = {
  transports: { noun: 'transport', identifier: 'type' },
  capabilities: { noun: 'capabilities object', identifier: undefined },
  tools: { noun: 'tool', identifier: 'name' },
  resources: { noun: 'resource', identifier: 'uri' },
  resourceTemplates: { noun: 'resource template', identifier: 'uriTemplate' },
  prompts: { noun: 'prompt', identifier: 'name' },
} as const;

export type CollectionName = keyof typeof collections;

export const collectionNames = Object.keys(collections).filter(isCollection);

export function isCollection(member: string): member is CollectionName {
  return Object.hasOwn(collections, member);
}

/** A declaration narrowed to one MCP version, and its index in the source array. */
export interface ApplicableDeclaration {
  declaration: JsonObject;
  index: number;
}

export function getApplicableDeclarations(
  document: McpDescription,
  collection: CollectionName,
  version: ProtocolVersion,
): ApplicableDeclaration[] {
  const declarations: Scoped[] = document[collection] ?? [];
  return filterByVersion(declarations, document.protocolVersions, version);
}

export function getIdentifier(collection: CollectionName, declaration: JsonObject): string {
  const { identifier } = collections[collection];
  return identifier ? String(declaration[identifier]) : '';
}

/** Such as `tool "search"`. */
export function formatDeclarationName(collection: CollectionName, declaration: JsonObject): string {
  const identifier = getIdentifier(collection, declaration);
  return `${collections[collection].noun}${identifier && ` "${identifier}"`}`;
}

/** A copy without its undefined members. */
export function omitUndefined(object: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
}

/** An ordinary collection with no entries is omitted. */
export function omitIfEmpty<Entries extends JsonValue[] | JsonObject>(entries: Entries): Entries | undefined {
  return Object.keys(entries).length > 0 ? entries : undefined;
}

export function filterObjects(list: JsonValue | undefined): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

function filterByVersion(
  declarations: Scoped[],
  parentScope: ProtocolVersion[],
  version: ProtocolVersion,
): ApplicableDeclaration[] {
  return declarations.flatMap((declaration, index) => {
    const scope = getEffectiveScope(declaration, parentScope);
    if (!scope.includes(version)) return [];
    const nested = filterByVersion(filterObjects(declaration.elicitations), scope, version);
    const elicitations = omitIfEmpty(nested.map((entry) => entry.declaration));
    return { declaration: omitUndefined({ ...declaration, protocolVersions: undefined, elicitations }), index };
  });
}
