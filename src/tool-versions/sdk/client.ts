import {
  type CallToolRequestParams,
  type CallToolResult,
  type Client,
  ProtocolError,
  type RequestOptions,
  specTypeSchemas,
  type Tool,
} from '@modelcontextprotocol/client';
import { isVersion } from '../../snapshot/versions.js';
import { satisfies } from '../constraint.js';
import { ToolVersionError } from '../error.js';
import { validateErrorData } from '../error-data.js';
import { type ListedTool, registryFromList } from '../listing.js';
import { getConstraints, type RequestParams, type ToolRequirements } from '../requirements.js';
import { collectPages, getMaxPageCount } from './pagination.js';
import { preserveUnknownMembers } from './standard-schema.js';

export interface VersionedCall extends Omit<CallToolRequestParams, 'task'> {
  tool_requirements?: ToolRequirements;
}

export interface VersionedCallOptions extends RequestOptions {
  /** An earlier result of {@link listVersionedTools}, used instead of a new `tools/list` request. */
  tools?: ListedTool[];
}

const ListResultSchema = preserveUnknownMembers(specTypeSchemas.ListToolsResult);

/** Every page of `tools/list`. With requirements, each entry describes the version that they select. */
export async function listVersionedTools(
  client: Client,
  requirements?: ToolRequirements,
  options?: RequestOptions,
): Promise<(Tool & ListedTool)[]> {
  const params = requirements && serializeRequirements({ tool_requirements: requirements });
  const tools = await collectPages(getMaxPageCount(client), (cursor) =>
    client.request({ method: 'tools/list', params: { ...params, cursor } }, ListResultSchema, options).catch(rethrow),
  );
  registryFromList(tools).require({ tool_requirements: requirements });
  return tools;
}

/**
 * Checks the requirements against the server's list, and calls the tool only if all are satisfied. Throws a
 * `ToolVersionError` if the client or the server rejects them.
 */
export async function callVersionedTool(
  client: Client,
  call: VersionedCall,
  { tools, ...options }: VersionedCallOptions = {},
): Promise<CallToolResult> {
  const params = { ...call, ...serializeRequirements(call) };
  const { signal, timeout } = options;
  const listed = tools ?? (await listVersionedTools(client, undefined, { signal, timeout }));
  const named = getConstraints(call);
  registryFromList(listed.filter(({ name }) => name === call.name || named.has(name))).resolve(call);
  // The listed `outputSchema` belongs to the latest version, so it must not validate this version's result.
  const entry = listed.find(({ name }) => name === call.name);
  const toolDefinition = {
    name: call.name,
    inputSchema: { type: 'object' as const },
    ...entry,
    outputSchema: undefined,
  };
  const result = await client.callTool(params, { ...options, toolDefinition }).catch(rethrow);
  assertHonored(result, call.name, named.get(call.name) ?? []);
  return result;
}

/**
 * A relay may forward the list and drop the requirements. Throws a plain `Error`, because `ToolVersionError` means that
 * nothing ran.
 */
function assertHonored(result: CallToolResult, tool: string, constraints: string[]): void {
  const executedVersion = result._meta?.tool_version;
  const violated =
    isVersion(executedVersion) && constraints.find((constraint) => !satisfies(executedVersion, constraint));
  if (!violated) return;
  throw new Error(
    `${JSON.stringify(tool)} ran as ${executedVersion}, which does not satisfy ${violated}. The server, or a relay before it, dropped tool_requirements.`,
    { cause: result },
  );
}

/** Writes requirements to both locations: the proposal reads the top level, and an SDK relay forwards only `_meta`. */
function serializeRequirements(params: RequestParams): RequestParams {
  const constraints = [...getConstraints(params)];
  if (constraints.length === 0) return {};
  // A tool has at most two constraints, one from each location, so the first and the last cover all.
  const pickConstraints = (index: number) =>
    Object.fromEntries(constraints.map(([tool, each]) => [tool, each.at(index)]));
  return { tool_requirements: pickConstraints(0), _meta: { ...params._meta, tool_requirements: pickConstraints(-1) } };
}

function rethrow(error: unknown): never {
  if (!(error instanceof ProtocolError)) throw error;
  const data = validateErrorData(error.data);
  if (data.errors) throw error;
  throw new ToolVersionError(data.value.code, error.message, data.value.unsatisfied);
}
