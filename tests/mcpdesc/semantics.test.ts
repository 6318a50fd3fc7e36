import { expect, test } from 'vitest';
import { validate } from '../../src/mcpdesc/index.js';
import { allVersions, createDescription, july, june, november } from './descriptions.js';
import { createToolDescription, getDiagnostics } from './documents.js';

const text = { type: 'text', text: 'Done.' };
const createResult = (version, members) => ({
  content: [],
  ...(version === july && { resultType: 'complete' }),
  ...members,
});
const withResult = (members) => (version) =>
  createToolDescription(version, { examples: { a: { input: {}, result: createResult(version, members) } } });
const withStep = (step, members) => (version) =>
  createToolDescription(version, {
    ...members,
    interactionExamples: { a: { input: {}, steps: [step], result: createResult(version) } },
  });
const withMembers = (members) => (version) => createToolDescription(version, members);
const withRequirements = (clientRequirements) => withMembers({ clientRequirements });
const sampling = (request, response) => ({
  type: 'sampling',
  request: { messages: [{ role: 'user', content: text }], maxTokens: 9, ...request },
  response: { role: 'assistant', model: 'm', content: text, ...response },
});
const roots = (response) => ({ type: 'roots', request: {}, response: { roots: [], ...response } });
const form = (field) => ({
  mode: 'form',
  message: 'Which?',
  requestedSchema: { type: 'object', properties: { a: field } },
});
const createElicitationStep = (field, response, members) => ({
  type: 'elicitation',
  request: form(field),
  response,
  ...members,
});
const link = { type: 'resource_link', uri: 't://a', name: 'a' };
const icons = [{ src: 'https://example.com/a.png' }];

// One letter for each MCP version, oldest first: valid, or not.
test.each([
  ['tool annotations', '-vvvv', withMembers({ annotations: {} })],
  ['a title', '--vvv', withMembers({ title: 'Search' })],
  ['icons', '---vv', withMembers({ icons })],
  ['execution', '---v-', withMembers({ execution: {} })],
  ['a list as the output', '----v', withMembers({ outputSchema: { type: 'array' } })],
  ['a root that may be null', '---vv', withMembers({ inputSchema: { type: ['object', 'null'] } })],
  [
    'a header on a number',
    'vvvv-',
    withMembers({ inputSchema: { type: 'object', properties: { a: { type: 'number', 'x-mcp-header': 'A' } } } }),
  ],
  ['icons in info', 'vvvvv', (version) => createDescription([version], { info: { name: 'a', version: '1', icons } })],
  [
    'the completions capability',
    '-vvvv',
    (version) => createDescription([version], { capabilities: [{ completions: {} }] }),
  ],
  ['requiring roots.listChanged', 'vvvv-', withRequirements({ roots: { listChanged: true } })],
  ['requiring elicitation', '--vvv', withRequirements({ elicitation: {} })],
  ['requiring sampling.tools', '---vv', withRequirements({ sampling: { tools: {} } })],
  ['requiring a sampling setting of one’s own', 'vvv--', withRequirements({ sampling: { budget: {} } })],
  ['requiring tasks', '---v-', withRequirements({ tasks: { requests: { sampling: { createMessage: {} } } } })],
  ['requiring an extension', '----v', withRequirements({ extensions: { 'com.example/a': {} } })],
  ['audio', '-vvvv', withResult({ content: [{ type: 'audio', data: '', mimeType: 'audio/wav' }] })],
  ['a resource link', '--vvv', withResult({ content: [link] })],
  ['icons on a link', '---vv', withResult({ content: [{ ...link, icons }] })],
  ['_meta on a block', '--vvv', withResult({ content: [{ ...text, _meta: {} }] })],
  ['_meta on a result', 'vvvvv', withResult({ _meta: { a: null } })],
  ['a progress token on a result', 'vv---', withResult({ _meta: { progressToken: 1 } })],
  ['a malformed traceparent', 'vvvv-', withResult({ _meta: { traceparent: 'a' } })],
  ['null as structured content', 'vv--v', withResult({ structuredContent: null })],
  ['sampling with a tool choice', '---vv', withStep(sampling({ toolChoice: { mode: 'none' } }))],
  ['a list of sampled blocks', '---vv', withStep(sampling({}, { content: [text] }))],
  ['a link as a sampled block', '--vvv', withStep(sampling({}, { content: link }))],
  [
    'a link in a tool result of a sampling message',
    '---vv',
    withStep(
      sampling({ messages: [{ role: 'user', content: { type: 'tool_result', toolUseId: 'a', content: [link] } }] }),
    ),
  ],
  ['_meta on a sampling response', 'vvvvv', withStep(sampling({}, { _meta: {} }))],
  ['another field on a sampling response', 'vvvv-', withStep(sampling({}, { usage: 1 }))],
  ['a task on a sampling response', '-----', withStep(sampling({}, { task: {} }))],
  ['a method name on a result', 'vvvvv', withResult({ method: 'tools/call' })],
  ['a result inside a result', 'vvvvv', withResult({ result: {} })],
  ...['jsonrpc', 'id', 'error'].map((field) => [`${field} on a result`, '-----', withResult({ [field]: '2.0' })]),
  ['_meta on a roots response', 'vvvv-', withStep(roots({ _meta: {} }))],
  [
    'a form step',
    '--vvv',
    withStep(createElicitationStep({ type: 'boolean', default: true }, { action: 'accept', content: { a: false } })),
  ],
  [
    'a multi-select',
    '---vv',
    withStep(createElicitationStep({ type: 'array', items: { type: 'string', enum: ['b'] } }, { action: 'cancel' })),
  ],
])('%s is %s', (_, expected, createDocument) => {
  expect(allVersions.map((version) => (validate(createDocument(version)).valid ? 'v' : '-')).join('')).toBe(expected);
});

const boolean = { type: 'boolean' };
const declined = { action: 'decline' };
const declared = { declaration: 'ask' };

test.each([
  ['other wording', createElicitationStep({ ...boolean, title: 'Sure?' }, declined, declared), undefined],
  ['another type of answer', createElicitationStep({ type: 'string' }, declined, declared), '/request/requestedSchema'],
  [
    'another mode',
    {
      ...createElicitationStep(boolean, declined, declared),
      request: { mode: 'url', message: 'Go.', url: 'https://example.com' },
    },
    '/request/mode',
  ],
  ['an acceptance with no answers', createElicitationStep(boolean, { action: 'accept' }), '/response'],
  ['answers to a declined form', createElicitationStep(boolean, { ...declined, content: {} }), '/response/content'],
  [
    'an object as an answer',
    createElicitationStep(boolean, { action: 'accept', content: { b: {} } }),
    '/response/content/b',
  ],
])('an elicitation step with %s', (_, step, pointer) => {
  const document = withStep(step, { elicitations: [{ name: 'ask', ...form(boolean) }] })(november);
  const finding = `error mcpdesc.tool.interaction.elicitation-consistency /tools/0/interactionExamples/a/steps/0${pointer}`;
  expect(getDiagnostics(document)).toEqual(pointer ? [finding] : []);
});

test('an elicitation stays within the versions of its tool', () => {
  const elicitations = [{ name: 'ask', ...form(boolean), protocolVersions: [november, june] }];
  expect(
    getDiagnostics(createToolDescription([june, november], { protocolVersions: [november], elicitations })),
  ).toEqual(['error mcpdesc.protocol-scope.consistency /tools/0/elicitations/0/protocolVersions/1']);
});

const serverInfo = 'io.modelcontextprotocol/serverInfo';
const server = { name: 'tickets', version: '1' };

test.each([
  [july, serverInfo, { ...server, title: 'T', description: 'D', websiteUrl: 'https://example.com', icons }, []],
  [july, serverInfo, { ...server, icons: [] }, []],
  [july, serverInfo, { name: 'tickets' }, ['']],
  [july, serverInfo, { ...server, title: 1, websiteUrl: 'home' }, ['/title', '/websiteUrl']],
  [july, serverInfo, { ...server, build: 7 }, ['/build']],
  [july, serverInfo, { ...server, icons: [{ theme: 'blue' }] }, ['/icons/0', '/icons/0/theme']],
  [november, 'io.modelcontextprotocol/related-task', { taskId: 'a' }, []],
  [november, 'io.modelcontextprotocol/related-task', { taskId: 'a', ttl: 1 }, ['/ttl']],
  [july, 'traceparent', `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`, []],
  [july, 'tracestate', 'a=1, b=2', []],
  [july, 'tracestate', 'A=1', ['']],
  [july, 'baggage', 'region', ['']],
])('in %s, %s as %j is wrong at %j', (version, key, value, pointers) => {
  const position = `/tools/0/examples/a/result/_meta/${key.replace('/', '~1')}`;
  expect(getDiagnostics(withResult({ _meta: { [key]: value } })(version))).toEqual(
    pointers.map((pointer) => `error mcp.meta.reserved-key-context ${position}${pointer}`),
  );
});

test.each([
  ['config:', true],
  ['app:?id=1', true],
  ['urn:example:a', true],
  ['/relative:', false],
  ['app:?a b', false],
])('the Resource URI %s is valid: %s', (uri, valid) => {
  const document = createDescription([july], { resources: [{ uri, name: 'a' }] });
  expect(getDiagnostics(document)).toEqual(valid ? [] : ['error mcp.resource.uri /resources/0/uri']);
});
