import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import validateExchange from '../../src/tool-versions/catalog-validator.js';
import { callVersionedTool, listVersionedTools } from '../../src/tool-versions/sdk/client.js';

const versions = ['1.4.0', '1.10.0', '2.0.0', '3.0.0-rc.1'];
const trip = { name: 'find_trains', arguments: { to: 'Ghent', destination: 'Ghent' } };

describe.each([
  ['2025-11-25', 'legacy', {}],
  [
    '2026-07-28',
    { pin: '2026-07-28' },
    { 'io.modelcontextprotocol/serverInfo': { name: 'timetable', version: '1.0.0' } },
  ],
])('over MCP %s', (protocol, mode, addedBySdk) => {
  const client = new Client({ name: 'traveller', version: '1.0.0' }, { versionNegotiation: { mode } });
  const runs = async () => (await client.callTool({ name: 'count_runs' })).content[0].text;

  beforeAll(() => {
    const server = fileURLToPath(new URL('timetable-server.mjs', import.meta.url));
    return client.connect(new StdioClientTransport({ command: process.execPath, args: [server] }));
  });
  afterAll(() => client.close());

  describe('a client without version support', () => {
    test('sees each name once, with the schema of the latest stable version', async () => {
      const { tools } = await client.listTools();
      expect(tools.map(({ name }) => name)).toEqual(['find_trains', 'plan_trip', 'count_runs', 'book']);
      expect(client.getNegotiatedProtocolVersion()).toBe(protocol);
      expect(tools[0].inputSchema.required).toEqual(['destination']);
      expect(tools[0]._meta).toEqual({ team: 'rail', tool_version: '2.0.0', tool_versions: versions });
      expect(tools[2]._meta).toEqual({ tool_versions: [] });
    });

    test('runs that version', async () => {
      expect(await client.callTool({ name: 'find_trains', arguments: { destination: 'Ghent' } })).toEqual({
        content: [{ type: 'text', text: '2.0.0 to Ghent' }],
        structuredContent: { times: ['09:12'] },
        _meta: { ...addedBySdk, tool_version: '2.0.0' },
      });
    });

    test('gets bad arguments back as a result, and an unknown tool as an error', async () => {
      const result = await client.callTool({ name: 'find_trains', arguments: { to: 'Ghent' } });
      expect(result.isError).toBe(true);
      expect(result.content[0].text).toMatch(/^Invalid arguments for tool find_trains 2\.0\.0: .*destination/s);
      await expect(client.callTool({ name: 'fly' })).rejects.toMatchObject({
        code: -32602,
        data: { code: 'UNKNOWN_TOOL' },
      });
    });
  });

  describe.each([
    ['at the top level', (tool_requirements) => ({ tool_requirements })],
    ['in _meta', (tool_requirements) => ({ _meta: { tool_requirements } })],
  ])('requirements %s', (_, placed) => {
    test('select what is listed and what runs', async () => {
      const requirements = placed({ find_trains: '^1.0.0' });
      expect((await client.listTools(requirements)).tools[0].inputSchema.required).toEqual(['to']);
      expect((await client.callTool({ ...trip, ...requirements })).content[0].text).toBe('1.10.0 to Ghent');
    });

    test('hold for each round of a call that takes several', async () => {
      const result = await client.callTool({ name: 'book', ...placed({ book: '^1.0.0' }) });
      expect(result.content[0].text).toBe('1.0.0 booked');
    });

    test.each([
      [{ find_trains: '^4.0.0' }, 'UNSATISFIED_TOOL_VERSION'],
      [{ find_trains: '^2.0.0', plan_trip: '^2.0.0' }, 'UNSATISFIED_TOOL_VERSION'],
      [JSON.parse('{"__proto__": "^1.0.0"}'), 'UNSATISFIED_TOOL_VERSION'],
      [{ find_trains: '2.x' }, 'INVALID_TOOL_REQUIREMENTS'],
      ['^2.0.0', 'INVALID_TOOL_REQUIREMENTS'],
    ])('%j stop the call with %s', async (requirements, code) => {
      const before = await runs();
      const call = client.callTool({ ...trip, ...placed(requirements) });
      await expect(call).rejects.toMatchObject({ code: -32602, data: { code } });
      expect(await runs()).toBe(before);
    });
  });

  describe('a client with version support', () => {
    test('sees the top-level version', async () => {
      expect((await listVersionedTools(client)).map(({ version }) => version)).toEqual([
        '2.0.0',
        '1.0.0',
        undefined,
        '2.0.0',
      ]);
      expect((await listVersionedTools(client, { find_trains: '~1.4.0' }))[0].version).toBe('1.4.0');
    });

    test('calls an older version whose output differs from the listed one', async () => {
      await client.listTools();
      const result = await callVersionedTool(client, { ...trip, tool_requirements: { find_trains: '~1.4.0' } });
      expect(result).toMatchObject({ structuredContent: { time: '09:12' }, _meta: { tool_version: '1.4.0' } });
    });

    test('keeps both the top-level and the _meta constraint', async () => {
      const result = await callVersionedTool(client, {
        ...trip,
        tool_requirements: { find_trains: '^1.0.0' },
        _meta: { tool_requirements: { find_trains: '<1.5.0' } },
      });
      expect(result._meta.tool_version).toBe('1.4.0');
    });

    test('throws the server’s error as a ToolVersionError when its list is stale', async () => {
      const tools = [{ name: 'find_trains', version: '4.0.0' }];
      const call = callVersionedTool(client, { ...trip, tool_requirements: { find_trains: '^4.0.0' } }, { tools });
      await expect(call).rejects.toMatchObject({
        name: 'ToolVersionError',
        code: 'UNSATISFIED_TOOL_VERSION',
        message: `No version of "find_trains" satisfies ^4.0.0. Available versions: ${versions.join(', ')}.`,
        unsatisfied: [{ tool: 'find_trains', constraint: '^4.0.0', available: versions }],
      });
    });

    test('has its other requirements passed to the handler', async () => {
      const result = await callVersionedTool(client, {
        name: 'plan_trip',
        tool_requirements: { find_trains: '^1.0.0' },
      });
      expect(result.content[0].text).toBe('find_trains,1.10.0 plan_trip,1.0.0');
    });
  });

  test.each(['^1.0.0', '^3.0.0-rc.1', '^4.0.0', 'latest'])(
    'the response to %s violates no catalog rule',
    async (range) => {
      const call = { ...trip, tool_requirements: { find_trains: range } };
      const listed = (await listVersionedTools(client)).slice(0, 1);
      const response = await client.request({ method: 'tools/call', params: call }).then(
        (result) => ({ result }),
        ({ code, data }) => ({ error: { code, data } }),
      );
      const registered = versions.map((version) => ({ name: 'find_trains', version }));
      const text = JSON.stringify({ registered, listed, call, ...response });
      const { diagnostics, results } = validateExchange({ path: 'exchange.json', text });
      expect(diagnostics.filter(({ path }) => path[0] !== 'call')).toEqual([]);
      expect(results).toContainEqual({ rule: 'tool-versions.call.check-first', status: 'passed' });
    },
  );
});
