import { isInputRequiredResult, type McpServer, type Server, specTypeSchemas } from '@modelcontextprotocol/server';
import { ToolVersionError } from '../error.js';
import { listTools } from '../listing.js';
import { ToolRegistry } from '../registry.js';
import { preserveUnknownMembers } from './standard-schema.js';
import { defineTool, type RunnableTool, type ToolConfig, type ToolHandler } from './tool.js';

export type { ToolConfig, ToolContext, ToolHandler } from './tool.js';

/** Serves all the tools of an SDK server, each in any number of versions. Create it before the server connects. */
export class VersionedTools {
  readonly #registry = new ToolRegistry<RunnableTool>();
  readonly #server: Server;

  constructor(host: McpServer | Server) {
    const server = 'server' in host ? host.server : host;
    assertServesNoTools(server);
    server.registerCapabilities({ tools: { listChanged: true } });

    server.setRequestHandler(
      'tools/list',
      { params: preserveUnknownMembers(specTypeSchemas.PaginatedRequestParams) },
      (params) => {
        const tools = mapVersionError(() => listTools(this.#registry, params));
        return { tools: tools.map(({ run: _, ...definition }) => definition) };
      },
    );

    const call = { params: preserveUnknownMembers(specTypeSchemas.CallToolRequestParams) };
    server.setRequestHandler('tools/call', call, async (params, context) => {
      const { tool, selected } = mapVersionError(() => this.#registry.resolve(params));
      const versions = new Map([...selected].map(([name, { version }]) => [name, version]));
      const result = await tool.run(params.arguments ?? {}, { ...context, versions });
      if (isInputRequiredResult(result)) return result;
      const named = { ...result, _meta: { ...result._meta, tool_version: tool.version } };
      return server.projectCallToolResult(named, tool.outputSchema);
    });

    this.#server = server;
  }

  /** Adds one version of a tool. Throws a `ToolVersionError` if the version is malformed or already registered. */
  registerTool<Input = Record<string, never>>(
    name: string,
    config: ToolConfig<Input>,
    handler: ToolHandler<Input>,
  ): this {
    this.#registry.add(defineTool(name, config, handler));
    if (this.#server.transport) this.#server.sendToolListChanged().catch((error) => this.#server.onerror?.(error));
    return this;
  }
}

/** Replacing the SDK's handlers would hide the tools registered with them. */
function assertServesNoTools(server: Server): void {
  try {
    server.assertCanSetRequestHandler('tools/list');
    server.assertCanSetRequestHandler('tools/call');
  } catch (cause) {
    throw new Error(
      'This server already handles tools. Register them all through VersionedTools, with or without a version, and leave `capabilities.tools` out of the options of McpServer.',
      { cause },
    );
  }
}

/** The SDK sends the `code`, `message` and `data` of what a handler throws, if the code is an integer. */
function mapVersionError<Value>(callback: () => Value): Value {
  try {
    return callback();
  } catch (error) {
    throw error instanceof ToolVersionError ? Object.assign(new Error(), error.toJsonRpc()) : error;
  }
}
