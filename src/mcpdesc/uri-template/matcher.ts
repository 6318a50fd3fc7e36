import type { TemplateExpression, TemplateVariable, UriTemplate } from './parser.js';

/** How each operator of RFC 6570 writes its variables. */
const operators: Record<string, { first: string; separator: string; named?: boolean; reserved?: boolean }> = {
  '+': { first: '', separator: ',', reserved: true },
  '#': { first: '#', separator: ',', reserved: true },
  '.': { first: '.', separator: '.' },
  '/': { first: '/', separator: '/' },
  ';': { first: ';', separator: ';', named: true },
  '?': { first: '?', separator: '&', named: true },
  '&': { first: '&', separator: '&', named: true },
};
const noOperator: (typeof operators)[string] = { first: '', separator: ',' };

/** Every URI offset at which the template prefix matched so far can end. Tracking all of them avoids backtracking. */
type Offsets = number[];

type Allowed = (character: string) => boolean;

/** The characters of each bound variable. The value is undefined for a variable that is bound as omitted. */
export type VariableBindings = ReadonlyMap<string, string[] | undefined>;

/** The escapes of one UTF-8 sequence are one character. */
const character = /%[C-F].(?:%[89AB].){1,3}|%..|./y;

/** Matches a URI against a template. An unbound variable may have a different value at each occurrence. */
export class UriMatcher {
  readonly isMatch: boolean;
  readonly #text: string;
  readonly #entries = new Map<TemplateVariable, { starts: Offsets; allowed: Allowed }>();

  constructor(
    template: UriTemplate,
    uri: string,
    private readonly values: VariableBindings,
  ) {
    this.#text = uppercaseEscapes(uri);
    let offsets: Offsets = [0];
    for (const part of template) {
      offsets =
        typeof part === 'string'
          ? this.#matchLiteral(offsets, part.replace(/\P{ASCII}+/gu, encodeURI))
          : this.#matchExpression(offsets, part);
    }
    this.isMatch = offsets.includes(this.#text.length);
  }

  /** Yields the possible values of this occurrence of `variable`, given the text matched before it. */
  *listCandidates(variable: TemplateVariable): Generator<string[] | undefined> {
    yield undefined;
    yield [];
    const { starts = [], allowed = () => false } = this.#entries.get(variable) ?? {};
    for (const start of starts) {
      const value: string[] = [];
      for (const { next } of this.#scanCharacters(start, allowed, variable.prefix)) {
        value.push(unescapeAscii(next));
        yield [...value];
      }
    }
  }

  /** An omitted variable expands to nothing, not even a separator. */
  #matchExpression(starts: Offsets, { operator, variables }: TemplateExpression): Offsets {
    const { first, separator } = operators[operator] ?? noOperator;
    let untouched = starts;
    let ends: Offsets = [];
    for (const variable of variables) {
      const entries = union(this.#matchLiteral(untouched, first), this.#matchLiteral(ends, separator));
      if (!this.values.has(variable.name)) {
        ends = union(ends, this.#matchVariable(entries, variable, operator));
      } else if (this.values.get(variable.name)) {
        ends = this.#matchVariable(entries, variable, operator);
        untouched = [];
      }
    }
    return union(untouched, ends);
  }

  #matchVariable(entries: Offsets, variable: TemplateVariable, operator: string): Offsets {
    const { name, explode, prefix } = variable;
    const { separator, named, reserved } = operators[operator] ?? noOperator;
    // A list or a map adds its own punctuation, and an exploded map brings its own names.
    const punctuation = explode ? `${separator}=` : prefix ? '' : ',';
    const allowed = (next: string) => reserved || /[\w.~%-]/.test(next) || punctuation.includes(next);
    const starts = named && !explode ? this.#matchLiteral(entries, `${name}=`) : entries;
    this.#entries.set(variable, { starts, allowed });
    const value = this.values.get(name)?.slice(0, prefix);
    const ends = value ? this.#matchValue(starts, allowed, value) : this.#matchAnyValue(starts, allowed, prefix);
    return operator === ';' && !value?.length ? union(ends, this.#matchLiteral(entries, name)) : ends;
  }

  #matchLiteral(starts: Offsets, literal: string): Offsets {
    const expected = uppercaseEscapes(literal);
    return starts.filter((start) => this.#text.startsWith(expected, start)).map((start) => start + expected.length);
  }

  #matchValue(starts: Offsets, allowed: Allowed, value: string[]): Offsets {
    return starts.flatMap((start) => {
      const run = [...this.#scanCharacters(start, allowed, value.length)];
      const isValue =
        run.length === value.length && run.every(({ next }, index) => unescapeAscii(next) === value[index]);
      return isValue ? [run.at(-1)?.end ?? start] : [];
    });
  }

  #matchAnyValue(starts: Offsets, allowed: Allowed, maxLength?: number): Offsets {
    const ends = new Set<number>();
    // A later start has more of `maxLength` left, so a scan can stop at an offset that a later start reached.
    for (const start of starts.toSorted((a, b) => b - a)) {
      ends.add(start);
      for (const { end } of this.#scanCharacters(start, allowed, maxLength)) {
        if (ends.has(end)) break;
        ends.add(end);
      }
    }
    return [...ends];
  }

  /** Yields up to `maxLength` allowed characters from `start`. */
  *#scanCharacters(start: number, allowed: Allowed, maxLength = Infinity): Generator<{ next: string; end: number }> {
    for (let length = 0, end = start; length < maxLength; length++) {
      character.lastIndex = end;
      const [next] = character.exec(this.#text) ?? [];
      if (next === undefined || !allowed(next.charAt(0))) return;
      end += next.length;
      yield { next, end };
    }
  }
}

/** `{a}` writes `%2F` where `{+a}` writes `/`. Both write any character beyond ASCII as escapes. */
function unescapeAscii(next: string): string {
  return /^%[0-7][\dA-F]$/.test(next) ? decodeURIComponent(next) : next;
}

function union(a: Offsets, b: Offsets): Offsets {
  return [...new Set([...a, ...b])];
}

function uppercaseEscapes(text: string): string {
  return text.replace(/%[\da-f]{2}/gi, (sequence) => sequence.toUpperCase());
}
