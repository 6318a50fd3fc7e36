import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { Lines } from '../../src/support/text/lines.js';
import { convertRegion } from '../../src/verify/positions.js';

const lengthIn = {
  'utf-16': (text) => text.length,
  'code-points': (text) => [...text].length,
  bytes: (text) => Buffer.byteLength(text),
};
const words = fc.string({ unit: fc.constantFrom('a', ' ', '\t', 'é', '€', '😀') });

function getMarkedText(text, region, counting) {
  const lines = new Lines(text);
  const { line, column, endLine = line, endColumn } = convertRegion(region, lines, counting);
  return text.slice(lines.getOffset({ line, column }), lines.getOffset({ line: endLine, column: endColumn }));
}

test.each(Object.keys(lengthIn))(
  'columns and offsets in %s mark the characters that were meant',
  async (columnUnit) => {
    const length = lengthIn[columnUnit];
    await fc.assert(
      fc.property(words, words, words, words, (above, before, target, after) => {
        const start = `${above}\r\n${before}`;
        const regions = [
          { startLine: 2, startColumn: length(before) + 1, endColumn: length(before + target) + 1 },
          { charOffset: length(start), charLength: length(target) },
          { byteOffset: lengthIn.bytes(start), byteLength: lengthIn.bytes(target) },
        ];
        for (const region of regions)
          expect(getMarkedText(`${start}${target}${after}\n`, region, { columnUnit })).toBe(target);
      }),
      { seed: 4 },
    );
  },
);

test('a byte-order mark counts unless the linter skips it', () => {
  const region = { startLine: 1, startColumn: 2, endColumn: 3 };
  expect(getMarkedText('\ufeffab', region, {})).toBe('a');
  expect(getMarkedText('\ufeffab', region, { skipsByteOrderMark: true })).toBe('b');
});

test.each([undefined, {}, { startLine: 0 }, { charOffset: -1 }])('the region %j is no location', (region) => {
  expect(convertRegion(region, new Lines('a'), {})).toEqual({});
});
