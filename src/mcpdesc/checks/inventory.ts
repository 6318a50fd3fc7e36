import type { Scoped } from '../document.js';
import { isObject, type JsonObject } from '../json.js';
import type { McpType } from '../mcp-types.js';
import type {
  ContentBlock,
  InteractionStep,
  MessageContent,
  ResolvedDescription,
  ResolvedPrimitive,
  ResolvedPrompt,
  ResolvedTemplate,
} from '../resolved-document.js';
import { getEffectiveScope } from '../scopes.js';
import { addContext, type Subject, selectEntries, selectItems, selectMember } from './subject.js';

export type Inventory = ReturnType<typeof buildInventory>;

/** A value of an MCP type. */
export type TypedSubject<Value = JsonObject> = Subject<Value> & { type: McpType };

/** Collects the subjects that several checks share, in one traversal of `document`. */
export function buildInventory(document: ResolvedDescription) {
  const declarations = collectDeclarations({ value: document, path: [], versions: document.protocolVersions });
  const examples = collectExamples(declarations);
  return { document, ...declarations, ...examples, ...collectPayloads(examples) };
}

export function tagWithType<Value>(type: McpType, subjects: Subject<Value>[]): TypedSubject<Value>[] {
  return addContext(subjects, { type });
}

/** Selects the member `name` if it is an object. The document schema has already checked its type. */
export function selectObjectMember(subject: Subject<JsonObject>, name: string): Subject<JsonObject>[] {
  const value = subject.value[name];
  return isObject(value) ? [{ value, path: [...subject.path, name], versions: subject.versions }] : [];
}

/** Selects the top-level content blocks, excluding those nested in a `tool_result`. */
export function selectOuterBlocks({ value, ...location }: Subject<MessageContent>): Subject<ContentBlock>[] {
  return Array.isArray(value) ? selectItems({ value, ...location }) : [{ value, ...location }];
}

function collectDeclarations(root: Subject<ResolvedDescription>) {
  const tools = tagWithType('Tool', selectMember(root, 'tools').flatMap(selectScopedItems));
  const resources = tagWithType('Resource', selectMember(root, 'resources').flatMap(selectScopedItems));
  const templates = tagWithType('ResourceTemplate', selectMember(root, 'resourceTemplates').flatMap(selectScopedItems));
  const prompts = tagWithType('Prompt', selectMember(root, 'prompts').flatMap(selectScopedItems));
  const primitives: TypedSubject<ResolvedPrimitive>[] = [...tools, ...resources, ...templates, ...prompts];
  return {
    root,
    transports: selectMember(root, 'transports').flatMap(selectScopedItems),
    capabilities: selectMember(root, 'capabilities').flatMap(selectScopedItems),
    tools,
    resources,
    templates,
    prompts,
    primitives,
    elicitations: primitives.flatMap((primitive) =>
      addContext(selectMember(primitive, 'elicitations').flatMap(selectScopedItems), { primitive }),
    ),
  };
}

function selectScopedItems<Item extends Scoped>(list: Subject<Item[]>): Subject<Item>[] {
  return selectItems(list).map((item) => ({ ...item, versions: getEffectiveScope(item.value, list.versions) }));
}

function collectExamples({ tools, resources, templates, prompts }: ReturnType<typeof collectDeclarations>) {
  const interactions = tools.flatMap((tool) =>
    addContext(selectMember(tool, 'interactionExamples').flatMap(selectEntries), { tool: tool.value }),
  );
  const steps = interactions.flatMap((interaction) =>
    addContext(selectMember(interaction, 'steps').flatMap(selectItems), { tool: interaction.tool }),
  );
  const filterSteps = <Type extends InteractionStep['type']>(type: Type) =>
    steps.filter((step): step is typeof step & Subject<InteractionStep & { type: Type }> => step.value.type === type);
  return {
    toolExamples: [
      ...tools.flatMap((tool) =>
        addContext(selectMember(tool, 'examples').flatMap(selectEntries), { tool: tool.value }),
      ),
      ...interactions,
    ],
    resourceExamples: resources.flatMap((resource) =>
      addContext(selectMember(resource, 'examples').flatMap(selectEntries), { resource: resource.value }),
    ),
    templateExamples: templates.flatMap((template) =>
      addContext(selectMember(template, 'examples').flatMap(selectEntries), { template: template.value }),
    ),
    promptExamples: prompts.flatMap((prompt) =>
      addContext(selectMember(prompt, 'examples').flatMap(selectEntries), { prompt: prompt.value }),
    ),
    completionExamples: [...templates, ...prompts].flatMap((declaration: Subject<ResolvedTemplate | ResolvedPrompt>) =>
      addContext(selectMember(declaration, 'completionExamples').flatMap(selectEntries), { declaration }),
    ),
    steps,
    elicitationSteps: filterSteps('elicitation'),
    samplingSteps: filterSteps('sampling'),
    rootsSteps: filterSteps('roots'),
  };
}

function collectPayloads(examples: ReturnType<typeof collectExamples>) {
  const toolResults = examples.toolExamples.flatMap((example) => selectMember(example, 'result'));
  const readResults = [...examples.resourceExamples, ...examples.templateExamples].flatMap((example) =>
    selectMember(example, 'result'),
  );
  const promptResults = examples.promptExamples.flatMap((example) => selectMember(example, 'result'));
  const samplingResponses = examples.samplingSteps.flatMap((step) => selectMember(step, 'response'));
  const rootsResponses = examples.rootsSteps.flatMap((step) => selectMember(step, 'response'));
  const samplingMessages = examples.samplingSteps
    .flatMap((step) => selectMember(step, 'request'))
    .flatMap((request) => selectMember(request, 'messages').flatMap(selectItems));
  const samplingContents = [...samplingMessages, ...samplingResponses].flatMap((message) =>
    selectMember(message, 'content'),
  );
  const promptMessages = promptResults.flatMap((result) => selectMember(result, 'messages').flatMap(selectItems));
  const blocks = [
    ...toolResults.flatMap((result) => selectMember(result, 'content')),
    ...promptMessages.flatMap((message) => selectMember(message, 'content')),
    ...samplingContents,
  ].flatMap(selectBlocks);
  const results: TypedSubject[] = [
    ...tagWithType('CallToolResult', toolResults),
    ...tagWithType('ReadResourceResult', readResults),
    ...tagWithType('GetPromptResult', promptResults),
    ...tagWithType(
      'CompleteResult',
      examples.completionExamples.flatMap((example) => selectMember(example, 'result')),
    ),
  ];
  const responses: TypedSubject[] = [
    ...tagWithType(
      'ElicitResult',
      examples.elicitationSteps.flatMap((step) => selectMember(step, 'response')),
    ),
    ...tagWithType('CreateMessageResult', samplingResponses),
    ...tagWithType('ListRootsResult', rootsResponses),
  ];
  return {
    results,
    responses,
    samplingContents,
    blocks,
    resourceContents: [
      ...readResults.flatMap((result) => selectMember(result, 'contents').flatMap(selectItems)),
      ...blocks.flatMap((block) => selectMember(block, 'resource')),
    ],
    roots: rootsResponses.flatMap((response) => selectMember(response, 'roots').flatMap(selectItems)),
  };
}

function selectBlocks(content: Subject<MessageContent>): Subject<ContentBlock>[] {
  return selectOuterBlocks(content).flatMap((block) => [
    block,
    ...selectMember(block, 'content').flatMap(selectBlocks),
  ]);
}
