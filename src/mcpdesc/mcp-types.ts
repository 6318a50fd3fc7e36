import { getOwnMember } from './json.js';
import {
  getVersionsBefore,
  getVersionsSince,
  type ProtocolVersion,
  type ProtocolVersionList,
  protocolVersions,
} from './protocol-versions.js';

const always = protocolVersions;
const only = (version: ProtocolVersion): ProtocolVersionList => [version];

const named = { name: always, title: getVersionsSince('2025-06-18'), description: always };
const meta = { _meta: getVersionsSince('2025-06-18') };
const declaration = { ...named, icons: getVersionsSince('2025-11-25'), ...meta };
const result = { _meta: always, resultType: getVersionsSince('2026-07-28') };
/** MCP 2026-07-28 changed client responses from results to input responses. */
const clientResult = { _meta: getVersionsBefore('2026-07-28') };

/** Which MCP version defines which field of a type, or which alternative of a union. */
const mcpTypes = {
  Tool: {
    ...declaration,
    inputSchema: always,
    outputSchema: getVersionsSince('2025-06-18'),
    annotations: getVersionsSince('2025-03-26'),
    execution: only('2025-11-25'),
  },
  ToolSchema: { $schema: getVersionsSince('2025-11-25') },
  Resource: { uri: always, ...declaration, mimeType: always, size: always, annotations: always },
  ResourceTemplate: { uriTemplate: always, ...declaration, mimeType: always, annotations: always },
  Prompt: { ...declaration, arguments: always },
  PromptArgument: { ...named, required: always },
  Icon: {
    src: getVersionsSince('2025-11-25'),
    mimeType: getVersionsSince('2025-11-25'),
    sizes: getVersionsSince('2025-11-25'),
    theme: getVersionsSince('2025-11-25'),
  },
  Annotations: { lastModified: getVersionsSince('2025-06-18') },
  Transport: { stdio: always, sse: always, 'streamable-http': getVersionsSince('2025-03-26') },
  ServerCapabilities: {
    completions: getVersionsSince('2025-03-26'),
    tasks: only('2025-11-25'),
    extensions: getVersionsSince('2026-07-28'),
  },
  ClientCapabilities: {
    experimental: always,
    extensions: getVersionsSince('2026-07-28'),
    roots: always,
    'roots.listChanged': getVersionsBefore('2026-07-28'),
    sampling: always,
    'sampling.context': getVersionsSince('2025-11-25'),
    'sampling.tools': getVersionsSince('2025-11-25'),
    elicitation: getVersionsSince('2025-06-18'),
    'elicitation.form': getVersionsSince('2025-11-25'),
    'elicitation.url': getVersionsSince('2025-11-25'),
    tasks: only('2025-11-25'),
    'tasks.list': only('2025-11-25'),
    'tasks.cancel': only('2025-11-25'),
    'tasks.requests': only('2025-11-25'),
    'tasks.requests.sampling': only('2025-11-25'),
    'tasks.requests.sampling.createMessage': only('2025-11-25'),
    'tasks.requests.elicitation': only('2025-11-25'),
    'tasks.requests.elicitation.create': only('2025-11-25'),
  },

  CallToolResult: { ...result, content: always, structuredContent: getVersionsSince('2025-06-18'), isError: always },
  StructuredContent: { anyValue: getVersionsSince('2026-07-28') },
  ReadResourceResult: {
    ...result,
    contents: always,
    ttlMs: getVersionsSince('2026-07-28'),
    cacheScope: getVersionsSince('2026-07-28'),
  },
  GetPromptResult: { ...result, description: always, messages: always },
  CompleteResult: { ...result, completion: always },
  CompleteRequest: { context: getVersionsSince('2025-06-18') },
  ContentType: {
    text: always,
    image: always,
    resource: always,
    audio: getVersionsSince('2025-03-26'),
    resource_link: getVersionsSince('2025-06-18'),
    tool_use: getVersionsSince('2025-11-25'),
    tool_result: getVersionsSince('2025-11-25'),
  },
  ContentBlock: { ...meta, icons: getVersionsSince('2025-11-25') },
  ResourceContents: meta,

  ElicitMode: { form: getVersionsSince('2025-06-18'), url: getVersionsSince('2025-11-25') },
  ElicitForm: {
    $schema: getVersionsSince('2025-11-25'),
    multiSelect: getVersionsSince('2025-11-25'),
    titledEnum: getVersionsSince('2025-11-25'),
    nonBooleanDefault: getVersionsSince('2025-11-25'),
  },
  ElicitResult: { ...clientResult, action: always, content: always },
  CreateMessageRequest: { tools: getVersionsSince('2025-11-25'), toolChoice: getVersionsSince('2025-11-25') },
  SamplingContent: { list: getVersionsSince('2025-11-25') },
  CreateMessageResult: { _meta: always, role: always, content: always, model: always, stopReason: always },
  ListRootsResult: { ...clientResult, roots: always },
  Root: meta,
} satisfies Record<string, Record<string, ProtocolVersionList>>;

export type McpType = keyof typeof mcpTypes;

/** Undefined for a field that the table does not list. Declarations, results and client capabilities are listed in full. */
export function getDefiningVersions(type: McpType, field: string): ProtocolVersionList | undefined {
  return getOwnMember<ProtocolVersionList>(mcpTypes[type], field);
}

export function isFieldDefined(type: McpType, field: string, version: ProtocolVersion): boolean {
  return getDefiningVersions(type, field)?.includes(version) ?? false;
}

export function getDefinedFields(type: McpType, version: ProtocolVersion): string[] {
  return Object.keys(mcpTypes[type]).filter((field) => isFieldDefined(type, field, version));
}

/** Those of `versions` that do not define the field. */
export function getVersionsWithoutField(
  type: McpType,
  field: string,
  versions: ProtocolVersionList,
): ProtocolVersion[] {
  return versions.filter((version) => !isFieldDefined(type, field, version));
}
