import { type CodeBlock, listSections, type Section } from '../code-blocks.js';
import { parseLeadingLiteral } from './literal.js';
import { isPlainObject } from './option-shape.js';

/**
 * Guesses options that have no schema and the form `[primary, { name: value }]`, from docs that give each value a
 * heading: `"always"` for the primary option, and `ignore` above `"comments"` for `{ ignore: ["comments"] }`.
 */
export class SecondaryOptionsGuesser {
  readonly #givenValues = new Map<Section, unknown>();
  /** The primary option of the latest example. A section about a secondary option often does not repeat it. */
  #primary: unknown = true;

  /** Records a block that holds only a value, as after "Given:". */
  addGivenValue({ section }: CodeBlock, value: unknown): void {
    this.#givenValues.set(section, value);
  }

  /** Returns positional options. */
  guess({ section, paragraphs }: CodeBlock): unknown[] {
    let name: string | undefined;
    let value: unknown;
    for (const { heading } of listSections(section).toReversed()) {
      const span = /`([^`]+)`/.exec(heading)?.[1] ?? '';
      const [, key, rest] = /^(?!true$)([a-z]\w*)(?::(.*))?$/.exec(span) ?? [];
      const literal = parseLeadingLiteral(key ? (rest ?? '') : span, true);
      if (key) [name, value] = [key, literal ?? true];
      else if (literal !== undefined && name) value = [literal];
      else this.#primary = literal ?? this.#primary;
    }
    const stated = /\bwith `("[^`]*")`/i.exec(paragraphs.join(' '))?.[1];
    this.#primary = parseLeadingLiteral(stated ?? '') ?? this.#primary;

    const given = this.#givenValues.get(section);
    if (Array.isArray(given) && given.length === 2 && isPlainObject(given[1])) return given;
    if (name) return [this.#primary, isPlainObject(given) && name in given ? given : { [name]: given ?? value }];
    this.#primary = given ?? this.#primary;
    return [this.#primary];
  }
}
