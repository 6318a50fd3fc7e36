import type { Path } from '../support/text/pointer.js';
import type { Scoped } from './document.js';
import { isObject } from './json.js';
import { isProtocolVersion, type ProtocolVersion } from './protocol-versions.js';

/** A declaration without `protocolVersions` inherits `parentScope`. */
export function getEffectiveScope(declaration: Scoped, parentScope: ProtocolVersion[]): ProtocolVersion[] {
  return declaration.protocolVersions ?? parentScope;
}

/** Returns the recognized versions in effect at a path of `document`, which may be invalid. */
export function getScopeAt(document: unknown, [collection, index]: Path): ProtocolVersion[] {
  const declarations = isObject(document) && collection !== undefined ? document[collection] : undefined;
  const declaration = Array.isArray(declarations) ? declarations[Number(index)] : undefined;
  return getDeclaredVersions(declaration) ?? getDeclaredVersions(document) ?? [];
}

function getDeclaredVersions(parent: unknown): ProtocolVersion[] | undefined {
  const listed = isObject(parent) ? parent.protocolVersions : undefined;
  return Array.isArray(listed) ? [...new Set(listed.filter(isProtocolVersion))] : undefined;
}
