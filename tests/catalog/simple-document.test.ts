import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isMap, isScalar, isSeq, stringify } from 'yaml';
import { parseSimpleDocument } from '../../src/catalog/yaml/simple-document.js';
import { YamlFile } from '../../src/catalog/yaml/yaml-file.js';

const record = `# A comment
id: name.short
title: "Keep \\"names\\" short" # Why
since: 3.10
keywords: [a, 'b c', 0x1F, 1e3, ~, true, No, .inf, 0o17, 1_000, -0]
options: { depth: 012, nested: { a: [] } }
summary: >-
  Folded
   text

  ends.
description: |+ # a | b
  # Title

    code

notes: plain text
  on two lines
fixtures:
  - title: First
    code: |2
        indented
  -
    path: b.json
`;
const insertions = [
  ...' \t\n:#"\'[]{},|>*&!%@`?\\-\u00a0\x1b\x85\ufeff\u2028',
  ': ',
  '- ',
  ' #',
  '\n\n',
  '---\n',
  '\n  ',
];

/** Everything that the readers of a catalog file use. */
function describeNode(node, file) {
  const { line } = file.getLocation(node.range[0]);
  if (isScalar(node)) return { line, value: node.value, source: node.source, type: node.type };
  if (isSeq(node)) return { line, items: node.items.map((item) => describeNode(item, file)) };
  const members =
    isMap(node) && node.items.map((pair) => [pair.key, pair.value].map((each) => describeNode(each, file)));
  return { line, members };
}

/** Returns whether the fast parser read `text`. */
function expectSameDocument(text) {
  const file = new YamlFile('rule.yaml', text);
  const document = parseSimpleDocument(text);
  if (document) expect(describeNode(document.contents, file)).toEqual(describeNode(file.parseFully().contents, file));
  return document !== undefined;
}

test('a typical record takes the fast parser', () => {
  expect(expectSameDocument(record)).toBe(true);
});

test.each(['a: [\n  1,\n]\n', 'a: &x 1\nb: *x\n', 'a: !!str 1\n', 'a:\n', 'a: \x1b\n', '%YAML 1.1\n---\na: no\n', ''])(
  '%j takes the full parser',
  (text) => {
    expect(parseSimpleDocument(text)).toBeUndefined();
    expect(new YamlFile('rule.yaml', text).parse().errors).toEqual([]);
  },
);

test('both parsers read a mistyped record alike', async () => {
  const edit = fc.tuple(fc.nat(record.length), fc.constantFrom('', ...insertions), fc.nat(2));
  const applyEdit = (text, [index, insertion, deletedCount]) =>
    text.slice(0, index) + insertion + text.slice(index + deletedCount);
  await fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      expectSameDocument(edits.reduce(applyEdit, record));
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 1500) },
  );
});

test('both parsers read any serialized value alike', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', '1', '.', 'e', ...insertions) });
  const value = fc.dictionary(text, fc.oneof(text, fc.array(text), fc.jsonValue({ maxDepth: 2 })));
  await fc.assert(
    fc.property(value, (each) => {
      expectSameDocument(stringify(each, { lineWidth: 20 }));
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 300) },
  );
});
