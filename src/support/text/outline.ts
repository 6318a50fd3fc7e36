import { Composer, type Document, isAlias, isMap, isNode, isScalar, isSeq } from 'yaml';
import { parseJsonOutline } from './json-outline.js';
import type { Span } from './lines.js';
import type { Outline } from './outline-node.js';
import type { Path } from './pointer.js';
import { tokenizeYaml } from './yaml-tokens.js';

export type { Outline };

export const maxNestingDepth = 256;

/** The outline of JSON (comments allowed) or YAML. Undefined for any other text, and where it nests too deeply to read. */
export function parseOutline(text: string): Outline | undefined {
  try {
    // A space keeps every offset, and the JSON scanner has no notion of a byte-order mark.
    const outline = parseJsonOutline(text.replace(/^\ufeff/, ' '));
    if (outline) return outline;
    const tokens = tokenizeYaml(text, maxNestingDepth, () => new RangeError('Too deep.'));
    const [document, second] = new Composer({ uniqueKeys: false }).compose(tokens, true, text.length);
    return document?.errors.length === 0 && !second ? createYamlOutline(document) : undefined;
  } catch (error) {
    // The JSON parser has no limit but the stack, whose overflow is a RangeError too.
    if (!(error instanceof RangeError)) throw error;
    return undefined;
  }
}

export function createYamlOutline(document: Document, node: unknown = document.contents, key?: unknown): Outline {
  const name = getRange(key);
  return {
    value: getRange(node) ?? name ?? { start: 0, end: 0 },
    key: name,
    children: memoizeChildren(() => {
      const target = isAlias(node) ? node.resolve(document) : node;
      if (isSeq(target)) return target.items.map((item, index) => [String(index), createYamlOutline(document, item)]);
      if (!isMap(target)) return [];
      return target.items.map((pair) => [getKeyName(pair.key), createYamlOutline(document, pair.value, pair.key)]);
    }),
  };
}

/** Follows `path` to the deepest value that exists. */
export function followPath(root: Outline, path: Path): { outline: Outline; exists: boolean } {
  let outline = root;
  for (const step of path) {
    const child = outline.children().get(String(step));
    if (!child) return { outline, exists: false };
    outline = child;
  }
  return { outline, exists: true };
}

/** A value together with its name. */
export function getMemberSpan({ key, value }: Outline): Span {
  return { start: (key ?? value).start, end: value.end };
}

/** The range of a block collection includes the line break after it, so the end is taken from its last value. */
function getRange(node: unknown): Span | undefined {
  if (!isNode(node) || !node.range) return undefined;
  const [start, end] = node.range;
  if (isScalar(node) && node.type?.startsWith('BLOCK')) return { start, end: Math.max(start, end - 1) };
  if (isMap(node) && !node.flow) return { start, end: getRange(node.items.at(-1)?.value)?.end ?? end };
  if (isSeq(node) && !node.flow) return { start, end: getRange(node.items.at(-1))?.end ?? end };
  return { start, end };
}

function getKeyName(key: unknown): string {
  return isScalar(key) ? (key.source ?? String(key.value)) : String(key);
}

function memoizeChildren(list: () => [string, Outline][]): () => ReadonlyMap<string, Outline> {
  let children: Map<string, Outline> | undefined;
  return () => {
    children ??= new Map(list());
    return children;
  };
}
