import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { validate, view } from '../../../src/mcpdesc/index.js';
import {
  createDescription,
  createReference,
  createTool,
  descriptions,
  expectSuccess,
  july,
  november,
} from '../descriptions.js';

const both = [november, july];

test('keeps applicable declarations without their scopes, and omits empty collections', () => {
  const link = { name: 'sign_in', mode: 'url', message: 'Sign in.' };
  const source = createDescription(both, {
    capabilities: [{ protocolVersions: [november], tasks: {} }],
    tools: [
      createTool('search', { protocolVersions: [november], description: 'Old.' }),
      createTool('search', { protocolVersions: [july], description: 'New.' }),
      createTool('close', { elicitations: [{ ...link, protocolVersions: [november] }] }),
      createTool('reopen', { elicitations: [{ ...link, protocolVersions: both }] }),
    ],
  });
  const tools = [
    createTool('search', { description: 'New.' }),
    createTool('close'),
    createTool('reopen', { elicitations: [link] }),
  ];
  expect(expectSuccess(view(source, july))).toStrictEqual(createDescription([july], { tools }));
});

test('leaves security, tags, extensions and look-alike members as they are', () => {
  const members = {
    securitySchemes: { key: { type: 'apiKey', in: 'header', name: 'X-Key' } },
    transports: [{ type: 'stdio', command: 'tickets', security: [{ key: [] }] }],
    tags: [{ name: 'unused' }],
    tools: [
      createTool('inherits', { 'x-note': { protocolVersions: [november] }, _meta: { protocolVersions: [] } }),
      createTool('clears', { security: [] }),
      createTool('anonymous', {
        security: [{}],
        inputSchema: { type: 'object', properties: { protocolVersions: {} } },
      }),
    ],
  };
  expect(expectSuccess(view(createDescription(both, members), july))).toStrictEqual(createDescription([july], members));
});

test('keeps the components that are reached, through other components too', () => {
  const used = { Alias: createReference('Query'), Query: { type: 'object' } };
  const source = createDescription(both, {
    tools: [createTool('search', { protocolVersions: [july], inputSchema: createReference('Alias') })],
    components: { schemas: { ...used, 'x-unused': { type: 'object' } } },
  });
  expect(expectSuccess(view(source, july)).components).toStrictEqual({ schemas: used });
  expect(expectSuccess(view(source, november))).not.toHaveProperty('components');
  const extended = { ...source, components: { ...source.components, 'x-origin': 'shared' } };
  expect(expectSuccess(view(extended, november)).components).toStrictEqual({ 'x-origin': 'shared' });
});

test('rejects an invalid source, even when the error is outside the view', () => {
  const source = createDescription(both, { tools: [{ name: 'search', protocolVersions: [november] }] });
  expect(view(source, july).diagnostics).toMatchObject([
    { rule: 'mcpdesc.view.projection', code: 'projection-source-invalid', causes: [{ path: ['tools', 0] }] },
  ]);
});

test('rejects a version that the document does not cover', () => {
  expect(view(createDescription([november]), july).diagnostics).toMatchObject([
    { code: 'projection-protocol-version-not-declared', path: ['protocolVersions'] },
  ]);
});

test('a view of a valid document is valid and idempotent, and does not mutate the source', async () => {
  const property = fc.property(descriptions, (source) => {
    const before = structuredClone(source);
    for (const version of source.protocolVersions) {
      const projected = expectSuccess(view(source, version));
      const applicable = (source.tools ?? []).filter((each) => each.protocolVersions?.includes(version) ?? true);
      expect(validate(projected).valid).toBe(true);
      expect(projected.tools ?? []).toHaveLength(applicable.length);
      expect(expectSuccess(view(projected, version))).toStrictEqual(projected);
    }
    expect(source).toStrictEqual(before);
  });
  await fc.assert(property, { seed: 412, numRuns: 100 });
});
