import type { Edition } from './editions.js';
import type { JsonObject, JsonValue } from './json.js';
import type { ProtocolVersion } from './protocol-versions.js';

/** A structurally valid description. The index signature covers members that no code reads by name. */
export interface McpDescription extends JsonObject {
  $schema?: string;
  mcpdesc: Edition;
  info: JsonObject & { name: string; version: string };
  protocolVersions: ProtocolVersion[];
  transports?: Transport[];
  securitySchemes?: Record<string, SecurityScheme>;
  security?: SecurityRequirement[];
  capabilities?: Capabilities[];
  tools?: Tool[];
  resources?: Resource[];
  resourceTemplates?: ResourceTemplate[];
  prompts?: Prompt[];
  components?: Components;
  tags?: (JsonObject & { name: string })[];
}

/** A declaration that can narrow the protocol versions of its parent. */
export interface Scoped extends JsonObject {
  protocolVersions?: ProtocolVersion[];
}

export interface Transport extends Scoped {
  type: 'stdio' | 'streamable-http' | 'sse';
  security?: SecurityRequirement[];
}

export interface SecurityScheme extends JsonObject {
  type: string;
  flows?: JsonObject;
}

/** Scopes by the name of a security scheme. */
export type SecurityRequirement = Record<string, string[]>;

export interface Capabilities extends Scoped {
  extensions?: Record<string, JsonObject>;
}

export interface Primitive extends Scoped {
  name: string;
  tags?: string[];
  security?: SecurityRequirement[];
  clientRequirements?: JsonObject;
  elicitations?: Elicitation[];
  /** Each is an example or a {@link Reference} to one. */
  examples?: Record<string, JsonObject>;
  _meta?: JsonObject;
}

export interface Tool extends Primitive {
  /** A JSON Schema, or a {@link Reference} to one. So is `outputSchema`. */
  inputSchema: JsonObject;
  outputSchema?: JsonObject;
  interactionExamples?: Record<string, JsonObject>;
}

export interface Resource extends Primitive {
  uri: string;
  mimeType?: string;
  size?: number;
}

export interface ResourceTemplate extends Primitive {
  uriTemplate: string;
  mimeType?: string;
  completionExamples?: Record<string, JsonObject>;
}

export interface Prompt extends Primitive {
  arguments?: (JsonObject & { name: string; required?: boolean })[];
  completionExamples?: Record<string, JsonObject>;
}

export interface Elicitation extends Scoped {
  name: string;
  mode: 'form' | 'url';
  requestedSchema?: JsonObject;
}

export interface Reference extends JsonObject {
  $componentRef: string;
}

export type ComponentNamespace =
  'schemas' | 'toolExamples' | 'resourceExamples' | 'resourceTemplateExamples' | 'promptExamples';

export type Components = { [Namespace in ComponentNamespace]?: Record<string, JsonObject> } & {
  [extension: `x-${string}`]: JsonValue;
};
