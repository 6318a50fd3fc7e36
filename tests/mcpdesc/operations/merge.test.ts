import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { merge, view } from '../../../src/mcpdesc/index.js';
import {
  createDescription,
  createReference,
  createTool,
  descriptions,
  expectSuccess,
  july,
  november,
} from '../descriptions.js';

const oauth = { type: 'openIdConnect', openIdConnectUrl: 'https://example.com/openid' };
const securitySchemes = { a: oauth, b: oauth };
const mergeAcrossVersions = (earlier, later) =>
  merge([createDescription([november], earlier), createDescription([july], later)]);
const mergeWithinVersion = (first, second) =>
  merge([createDescription([july], first), createDescription([july], second)]);

test('collapses equivalent declarations, scopes the others, and keeps the order of each view', () => {
  const merged = mergeAcrossVersions(
    { tools: [createTool('search', { description: 'Old.' }), createTool('close')] },
    {
      tools: [createTool('search', { description: 'New.' }), createTool('assign'), createTool('close')],
      prompts: [{ name: 'triage' }],
    },
  );
  expect(expectSuccess(merged)).toStrictEqual(
    createDescription([november, july], {
      tools: [
        createTool('search', { description: 'Old.', protocolVersions: [november] }),
        createTool('search', { description: 'New.', protocolVersions: [july] }),
        createTool('assign', { protocolVersions: [july] }),
        createTool('close'),
      ],
      prompts: [{ name: 'triage', protocolVersions: [july] }],
    }),
  );
});

test.each([
  [{}, { security: [] }],
  [{ security: [] }, { security: [{}] }],
  [{ 'x-tier': 1 }, { 'x-tier': 2 }],
  [{}, { 'x-tier': null }],
  [{ clientRequirements: { roots: {} } }, { clientRequirements: { sampling: {} } }],
])('%j and %j are variants across versions, and a conflict within one', (one, other) => {
  const inputs = [one, other].map((members) => ({ tools: [createTool('search', members)] }));
  expect(expectSuccess(mergeAcrossVersions(...inputs)).tools).toMatchObject([one, other]);
  expect(mergeWithinVersion(...inputs).diagnostics).toMatchObject([
    { rule: 'mcpdesc.view.merge', input: 1, path: ['tools', 0, Object.keys(other)[0]], protocolVersions: [july] },
  ]);
});

test('ignores insignificant ordering, and whether a schema is inline or referenced', () => {
  const security = [{ a: ['read', 'write'], b: [] }, {}];
  const reversed = [{}, { b: [], a: ['write', 'read'] }];
  const first = {
    securitySchemes,
    security,
    tools: [createTool('search', { security, tags: ['x', 'y'] }), createTool('close')],
  };
  const second = {
    tools: [
      createTool('close', { inputSchema: createReference('Any') }),
      createTool('search', { tags: ['y', 'x'], security: reversed }),
    ],
    components: { schemas: { Any: { type: 'object' } } },
    security: reversed,
    securitySchemes,
  };
  expect(expectSuccess(mergeWithinVersion(first, second))).toMatchObject(first);
});

describe('conflicts', () => {
  test.each([
    [{ info: { name: 'other', version: '1.0.0' } }, {}, ['info']],
    [{ instructions: 'Search first.' }, {}, []],
    [{}, { security: [] }, ['security']],
    [{ securitySchemes }, { securitySchemes: { a: oauth } }, ['securitySchemes']],
    [{ tags: [{ name: 'a' }, { name: 'b' }] }, { tags: [{ name: 'b' }, { name: 'a' }] }, ['tags']],
    [{ 'x-team': 'a' }, { 'x-team': 'b' }, ['x-team']],
    [{ components: { 'x-origin': 1 } }, { components: { 'x-origin': 2 } }, ['components', 'x-origin']],
    [{ transports: [{ type: 'stdio', command: 'tickets' }] }, {}, ['protocolVersions']],
    [{}, { mcpdesc: '0.8.0' }, ['mcpdesc']],
  ])('%j against %j', (earlier, later, path) => {
    expect(mergeAcrossVersions(earlier, later).diagnostics).toMatchObject([{ code: 'merge-conflict', input: 1, path }]);
  });

  test('a declaration that only one input has for a shared version', () => {
    const { diagnostics } = mergeWithinVersion({ tools: [createTool('search')] }, { prompts: [{ name: 'triage' }] });
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'The tool "search" of input 1 is missing here. Both cover MCP 2026-07-28, so they must declare the same there.',
      'The prompt "triage" is not in input 1. Both cover MCP 2026-07-28, so they must declare the same there.',
    ]);
  });

  test('each invalid input is named', () => {
    const { diagnostics } = merge([{}, createDescription([july]), createDescription([])]);
    expect(diagnostics).toMatchObject([0, 2].map((input) => ({ code: 'merge-input-invalid', input })));
  });
});

test('renames a component whose name is taken, to a name that no input has, and loses none', () => {
  const [createOldDescription, current, spare] = ['old', 'current', 'spare'].map((title) => ({
    type: 'object',
    title,
  }));
  const shared = { tools: [createTool('search', { inputSchema: createReference('Alias') })] };
  const Alias = createReference('Query');
  const merged = expectSuccess(
    mergeAcrossVersions(
      { ...shared, components: { schemas: { Alias, Query: createOldDescription } } },
      { ...shared, components: { schemas: { Alias, Query: current, 'Query-2': spare } } },
    ),
  );
  expect(merged.tools.map(({ inputSchema }) => inputSchema)).toEqual([
    createReference('Alias'),
    createReference('Alias-2'),
  ]);
  expect(merged.components.schemas).toStrictEqual({
    Alias,
    Query: createOldDescription,
    'Alias-2': createReference('Query-3'),
    'Query-3': current,
    'Query-2': spare,
  });
});

test('a $schema that one input leaves out is kept', () => {
  const $schema = 'https://mcpdesc.org/schema/mcp-description/0.9.0.json';
  expect(expectSuccess(mergeAcrossVersions({}, { $schema })).$schema).toBe($schema);
});

test('merging a document’s views, with or without the document, gives a document with the same views', async () => {
  const normalizeView = (document, version) => {
    const { components, ...members } = expectSuccess(view(document, version));
    const inlined = (value) =>
      value?.$componentRef ? inlined(components.schemas[value.$componentRef.split('/').at(-1)]) : value;
    const plain = JSON.parse(JSON.stringify(members, (_, value) => inlined(value)));
    plain.tools?.sort((a, b) => a.name.localeCompare(b.name));
    return plain;
  };
  const property = fc.property(descriptions, fc.boolean(), (source, withSource) => {
    const views = source.protocolVersions.map((version) => expectSuccess(view(source, version))).reverse();
    const merged = expectSuccess(merge(withSource ? [...views, source] : views));
    expect(merged.protocolVersions).toEqual(source.protocolVersions);
    for (const version of source.protocolVersions)
      expect(normalizeView(merged, version)).toEqual(normalizeView(source, version));
  });
  await fc.assert(property, { seed: 413, numRuns: 100 });
});
