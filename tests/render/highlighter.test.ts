import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Highlighter } from '../../src/render/code/highlighter.js';

const formatTokens = (lines) =>
  lines.map((tokens) => tokens.map(({ text, className }) => (className ? `<${className} ${text}>` : text)).join(''));

test.each([
  [
    ['{ "a" : "b:", "c": [-1.5e3, true, null] }'],
    ['{ <p "a"> : <s "b:">, <p "c">: [<n -1.5e3>, <n true>, <n null>] }'],
  ],
  [['"a\\"": "// b" // "c": 1'], ['<p "a\\"">: <s "// b"> <c // "c": 1>']],
  [
    ['1 /*/', '', '/ "a": 2', '*/ 3 /**/', '4'],
    ['<n 1> <c /*/>', '<c >', '<c / "a": 2>', '<c */> <n 3> <c /**/>', '<n 4>'],
  ],
  [
    ['{ nullable: "open', '"a": 1'],
    ['{ nullable: <s "open>', '<p "a">: <n 1>'],
  ],
])('classifies the JSON %j', (lines, expected) => {
  expect(formatTokens(new Highlighter().tokenize(lines, 'JSON'))).toEqual(expected);
});

test('the tokens of any text labeled JSON concatenate to its lines', async () => {
  const highlighter = new Highlighter();
  const piece = fc.constantFrom(...'"\\/*:,{-.e1 \t\r\0\u2028😀u', '/*', '*/', 'true');
  await fc.assert(
    fc.property(fc.array(fc.string({ unit: piece, maxLength: 12 }), { maxLength: 4 }), (lines) => {
      const texts = highlighter.tokenize(lines, 'jsonc').map((tokens) => tokens.map(({ text }) => text).join(''));
      expect(texts).toEqual(lines);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('a grammar that embeds JSON highlights it, whichever is loaded first', async () => {
  const highlighter = new Highlighter();
  await highlighter.load(['json']);
  await highlighter.load(['json', 'markdown', 'unknown']);
  expect(formatTokens(highlighter.tokenize(['```json', '[1]', '```'], 'markdown'))[1]).toBe('[<n 1>]');
  expect(formatTokens(highlighter.tokenize(['[1]'], 'unknown'))).toEqual(['[1]']);
});
