import { componentNamespaces, findAliasSites, findReferenceSites } from '../components.js';
import type { McpDescription } from '../document.js';
import type { JsonObject } from '../json.js';
import { Canonicalizer } from './canonicalizer.js';
import { omitIfEmpty, omitUndefined } from './collections.js';

/**
 * Returns copies of `sources` in which each component name has one value. If a later source defines a name differently,
 * that component and its references are renamed to `Name-2`.
 */
export function renameConflictingComponents(sources: McpDescription[]): McpDescription[] {
  // Cloned separately, since the documents may share a reference object that resolves differently in each.
  const inputs = sources.map((source) => structuredClone(source));
  const canonicalizer = new Canonicalizer(inputs);
  const names = new ComponentNames(inputs);
  return inputs.map((input) => {
    const renamed = new Map<string, string>();
    for (const [namespace, components] of listNamespaces(input)) {
      for (const [name, value] of Object.entries(components)) {
        const assigned = names.assign(namespace, name, canonicalizer.serializeValue(value));
        if (assigned !== name) renamed.set(createPointer(namespace, name), assigned);
      }
    }
    return renamed.size > 0 ? applyRenames(input, renamed) : input;
  });
}

/** Returns every component and extension of `inputs`, used or not. The first definition of a name wins. */
export function mergeComponents(inputs: McpDescription[]): JsonObject {
  const parts = inputs.map(({ components = {} }) => components);
  const namespaces = componentNamespaces.map((namespace) => {
    return [namespace, omitIfEmpty(mergeFirstWins(parts.map((part) => part[namespace] ?? {})))];
  });
  return omitUndefined({ ...mergeFirstWins(parts), ...Object.fromEntries(namespaces) });
}

class ComponentNames {
  readonly #taken = new Set<string>();
  /** For each original name, the name assigned to each canonical value. */
  readonly #assigned = new Map<string, Map<string, string>>();

  constructor(inputs: McpDescription[]) {
    for (const [namespace, components] of inputs.flatMap(listNamespaces)) {
      for (const name of Object.keys(components)) this.#taken.add(createPointer(namespace, name));
    }
  }

  assign(namespace: string, name: string, canonicalValue: string): string {
    const namesByValue = this.#assigned.get(createPointer(namespace, name)) ?? new Map([[canonicalValue, name]]);
    const assigned = namesByValue.get(canonicalValue) ?? this.#allocateName(namespace, name);
    this.#assigned.set(createPointer(namespace, name), namesByValue.set(canonicalValue, assigned));
    return assigned;
  }

  #allocateName(namespace: string, name: string): string {
    let number = 2;
    while (this.#taken.has(createPointer(namespace, `${name}-${number}`))) number++;
    this.#taken.add(createPointer(namespace, `${name}-${number}`));
    return `${name}-${number}`;
  }
}

function applyRenames(copy: McpDescription, renamed: Map<string, string>): McpDescription {
  for (const { reference, namespace } of [...findReferenceSites(copy), ...findAliasSites(copy)]) {
    const name = renamed.get(reference.$componentRef);
    if (name) reference.$componentRef = createPointer(namespace, name);
  }
  const namespaces = listNamespaces(copy).map(([namespace, components]) => {
    const entries = Object.entries(components).map(([name, value]) => [
      renamed.get(createPointer(namespace, name)) ?? name,
      value,
    ]);
    return [namespace, Object.fromEntries(entries)];
  });
  return { ...copy, components: { ...copy.components, ...Object.fromEntries(namespaces) } };
}

function listNamespaces({ components }: McpDescription): [string, JsonObject][] {
  return componentNamespaces.flatMap((namespace) =>
    components?.[namespace] ? [[namespace, components[namespace]]] : [],
  );
}

function createPointer(namespace: string, name: string): string {
  return `#/components/${namespace}/${name}`;
}

function mergeFirstWins(objects: JsonObject[]): JsonObject {
  const members = new Map<string, JsonObject[string]>();
  for (const [name, value] of objects.flatMap((object) => Object.entries(object))) {
    if (!members.has(name)) members.set(name, value);
  }
  return Object.fromEntries(members);
}
