import { visit } from 'jsonc-parser';
import type { Span } from './lines.js';
import type { Outline } from './outline-node.js';

/** One object for each value, since a catalog retains the outlines of thousands of examples. */
class JsonOutline implements Outline {
  /** Undefined for a scalar. */
  members?: JsonOutline[];
  #children?: Map<string, Outline>;

  /** `keyStart` is negative for an array item, whose `name` is its index. */
  constructor(
    readonly start: number,
    public end: number,
    readonly name: string,
    readonly keyStart: number,
    readonly keyEnd: number,
  ) {}

  get value(): Span {
    return { start: this.start, end: this.end };
  }

  get key(): Span | undefined {
    return this.keyStart < 0 ? undefined : { start: this.keyStart, end: this.keyEnd };
  }

  children(): ReadonlyMap<string, Outline> {
    this.#children ??= new Map(this.members?.map((member) => [member.name, member]));
    return this.#children;
  }
}

/** Allows comments and trailing commas. Returns undefined after any other syntax error. */
export function parseJsonOutline(text: string): Outline | undefined {
  const roots: JsonOutline[] = [];
  const ancestors: JsonOutline[] = [];
  let key: (Span & { name: string }) | undefined;
  let isValid = true;
  const addValue = (offset: number, length: number): JsonOutline => {
    const siblings = ancestors.at(-1)?.members ?? roots;
    const name = key?.name ?? String(siblings.length);
    const outline = new JsonOutline(offset, offset + length, name, key?.start ?? -1, key?.end ?? -1);
    siblings.push(outline);
    key = undefined;
    return outline;
  };
  const openCollection = (offset: number, length: number): void => {
    const outline = addValue(offset, length);
    outline.members = [];
    ancestors.push(outline);
  };
  const closeCollection = (offset: number, length: number): void => {
    const outline = ancestors.pop();
    if (outline) outline.end = offset + length;
  };
  visit(
    text,
    {
      onObjectBegin: openCollection,
      onArrayBegin: openCollection,
      onObjectEnd: closeCollection,
      onArrayEnd: closeCollection,
      onObjectProperty(name, offset, length) {
        key = { name, start: offset, end: offset + length };
      },
      onLiteralValue: (_value, offset, length) => addValue(offset, length),
      onError() {
        isValid = false;
      },
    },
    { allowTrailingComma: true },
  );
  return isValid ? roots[0] : undefined;
}
