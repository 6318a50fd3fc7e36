import {
  type CallToolResult,
  type InputRequiredResult,
  isInputRequiredResult,
  ProtocolError,
  ProtocolErrorCode,
  type ServerContext,
  type StandardSchemaWithJSON,
  specTypeSchemas,
  type Tool,
} from '@modelcontextprotocol/server';
import { getErrorMessage } from '../../support/problem.js';
import { parseWithSchema, unwrapValidation } from './standard-schema.js';

/** What the SDK's own `registerTool` takes, and a version. */
export interface ToolConfig<Input = unknown>
  extends Pick<Tool, 'title' | 'description' | 'annotations' | 'icons' | '_meta'> {
  version?: string;
  inputSchema?: StandardSchemaWithJSON<unknown, Input>;
  outputSchema?: StandardSchemaWithJSON;
}

export interface ToolContext extends ServerContext {
  /** The version chosen for this tool, and for every other that the call's requirements name. */
  versions: ReadonlyMap<string, string | undefined>;
}

type ToolResult = CallToolResult | InputRequiredResult;

export type ToolHandler<Input> = (input: Input, context: ToolContext) => ToolResult | Promise<ToolResult>;

/** One version of a tool: its `tools/list` entry and its handler. */
export interface RunnableTool extends Tool {
  version?: string;
  run(input: unknown, context: ToolContext): Promise<ToolResult>;
}

/** These errors request an action from the client, which would not see them inside a result. */
const passthroughErrorCodes: number[] = [
  ProtocolErrorCode.UrlElicitationRequired,
  ProtocolErrorCode.MissingRequiredClientCapability,
];

/** As with the SDK's own tools, bad input and a failing handler are results that a model can read, not errors. */
export function defineTool<Input>(name: string, config: ToolConfig<Input>, handler: ToolHandler<Input>): RunnableTool {
  const { version, inputSchema: input, outputSchema: output, ...metadata } = config;
  const label = version === undefined ? name : `${name} ${version}`;
  const inputSchema = { ...(input && toJsonSchema(input, 'input', label)), type: 'object' as const };
  const outputSchema = output && toJsonSchema(output, 'output', label);
  // The SDK enforces these two only for tools in its own registry.
  if ('scopeChallenge' in config || JSON.stringify(inputSchema).includes('"x-mcp-header":')) {
    throw new TypeError(`Tool ${label} has scopeChallenge or x-mcp-header, which VersionedTools cannot enforce.`);
  }
  const definition = unwrapValidation(
    specTypeSchemas.Tool['~standard'].validate({ ...metadata, name, inputSchema, outputSchema }),
    `Invalid settings for tool ${label}`,
  );

  async function run(actual: unknown, context: ToolContext): Promise<ToolResult> {
    try {
      // Without `inputSchema`, `Input` is unconstrained.
      const parsed = input
        ? await parseWithSchema(input, actual, `Invalid arguments for tool ${label}`)
        : ({} as Input);
      const result = await handler(parsed, context);
      if (output && !isInputRequiredResult(result) && !result.isError) {
        await parseWithSchema(output, result.structuredContent, `Invalid structured content from tool ${label}`);
      }
      return result;
    } catch (error) {
      if (error instanceof ProtocolError && passthroughErrorCodes.includes(error.code)) throw error;
      return { content: [{ type: 'text', text: getErrorMessage(error) }], isError: true };
    }
  }

  return { ...definition, version, run };
}

function toJsonSchema(
  schema: StandardSchemaWithJSON,
  side: 'input' | 'output',
  label: string,
): Record<string, unknown> {
  const described = schema['~standard']?.jsonSchema?.[side]({ target: 'draft-2020-12' });
  if (!described) {
    throw new TypeError(`The schemas of tool ${label} must be Standard Schemas, such as z.object({ … }) of Zod 4.`);
  }
  if (side === 'input' && (described.type ?? 'object') !== 'object') {
    throw new TypeError(`The input schema of tool ${label} must describe an object.`);
  }
  return described;
}
