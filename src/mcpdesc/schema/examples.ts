import type { EditionTraits } from '../editions.js';
import {
  type AnnotatedSchema,
  anyObject,
  assignRule,
  defineExtensibleObject,
  defineMap,
  defineNamedMap,
  text,
  uri,
} from './builders.js';
import { allowReference } from './common.js';
import { defineCompletionResult, definePromptResult, defineResourceResult, defineToolResult } from './results.js';

const assignExampleRule = (schema: AnnotatedSchema) => assignRule('mcpdesc.example.members', schema);

/** The examples that can be components, by namespace. */
export function defineReusableExamples(traits: EditionTraits) {
  return {
    toolExamples: assignExampleRule(
      defineExtensibleObject('a Tool example', { input: anyObject, result: defineToolResult(traits) }),
    ),
    resourceExamples: assignExampleRule(
      defineExtensibleObject('a Resource example', { result: defineResourceResult(traits) }),
    ),
    resourceTemplateExamples: assignExampleRule(
      defineExtensibleObject('a Resource Template example', { uri, result: defineResourceResult(traits) }),
    ),
    promptExamples: assignExampleRule(
      defineExtensibleObject(
        'a Prompt example',
        { result: definePromptResult(traits) },
        { arguments: defineMap(text) },
      ),
    ),
  };
}

export function defineExampleMap(example: AnnotatedSchema): AnnotatedSchema {
  return assignExampleRule(defineNamedMap(allowReference(example)));
}

export function defineCompletionExamples(traits: EditionTraits): AnnotatedSchema {
  const argument = defineExtensibleObject('a completion argument', { name: text, value: text });
  const context = defineExtensibleObject('a completion context', {
    arguments: { ...defineMap(text), minProperties: 1 },
  });
  return assignExampleRule(
    defineNamedMap(
      defineExtensibleObject('a completion example', { argument, result: defineCompletionResult(traits) }, { context }),
    ),
  );
}
