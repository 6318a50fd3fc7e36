import { Lines, type Span } from '../../support/text/lines.js';
import { followPath, getMemberSpan, type Outline, parseOutline } from '../../support/text/outline.js';
import type { Path } from '../../support/text/pointer.js';

/** Replaces a span. An insertion has an empty span. */
export interface LayoutEdit extends Span {
  text: string;
}

/** The source layout of an object. */
export interface MappingLayout {
  outline: Outline;
  /** True for JSON objects and YAML flow mappings, false for YAML block mappings. */
  isFlow: boolean;
  /** In source order. */
  members: MemberLayout[];
}

/** Spans from the key, including any anchor or tag before it, to the end of the value. */
export interface MemberLayout extends Span {
  name: string;
}

/** Looks up the spans and indentation of one JSON or YAML text. */
export class TextLayout {
  readonly lineEnd: string;
  readonly #lines: Lines;
  readonly #root: Outline;

  constructor(readonly text: string) {
    const root = parseOutline(text);
    if (!root) throw new Error('The text is neither JSON nor YAML.');
    this.#root = root;
    this.#lines = new Lines(text);
    this.lineEnd = /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  }

  getOutline(path: Path): Outline {
    return followPath(this.#root, path).outline;
  }

  getMapping(path: Path): MappingLayout {
    const outline = this.getOutline(path);
    const members = [...outline.children()].map(([name, child]) => ({ name, ...this.#getMemberSpan(child) }));
    return { outline, isFlow: this.text[outline.value.start] === '{', members };
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** Returns the span of the line that contains `offset`, without its line ending. */
  getLineSpan(offset: number): Span {
    return this.#lines.span(this.#lines.getPosition(offset).line);
  }

  getNextLineStart(offset: number): number {
    return this.#lines.span(this.#lines.getPosition(offset).line + 1).start;
  }

  getIndent(offset: number): string {
    return this.matchAt(/[ \t]*/y, this.getLineSpan(offset).start);
  }

  /** Returns spaces up to the column of `offset`, which is a block's indentation even after a `- `. */
  getColumnPadding(offset: number): string {
    return ' '.repeat(offset - this.getLineSpan(offset).start);
  }

  startsLine(offset: number): boolean {
    return this.getLineSpan(offset).start + this.getIndent(offset).length === offset;
  }

  matchAt(sticky: RegExp, offset: number): string {
    sticky.lastIndex = offset;
    return sticky.exec(this.text)?.[0] ?? '';
  }

  /** The edits must not overlap. Those at one offset keep their order. */
  applyEdits(edits: LayoutEdit[]): string {
    let [result, offset] = ['', 0];
    for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(offset, start) + text;
      offset = end;
    }
    return result + this.text.slice(offset);
  }

  #getMemberSpan(outline: Outline): Span {
    const { start, end } = getMemberSpan(outline);
    const before = this.text.slice(Math.max(this.getLineSpan(start).start, start - maxPropertiesLength), start);
    const properties = /(?<=^|[\s{,])(?:(?:\?|[&!][^\s"']*) +)+$/.exec(before)?.[0] ?? '';
    const sourceText = this.text.slice(start, end).replace(/\r$/, '');
    // Only a block scalar with the header `|+` ends in blank lines, and they are part of its value.
    const { length } = /[\r\n] *$/.test(sourceText.slice(sourceText.trimEnd().length))
      ? sourceText
      : sourceText.trimEnd();
    return { start: start - properties.length, end: start + length };
  }
}

/** Limits the backward search for `?`, an anchor and a tag, since a minified file is one line. */
const maxPropertiesLength = 200;
