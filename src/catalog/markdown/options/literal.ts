import { type Token, tokenizer, tokTypes } from 'acorn';
import { limits } from '../../limits.js';

const maxLiteralLength = 10_000;
const keywords = new Map<unknown, unknown>([
  [tokTypes._true, true],
  [tokTypes._false, false],
  [tokTypes._null, null],
]);

/**
 * Parses `text` as one JSON value in JavaScript syntax: single quotes, unquoted keys, comments and trailing commas are
 * accepted. Nothing is evaluated. Returns undefined for any other expression.
 */
export function parseLiteral(text: string): unknown {
  return text.length > maxLiteralLength ? undefined : parseWith(text, (parser) => parser.readWholeValue());
}

/**
 * Like {@link parseLiteral}, but ignores what follows the value.
 * With `allowsRegex`, `/a/` becomes `"a"` alone and `"/a/"` in a list, as stylelint writes them in JSON.
 */
export function parseLeadingLiteral(text: string, allowsRegex = false): unknown {
  return parseWith(text.slice(0, maxLiteralLength), (parser) => parser.readValue(0), allowsRegex);
}

function parseWith(text: string, read: (parser: LiteralParser) => unknown, allowsRegex = false): unknown {
  try {
    return read(new LiteralParser(text, allowsRegex));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

class LiteralParser {
  readonly #tokens: { getToken(): Token };

  constructor(
    readonly text: string,
    readonly allowsRegex: boolean,
  ) {
    this.#tokens = tokenizer(text, { ecmaVersion: 'latest' });
  }

  readWholeValue(): unknown {
    const value = this.readValue(0);
    this.#expect(this.#tokens.getToken(), tokTypes.eof);
    return value;
  }

  readValue(depth: number, token: Token = this.#tokens.getToken()): unknown {
    if (depth > limits.nesting) throw new SyntaxError('The literal is nested too deeply.');
    const { type } = token;
    const source = this.text.slice(token.start, token.end);
    if (keywords.has(type)) return keywords.get(type);
    if (type === tokTypes.string) return getTokenValue(token);
    if (type === tokTypes.num && Number.isFinite(getTokenValue(token))) return getTokenValue(token);
    if (type === tokTypes.regexp && this.allowsRegex) return depth === 0 ? source.replace(/^\/|\/\w*$/g, '') : source;
    if (type === tokTypes.bracketL)
      return this.#readItems(tokTypes.bracketR, (first) => this.readValue(depth + 1, first));
    if (type === tokTypes.braceL) {
      return Object.fromEntries(this.#readItems(tokTypes.braceR, (key) => this.#readMember(key, depth + 1)));
    }
    const operand = source === '-' ? this.readValue(depth + 1) : undefined;
    if (typeof operand === 'number') return -operand;
    throw new SyntaxError(`"${source}" does not start a literal.`);
  }

  #readMember(key: Token, depth: number): [string, unknown] {
    if (key.type !== tokTypes.string && key.type !== tokTypes.num && !key.type.keyword)
      this.#expect(key, tokTypes.name);
    this.#expect(this.#tokens.getToken(), tokTypes.colon);
    return [String(getTokenValue(key)), this.readValue(depth)];
  }

  #readItems<Item>(closer: Token['type'], readItem: (first: Token) => Item): Item[] {
    const items: Item[] = [];
    for (let token = this.#tokens.getToken(); token.type !== closer;) {
      items.push(readItem(token));
      token = this.#tokens.getToken();
      if (token.type === tokTypes.comma) token = this.#tokens.getToken();
      else this.#expect(token, closer);
    }
    return items;
  }

  #expect(token: Token, type: Token['type']): void {
    if (token.type !== type) throw new SyntaxError(`Expected ${type.label}, found ${token.type.label}.`);
  }
}

/** Acorn sets `value` on every token, but its type declarations omit it. */
function getTokenValue(token: Token): unknown {
  return Reflect.get(token, 'value');
}
