import { type CST, Lexer, Parser } from 'yaml';

/** Tokenizes YAML incrementally, and throws past `maxDepth` levels before the nesting has used memory or stack. */
export function* tokenizeYaml(
  text: string,
  maxDepth: number,
  createDepthError: (offset: number) => Error,
): Generator<CST.Token> {
  const parser = new Parser();
  // YAML counts a lone carriage return as a line break, and the parser does not.
  for (const lexeme of new Lexer().lex(text.replace(/\r(?!\n)/g, '\n'))) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > maxDepth + 2) throw createDepthError(parser.offset);
  }
  yield* parser.end();
}
