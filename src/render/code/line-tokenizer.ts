export interface SyntaxToken {
  text: string;
  className?: string;
}

/** A tokenizer's state between two lines. Examples share most of their lines, so it caches the tokens of each. */
export class TokenizerState {
  readonly #steps = new Map<string, TokenizerStep>();

  constructor(private readonly tokenize: (line: string) => TokenizerStep) {}

  advance(line: string): TokenizerStep {
    return this.#steps.getOrInsertComputed(line, this.tokenize);
  }
}

/** The tokens of one line, and the state after it. */
export interface TokenizerStep {
  tokens: SyntaxToken[];
  state: TokenizerState;
}

/** Extends the last of `tokens` if it has the same class. */
export function appendToken(tokens: SyntaxToken[], text: string, className: string | undefined): void {
  const last = tokens.at(-1);
  if (last && last.className === className) last.text += text;
  else tokens.push({ text, className });
}
