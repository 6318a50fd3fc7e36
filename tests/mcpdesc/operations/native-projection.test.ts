import { specTypeSchemas } from '@modelcontextprotocol/server';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { project } from '../../../src/mcpdesc/index.js';
import {
  createDescription,
  createReference,
  createTool,
  descriptions,
  expectSuccess,
  july,
  november,
} from '../descriptions.js';

const metadata = { tags: ['a'], deprecated: true, security: [], clientRequirements: { roots: {} }, 'x-owner': 'a' };
const icon = { src: 'https://example.com/icon.png' };
const request = (kind, id, protocolVersion = november) => ({ protocolVersion, kind, id });

test('a tool is projected without metadata, with references resolved and no member added', () => {
  const Query = { type: 'object', 'x-form': 'wide', properties: { q: { $componentRef: 'a keyword of the schema' } } };
  const native = { name: 'search', annotations: {}, execution: {}, _meta: { 'x-kept': null } };
  const declared = {
    ...native,
    ...metadata,
    protocolVersions: [november],
    inputSchema: createReference('Alias'),
    outputSchema: createReference('Query'),
    icons: [{ ...icon, 'x-license': 'MIT' }],
    examples: { none: { input: {}, result: { content: [], structuredContent: {} } } },
  };
  const components = { schemas: { Query, Alias: createReference('Query') } };
  const source = createDescription([november], { tools: [declared], components });
  expect(expectSuccess(project(source, request('tool', 'search')))).toStrictEqual({
    ...native,
    inputSchema: Query,
    outputSchema: Query,
    icons: [icon],
  });
});

test.each([
  ['resource', 'resources', 't://queue', { uri: 't://queue', name: 'queue', size: 0, annotations: { audience: [] } }],
  ['resource-template', 'resourceTemplates', 't://{id}', { uriTemplate: 't://{id}', name: 'ticket' }],
  ['prompt', 'prompts', 'triage', { name: 'triage', title: 'Triage' }],
])('a %s is found by its identifier', (kind, collection, id, native) => {
  const source = createDescription([november], { [collection]: [{ ...native, ...metadata }] });
  expect(expectSuccess(project(source, request(kind, id)))).toStrictEqual(native);
});

test('a prompt argument keeps only MCP’s fields', () => {
  const source = createDescription([november], {
    prompts: [{ name: 'triage', arguments: [{ name: 'id', 'x-width': 3 }] }],
  });
  expect(expectSuccess(project(source, request('prompt')))).toStrictEqual([
    { name: 'triage', arguments: [{ name: 'id' }] },
  ]);
});

test('a list is in document order, and may be empty', () => {
  const tools = [createTool('b'), createTool('later', { protocolVersions: [july] }), createTool('a')];
  const source = createDescription([november, july], { tools });
  expect(expectSuccess(project(source, request('tool')))).toStrictEqual([createTool('b'), createTool('a')]);
  expect(expectSuccess(project(source, request('prompt')))).toStrictEqual([]);
});

test('a schema that MCP’s type rejects fails its tool and the list, for that version alone', () => {
  const loose = createTool('loose', { inputSchema: { type: 'object', properties: { value: true } } });
  const source = createDescription([november, july], { tools: [createTool('search'), loose] });
  const getError = {
    rule: 'mcpdesc.projection.native-schema',
    code: 'projection-postcondition-failed',
    severity: 'error',
    path: ['tools', 1, 'inputSchema', 'properties', 'value'],
  };
  expect(project(source, request('tool', 'loose'))).toMatchObject({ ok: false, diagnostics: [getError] });
  expect(project(source, request('tool'))).toMatchObject({ ok: false, diagnostics: [getError] });
  expect(expectSuccess(project(source, request('tool', 'search')))).toStrictEqual(createTool('search'));
  expect(expectSuccess(project(source, request('tool', 'loose', july)))).toStrictEqual(loose);
});

test.each([
  [{ info: {} }, request('tool'), 'projection-source-invalid', 'cannot be projected'],
  [{ mcpdesc: '0.8.0' }, request('tool'), 'projection-source-unsupported', 'Convert the document'],
  [{}, request('tool', undefined, '2025-06-18'), 'projection-protocol-version-not-declared', 'not "2025-06-18"'],
  [{}, request('tool', 'search'), 'projection-declaration-not-applicable', 'is declared for MCP 2026-07-28'],
  [{}, request('tool', 'serch'), 'projection-declaration-not-applicable', 'Did you mean "search"?'],
  [{}, request('prompt', 'search'), 'projection-declaration-not-applicable', 'no prompt "search"'],
])('fails for %j and %j', (members, projectionRequest, code, words) => {
  const source = createDescription([november, july], {
    tools: [createTool('search', { protocolVersions: [july] })],
    ...members,
  });
  expect(project(source, projectionRequest).diagnostics).toMatchObject([
    { code, message: expect.stringContaining(words) },
  ]);
});

test('the official SDK reads every projected value, and strips nothing from it', async () => {
  const schemas = { tool: specTypeSchemas.Tool, resource: specTypeSchemas.Resource, prompt: specTypeSchemas.Prompt };
  const property = fc.property(descriptions, (source) => {
    for (const [kind, schema] of Object.entries(schemas)) {
      const values = expectSuccess(project(source, request(kind, undefined, source.protocolVersions.at(-1))));
      expect(values.map((value) => schema['~standard'].validate(value).value)).toEqual(values);
    }
  });
  await fc.assert(property, { seed: 414, numRuns: 60 });
});
