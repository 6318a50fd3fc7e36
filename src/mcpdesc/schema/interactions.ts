import type { EditionTraits } from '../editions.js';
import {
  type AnnotatedSchema,
  anyObject,
  assignRule,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineExtensibleObject,
  defineNamedMap,
  defineNonEmptyArray,
  defineOpenObject,
  defineUnion,
  localName,
  type MemberSchemas,
  nonEmptyText,
  text,
  uri,
} from './builders.js';
import { defineResponseMeta } from './common.js';
import { form } from './elicitation.js';
import { defineToolResult } from './results.js';
import { defineSamplingRequest, defineSamplingResponse } from './sampling.js';

export function defineInteractionExamples(traits: EditionTraits): AnnotatedSchema {
  const step = defineUnion(defineExtensibleObject, 'a step', 'type', [
    defineStep('elicitation', elicitationRequest, defineElicitationResponse(traits), { declaration: localName }),
    defineStep('sampling', defineSamplingRequest(traits), defineSamplingResponse(traits)),
    defineStep('roots', defineClosedObject('a roots request', {}), defineRootsResponse(traits)),
  ]);
  const example = defineExtensibleObject('an interaction example', {
    input: anyObject,
    steps: defineNonEmptyArray(step),
    result: defineToolResult(traits),
  });
  return assignRule('mcpdesc.tool.interaction.members', defineNamedMap(example));
}

function defineStep(
  type: string,
  request: AnnotatedSchema,
  response: AnnotatedSchema,
  optional: MemberSchemas = {},
): AnnotatedSchema {
  const message = (schema: AnnotatedSchema) => assignRule('mcp.interaction-message.members', schema);
  return defineExtensibleObject(
    `this ${type} step`,
    { type: defineEnum(type), request: message(request), response: message(response) },
    optional,
  );
}

const elicitationRequest = defineUnion(defineClosedObject, 'an elicitation request', 'mode', [
  defineClosedObject('a form request', { mode: defineEnum('form'), message: nonEmptyText, requestedSchema: form }),
  defineClosedObject('a URL request', { mode: defineEnum('url'), message: nonEmptyText, url: uri }),
]);

/** A semantic check decides whether `action` allows `content`. */
function defineElicitationResponse(traits: EditionTraits): AnnotatedSchema {
  const action = defineEnum('accept', 'decline', 'cancel');
  return defineClosedObject(
    'an elicitation response',
    { action },
    { content: anyObject, ...defineResponseMeta(traits) },
  );
}

function defineRootsResponse(traits: EditionTraits): AnnotatedSchema {
  const root = defineClosedObject('a root', { uri }, { name: text, ...defineResponseMeta(traits) });
  return (traits.openResults ? defineOpenObject : defineClosedObject)(
    'a roots response',
    { roots: defineArray(root) },
    defineResponseMeta(traits),
  );
}
