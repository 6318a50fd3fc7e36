import stringify from 'safe-stable-stringify';
import { findAliasSites, findReferenceSites, resolveReference } from '../components.js';
import type { McpDescription } from '../document.js';
import { isObject, type JsonObject, type JsonValue } from '../json.js';

/** Serializes values of valid descriptions so that two strings are equal exactly when the values are equivalent. */
export class Canonicalizer {
  readonly #targets = new Map<unknown, JsonValue>();

  /** A reference is serialized as its target in its own document. */
  constructor(documents: McpDescription[]) {
    for (const document of documents) {
      for (const { reference, namespace } of [...findReferenceSites(document), ...findAliasSites(document)]) {
        const target = resolveReference(document, reference, namespace);
        if ('value' in target) this.#targets.set(reference, target.value);
      }
    }
  }

  /** Ignores the order of object members, and preserves the order of arrays. */
  serializeValue(value: JsonValue | undefined): string {
    return stringify(value, (_, part) => this.#targets.get(part) ?? part) ?? 'omitted';
  }

  /** Root `tags` are in display order, so only `security` is unordered at the root. */
  serializeRootMember(member: string, value: JsonValue | undefined): string {
    return member === 'security' ? this.serializeMember(member, value) : this.serializeValue(value);
  }

  /** One member of a declaration. */
  serializeMember(member: string, value: JsonValue | undefined): string {
    if (!Array.isArray(value) || !unorderedLists.includes(member)) return this.serializeValue(value);
    const items = member === 'security' ? value.map(sortScopes) : value;
    return `[${items.map((item) => this.serializeValue(item)).sort()}]`;
  }

  serializeDeclaration(declaration: JsonObject): string {
    const members = Object.entries(declaration).map(
      ([name, value]) => `${stringify(name)}:${this.serializeMember(name, value)}`,
    );
    return members.sort().join();
  }
}

const unorderedLists = ['security', 'tags', 'elicitations'];

function sortScopes(requirement: JsonValue): JsonValue {
  if (!isObject(requirement)) return requirement;
  return Object.fromEntries(
    Object.entries(requirement).map(([scheme, scopes = []]) => [scheme, [scopes].flat().sort()]),
  );
}
