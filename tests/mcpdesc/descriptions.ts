import * as fc from 'fast-check';
import { expect } from 'vitest';

export const allVersions = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25', '2026-07-28'];
export const [, , june, november, july] = allVersions;

export function createDescription(protocolVersions, members = {}) {
  return { mcpdesc: '0.9.0', info: { name: 'tickets', version: '1.0.0' }, protocolVersions, ...members };
}

export function createTool(name, members = {}) {
  return { name, inputSchema: { type: 'object' }, ...members };
}

export function createReference(name, namespace = 'schemas') {
  return { $componentRef: `#/components/${namespace}/${name}` };
}

export function expectSuccess(outcome) {
  expect(outcome.diagnostics).toBeUndefined();
  return outcome.value;
}

const security = fc.constantFrom([], [{}], [{ key: [] }], [{}, { key: [] }]);
const schema = fc.constantFrom(
  { type: 'object' },
  createReference('Query'),
  createReference('Alias'),
  createReference('Page'),
);

/** Valid descriptions with variants, nested scopes, components and every form of `security`. */
export const descriptions = fc.subarray(allVersions, { minLength: 1 }).chain((versions) =>
  fc
    .record({
      tools: variants(['search', 'close'], versions, (name) => ({ name: fc.constant(name), inputSchema: schema })),
      prompts: variants(['triage'], versions, (name) => ({ name: fc.constant(name) })),
      resources: variants(['queue'], versions, (name) => ({
        name: fc.constant(name),
        uri: fc.constant(`t://${name}`),
      })),
      capabilities: fc
        .subarray(versions)
        .map((scopes) => scopes.map((one) => ({ protocolVersions: [one], tools: {} }))),
      transports: fc.option(
        scope(versions).map((some) => [
          { type: 'stdio', command: 'tickets' },
          { type: 'sse', url: 'https://example.com/sse', protocolVersions: some, security: [] },
        ]),
        { nil: [] },
      ),
    })
    .map((lists) => {
      const present = Object.entries(lists).filter(([, list]) => list.length > 0);
      const schemas = {
        Query: { type: 'object', required: ['q'] },
        Alias: createReference('Query'),
        Page: { type: 'object' },
      };
      const securitySchemes = { key: { type: 'apiKey', in: 'header', name: 'X-Key' } };
      const members = { securitySchemes, ...Object.fromEntries(present), components: { schemas } };
      return JSON.parse(JSON.stringify(createDescription(versions, members)));
    }),
);

function scope(versions) {
  return fc.subarray(versions, { minLength: 1 });
}

/** For each name, up to two declarations with disjoint scopes. */
function variants(names, versions, required) {
  const declaration = (name, protocolVersions) => {
    const elicitable = protocolVersions.filter((version) => version >= june);
    const form = {
      name: 'confirm',
      mode: 'form',
      message: 'Sure?',
      requestedSchema: { type: 'object', properties: {} },
    };
    const optional = {
      description: fc.constantFrom('Old.', 'New.'),
      security,
      'x-owner': fc.constantFrom(null, [], { protocolVersions: ['none'] }),
      ...(elicitable.length > 0 && {
        elicitations: scope(elicitable).map((some) => [{ ...form, protocolVersions: some }]),
      }),
    };
    return fc
      .tuple(fc.record(required(name)), fc.record(optional, { requiredKeys: [] }))
      .map((parts) => Object.assign(protocolVersions.length < versions.length ? { protocolVersions } : {}, ...parts));
  };
  const createVariants = (name) =>
    fc.tuple(...versions.map(() => fc.nat(2))).chain((groups) => {
      const scopes = [1, 2].map((group) => versions.filter((_, index) => groups[index] === group));
      return fc.tuple(...scopes.filter((some) => some.length > 0).map((some) => declaration(name, some)));
    });
  return fc.tuple(...names.map(createVariants)).map((lists) => lists.flat());
}
