import stringify from 'safe-stable-stringify';

/** The data model of a description, in either serialization. */
export type JsonValue = null | boolean | number | string | JsonValue[] | JsonObject;

export interface JsonObject {
  [member: string]: JsonValue | undefined;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads an own property. `name` comes from the document, so it may be `constructor` or `__proto__`. */
export function getOwnMember<Value>(
  parent: Readonly<Record<string, Value>> | undefined,
  name: string,
): Value | undefined {
  return parent && Object.hasOwn(parent, name) ? parent[name] : undefined;
}

/** Converts pointer segments to a path, with a number for each index into an array of `root`. */
export function resolvePath(root: unknown, steps: readonly string[]): (string | number)[] {
  let value = root;
  return steps.map((step) => {
    const inList = Array.isArray(value);
    value = getChild(value, step);
    return inList ? Number(step) : step;
  });
}

export function getChild(value: unknown, step: string | number): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, step)
    ? Reflect.get(value, step)
    : undefined;
}

/** Returns each name that equals an earlier one, with its index. */
export function findDuplicates(names: readonly string[]): { name: string; index: number }[] {
  const seen = new Set<string>();
  return names.flatMap((name, index) => {
    const repeated = seen.has(name);
    seen.add(name);
    return repeated ? [{ name, index }] : [];
  });
}

/** Returns the index of the first item that equals an earlier one as JSON, ignoring member order, or -1. */
export function findDuplicateIndex(items: readonly unknown[]): number {
  const seen = new Set<string | undefined>();
  return items.findIndex((item) => seen.size === seen.add(stringify(item)).size);
}
