import { componentNamespaces } from '../components.js';
import type { EditionTraits } from '../editions.js';
import { protocolVersions } from '../protocol-versions.js';
import {
  type AnnotatedSchema,
  anyObject,
  assignRule,
  branchOnMember,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineExtensibleObject,
  defineNamedMap,
  defineNonEmptyArray,
  type MemberSchemas,
  requireUniqueItems,
  text,
  uri,
} from './builders.js';

const label = '[A-Za-z](?:[A-Za-z0-9-]*[A-Za-z0-9])?';
const keyPrefix = `${label}(?:\\.${label})*/`;
const keyName = '[A-Za-z0-9](?:[A-Za-z0-9._-]*[A-Za-z0-9])?';

export const scope = assignRule(
  'mcpdesc.protocol-versions.values',
  requireUniqueItems(defineNonEmptyArray({ ...text, ...defineEnum(...protocolVersions) })),
);

export const role = defineEnum('user', 'assistant');

export const meta = assignRule('mcp.meta.key-format', {
  ...anyObject,
  propertyNames: {
    pattern: `^(?:${keyPrefix})?(?:${keyName})?$`,
    expected:
      'a name that starts and ends with a letter or digit, with only those, ".", "_" and "-" between, after an optional prefix such as "com.example/"',
  },
});

/** The `_meta` of a step's response or of a root, in the editions that have it. */
export function defineResponseMeta({ openResults }: EditionTraits): MemberSchemas {
  return openResults ? { _meta: meta } : {};
}

export const protocolExtensions = assignRule(
  'mcp.server-capabilities.members',
  defineNamedMap(anyObject, {
    pattern: `^${keyPrefix}${keyName}$`,
    expected: 'a prefix and a name, such as "com.example/replay"',
  }),
);

export function defineIcon(shape: typeof defineClosedObject): AnnotatedSchema {
  return shape(
    'an icon',
    { src: uri },
    { mimeType: text, sizes: defineArray(text), theme: defineEnum('light', 'dark') },
  );
}

export const icons = assignRule('mcp.icon.members', defineNonEmptyArray(defineIcon(defineExtensibleObject)));

const reference = assignRule(
  'mcpdesc.components.members',
  defineClosedObject('a reference', {
    $componentRef: {
      ...text,
      pattern: `^#/components/(${componentNamespaces.join('|')})/[A-Za-z0-9._-]+$`,
      expected: 'a pointer to a component of this document, such as "#/components/schemas/Order"',
    },
  }),
);

export function allowReference(inline: AnnotatedSchema): AnnotatedSchema {
  return branchOnMember('$componentRef', reference, inline);
}

/** The content of an embedded JSON Schema is checked separately, against its dialect. */
export const embeddedSchema = assignRule('mcpdesc.components.members', allowReference(anyObject));
