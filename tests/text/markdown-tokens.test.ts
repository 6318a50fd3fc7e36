import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { getParsedTag, tokenizeMarkdown } from '../../src/support/markdown/parser.js';
import { parseMarkdown } from '../../src/support/markdown/tree.js';

test('an inline filter changes no block, and no inline content that it matches', async () => {
  const pieces = ['a', ' ', '\n', '\n\n', '`', '```\n', '- ', '> ', '# ', '<Tab>', '<!--', '-->', '[^1]', '\n\n[^1]: '];
  const summarize = ({ tokens, comments }) => ({
    comments,
    blocks: tokens.map(({ type, content, map }) => [type, content, map]),
    tags: tokens.flatMap(({ children }) => children ?? []).flatMap((token) => getParsedTag(token) ?? []),
  });
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 16, size: 'max' }), (text) => {
      expect(summarize(tokenizeMarkdown(text, {}, /</))).toEqual(summarize(tokenizeMarkdown(text)));
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a sentence has the same tree with a final line break, which makes the parser tokenize it', async () => {
  const piece = fc.constantFrom(...'a1 ,.;\'"()-/:*', '(c)', '...', 'www.example.com');
  await fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 8 }), (rest) => {
      expect(parseMarkdown(`A${rest}`)).toEqual(parseMarkdown(`A${rest}\n`));
    }),
    { seed: 1, numRuns: 2000 },
  );
});
