import { fromPointer } from '../../support/text/pointer.js';
import { getChild, isObject, type JsonObject } from '../json.js';
import { quoteValue } from '../message-format.js';
import type { RelativeDiagnostic } from '../result-collector.js';
import type { Subschema } from './subschemas.js';

/** The base URI of a schema that has no `$id`. */
const defaultBaseUri = 'embedded://schema/root';

/** The keywords whose subschemas apply to the same value as the parent schema. */
const inPlaceApplicators = new Set([
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
  'dependentSchemas',
  'dependencies',
]);

/** Resolves each reference within its own schema. Nothing is fetched, and no other schema's `$id` is known. */
export function checkReferences(subschemas: Subschema[]): RelativeDiagnostic[] {
  const references = subschemas.flatMap((parent) =>
    ['$ref', '$dynamicRef'].flatMap((keyword) => {
      const reference = parent.schema[keyword];
      return typeof reference === 'string' ? [{ parent, reference, path: [...parent.path, keyword] }] : [];
    }),
  );
  if (references.length === 0) return [];

  const { bases, addressed: schemasByUri } = indexByUri(subschemas);
  const edges = subschemas.flatMap(({ parent, keyword = '', schema }): Edge[] =>
    parent && inPlaceApplicators.has(keyword) ? [{ from: parent.schema, to: schema }] : [],
  );
  const diagnostics: RelativeDiagnostic[] = [];
  for (const { parent, reference, path } of references) {
    const [resource, fragment] = resolveUri(reference, bases.get(parent));
    const target = findTarget(schemasByUri, resource, fragment);
    if (!schemasByUri.has(resource)) {
      const message = `${quoteValue(reference)} is outside this schema and is not fetched, so the schema is only partly checked. Copy its target into "$defs".`;
      diagnostics.push({ severity: 'warning', code: 'unresolved-external-ref', path, message });
    } else if (isObject(target)) {
      const message = `Following ${quoteValue(reference)} forms a cycle without reaching a property or an item, so no value can be checked.`;
      edges.push({
        from: parent.schema,
        to: target,
        diagnostic: { severity: 'error', code: 'cyclic-ref', path, message },
      });
    } else if (typeof target !== 'boolean') {
      diagnostics.push({
        severity: 'error',
        code: 'unresolved-local-ref',
        path,
        message: `${quoteValue(reference)} points to no schema within this one.`,
      });
    }
  }
  const cycle = findEdgesIntoCycles(edges).findLast(({ diagnostic }) => diagnostic)?.diagnostic;
  return cycle ? [...diagnostics, cycle] : diagnostics;
}

/** An evaluation step from one schema to another on the same value. */
interface Edge {
  from: JsonObject;
  to: JsonObject;
  diagnostic?: RelativeDiagnostic;
}

/** Returns the edges that lead into a cycle. Removes sinks iteratively, since a chain can be too long for recursion. */
function findEdgesIntoCycles(edges: Edge[]): Edge[] {
  const outDegrees = new Map<JsonObject, number>();
  const entries = new Map<JsonObject, JsonObject[]>(edges.map(({ to }) => [to, []]));
  for (const { from, to } of edges) {
    outDegrees.set(from, (outDegrees.get(from) ?? 0) + 1);
    entries.get(to)?.push(from);
  }
  const sinks = new Set([...entries.keys()].filter((schema) => !outDegrees.has(schema)));
  for (const sink of sinks) {
    for (const from of entries.get(sink) ?? []) {
      outDegrees.set(from, (outDegrees.get(from) ?? 0) - 1);
      if (outDegrees.get(from) === 0) sinks.add(from);
    }
  }
  return edges.filter(({ to }) => !sinks.has(to));
}

function indexByUri(subschemas: Subschema[]) {
  const bases = new Map<Subschema | undefined, string>();
  const schemasByUri = new Map<string, JsonObject>();
  for (const subschema of subschemas) {
    const { schema, parent } = subschema;
    // In draft-07 an `$id` that is only a fragment names an anchor.
    const [base, idAnchor] = resolveUri(typeof schema.$id === 'string' ? schema.$id : '', bases.get(parent));
    bases.set(subschema, base);
    if (!schemasByUri.has(base)) schemasByUri.set(base, schema);
    for (const anchor of [idAnchor, schema.$anchor, schema.$dynamicAnchor]) {
      if (typeof anchor === 'string' && anchor !== '') schemasByUri.set(`${base}#${anchor}`, schema);
    }
  }
  return { bases, addressed: schemasByUri };
}

function resolveUri(reference: string, base = defaultBaseUri): [resource: string, fragment: string] {
  const [relative = '', fragment = ''] = reference.split('#');
  if (relative === '') return [base, fragment];
  return [URL.parse(relative, base)?.href ?? relative, fragment];
}

function findTarget(schemasByUri: Map<string, JsonObject>, resource: string, fragment: string): unknown {
  if (fragment !== '' && !fragment.startsWith('/')) return schemasByUri.get(`${resource}#${fragment}`);
  try {
    return fromPointer(decodeURIComponent(fragment)).reduce<unknown>(getChild, schemasByUri.get(resource));
  } catch {
    // A malformed percent escape has no target.
    return undefined;
  }
}
