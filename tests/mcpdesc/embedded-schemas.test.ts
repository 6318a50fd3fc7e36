import { describe, expect, test } from 'vitest';
import { validate } from '../../src/mcpdesc/index.js';
import { createDescription, createTool, june, november } from './descriptions.js';
import { createToolDescription, getDiagnostics } from './documents.js';

const draft07 = 'http://json-schema.org/draft-07/schema#';
const members = (schema, input) => ({
  inputSchema: { type: 'object', ...schema },
  ...(input && { examples: { a: { input, result: { content: [] } } } }),
});
const mismatch = (pointer, index = 0) =>
  `error mcpdesc.tool.example.schema-conformance /tools/${index}/examples/a/input${pointer}`;
const incomplete = 'warning mcpdesc.tool.example.schema-conformance /tools/0/examples/a/input';

describe('validity', () => {
  test.each([
    [{ $schema: 'http://json-schema.org/draft/2020-12/schema#' }],
    [{ $schema: 'https://json-schema.org/draft-07/schema', properties: { a: { items: [{}] } } }],
    [{ properties: { child: { $ref: '#' } } }],
    [{ additionalItems: { pattern: '(' } }],
    [{ $schema: draft07, prefixItems: [{ pattern: '(' }], dependentSchemas: { a: { $ref: '#' } } }],
    [{ $defs: { 'a/b c': {} }, properties: { a: { $ref: '#/$defs/a~1b%20c' } } }],
    [{ $id: 'https://example.com/a', $defs: { b: { $id: 'b' } }, properties: { a: { $ref: 'b' } } }],
    [{ default: { $ref: 'nowhere' }, 'x-form': { type: 7 }, properties: { a: { $componentRef: 'text' } } }],
  ])('%j is valid', (schema) => {
    expect(getDiagnostics(createToolDescription(november, members(schema)))).toEqual([]);
  });

  test.each([
    [{ $schema: 'http://json-schema.org/draft-04/schema#' }, '/$schema'],
    [{ $defs: { a: { $id: 'a', $schema: 'http://json-schema.org/draft-04/schema#' } } }, '/$defs/a/$schema'],
    [{ properties: { a: { items: [{}] } } }, '/properties/a/items'],
    [{ properties: { a: { pattern: '(' } } }, '/properties/a/pattern'],
    [{ properties: { a: { $ref: '#/components/schemas/A' } } }, '/properties/a/$ref'],
    [{ prefixItems: [{ pattern: '(' }] }, '/prefixItems/0/pattern'],
    [{ $schema: draft07, additionalItems: { pattern: '(' } }, '/additionalItems/pattern'],
    [{ $schema: draft07, enum: [{ valueOf: 1 }, { valueOf: 1 }] }, '/enum'],
    [{ allOf: [{ $ref: '#' }] }, '/allOf/0/$ref'],
    [{ $ref: '#/$defs/a', $defs: { a: { $ref: '#/$defs/a' } } }, '/$defs/a/$ref'],
  ])('%j is invalid, and checks no example', (schema, pointer) => {
    expect(getDiagnostics(createToolDescription(november, members(schema, {})))).toEqual([
      `error json-schema.tool-schema.valid /tools/0/inputSchema${pointer}`,
    ]);
  });

  test('an external reference leaves the schema and its example partly checked', () => {
    const schema = { properties: { a: { $ref: 'https://example.com/a.json' } } };
    expect(getDiagnostics(createToolDescription(november, members(schema, { a: 1 })))).toEqual([
      'warning json-schema.tool-schema.valid /tools/0/inputSchema/properties/a/$ref',
      incomplete,
    ]);
  });

  test('an unused external reference does not suppress a mismatch', () => {
    const schema = { $defs: { a: { $ref: 'https://example.com/a.json' } }, required: ['b'] };
    expect(getDiagnostics(createToolDescription(november, members(schema, {})))).toEqual([
      'warning json-schema.tool-schema.valid /tools/0/inputSchema/$defs/a/$ref',
      mismatch(''),
    ]);
  });
});

describe('examples', () => {
  const field = (schema, root = {}) => ({ ...root, properties: { a: schema } });
  const besideReference = { $ref: '#/definitions/any', type: 'number', maximum: 1 };

  test.each([
    [field({ prefixItems: [{ type: 'string' }] }), { a: [1] }, '/a/0'],
    [field({ items: [{ type: 'string' }] }, { $schema: draft07 }), { a: [1] }, '/a/0'],
    [field(besideReference, { definitions: { any: {} } }), { a: 2 }, '/a'],
    [field({ anyOf: [{ type: 'string' }, { type: 'null' }] }), { a: 1 }, '/a'],
    [field({ type: 'string', nullable: true }), { a: null }, '/a'],
    [field({ enum: [] }), { a: 1 }, '/a'],
    [field({ uniqueItems: true }), { a: [{ b: 1, valueOf: 2 }, 0, { valueOf: 2, b: 1 }] }, '/a'],
    [field({ uniqueItems: true, items: { type: 'string' } }), { a: ['__proto__', '__proto__'] }, '/a'],
    [{ unevaluatedProperties: false }, { b: 1 }, '/b'],
    [{ required: ['toString'] }, {}, ''],
  ])('%j rejects %j', (schema, input, pointer) => {
    expect(getDiagnostics(createToolDescription(november, members(schema, input)))).toEqual([mismatch(pointer)]);
  });

  test.each([
    [field(besideReference, { $schema: draft07, definitions: { any: {} } }), { a: 2 }],
    [field({ $ref: '#/definitions/any', type: 'string' }, { $schema: draft07, definitions: { any: {} } }), { a: 2 }],
    [field({ multipleOf: 0.01 }), { a: 0.07 }],
    [field({ format: 'email' }), { a: 'me@example.com' }],
    [field({ format: 'a-format-of-our-own' }), { a: 'any' }],
    [field({ uniqueItems: true }), { a: [1, '1', [1, 2], [2, 1], { b: 1 }, { b: 1, c: null }] }],
    [field({ uniqueItems: false }), { a: [1, 1] }],
    [field({ pattern: '^\\-$' }), { a: '-' }],
  ])('%j accepts %j', (schema, input) => {
    expect(getDiagnostics(createToolDescription(november, members(schema, input)))).toEqual([]);
  });

  test.each([
    ['an $id', { $id: 'https://example.com/query' }, { $ref: 'https://example.com/query' }],
    ['an anchor', { $anchor: 'query' }, { $ref: '#query' }],
    ['a name in $defs', {}, { $ref: '#/$defs/query' }],
  ])('tools that share %s do not share its schema', (_, naming, use) => {
    const tools = ['string', 'number', 'boolean'].map((type) =>
      createTool(type, members(field(use, { $defs: { query: { ...naming, type } } }), { a: 1 })),
    );
    expect(getDiagnostics(createDescription([november], { tools }))).toEqual([mismatch('/a', 0), mismatch('/a', 2)]);
  });

  test.each([
    [{ type: 'number' }, 'two'],
    [{ maximum: 1 }, 2],
    [{ multipleOf: 2 }, 3],
    [{ minLength: 2 }, 'b'],
    [{ pattern: '^a' }, 'b'],
    [{ uniqueItems: true }, [1, 1]],
    [{ maxProperties: 0 }, { b: 1 }],
    [{ allOf: [{ minItems: 1 }] }, []],
    [{ anyOf: [{ type: 'string' }, { type: 'null' }] }, 1],
  ])('with no dialect, %j still rejects %j', (schema, a) => {
    expect(getDiagnostics(createToolDescription(june, members(field(schema), { a })))).toEqual([
      mismatch('/a'),
      incomplete,
    ]);
  });

  test.each([
    [{ const: 1 }],
    [{ exclusiveMaximum: 1 }],
    [{ maximum: '1', pattern: '(', multipleOf: 0 }],
    [{ $ref: '#/definitions/any', maximum: 1 }],
    [{ oneOf: [{ const: 1 }, { const: 2 }] }],
    [{ anyOf: [{ type: 'string' }, { const: 1 }] }],
  ])('with no dialect, %j leaves 2 undecided', (schema) => {
    expect(getDiagnostics(createToolDescription(june, members(field(schema), { a: 2 })))).toEqual([incomplete]);
  });

  test('structured content is checked against outputSchema', () => {
    const output = {
      outputSchema: field({ type: 'number' }, { type: 'object' }),
      examples: { a: { input: {}, result: { content: [], structuredContent: { a: 'two' } } } },
    };
    expect(getDiagnostics(createToolDescription(november, output))).toEqual([
      'error mcpdesc.tool.example.schema-conformance /tools/0/examples/a/result/structuredContent/a',
    ]);
  });

  test.each([
    [{ $dynamicRef: '#b' }, { $defs: { b: { $dynamicAnchor: 'b', type: 'string' } } }, 'text', {}],
    [{ $dynamicRef: '#/$defs/b' }, { $defs: { b: { type: 'string' } } }, 'text', {}],
    [{ $dynamicRef: '#node' }, { $dynamicAnchor: 'node' }, { a: {} }, 1],
    [{ $ref: '#node' }, { $anchor: 'node' }, { a: {} }, 1],
    [{ $ref: '#node' }, { $id: 'https://example.com/tree', $anchor: 'node' }, { a: {} }, 1],
  ])('%j is followed in %j', (use, root, validInput, invalidInput) => {
    const validateInput = (a) => getDiagnostics(createToolDescription(november, members(field(use, root), { a })));
    expect(validateInput(validInput)).toEqual([]);
    expect(validateInput(invalidInput)).toEqual([mismatch('/a')]);
  });

  test('a dynamic reference with two possible targets leaves the example partly checked', () => {
    const $defs = { b: { $dynamicAnchor: 'b', type: 'string' }, c: { $id: 'c', $dynamicAnchor: 'b' } };
    const schema = field({ $dynamicRef: '#b' }, { $defs });
    expect(getDiagnostics(createToolDescription(november, members(schema, { a: 'text' })))).toEqual([incomplete]);
  });

  test.each([
    ['an example', (items) => members(field({ uniqueItems: true }), { a: items })],
    ['a draft-07 enum', (items) => members(field({ enum: items }, { $schema: draft07 }))],
  ])('uniqueItems reads each object of %s a constant number of times', (_, createMembers) => {
    let readCount = 0;
    const items = Array.from({ length: 2000 }, (_, id) => ({
      get id() {
        readCount++;
        return id;
      },
    }));
    expect(getDiagnostics(createToolDescription(november, createMembers(items)))).toEqual([]);
    expect(readCount).toBeLessThan(10 * items.length);
  });

  test('a format mismatch is a warning, in an input or an output and under a union', () => {
    const schema = { type: 'object', ...field({ anyOf: [{ format: 'date' }, { format: 'uuid' }] }) };
    const value = { a: 'tomorrow' };
    const examples = { a: { input: value, result: { content: [], structuredContent: value } } };
    expect(
      getDiagnostics(createToolDescription(november, { inputSchema: schema, outputSchema: schema, examples })),
    ).toEqual(
      ['input', 'result/structuredContent'].map(
        (at) => `warning mcpdesc.tool.example.schema-conformance /tools/0/examples/a/${at}/a`,
      ),
    );
  });

  test('onPattern is called before and after each match', () => {
    const calls = [];
    validate(createToolDescription(november, members(field({ pattern: '^a$' }), { a: 'a' })), {
      onPattern: (text) => calls.push(text),
    });
    expect(calls).toEqual(['^a$', undefined]);
  });
});
