import type { EditionTraits } from '../editions.js';
import {
  type AnnotatedSchema,
  assignRule,
  boolean,
  defineClosedObject,
  defineEnum,
  defineExtensibleObject,
  defineNonEmptyArray,
  type MemberSchemas,
  nonEmptyText,
  requireUniqueItems,
  text,
  uri,
} from './builders.js';
import { defineClientRequirements } from './client-requirements.js';
import { embeddedSchema, icons, meta, scope } from './common.js';
import { defineAnnotations, defineSize, defineToolAnnotations } from './content.js';
import { elicitation } from './elicitation.js';
import { defineCompletionExamples, defineExampleMap, defineReusableExamples } from './examples.js';
import { defineInteractionExamples } from './interactions.js';
import { security } from './server.js';

export function defineTool(traits: EditionTraits): AnnotatedSchema {
  const optional = {
    ...defineCommonMembers(traits),
    outputSchema: embeddedSchema,
    annotations: defineToolAnnotations(traits),
    execution: defineClosedObject(
      'the execution settings',
      {},
      { taskSupport: defineEnum('forbidden', 'optional', 'required') },
    ),
    examples: defineExampleMap(defineReusableExamples(traits).toolExamples),
    interactionExamples: defineInteractionExamples(traits),
  };
  return assignRule(
    'mcpdesc.tool.members',
    defineExtensibleObject('a Tool', { name: nonEmptyText, inputSchema: embeddedSchema }, optional),
  );
}

export function defineResource(traits: EditionTraits): AnnotatedSchema {
  const required = { uri: assignRule('mcp.resource.uri', traits.absoluteResourceUris ? uri : text), name: text };
  const optional = {
    ...defineResourceMembers(traits),
    size: defineSize(traits),
    examples: defineExampleMap(defineReusableExamples(traits).resourceExamples),
  };
  return assignRule('mcpdesc.resource.members', defineExtensibleObject('a Resource', required, optional));
}

export function defineResourceTemplate(traits: EditionTraits): AnnotatedSchema {
  const optional = {
    ...defineResourceMembers(traits),
    examples: defineExampleMap(defineReusableExamples(traits).resourceTemplateExamples),
    completionExamples: defineCompletionExamples(traits),
  };
  return assignRule(
    'mcpdesc.resource.members',
    defineExtensibleObject('a Resource Template', { uriTemplate: text, name: text }, optional),
  );
}

export function definePrompt(traits: EditionTraits): AnnotatedSchema {
  const optional = {
    ...defineCommonMembers(traits),
    arguments: defineNonEmptyArray(
      defineExtensibleObject(
        'a Prompt argument',
        { name: text },
        { title: text, description: text, required: boolean },
      ),
    ),
    examples: defineExampleMap(defineReusableExamples(traits).promptExamples),
    completionExamples: defineCompletionExamples(traits),
  };
  return assignRule('mcpdesc.prompt.members', defineExtensibleObject('a Prompt', { name: text }, optional));
}

function defineResourceMembers(traits: EditionTraits): MemberSchemas {
  return { ...defineCommonMembers(traits), mimeType: text, annotations: defineAnnotations(traits) };
}

function defineCommonMembers(traits: EditionTraits): MemberSchemas {
  return {
    title: text,
    description: text,
    icons,
    tags: requireUniqueItems(defineNonEmptyArray(text)),
    deprecated: boolean,
    protocolVersions: scope,
    security,
    clientRequirements: defineClientRequirements(traits),
    elicitations: defineNonEmptyArray(elicitation),
    _meta: meta,
  };
}
