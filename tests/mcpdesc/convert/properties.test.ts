import * as fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { Document, isCollection, parse, visit } from 'yaml';
import { convertText, validate } from '../../../src/mcpdesc/index.js';
import { createDescription, november } from '../descriptions.js';

const name = fc.constantFrom('tier', 'a/b', 'm~n', 'two words', '#1', 'a,b', 'ключ', '7', "it's", 'k: v', '');
const value = fc.constantFrom(1.5, null, 'text', '# text', 'two\nlines\n', 'kept\n\n', [], [1, [2]], {
  deep: { er: '}' },
});
const object = fc.dictionary(name, value, { maxKeys: 2, noNullPrototype: true });
const shuffled = (members) =>
  members.chain((parts) => {
    const entries = parts.flatMap((part) => Object.entries(part));
    return fc.shuffledSubarray(entries, { minLength: entries.length }).map(Object.fromEntries);
  });
const maybe = (member, content) => fc.record({ [member]: content }, { requiredKeys: [] });
const custom = (options) => fc.dictionary(name, object, { maxKeys: 3, ...options });

const tool = (toolName) =>
  shuffled(
    fc.tuple(
      fc.constant({ name: toolName, inputSchema: { type: 'object' } }),
      maybe('annotations', shuffled(fc.tuple(object, maybe('readOnlyHint', fc.boolean())))),
      maybe(
        'clientRequirements',
        shuffled(fc.tuple(custom({ minKeys: 1 }), maybe('roots', fc.constant({})), maybe('experimental', custom()))),
      ),
    ),
  );
const sources = fc
  .tuple(tool('copy'), tool('paste'), maybe('$schema', fc.constant('https://example.com/0.8.0.json')))
  .map(([first, second, root]) => ({
    ...root,
    ...createDescription([november], { tools: [first, second] }),
    mcpdesc: '0.8.0',
  }));

const jsonWriters = fc.constantFrom(0, 2, '\t').map((indent) => (source) => JSON.stringify(source, undefined, indent));
const yamlWriters = fc
  .tuple(
    fc.record({
      indent: fc.constantFrom(2, 3, 4),
      indentSeq: fc.boolean(),
      lineWidth: fc.constantFrom(0, 30),
      flowCollectionPadding: fc.boolean(),
      defaultKeyType: fc.constantFrom('PLAIN', 'QUOTE_DOUBLE'),
    }),
    fc.iterator(fc.nat(5), { minLength: Infinity }),
  )
  .map(([options, randomValues]) => (source) => {
    const document = new Document(source, { aliasDuplicateObjects: false });
    visit(document, {
      Node(key, node, ancestors) {
        const randomValue = randomValues.next().value;
        if (isCollection(node) && ancestors.length > 1 && randomValue === 0) node.flow = true;
        else if (key === 'key' && randomValue === 1) node.commentBefore = ' above, here';
        else if (key === 'value' && randomValue === 2 && !isCollection(node)) node.comment = ' beside, here';
      },
    });
    return document.toString(options);
  });
const lineEnds = fc.constantFrom('\n', '\r\n');

test('the patch and the converted text both yield the document, and line endings are preserved', async () => {
  const writers = fc.oneof({ arbitrary: jsonWriters, weight: 1 }, { arbitrary: yamlWriters, weight: 3 });
  const property = fc.property(sources, writers, lineEnds, fc.boolean(), (source, write, lineEnd, prefersMove) => {
    const serialized = write(source).replaceAll('\n', lineEnd);
    const offers = convertText(serialized).diagnostics.flatMap(({ fixes = [] }) => fixes);
    const moves = prefersMove && offers.includes('move-to-experimental') ? [{ fix: 'move-to-experimental' }] : [];
    const remaining = convertText(serialized, { fixes: moves });
    const fixes = remaining.status === 'converted' ? moves : [...moves, { fix: 'remove-property' }];

    const { status, document, patch, text } = convertText(serialized, { fixes });
    expect(status).toBe('converted');
    expect(validate(document).valid).toBe(true);
    expect(jsonPatch.applyPatch(parse(serialized), structuredClone(patch), true).newDocument).toEqual(document);
    expect(parse(text)).toEqual(document);
    expect(text.replaceAll(lineEnd, '')).not.toMatch(/[\r\n]/);
    if (patch.every(({ op }) => op !== 'remove')) expect(text.match(/here/g)).toEqual(serialized.match(/here/g));
  });
  await fc.assert(property, { seed: 6902, numRuns: 300 });
});
