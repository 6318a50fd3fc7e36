import { type Edition, type EditionTraits, traitsByEdition } from '../editions.js';
import {
  type AnnotatedSchema,
  assignRule,
  defineEnum,
  defineExtensibleObject,
  defineNamedMap,
  defineNonEmptyArray,
  text,
} from './builders.js';
import { allowReference, embeddedSchema, scope } from './common.js';
import { defineReusableExamples } from './examples.js';
import { definePrompt, defineResource, defineResourceTemplate, defineTool } from './primitives.js';
import { capabilities, info, security, securitySchemes, tag, transport } from './server.js';

export function defineDocument(edition: Edition): AnnotatedSchema {
  const traits = traitsByEdition[edition];
  return assignRule(
    'mcpdesc.document.schema',
    defineExtensibleObject(
      'an MCP Description',
      { mcpdesc: defineEnum(edition), info, protocolVersions: scope },
      {
        $schema: text,
        instructions: text,
        transports: defineNonEmptyArray(transport),
        securitySchemes,
        security,
        capabilities: defineNonEmptyArray(capabilities),
        tools: defineNonEmptyArray(defineTool(traits)),
        resources: defineNonEmptyArray(defineResource(traits)),
        resourceTemplates: defineNonEmptyArray(defineResourceTemplate(traits)),
        prompts: defineNonEmptyArray(definePrompt(traits)),
        tags: defineNonEmptyArray(tag),
        components: defineComponents(traits),
      },
    ),
  );
}

function defineComponents(traits: EditionTraits): AnnotatedSchema {
  const examples = Object.entries(defineReusableExamples(traits)).map(([namespace, example]) => [
    namespace,
    defineNamedMap(allowReference(example)),
  ]);
  const namespaces = { schemas: defineNamedMap(embeddedSchema), ...Object.fromEntries(examples) };
  return assignRule('mcpdesc.components.members', {
    ...defineExtensibleObject('the components', {}, namespaces),
    minProperties: 1,
  });
}
