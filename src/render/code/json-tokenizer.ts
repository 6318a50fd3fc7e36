import { createScanner } from 'jsonc-parser';
import { appendToken, type SyntaxToken, TokenizerState, type TokenizerStep } from './line-tokenizer.js';

export const jsonLanguages: ReadonlySet<string> = new Set(['json', 'jsonc']);

/** Returns the initial state for JSON with comments. A scanner is many times as fast as a TextMate grammar. */
export function createJsonTokenizer(): TokenizerState {
  const tokenizeLine = (line: string, prefix: string): TokenizerStep => {
    const source = prefix + line;
    const scanner = createScanner(source);
    const tokens: SyntaxToken[] = [];
    let text = '';
    while (scanner.getPosition() < source.length) {
      const start = scanner.getPosition();
      scanner.scan();
      text = source.slice(start, scanner.getPosition());
      appendToken(tokens, start === 0 ? text.slice(prefix.length) : text, getTokenClass(text, source, start));
    }
    const isCommentOpen = text.startsWith('/*') && !text.slice(2).endsWith('*/');
    return { tokens, state: isCommentOpen ? commentState : initialState };
  };
  const initialState = new TokenizerState((line) => tokenizeLine(line, ''));
  const commentState = new TokenizerState((line) => tokenizeLine(line, '/*'));
  return initialState;
}

/** `text` is the token at `start` in `source`. The classes are those of `theme.ts`. */
function getTokenClass(text: string, source: string, start: number): string | undefined {
  if (text.startsWith('"')) return /^\s*:/.test(source.slice(start + text.length)) ? 'p' : 's';
  if (/^\/[/*]/.test(text)) return 'c';
  return /^(?:-?\d|(?:true|false|null)$)/.test(text) ? 'n' : undefined;
}
