import { describe, expect, test } from 'vitest';
import { ruleIds, validate, validateText } from '../../src/mcpdesc/index.js';
import { createDescription, createReference, createTool, july, june, november } from './descriptions.js';
import { createToolDescription, getDiagnostics } from './documents.js';

const statuses = ({ results }, rule) =>
  results
    .filter((result) => result.rule === rule)
    .map(({ protocolVersion, status, reason }) => [protocolVersion, status, reason].filter(Boolean).join(' '));

describe('rule results', () => {
  test('each rule has one status, or one for each declared version', () => {
    const { results } = validate(createDescription([november, july]));
    expect(ruleIds).toHaveLength(85);
    for (const rule of ruleIds) {
      const versions = results.filter((result) => result.rule === rule).map(({ protocolVersion }) => protocolVersion);
      expect([[undefined], [november, july]], rule).toContainEqual(versions);
    }
  });

  test('only rules that had a subject pass', () => {
    const passed = validate(createDescription([july])).results.filter(({ status }) => status === 'passed');
    expect(passed.map(({ rule }) => rule)).toEqual([
      'mcpdesc.document.schema',
      'mcpdesc.info.members',
      'mcpdesc.protocol-versions.values',
    ]);
  });

  test('a status belongs to its version', () => {
    const result = validate(createToolDescription([june, november, july], { outputSchema: {} }));
    expect(statuses(result, 'mcp.tool.output-schema.object-root')).toEqual([
      `${june} failed`,
      `${november} passed`,
      `${july} not-applicable`,
    ]);
  });

  test('after a structural error, semantic rules are not evaluated', () => {
    const result = validate(createToolDescription(july, { name: 7, inputSchema: { type: 'string' } }));
    expect(statuses(result, 'mcpdesc.tool.members')).toEqual(['failed']);
    expect(statuses(result, 'mcpdesc.info.members')).toEqual(['passed']);
    expect(statuses(result, 'mcp.tool.input-schema.object-root')).toEqual([
      `${july} not-evaluated earlier-stage-failed`,
    ]);
  });

  test('decoding is delegated for a value, and checked for a text', () => {
    const rule = 'mcpdesc.serialization.conforming';
    expect(statuses(validate(createDescription([july])), rule)).toEqual(['delegated']);
    expect(statuses(validateText(JSON.stringify(createDescription([july]))), rule)).toEqual(['passed']);
    const refused = validateText('{');
    expect(statuses(refused, rule)).toEqual(['failed']);
    expect(statuses(refused, 'mcpdesc.document.schema')).toEqual(['not-evaluated earlier-stage-failed']);
  });

  test('a warning leaves the document valid, and is given for each version', () => {
    const examples = { a: { input: {}, result: { resultType: 'complete', content: [], trace: 1 } } };
    const { valid, diagnostics } = validate(createToolDescription([november, july], { examples }));
    expect(valid).toBe(true);
    expect(diagnostics.map(({ code, path, protocolVersions }) => [code, path.at(-1), protocolVersions])).toEqual([
      ['result-field-not-defined-by-version', 'resultType', [november]],
      ['result-field-not-defined-by-version', 'trace', [november]],
      ['result-field-not-defined-by-version', 'trace', [july]],
    ]);
  });
});

describe('details, and the alternative of a union that applies', () => {
  const transport = (value) => ({ transports: [value] });
  const stdio = { type: 'stdio', command: 'tickets' };
  const types = ['streamable-http', 'stdio', 'sse'];

  test.each([
    [transport({ type: 'stdio' }), ['transports', 0], { kind: 'missing-member', member: 'command' }],
    [transport({ command: 'a' }), ['transports', 0], { kind: 'missing-member', member: 'type', allowedValues: types }],
    [transport({ type: 'stdo' }), ['transports', 0, 'type'], { kind: 'invalid-value', allowedValues: types }],
    [transport({ ...stdio, args: 'a' }), ['transports', 0, 'args'], { kind: 'invalid-type', expectedTypes: ['array'] }],
    ...['url', 'arg'].map((member) => [
      transport({ ...stdio, [member]: 'a' }),
      ['transports', 0, member],
      {
        kind: 'unexpected-member',
        member,
        allowedMembers: ['args', 'command', 'env', 'protocolVersions', 'security', 'type'],
        allowedMemberPatterns: ['^x-'],
        selector: { member: 'type', value: 'stdio' },
      },
    ]),
    [{ tools: [] }, ['tools'], { kind: 'constraint', keyword: 'minItems', limit: 1 }],
    [
      { securitySchemes: { 'a/b': { type: 'http', scheme: 'bearer' } } },
      ['securitySchemes', 'a/b'],
      { kind: 'invalid-member-name', member: 'a/b', keyword: 'pattern', limit: '^[A-Za-z0-9._-]+$' },
    ],
    [
      { securitySchemes: { 0: { type: 'oauth2', flows: {} } } },
      ['securitySchemes', '0', 'flows'],
      { kind: 'missing-alternative', members: ['implicit', 'password', 'clientCredentials', 'authorizationCode'] },
    ],
    [
      {
        tools: [
          createTool('a', {
            elicitations: [{ name: 'a', mode: 'url', message: 'Go.', requestedSchema: createReference('A') }],
          }),
        ],
      },
      ['tools', 0, 'elicitations', 0],
      { kind: 'conflicting-members', members: ['mode', 'requestedSchema'], selector: { member: 'mode', value: 'url' } },
    ],
  ])('%j', (members, path, detail) => {
    const { diagnostics } = validate(createDescription([july], members));
    expect(diagnostics.map((found) => [found.code, found.path, found.detail])).toEqual([
      ['schema-validation', path, detail],
    ]);
  });

  test('a shared subschema is attributed to its rule at any depth', () => {
    const content = {
      type: 'resource_link',
      uri: 't://a',
      name: 'a',
      size: 0.5,
      annotations: { priority: 2 },
      text: '',
    };
    const step = {
      type: 'sampling',
      request: { messages: [{ role: 'user', content }] },
      response: { role: 'assistant', model: 'm', content: { type: 'text', text: '' } },
    };
    const at = '/tools/0/interactionExamples/a/steps/0/request';
    const interactionExamples = { a: { input: {}, steps: [step], result: { content: [] } } };
    expect(getDiagnostics(createToolDescription(november, { interactionExamples })).sort()).toEqual([
      `error mcp.annotations.members ${at}/messages/0/content/annotations/priority`,
      `error mcp.content.members ${at}/messages/0/content/text`,
      `error mcp.interaction-message.members ${at}`,
      `error mcp.resource.size ${at}/messages/0/content/size`,
    ]);
  });
});

describe('components', () => {
  const using = (schemas) =>
    createToolDescription(july, { inputSchema: createReference('A') }, { components: { schemas } });

  test('a diagnostic is located at the reference, and related to the last definition of the chain', () => {
    expect(validate(using({ A: createReference('B'), B: { type: 'string' } })).diagnostics).toMatchObject([
      {
        rule: 'mcp.tool.input-schema.object-root',
        path: ['tools', 0, 'inputSchema'],
        relatedLocations: [{ path: ['components', 'schemas', 'B', 'type'], relation: 'component-definition' }],
      },
    ]);
  });

  const chain = Array.from({ length: 300 }, (_, link) => [link || 'A', createReference(link + 1)]);

  test.each([
    ['missing-component', { A: createReference('constructor') }],
    ['component-cycle', { A: createReference('B'), B: createReference('A') }],
    ['wrong-component-namespace', { A: createReference('B', 'toolExamples') }],
    ['component-chain-too-long', { ...Object.fromEntries(chain), 300: { type: 'object' } }],
  ])('%s', (code, schemas) => {
    expect(validate(using(schemas)).diagnostics.at(-1)).toMatchObject({
      rule: 'mcpdesc.components.references',
      code,
      path: ['tools', 0, 'inputSchema', '$componentRef'],
    });
  });
});

describe('editions', () => {
  const example = (result) => ({ examples: { a: { input: {}, result: { content: [], ...result } } } });

  test.each([
    ['a custom annotation', createToolDescription(november, { annotations: { tier: 1 } }), true, false],
    ['a custom requirement', createToolDescription(november, { clientRequirements: { clipboard: {} } }), true, false],
    ['a relative URI', createDescription([july], { resources: [{ name: 'a', uri: 'a.md' }] }), true, false],
    [
      'a fractional size',
      createDescription([july], { resources: [{ name: 'a', uri: 't://a', size: 0.5 }] }),
      true,
      false,
    ],
    [
      'a malformed template',
      createDescription([july], { resourceTemplates: [{ name: 'a', uriTemplate: '{' }] }),
      true,
      false,
    ],
    ['a field of a later version', createToolDescription(november, example({ resultType: 'complete' })), false, true],
    ['a root with no type', createToolDescription(november, { inputSchema: {} }), false, true],
  ])('%s', (_, document, ...validity) => {
    expect(['0.8.0', '0.9.0'].map((mcpdesc) => validate({ ...document, mcpdesc }).valid)).toEqual(validity);
  });

  test('an unsupported version gets exactly one diagnostic', () => {
    expect(getDiagnostics({ mcpdesc: '0.7.0', tools: 7 })).toEqual(['error mcpdesc.document.schema /mcpdesc']);
  });

  test('a caller can ask for one edition', () => {
    const older = { ...createDescription([july]), mcpdesc: '0.8.0' };
    expect(validate(older, { edition: '0.9.0' }).diagnostics).toMatchObject([{ code: 'unsupported-version' }]);
  });
});
