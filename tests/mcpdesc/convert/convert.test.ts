import { describe, expect, test } from 'vitest';
import { convert, validate } from '../../../src/mcpdesc/index.js';
import { createDescription, createReference, createTool, july, november } from '../descriptions.js';

const prefix = 'mcpdesc.conversion.0-8-to-0-9.';
const createOldDescription = (members, versions = [november]) => ({
  ...createDescription(versions, members),
  mcpdesc: '0.8.0',
});
const withRequirements = (clientRequirements) =>
  createOldDescription({ tools: [createTool('paste', { clientRequirements })] });
const requirements = ['tools', 0, 'clientRequirements'];
const rewrite = { op: 'replace', path: '/mcpdesc', value: '0.9.0' };
const resource = { uri: 't://queue', name: 'queue' };

test('rewrites mcpdesc and $schema, forwards warnings, and does not mutate the source', () => {
  const source = createOldDescription({ $schema: 'https://example.com/0.8.0.json', capabilities: [{ logging: {} }] }, [
    july,
  ]);
  const $schema = 'https://mcpdesc.org/schema/mcp-description/0.9.0.json';
  const conversion = convert(source);
  expect(conversion).toStrictEqual({
    status: 'converted',
    diagnostics: validate(conversion.document).diagnostics,
    document: { ...source, mcpdesc: '0.9.0', $schema },
    patch: [rewrite, { op: 'replace', path: '/$schema', value: $schema }],
  });
  expect(conversion.diagnostics).toMatchObject([{ rule: 'mcp.capabilities.logging.deprecated' }]);
  expect(source.mcpdesc).toBe('0.8.0');
});

const completion = { argument: { name: 'id', value: '' }, result: { completion: { values: [], by: 'age' } } };
const read = { resultType: 'complete', ttlMs: 0.5, cacheScope: 'public', contents: [{ uri: 't://queue', text: '' }] };
const annotated = { input: {}, result: { content: [{ type: 'text', text: '', annotations: { tone: 1 } }] } };

test.each([
  [
    'tool-annotations-closed',
    createOldDescription({ tools: [createTool('a', { annotations: { 'x-a': 1 } })] }),
    '/tools/0/annotations/x-a',
    1,
  ],
  [
    'annotations-closed',
    createOldDescription({ resources: [{ ...resource, annotations: { a: 1 } }] }),
    '/resources/0/annotations/a',
    1,
  ],
  [
    'annotations-closed',
    createOldDescription({
      tools: [createTool('a', { examples: { one: createReference('One', 'toolExamples') } })],
      components: { toolExamples: { One: annotated } },
    }),
    '/components/toolExamples/One/result/content/0/annotations/tone',
    1,
  ],
  ['client-requirements-closed', withRequirements({ clipboard: {} }), '/tools/0/clientRequirements/clipboard', 2],
  [
    'completion-result-closed',
    createOldDescription({
      prompts: [{ name: 'a', arguments: [{ name: 'id' }], completionExamples: { one: completion } }],
    }),
    '/prompts/0/completionExamples/one/result/completion/by',
    1,
  ],
  [
    'uri-template-checked',
    createOldDescription({ resourceTemplates: [{ name: 'a', uriTemplate: 't://{id' }] }),
    '/resourceTemplates/0/uriTemplate',
    0,
  ],
  [
    'resource-uri-checked',
    createOldDescription({ resources: [{ name: 'a', uri: 'docs/a.md' }] }),
    '/resources/0/uri',
    0,
  ],
  ['integer-numbers', createOldDescription({ resources: [{ ...resource, size: 1.5 }] }), '/resources/0/size', 0],
  [
    'integer-numbers',
    createOldDescription({ resources: [{ ...resource, examples: { one: { result: read } } }] }, [july]),
    '/resources/0/examples/one/result/ttlMs',
    0,
  ],
])('%s blocks, with its cause and available fixes (%#)', (rule, source, pointer, offers) => {
  const { diagnostics, ...rest } = convert(source);
  const fixes = ['remove-property', 'move-to-experimental'].slice(0, offers);
  expect(rest).toStrictEqual({ status: 'blocked' });
  expect(diagnostics).toMatchObject([{ code: 'conversion-blocked', rule: prefix + rule, fixes }]);
  expect(`/${diagnostics[0].path.join('/')}`).toBe(pointer);
  expect(diagnostics[0].cause).toMatchObject({ rule: expect.stringMatching(/^mcp\./), path: diagnostics[0].path });
  expect(convert(source, { fixes: [{ fix: 'remove-property' }] }).status).toBe(offers > 0 ? 'converted' : 'blocked');
});

test.each([
  [{ mcpdesc: '0.7.0' }, 'unsupported', 'mcpdesc.conversion.path-defined'],
  [createDescription([july]), 'unsupported', 'mcpdesc.conversion.path-defined'],
  [createOldDescription({ tools: [] }), 'invalid-source', 'mcpdesc.conversion.source-valid'],
  [{ mcpdesc: 0.8 }, 'invalid-source', 'mcpdesc.conversion.source-valid'],
  [null, 'invalid-source', 'mcpdesc.conversion.source-valid'],
])('%j is %s', (source, status, rule) => {
  expect(convert(source)).toMatchObject({ status, diagnostics: [{ rule, severity: 'error' }] });
});

describe('fixes', () => {
  const at = (fix, ...steps) => ({ fix, path: [...requirements, ...steps] });

  test('are recorded in request order, and create experimental if it is missing', () => {
    const fixes = [at('remove-property', 'b'), at('move-to-experimental', 'a/1')];
    const base = '/tools/0/clientRequirements';
    expect(convert(withRequirements({ 'a/1': { on: true }, b: {} }), { fixes }).patch).toStrictEqual([
      rewrite,
      { op: 'remove', path: `${base}/b` },
      { op: 'add', path: `${base}/experimental`, value: {} },
      { op: 'move', from: `${base}/a~11`, path: `${base}/experimental/a~11` },
    ]);
  });

  test('change only the blocker at the given path', () => {
    const { diagnostics } = convert(withRequirements({ a: {}, b: {} }), { fixes: [at('remove-property', 'a')] });
    expect(diagnostics).toMatchObject([{ code: 'conversion-blocked', path: [...requirements, 'b'] }]);
  });

  test('never overwrite an entry of experimental', () => {
    const source = withRequirements({ a: {}, experimental: { a: { kept: true } } });
    expect(convert(source, { fixes: [at('move-to-experimental', 'a')] }).diagnostics).toMatchObject([
      { code: 'conversion-fix-not-applicable', message: expect.stringContaining('already has a member "a"') },
      { code: 'conversion-blocked', fixes: ['remove-property'] },
    ]);
  });

  test.each([
    [
      ['tools', '0', 'name'],
      ['tools', 0, 'name'],
    ],
    [undefined, []],
  ])('are rejected at a path with no blocker: %j', (path, reported) => {
    expect(convert(withRequirements({ roots: {} }), { fixes: [{ fix: 'remove-property', path }] })).toMatchObject({
      status: 'blocked',
      diagnostics: [{ rule: 'mcpdesc.conversion.fix-applicable', path: reported }],
    });
  });

  test('that empty clientRequirements create a new blocker, with its own fix', () => {
    const source = withRequirements({ a: {} });
    const fixes = [at('remove-property', 'a')];
    expect(convert(source, { fixes }).diagnostics).toMatchObject([{ path: requirements, fixes: ['remove-property'] }]);
    expect(convert(source, { fixes: [...fixes, at('remove-property')] }).document.tools).toStrictEqual([
      createTool('paste'),
    ]);
  });

  test('move a requirement named __proto__ like any other', () => {
    const source = withRequirements(JSON.parse('{ "__proto__": { "on": true } }'));
    const { document } = convert(source, { fixes: [{ fix: 'move-to-experimental' }] });
    expect(JSON.stringify(document.tools[0].clientRequirements)).toBe('{"experimental":{"__proto__":{"on":true}}}');
  });
});
