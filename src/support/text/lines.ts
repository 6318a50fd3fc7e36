/** Offsets into a text, in UTF-16 code units. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Both count from 1, and the column counts UTF-16 code units. */
export interface Position {
  line: number;
  column: number;
}

/** Converts between offsets and positions in one text. */
export class Lines {
  readonly #starts = [0];

  /** `lineEndPattern` needs the flag `g`, and must not match an empty string. */
  constructor(
    readonly text: string,
    lineEndPattern: RegExp = /\r\n?|\n/g,
  ) {
    lineEndPattern.lastIndex = 0;
    while (lineEndPattern.test(text)) this.#starts.push(lineEndPattern.lastIndex);
  }

  /** A trailing line break does not start another line. */
  get count(): number {
    return this.#starts.length - Number(this.#starts.length > 1 && this.#starts.at(-1) === this.text.length);
  }

  /** From the start of one line to the end of another, without its line end. */
  span(first: number, last: number = first): Span {
    const start = this.#starts[first - 1] ?? this.text.length;
    const next = this.#starts[last];
    if (next === undefined) return { start, end: this.text.length };
    return { start, end: next - (this.text.startsWith('\r\n', next - 2) ? 2 : 1) };
  }

  line(number: number): string {
    const { start, end } = this.span(number);
    return this.text.slice(start, end);
  }

  /** A column past the end of its line means that end. */
  getOffset({ line, column }: Position): number {
    const { start, end } = this.span(line);
    return Math.min(start + column - 1, end);
  }

  getPosition(offset: number): Position {
    let [low, high] = [0, this.#starts.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((this.#starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.#starts[low] ?? 0) + 1 };
  }
}
