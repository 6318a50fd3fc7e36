import { Client, SdkErrorCode } from '@modelcontextprotocol/client';
import {
  fromJsonSchema,
  InMemoryTransport,
  McpServer,
  Server,
  UrlElicitationRequiredError,
} from '@modelcontextprotocol/server';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { callVersionedTool, listVersionedTools } from '../../src/tool-versions/sdk/client.js';
import { VersionedTools } from '../../src/tool-versions/sdk/server.js';

const info = { name: 'test', version: '1.0.0' };
const done = () => ({ content: [] });

describe('the server', () => {
  test('throws if tools are also registered with the SDK, before or after', () => {
    const before = new McpServer(info);
    before.registerTool('plain', {}, done);
    expect(() => new VersionedTools(before)).toThrow('This server already handles tools');
    const after = new McpServer(info);
    new VersionedTools(after);
    expect(() => after.registerTool('plain', {}, done)).toThrow('already exists');
  });

  test('rejects an invalid version or schema at registration', () => {
    const tools = new VersionedTools(new Server(info));
    expect(() => tools.registerTool('a', { version: 'v1.0.0' }, done)).toThrow('is not SemVer 2.0.0');
    expect(() => tools.registerTool('a', { inputSchema: { type: 'object' } }, done)).toThrow(
      'must be Standard Schemas',
    );
    expect(() => tools.registerTool('a', { inputSchema: z.string() }, done)).toThrow('must describe an object');
    expect(() => tools.registerTool('a', { title: 5 }, done)).toThrow('Invalid settings for tool a: title: ');
  });

  test.each([
    { scopeChallenge: () => undefined },
    { inputSchema: z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) }) },
  ])('rejects a setting that it cannot enforce', (config) => {
    expect(() => new VersionedTools(new Server(info)).registerTool('a', config, done)).toThrow('cannot enforce');
  });

  test('wraps an output that is no object, for a client whose MCP version needs one', async () => {
    const { client, tools } = await connectVersionedServer();
    tools.registerTool('a', { outputSchema: z.array(z.number()) }, () => ({ content: [], structuredContent: [1] }));
    await client.listTools();
    expect((await client.callTool({ name: 'a' })).structuredContent).toEqual({ result: [1] });
  });

  test('announces a version that is added while it is connected', async () => {
    const { client, tools } = await connectVersionedServer();
    const changed = new Promise((resolve) =>
      client.setNotificationHandler('notifications/tools/list_changed', resolve),
    );
    tools.registerTool('a', { version: '1.0.0' }, done);
    await changed;
    expect(await listVersionedTools(client)).toMatchObject([{ name: 'a', version: '1.0.0' }]);
  });

  test.each([
    ['Zod', z.object({ seats: z.number().default(1) }), { seats: 1 }],
    ['JSON Schema', fromJsonSchema({ type: 'object', properties: { seats: { type: 'number' } } }), {}],
  ])('describes and parses arguments with %s', async (_, inputSchema, parsed) => {
    const { client, tools } = await connectVersionedServer();
    const handler = vi.fn(done);
    tools.registerTool('a', { inputSchema }, handler);
    expect((await client.listTools()).tools[0].inputSchema.properties.seats.type).toBe('number');
    await client.callTool({ name: 'a' });
    expect(handler.mock.calls[0][0]).toEqual(parsed);
    expect((await client.callTool({ name: 'a', arguments: { seats: 'two' } })).isError).toBe(true);
  });

  test('turns a throw or a wrong output into a result that names the version', async () => {
    const { client, tools } = await connectVersionedServer();
    tools.registerTool('throws', { version: '1.0.0' }, () => Promise.reject(new Error('No trains today.')));
    tools.registerTool('lies', { version: '1.0.0', outputSchema: z.object({ time: z.string() }) }, done);
    expect(await client.callTool({ name: 'throws' })).toEqual({
      content: [{ type: 'text', text: 'No trains today.' }],
      isError: true,
      _meta: { tool_version: '1.0.0' },
    });
    expect((await client.callTool({ name: 'lies' })).content[0].text).toMatch(/^Invalid structured content/);
  });

  test('forwards a URL elicitation request as an error', async () => {
    const { client, tools } = await connectVersionedServer();
    tools.registerTool('a', {}, () => Promise.reject(new UrlElicitationRequiredError([])));
    await expect(client.callTool({ name: 'a' })).rejects.toMatchObject({ code: -32042 });
  });
});

describe('the client', () => {
  test('does not let a server that ignores requirements run a constrained call', async () => {
    const server = new McpServer(info);
    const handler = vi.fn(done);
    server.registerTool('a', {}, handler);
    const client = await connect(server);
    await expect(callVersionedTool(client, { name: 'a', tool_requirements: { a: '^1.0.0' } })).rejects.toThrow(
      'No version of "a" satisfies ^1.0.0. It has no version, so only * matches it.',
    );
    await expect(listVersionedTools(client, { a: '^1.0.0' })).rejects.toThrow('It has no version');
    expect(handler).not.toHaveBeenCalled();
    await callVersionedTool(client, { name: 'a', tool_requirements: { a: '*' } });
    expect(handler.mock.calls[0][0].mcpReq._meta).toEqual({ tool_requirements: { a: '*' } });
  });

  test('detects a relay that drops the requirements', async () => {
    const { client: upstream, tools } = await connectVersionedServer();
    tools.registerTool('a', { version: '1.0.0' }, done).registerTool('a', { version: '2.0.0' }, done);
    const relay = new Server(info, { capabilities: { tools: {} } });
    relay.setRequestHandler('tools/list', () => upstream.listTools());
    relay.setRequestHandler('tools/call', ({ params }) => upstream.callTool({ name: params.name }));
    const call = callVersionedTool(await connect(relay), { name: 'a', tool_requirements: { a: '^1.0.0' } });
    await expect(call).rejects.toThrow('"a" ran as 2.0.0, which does not satisfy ^1.0.0.');
  });

  test('reads every page, and versions that are only at the top level', async () => {
    const client = await connectPagedServer((cursor) => (cursor ? { name: 'b' } : { name: 'a', nextCursor: 'more' }));
    expect((await listVersionedTools(client, { b: '^1.0.0' })).map(({ name }) => name)).toEqual(['a', 'b']);
  });

  test.each([
    ['an empty cursor', [['a', ''], ['b']], ['a', 'b']],
    ['a repeated cursor', [['a', 'more'], ['b', 'more'], ['c']], ['a', 'b', 'c']],
    [
      'a repeated page',
      [
        ['a', 'more'],
        ['a', 'more'],
      ],
      ['a'],
    ],
  ])('pages %s as the SDK does', async (_, pages, expected) => {
    for (const list of [listVersionedTools, async (client) => (await client.listTools()).tools]) {
      const remaining = pages.map(([name, nextCursor]) => ({ name, nextCursor }));
      const tools = await list(await connectPagedServer(() => remaining.shift()));
      expect(tools.map(({ name }) => name)).toEqual(expected);
    }
  });

  test.each([
    [undefined, 64],
    [3, 3],
  ])('with listMaxPages %s, an endless list fails after %i pages', async (listMaxPages, expected) => {
    let pageCount = 0;
    const client = await connectPagedServer(() => ({ name: 'a', nextCursor: `${++pageCount}` }), { listMaxPages });
    await expect(listVersionedTools(client)).rejects.toMatchObject({ code: SdkErrorCode.ListPaginationExceeded });
    expect(pageCount).toBe(expected);
  });

  test('listMaxPages 0 removes the limit', async () => {
    const getPage = (cursor = '1') => ({
      name: cursor,
      nextCursor: cursor === '70' ? undefined : `${Number(cursor) + 1}`,
    });
    expect(await listVersionedTools(await connectPagedServer(getPage, { listMaxPages: 0 }))).toHaveLength(70);
  });
});

async function connect(server, clientOptions) {
  const [clientTransport, serverTransport] = InMemoryTransport.createLinkedPair();
  const client = new Client(info, clientOptions);
  await Promise.all([server.connect(serverTransport), client.connect(clientTransport)]);
  onTestFinished(() => client.close());
  return client;
}

async function connectVersionedServer() {
  const server = new McpServer(info);
  const tools = new VersionedTools(server);
  return { tools, client: await connect(server) };
}

function connectPagedServer(getPage, clientOptions) {
  const server = new Server(info, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', ({ params }) => {
    const { name, nextCursor } = getPage(params?.cursor);
    return { tools: [{ name, version: '1.0.0', inputSchema: { type: 'object' } }], nextCursor };
  });
  return connect(server, clientOptions);
}
