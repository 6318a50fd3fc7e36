import { createJsonTokenizer, jsonLanguages } from './json-tokenizer.js';
import type { SyntaxToken, TokenizerState } from './line-tokenizer.js';
import type { ShikiTokenizers } from './shiki-tokenizers.js';

/** Longer lines are not tokenized: some grammars take seconds on one minified line. */
const maxLineLength = 1000;

/** Tokenizes code. Shiki is loaded only for a language other than JSON. */
export class Highlighter {
  readonly #initialStates = new Map<string, TokenizerState | undefined>();
  #shiki: ShikiTokenizers | undefined;

  /** Loads the grammars of `languages`. Unknown languages are rendered as plain text. */
  async load(languages: Iterable<string>): Promise<void> {
    const missing = [...languages].map((name) => name.toLowerCase()).filter((name) => !this.#shiki?.isLoaded(name));
    if (missing.every((name) => jsonLanguages.has(name))) return;
    const { bundledLanguagesInfo } = await import('shiki/langs');
    // This includes JSON, which another grammar may embed.
    const grammars = bundledLanguagesInfo.filter(({ id, aliases = [] }) =>
      missing.some((name) => name === id || aliases.includes(name)),
    );
    if (grammars.length === 0) return;
    const { ShikiTokenizers } = await import('./shiki-tokenizers.js');
    const shiki = this.#shiki ?? (await ShikiTokenizers.create());
    this.#shiki ??= shiki;
    await this.#shiki.load(grammars.map((language) => language.import));
    this.#initialStates.clear();
  }

  tokenize(lines: readonly string[], language = ''): SyntaxToken[][] {
    let state = this.#initialStates.getOrInsertComputed(language.toLowerCase(), (name) =>
      jsonLanguages.has(name) ? createJsonTokenizer() : this.#shiki?.getInitialState(name),
    );
    return lines.map((text) => {
      if (!state || text.length > maxLineLength) return [{ text }];
      const step = state.advance(text);
      state = step.state;
      return step.tokens;
    });
  }
}
