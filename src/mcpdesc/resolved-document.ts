import type { Elicitation, McpDescription, Prompt, Resource, ResourceTemplate, Tool } from './document.js';
import type { JsonObject } from './json.js';

/** A structurally valid description in which each reference has been replaced by its target. */
export interface ResolvedDescription extends McpDescription {
  tools?: ResolvedTool[];
  resources?: ResolvedResource[];
  resourceTemplates?: ResolvedTemplate[];
  prompts?: ResolvedPrompt[];
}

export type ResolvedPrimitive = ResolvedTool | ResolvedResource | ResolvedTemplate | ResolvedPrompt;

export interface ResolvedElicitation extends Elicitation {
  requestedSchema?: FormSchema;
}

export interface ResolvedTool extends Tool {
  elicitations?: ResolvedElicitation[];
  examples?: Record<string, ToolExample>;
  interactionExamples?: Record<string, ToolExample & { steps: InteractionStep[] }>;
}

export interface ResolvedResource extends Resource {
  elicitations?: ResolvedElicitation[];
  examples?: Record<string, ResourceExample>;
}

export interface ResolvedTemplate extends ResourceTemplate {
  elicitations?: ResolvedElicitation[];
  examples?: Record<string, ResourceExample & { uri: string }>;
  completionExamples?: Record<string, CompletionExample>;
}

export interface ResolvedPrompt extends Prompt {
  elicitations?: ResolvedElicitation[];
  examples?: Record<string, PromptExample>;
  completionExamples?: Record<string, CompletionExample>;
}

export interface ToolExample extends JsonObject {
  input: JsonObject;
  result: JsonObject & { content: ContentBlock[] };
}

export interface ResourceExample extends JsonObject {
  result: JsonObject & { contents: ResourceContents[] };
}

export interface PromptExample extends JsonObject {
  arguments?: Record<string, string>;
  result: JsonObject & { messages: { content: ContentBlock }[] };
}

export interface CompletionExample extends JsonObject {
  argument: { name: string };
  context?: { arguments: Record<string, string> };
  result: JsonObject;
}

export interface ContentBlock extends JsonObject {
  type: string;
  resource?: ResourceContents;
  /** Of a `tool_result` block. */
  content?: MessageContent;
}

export type MessageContent = ContentBlock | ContentBlock[];

export interface ResourceContents extends JsonObject {
  uri: string;
  mimeType?: string;
  text?: string;
  blob?: string;
}

export type InteractionStep = ElicitationStep | SamplingStep | RootsStep;

export interface ElicitationStep extends JsonObject {
  type: 'elicitation';
  declaration?: string;
  request: JsonObject & { mode: Elicitation['mode']; requestedSchema?: FormSchema; url?: string };
  response: JsonObject & { action: string; content?: JsonObject };
}

export interface SamplingStep extends JsonObject {
  type: 'sampling';
  request: JsonObject & { messages: { content: MessageContent }[] };
  response: JsonObject & { content: MessageContent };
}

export interface RootsStep extends JsonObject {
  type: 'roots';
  response: JsonObject & { roots: (JsonObject & { uri: string })[] };
}

export interface FormSchema extends JsonObject {
  properties: Record<string, FormField>;
  required?: string[];
}

export interface FormField extends JsonObject {
  type: string;
  enum?: string[];
  enumNames?: string[];
  oneOf?: { const: string }[];
  items?: { enum?: string[]; anyOf?: { const: string }[] };
}
