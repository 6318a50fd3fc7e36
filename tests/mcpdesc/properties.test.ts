import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { serializeDocument } from '../../src/mcpdesc/cli/serializer.js';
import { convert, merge, project, validate, validateText, view } from '../../src/mcpdesc/index.js';
import { allVersions } from './descriptions.js';
import { readFixtureValues } from './documents.js';

const seeds = readFixtureValues();
const parts = seeds.flatMap((seed) => listMembers(seed).map(([parent, key]) => [key, parent[key]]));
const specialNames = [
  '__proto__',
  'constructor',
  'toString',
  'valueOf',
  'a/b~c',
  '0',
  '',
  '$ref',
  '$id',
  '$componentRef',
];

/** Fixtures with a few mutations. Values taken from other fixtures pass the schema more often than random ones. */
const documents = fc
  .tuple(
    fc.constantFrom(...seeds),
    fc.option(fc.subarray(allVersions, { minLength: 1 })),
    fc.array(
      fc.record({
        place: fc.nat(),
        graft: fc.nat(),
        change: fc.constantFrom('graft', 'graft', 'graft', 'remove', 'replace', 'add'),
        name: fc.constantFrom(...specialNames),
        value: fc.jsonValue({ maxDepth: 2 }),
      }),
      { maxLength: 3 },
    ),
  )
  .map(([seed, protocolVersions, changes]) => {
    const document = { ...structuredClone(seed), ...(protocolVersions && { protocolVersions: [...protocolVersions] }) };
    for (const { place: position, graft: donorIndex, change, name, value } of changes) {
      const positions = listMembers(document);
      const [parent, key] = positions[position % positions.length];
      const alike = parts.filter(([other]) => other === key);
      if (change === 'remove') delete parent[key];
      else if (change === 'add')
        Object.defineProperty(parent, name, { value, enumerable: true, writable: true, configurable: true });
      else
        parent[key] = structuredClone(
          change === 'graft' && alike.length > 0 ? alike[donorIndex % alike.length][1] : value,
        );
    }
    return JSON.parse(JSON.stringify(document));
  });

test('any JSON value gets a verdict, whose paths all exist in it', async () => {
  const values = fc.oneof({ arbitrary: fc.jsonValue(), weight: 1 }, { arbitrary: documents, weight: 9 });
  const property = fc.property(values, (value) => {
    const before = JSON.stringify(value);
    const { valid, diagnostics } = validate(value);
    expect(JSON.stringify(value)).toBe(before);
    expect(valid).toBe(diagnostics.every(({ severity }) => severity === 'warning'));
    for (const { path, message, relatedLocations = [] } of diagnostics) {
      expect(message).not.toMatch(/undefined|\[object/);
      for (const location of [{ path }, ...relatedLocations])
        expect(exists(value, location.path), `${location.path}`).toBe(true);
    }
  });
  await fc.assert(property, { seed: 90, numRuns: 800 });
});

test('the JSON and YAML forms of a document get the same result', async () => {
  const property = fc.property(documents, async (document) => {
    const [json, yaml] = [await serializeDocument(document, 'json'), await serializeDocument(document, 'yaml')];
    expect(validateText(yaml, 'yaml')).toEqual(validateText(json, 'json'));
  });
  await fc.assert(property, { seed: 91, numRuns: 150 });
});

test('each view of a valid document is valid, and the views merge again', async () => {
  const property = fc.property(documents, (document) => {
    fc.pre(validate(document).valid);
    const views = document.protocolVersions.map((version) => view(document, version));
    for (const { diagnostics, value } of views) expect(diagnostics ?? validate(value).valid).toBe(true);
    expect(merge(views.map(({ value }) => value)).diagnostics).toBeUndefined();
  });
  await fc.assert(property, { seed: 92, numRuns: 200 });
});

test('projection and conversion give a value or an error for any document', async () => {
  const property = fc.property(documents, fc.constantFrom(...allVersions), (document, protocolVersion) => {
    const projected = project(document, { protocolVersion, kind: 'tool' });
    expect(projected.ok ? Array.isArray(projected.value) : projected.diagnostics.length > 0).toBe(true);
    const converted = convert({ ...document, mcpdesc: '0.8.0' });
    const hasError = converted.diagnostics.some(({ severity }) => severity === 'error');
    expect(converted.status === 'converted' ? validate(converted.document).valid : hasError).toBe(true);
  });
  await fc.assert(property, { seed: 93, numRuns: 200 });
});

function listMembers(parent) {
  if (typeof parent !== 'object' || parent === null) return [];
  return Object.keys(parent).flatMap((key) => [[parent, key], ...listMembers(parent[key])]);
}

/** A step into a list is a number, and a step into an object a string. */
function exists(value, [step, ...rest]) {
  if (step === undefined) return true;
  const fits = typeof step === (Array.isArray(value) ? 'number' : 'string');
  return fits && value !== null && Object.hasOwn(value, step) && exists(value[step], rest);
}
