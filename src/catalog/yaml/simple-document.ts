import {
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  type ScalarEvent,
  YAMLException,
} from 'js-yaml';
import { Document, isScalar, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import { limits } from '../limits.js';

const scalarTypes = {
  [SCALAR_STYLE.PLAIN]: Scalar.PLAIN,
  [SCALAR_STYLE.SINGLE_QUOTED]: Scalar.QUOTE_SINGLE,
  [SCALAR_STYLE.DOUBLE_QUOTED]: Scalar.QUOTE_DOUBLE,
  [SCALAR_STYLE.LITERAL_BLOCK]: Scalar.BLOCK_LITERAL,
  [SCALAR_STYLE.FOLDED_BLOCK]: Scalar.BLOCK_FOLDED,
} as const;
// Constructing a document builds its schema, and constructing a node defines a property. Inheriting both is faster.
const emptyDocument = new Document();
const emptyScalar = new Scalar(null);
const emptyPair = new Pair(null);

/**
 * Reads one document of plain maps, lists and scalars with js-yaml, which is ten times as fast as the `yaml` package.
 * Returns undefined for any other text: `yaml` accepts more of what people type, and has the better error messages.
 * The range of a node is empty, and only its line is exact.
 */
export function parseSimpleDocument(text: string): Document | undefined {
  // Directives, document markers, explicit keys, leading tabs and byte-order marks, on which the two parsers differ.
  if (/^[ -]*(?:[%?:\t]|---|\.\.\.)|\ufeff/m.test(text)) return undefined;
  let events: Event[];
  try {
    events = parseEvents(text, { maxDepth: limits.nesting });
  } catch (error) {
    if (error instanceof YAMLException) return undefined;
    throw error;
  }

  let index = 1;
  const readNode = (): Node | undefined => {
    const event = events[index++];
    if (!event || !('tagStart' in event) || event.tagStart >= 0 || event.anchorStart >= 0) return undefined;
    if (event.type === EVENT_ID.SCALAR) return event.valueStart < 0 ? undefined : createScalar(text, event);
    const collection = event.type === EVENT_ID.MAPPING ? new YAMLMap() : new YAMLSeq();
    collection.range = [event.start, event.start, event.start];
    while (events[index]?.type !== EVENT_ID.POP) {
      const node = readNode();
      const item = collection instanceof YAMLSeq ? node : isScalar(node) && readMember(node);
      if (!item) return undefined;
      (collection.items as unknown[]).push(item);
    }
    index++;
    return collection;
  };
  const readMember = (key: Scalar): Pair | undefined => {
    const value = readNode();
    if (!value) return undefined;
    const pair: Pair = Object.create(emptyPair);
    pair.key = key;
    pair.value = value;
    return pair;
  };
  const contents = readNode();
  if (!contents || index !== events.length - 1) return undefined;
  return Object.create(emptyDocument, { contents: { value: contents } });
}

function createScalar(text: string, event: ScalarEvent): Scalar {
  const source = getScalarValue(text, event);
  const type = scalarTypes[event.style];
  const scalar: Scalar = Object.create(emptyScalar);
  scalar.value = type === Scalar.PLAIN ? CORE_SCHEMA.resolveImplicitScalarTag(source).value : source;
  // The range of a block scalar starts at its header.
  const indicator = type === Scalar.BLOCK_LITERAL ? '|' : type === Scalar.BLOCK_FOLDED ? '>' : undefined;
  const start = indicator ? text.lastIndexOf(indicator, event.valueStart - 1) : event.valueStart;
  scalar.source = source;
  scalar.type = type;
  scalar.range = [start, start, start];
  return scalar;
}
