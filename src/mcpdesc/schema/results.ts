import type { EditionTraits } from '../editions.js';
import {
  type AnnotatedSchema,
  anything,
  assignRule,
  boolean,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineNonEmptyArray,
  defineOpenObject,
  type MemberSchemas,
  naturalNumber,
  text,
} from './builders.js';
import { meta, role } from './common.js';
import { defineContentBlock, resourceContents } from './content.js';

const maxCompletionCount = 100;

export function defineToolResult(traits: EditionTraits): AnnotatedSchema {
  return defineResult(
    traits,
    'a Tool result',
    { content: defineArray(defineContentBlock(traits)) },
    { structuredContent: anything, isError: boolean },
  );
}

export function defineResourceResult(traits: EditionTraits): AnnotatedSchema {
  const ttlMs = assignRule('mcp.cacheable-result.ttl-ms', defineTtl(traits));
  return defineResult(traits, 'a Resource result', { contents: defineNonEmptyArray(resourceContents) }, { ttlMs });
}

export function definePromptResult(traits: EditionTraits): AnnotatedSchema {
  const message = defineClosedObject('a Prompt message', { role, content: defineContentBlock(traits) });
  return defineResult(traits, 'a Prompt result', { messages: defineArray(message) }, { description: text });
}

export function defineCompletionResult(traits: EditionTraits): AnnotatedSchema {
  const completion = (traits.closedMcpTypes ? defineClosedObject : defineOpenObject)(
    'a completion',
    { values: { ...defineArray(text), maxItems: maxCompletionCount } },
    { total: naturalNumber, hasMore: boolean },
  );
  return defineResult(traits, 'a completion result', {
    completion: assignRule('mcp.completion.result-closed', completion),
  });
}

function defineResult(
  traits: EditionTraits,
  title: string,
  required: MemberSchemas,
  optional: MemberSchemas = {},
): AnnotatedSchema {
  const common = {
    resultType: defineEnum('complete'),
    ttlMs: defineTtl(traits),
    cacheScope: defineEnum('public', 'private'),
    _meta: meta,
  };
  return assignRule('mcp.example-result.members', defineOpenObject(title, required, { ...common, ...optional }));
}

function defineTtl({ countType: counts }: EditionTraits): AnnotatedSchema {
  return { type: counts, minimum: 0 };
}
