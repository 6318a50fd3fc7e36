import type { ComponentNamespace, McpDescription, Primitive, Reference } from './document.js';
import { getOwnMember, isObject, type JsonObject } from './json.js';
import { maxDepth } from './limits.js';
import { quoteValue } from './message-format.js';
import type { ResultCollector } from './result-collector.js';

export const componentNamespaces = [
  'schemas',
  'toolExamples',
  'resourceExamples',
  'resourceTemplateExamples',
  'promptExamples',
] as const satisfies ComponentNamespace[];

/** The location of a Reference Object. */
export interface ReferenceSite {
  reference: Reference;
  /** The namespace that the target must be in. */
  namespace: ComponentNamespace;
  path: (string | number)[];
  /** The object that contains the reference, under the last segment of `path`. */
  parent: JsonObject;
}

export interface ResolvedReference {
  value: JsonObject;
  /** The path of `value` in the document. */
  path: string[];
  /** The name of each component in the chain, ending with that of `value`. */
  chain: string[];
}

export interface ReferenceFailure {
  code: 'wrong-component-namespace' | 'missing-component' | 'component-cycle' | 'component-chain-too-long';
  message: string;
}

export function isReference(value: unknown): value is Reference {
  return isObject(value) && typeof value.$componentRef === 'string';
}

/** Follows a chain of references to a value. */
export function resolveReference(
  document: McpDescription,
  reference: Reference,
  namespace: ComponentNamespace,
): ResolvedReference | { failure: ReferenceFailure } {
  const fail = (code: ReferenceFailure['code'], message: string) => ({ failure: { code, message } });
  const chain: string[] = [];
  let pointer = reference.$componentRef;
  while (chain.length < maxDepth) {
    const [, , targetNamespace, name = ''] = pointer.split('/');
    if (targetNamespace !== namespace) {
      return fail(
        'wrong-component-namespace',
        `${quoteValue(pointer)} cannot be used here: the target must be in "${namespace}".`,
      );
    }
    if (chain.includes(name)) {
      return fail('component-cycle', `These references form a cycle: ${[...chain, name].join(' -> ')}.`);
    }
    const value = getOwnMember(document.components?.[namespace], name);
    if (!value)
      return fail('missing-component', `There is no component ${quoteValue(name)} in "components.${namespace}".`);
    chain.push(name);
    if (!isReference(value)) return { value, path: ['components', namespace, name], chain };
    pointer = value.$componentRef;
  }
  return fail(
    'component-chain-too-long',
    `This reference leads through more than ${maxDepth} others, which is the limit.`,
  );
}

/** The references in declarations. */
export function findReferenceSites(document: McpDescription): ReferenceSite[] {
  const findInPrimitives = (collection: string, primitives: Primitive[] = [], examples: ComponentNamespace) =>
    primitives.flatMap((primitive, index) => [
      ...findSites(primitive, [collection, index], 'schemas', ['inputSchema', 'outputSchema']),
      ...findSites(primitive.examples, [collection, index, 'examples'], examples),
      ...(primitive.elicitations ?? []).flatMap((elicitation, position) =>
        findSites(elicitation, [collection, index, 'elicitations', position], 'schemas', ['requestedSchema']),
      ),
    ]);
  return [
    ...findInPrimitives('tools', document.tools, 'toolExamples'),
    ...findInPrimitives('resources', document.resources, 'resourceExamples'),
    ...findInPrimitives('resourceTemplates', document.resourceTemplates, 'resourceTemplateExamples'),
    ...findInPrimitives('prompts', document.prompts, 'promptExamples'),
  ];
}

/** The components that are themselves references. */
export function findAliasSites({ components }: McpDescription): ReferenceSite[] {
  return componentNamespaces.flatMap((namespace) =>
    findSites(components?.[namespace], ['components', namespace], namespace),
  );
}

function findSites(
  parent: JsonObject = {},
  path: ReferenceSite['path'],
  namespace: ComponentNamespace,
  members = Object.keys(parent),
): ReferenceSite[] {
  return members.flatMap((member) => {
    const reference = parent[member];
    return isReference(reference) ? [{ reference, namespace, path: [...path, member], parent }] : [];
  });
}

const rule = 'mcpdesc.components.references';

/**
 * Returns a copy of `source` with each declaration's references replaced by their targets, or `source` itself if it has
 * none. Returns undefined if any reference fails to resolve, even an unused one.
 */
export function inlineReferences(source: McpDescription, collector: ResultCollector): McpDescription | undefined {
  let resolvable = true;
  const sites = findReferenceSites(source);
  for (const { reference, namespace, path } of [...findAliasSites(source), ...sites]) {
    collector.markChecked(rule);
    const target = resolveReference(source, reference, namespace);
    if ('value' in target) continue;
    collector.add({ rule, severity: 'error', path: [...path, '$componentRef'], ...target.failure });
    resolvable = false;
  }
  if (!resolvable) return undefined;
  if (sites.length === 0) return source;

  const copy = structuredClone(source);
  for (const { reference, namespace, path, parent } of findReferenceSites(copy)) {
    const target = resolveReference(copy, reference, namespace);
    if ('failure' in target) continue;
    parent[String(path.at(-1))] = target.value;
    collector.recordDefinition(path, target.path);
  }
  return copy;
}
