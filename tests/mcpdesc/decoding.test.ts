import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { serializeDocument } from '../../src/mcpdesc/cli/serializer.js';
import { decode, formatOf, validate, validateText } from '../../src/mcpdesc/index.js';
import { readFixtureTexts } from './documents.js';

const getError = (text, format) => {
  const [{ code, line, column }] = decode(text, format).diagnostics;
  return `${code} ${line}:${column}`;
};

describe('YAML', () => {
  test.each([
    ['null', null],
    ['true', true],
    ['-12', -12],
    ['1.5e3', 1500],
    ['!!str 12', '12'],
    ['".inf"', '.inf'],
    ...['TRUE', 'no', '~', '012', '0o12', '0x12', '+1', '.5', '1_000', '2025-06-18', '1.0.0', ''].map((text) => [
      text,
      text,
    ]),
  ])('%s is %j', (serialized, value) => {
    expect(decode(`a: ${serialized}\n`, 'yaml').value).toEqual({ a: value });
  });

  test.each([
    ['a: &x 1\nb: *x', 'yaml-alias 2:4'],
    ['a: 1\n"a": 2', 'duplicate-key 2:1'],
    ['200: ok', 'non-string-key 1:1'],
    ['? [a]\n: b', 'non-string-key 1:3'],
    ['a: -.Inf', 'non-finite-number 1:4'],
    ['a: 1e400', 'non-finite-number 1:4'],
    ['a: !env HOME', 'yaml-tag 1:9'],
    ['a: !!binary aGk=', 'yaml-tag 1:13'],
    ['a: !!int one', 'yaml-tag 1:10'],
    ['a: 1\n---\nb: 2', 'multiple-documents 2:1'],
    ['# Only this.', 'empty-document 1:1'],
    ['a:\n\tb: 1', 'invalid-yaml 2:1'],
    ['a: \0', 'invalid-yaml 1:4'],
    ['a: "\x7f"\nb: c\x7f', 'invalid-yaml 2:4'],
  ])('%j is rejected', (text, expected) => {
    expect(getError(text, 'yaml')).toBe(expected);
  });

  test('a merge key is an ordinary key, and an unused anchor is allowed', () => {
    expect(decode('<<: &base { a: 1 }', 'yaml').value).toEqual({ '<<': { a: 1 } });
  });

  test('a colon in a plain scalar gets a hint', () => {
    expect(decode('title: Ratings: FIDE', 'yaml').diagnostics[0].message).toContain('Put text that has ": " in quotes');
  });
});

test.each([
  ['{ "a": 1, }', 'invalid-json 1:9'],
  ['{\n  // why\n  "a": 1\n}', 'invalid-json 2:3'],
  ["{ 'a': 1 }", 'invalid-json 1:3'],
  ['{ "a": NaN }', 'invalid-json 1:8'],
  ['{} {}', 'invalid-json 1:4'],
  ['{ "a": 1, "\\u0061": 2 }', 'duplicate-key 1:11'],
  ['[1e400]', 'non-finite-number 1:2'],
  [' \n', 'empty-document 1:1'],
])('the JSON %j is rejected', (text, expected) => {
  expect(getError(text, 'json')).toBe(expected);
});

describe.each([
  ['json', '{\n  "title": "Погода",\n  "__proto__": { "a": 1 }\n}\n'],
  ['yaml', 'title: Погода\n__proto__:\n  a: 1\n'],
])('%s file variants', (format, text) => {
  test.each([
    ['plain', text],
    ['with a byte-order mark', `\ufeff${text}`],
    ['with CRLF', text.replaceAll('\n', '\r\n')],
    ['with CR', text.replaceAll('\n', '\r')],
    ['with no final line end', text.trimEnd()],
  ])('%s', (_, saved) => {
    const decoded = decode(saved);
    expect(decoded.format).toBe(format);
    expect(JSON.stringify(decoded.value)).toBe('{"title":"Погода","__proto__":{"a":1}}');
  });
});

test('the extension decides the format before the content does', () => {
  expect([formatOf('{}', 'a.YML'), formatOf('a: 1', 'a.json'), formatOf('{}', 'a.txt')]).toEqual([
    'yaml',
    'json',
    'json',
  ]);
});

describe('limits', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

  test.each(['json', 'yaml'])('%s nests 256 levels and no more', (format) => {
    expect(decode(nested(256), format).ok).toBe(true);
    for (const depth of [257, 100_000]) expect(getError(nested(depth), format)).toMatch(/^nesting-too-deep/);
  });

  test('a value that is too deep or circular is rejected', () => {
    const circular = { mcpdesc: '0.9.0' };
    circular['x-self'] = circular;
    for (const value of [JSON.parse(nested(300)), circular]) {
      expect(validate(value).diagnostics).toMatchObject([{ code: 'nesting-too-deep' }]);
    }
  });

  test('the size limit counts bytes', () => {
    expect(getError(`"${'я'.repeat(8 * 2 ** 20)}"`, 'json')).toBe('document-too-large 1:1');
  });

  test('an alias bomb stops at its first alias', () => {
    const levels = Array.from({ length: 30 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`);
    expect(getError(['l0: &l0 boom', ...levels].join('\n'), 'yaml')).toBe('yaml-alias 2:10');
  });
});

describe('fuzzing', () => {
  const texts = readFixtureTexts();
  const pieces = fc.constantFrom(...'{}[]:,"\'\\\n\r\t #&*!|>%?-\0\ufeff\u2028', '', '---', '1e999', '\ud800');
  const mutateText = (sources) =>
    fc
      .tuple(
        fc.constantFrom(...sources),
        fc.array(fc.tuple(fc.nat(), fc.nat(3), pieces), { minLength: 1, maxLength: 3 }),
      )
      .map(([source, edits]) =>
        edits.reduce((text, [position, cut, piece]) => {
          const at = position % text.length;
          return text.slice(0, at) + piece + text.slice(at + cut);
        }, source),
      );

  test('mutated text yields a value, or one diagnostic on a line of the text', async () => {
    const property = fc.property(mutateText(texts), fc.constantFrom('json', 'yaml', 'yaml'), (text, format) => {
      const { diagnostics } = validateText(text, format);
      if (decode(text, format).ok) return;
      expect(diagnostics).toMatchObject([{ rule: 'mcpdesc.serialization.conforming' }]);
      expect(diagnostics[0].line).toBeLessThanOrEqual(text.split(/\r\n?|\n/).length);
    });
    await fc.assert(property, { seed: 8259, numRuns: 800 });
  });

  test('JSON is reported as malformed exactly when JSON.parse throws', async () => {
    const property = fc.property(mutateText(texts.filter((text) => text.startsWith('{'))), (text) => {
      const { ok, diagnostics } = decode(text, 'json');
      const parsing = () => JSON.parse(text.replace(/^\ufeff/, ''));
      if (ok) expect(parsing).not.toThrow();
      else if (diagnostics[0].code === 'invalid-json') expect(parsing).toThrow();
    });
    await fc.assert(property, { seed: 8259, numRuns: 800 });
  });

  test('the YAML that the command writes reads back as the same value', async () => {
    const tricky = fc.constantFrom(
      'true',
      'No',
      '1.0',
      '012',
      '.NaN',
      '.iNf',
      '<<',
      '~',
      '',
      ' a',
      'a: b',
      'a\n\n',
      '1.',
    );
    const value = fc.oneof(tricky, fc.jsonValue({ stringUnit: 'grapheme' }));
    const property = fc.property(fc.dictionary(tricky, value), async (members) => {
      const document = JSON.parse(JSON.stringify(members));
      expect(decode(await serializeDocument(document, 'yaml'), 'yaml').value).toEqual(document);
    });
    await fc.assert(property, { seed: 9512, numRuns: 300 });
  });
});
