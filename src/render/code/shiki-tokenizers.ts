import { createShikiPrimitiveAsync, type Grammar, type LanguageInput, type ShikiPrimitive } from 'shiki/core';
import { createOnigurumaEngine } from 'shiki/engine/oniguruma';
import { EncodedTokenMetadata, INITIAL, type StateStack } from 'shiki/textmate';
import { appendToken, type SyntaxToken, TokenizerState, type TokenizerStep } from './line-tokenizer.js';
import { getTokenClass, theme } from './theme.js';

/** Tokenizers for Shiki's grammars. Equal grammar states are one `TokenizerState`, and so share its cache. */
export class ShikiTokenizers {
  /** By grammar and stack depth. */
  readonly #states = new Map<string, { stack: StateStack; state: TokenizerState }[]>();
  readonly #classes: (string | undefined)[];

  private constructor(private readonly shiki: ShikiPrimitive) {
    this.#classes = shiki.setTheme(theme.name).colorMap.map(getTokenClass);
  }

  static async create(): Promise<ShikiTokenizers> {
    const engine = createOnigurumaEngine(import('shiki/wasm'));
    return new ShikiTokenizers(await createShikiPrimitiveAsync({ engine, themes: [theme], warnings: false }));
  }

  /** Invalidates all earlier states, since Shiki recompiles a grammar that embeds a newly loaded one. */
  async load(grammars: LanguageInput[]): Promise<void> {
    await this.shiki.loadLanguage(...grammars);
    this.#states.clear();
  }

  isLoaded(language: string): boolean {
    return this.shiki.getLoadedLanguages().includes(language);
  }

  getInitialState(language: string): TokenizerState | undefined {
    return this.isLoaded(language) ? this.#internState(this.shiki.getLanguage(language), INITIAL) : undefined;
  }

  #internState(grammar: Grammar, stack: StateStack): TokenizerState {
    const entries = this.#states.getOrInsert(`${grammar.name} ${stack.depth}`, []);
    const found = entries.find((entry) => entry.stack.equals(stack));
    if (found) return found.state;
    const state: TokenizerState = new TokenizerState((line) => this.#tokenizeLine(grammar, line, stack, state));
    entries.push({ stack, state });
    return state;
  }

  #tokenizeLine(grammar: Grammar, line: string, stack: StateStack, state: TokenizerState): TokenizerStep {
    // Offsets and metadata alternate.
    const { tokens: encoded, ruleStack } = grammar.tokenizeLine2(line, stack);
    const tokens: SyntaxToken[] = [];
    for (let index = 0; index < encoded.length; index += 2) {
      const className = this.#classes[EncodedTokenMetadata.getForeground(encoded[index + 1] ?? 0)];
      appendToken(tokens, line.slice(encoded[index], encoded[index + 2]), className);
    }
    return { tokens, state: ruleStack === stack ? state : this.#internState(grammar, ruleStack) };
  }
}
