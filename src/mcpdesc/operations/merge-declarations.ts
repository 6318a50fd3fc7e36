import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import type { ProtocolVersion } from '../protocol-versions.js';
import type { Canonicalizer } from './canonicalizer.js';
import { type ApplicableDeclaration, type CollectionName, getApplicableDeclarations } from './collections.js';

export interface KeyedDeclaration extends ApplicableDeclaration {
  /** Equal for equivalent declarations of different views, and unique within one. */
  key: string;
}

export function getKeyedDeclarations(
  document: McpDescription,
  collection: CollectionName,
  version: ProtocolVersion,
  canonicalizer: Canonicalizer,
): KeyedDeclaration[] {
  // One view may list an identical transport twice.
  const repeats = new Map<string, number>();
  return getApplicableDeclarations(document, collection, version).map((applicable) => {
    const canonicalValue = canonicalizer.serializeDeclaration(applicable.declaration);
    const repeat = repeats.get(canonicalValue) ?? 0;
    repeats.set(canonicalValue, repeat + 1);
    return { ...applicable, key: `${repeat} ${canonicalValue}` };
  });
}

/**
 * Merges one collection across versions. Equivalent declarations are deduplicated, and the others become scoped
 * variants.
 */
export function mergeDeclarations(
  sources: Map<ProtocolVersion, McpDescription>,
  collection: CollectionName,
  canonicalizer: Canonicalizer,
): JsonObject[] {
  const known = new Map<string, Variant>();
  let list: Variant[] = [];
  for (const [version, document] of sources) {
    // Insert new declarations before the next known one, to preserve the order of each view where possible.
    const before = new Map<Variant, Variant[]>();
    let pending: Variant[] = [];
    for (const { key, declaration } of getKeyedDeclarations(document, collection, version, canonicalizer)) {
      const variant = known.get(key) ?? { declaration, scope: [] };
      variant.scope.push(version);
      if (known.has(key)) {
        before.set(variant, pending);
        pending = [];
      } else {
        known.set(key, variant);
        pending.push(variant);
      }
    }
    list = [...list.flatMap((variant) => [...(before.get(variant) ?? []), variant]), ...pending];
  }
  return list.map((variant) => (variant.scope.length === sources.size ? variant.declaration : addScope(variant)));
}

interface Variant {
  declaration: JsonObject;
  scope: ProtocolVersion[];
}

/** The members that the specification's recommended order puts before `protocolVersions`. */
const leadingMember = /^(type|url|command|args|env|uri|uriTemplate|name|title|description|icons|tags|deprecated)$/;

function addScope({ declaration, scope }: Variant): JsonObject {
  const members = Object.entries(declaration);
  const position = members.findLastIndex(([name]) => leadingMember.test(name)) + 1;
  return Object.fromEntries(members.toSpliced(position, 0, ['protocolVersions', scope]));
}
