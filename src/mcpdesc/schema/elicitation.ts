import {
  anything,
  applyWhen,
  assignRule,
  boolean,
  branchOnMember,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineExtensibleObject,
  defineMap,
  defineOpenObject,
  forbidTogether,
  localName,
  type MemberSchemas,
  naturalNumber,
  nonEmptyText,
  number,
  requireUniqueItems,
  text,
  uri,
} from './builders.js';
import { allowReference, scope } from './common.js';

const defineField = (kind: string, required: MemberSchemas, optional: MemberSchemas) => ({
  ...defineClosedObject(
    `a ${kind} field of a form`,
    { type: anything, ...required },
    { title: text, description: text, ...optional },
  ),
  selectedBy: 'type',
});

const options = defineArray(defineClosedObject('an option', { const: text, title: text }));

const textField = branchOnMember(
  'enum',
  defineField('single-select', { enum: defineArray(text) }, { enumNames: defineArray(text), default: text }),
  branchOnMember(
    'oneOf',
    defineField('titled single-select', { oneOf: options }, { default: text }),
    defineField(
      'text',
      {},
      {
        format: defineEnum('email', 'uri', 'date', 'date-time'),
        minLength: naturalNumber,
        maxLength: naturalNumber,
        default: text,
      },
    ),
  ),
);

const choices = branchOnMember(
  'enum',
  defineClosedObject('a list of choices', { type: defineEnum('string'), enum: defineArray(text) }),
  defineClosedObject('a list of choices without "enum"', { anyOf: options }),
);

const field = {
  ...defineOpenObject('a form field', { type: defineEnum('string', 'number', 'integer', 'boolean', 'array') }),
  allOf: [
    applyWhen('type', ['string'], textField),
    applyWhen(
      'type',
      ['number', 'integer'],
      defineField('number', {}, { minimum: number, maximum: number, default: number }),
    ),
    applyWhen('type', ['boolean'], defineField('boolean', {}, { default: boolean })),
    applyWhen(
      'type',
      ['array'],
      defineField(
        'multi-select',
        { items: choices },
        { minItems: naturalNumber, maxItems: naturalNumber, default: defineArray(text) },
      ),
    ),
  ],
};

export const form = assignRule(
  'mcp.elicitation.form-schema.members',
  defineClosedObject(
    'a form schema',
    { type: defineEnum('object'), properties: defineMap(field) },
    { $schema: uri, required: requireUniqueItems(defineArray(text)) },
  ),
);

export const elicitation = assignRule('mcpdesc.elicitation.members', {
  ...defineExtensibleObject(
    'an elicitation',
    { name: localName, mode: defineEnum('form', 'url'), message: nonEmptyText },
    {
      protocolVersions: scope,
      when: nonEmptyText,
      requestedSchema: allowReference(form),
      url: uri,
      onDecline: nonEmptyText,
      onCancel: nonEmptyText,
    },
  ),
  allOf: [
    applyWhen('mode', ['form'], {
      ...defineOpenObject('a form elicitation', { requestedSchema: anything }),
      ...forbidTogether('mode', 'url'),
    }),
    applyWhen('mode', ['url'], forbidTogether('mode', 'requestedSchema')),
  ],
});
