import type { EditionTraits } from '../editions.js';
import {
  type AnnotatedSchema,
  anyObject,
  assignRule,
  boolean,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineExtensibleObject,
  defineItemOrArray,
  defineNonEmptyArray,
  defineOpenObject,
  defineUnion,
  fraction,
  nonEmptyText,
  number,
  text,
} from './builders.js';
import { defineResponseMeta, embeddedSchema, role } from './common.js';
import { defineContentBlock, defineToolAnnotations } from './content.js';

export function defineSamplingRequest(traits: EditionTraits): AnnotatedSchema {
  const tool = defineExtensibleObject(
    'a sampling tool',
    {
      name: nonEmptyText,
      inputSchema: { allOf: [embeddedSchema, defineOpenObject('its input schema', { type: defineEnum('object') })] },
    },
    { title: text, description: text, annotations: defineToolAnnotations(traits) },
  );
  const preferences = {
    hints: defineNonEmptyArray(defineClosedObject('a model hint', { name: nonEmptyText })),
    intelligencePriority: fraction,
    speedPriority: fraction,
    costPriority: fraction,
  };
  return defineClosedObject(
    'a sampling request',
    {
      messages: defineNonEmptyArray(
        defineClosedObject('a sampling message', { role, content: defineSamplingContent(traits) }),
      ),
      maxTokens: { type: 'integer', minimum: 1 },
    },
    {
      systemPrompt: text,
      includeContext: defineEnum('none', 'thisServer', 'allServers'),
      modelPreferences: defineClosedObject('the model preferences', {}, preferences),
      temperature: number,
      stopSequences: defineArray(text),
      tools: defineNonEmptyArray(tool),
      toolChoice: defineClosedObject('a tool choice', { mode: defineEnum('auto', 'required', 'none') }),
      metadata: anyObject,
    },
  );
}

export function defineSamplingResponse(traits: EditionTraits): AnnotatedSchema {
  return (traits.openResults ? defineOpenObject : defineClosedObject)(
    'a sampling response',
    { role: defineEnum('assistant'), content: defineSamplingContent(traits), model: text },
    { stopReason: text, ...defineResponseMeta(traits) },
  );
}

function defineSamplingContent(traits: EditionTraits): AnnotatedSchema {
  const block = defineContentBlock(traits);
  const samplingBlock = defineUnion(defineClosedObject, 'a sampling content block', 'type', [
    block,
    defineClosedObject('a tool_use block', { type: defineEnum('tool_use'), id: text, name: text, input: anyObject }),
    defineClosedObject(
      'a tool_result block',
      { type: defineEnum('tool_result'), toolUseId: text, content: defineItemOrArray(block) },
      { isError: boolean },
    ),
  ]);
  return defineItemOrArray(assignRule('mcp.interaction-message.members', samplingBlock));
}
