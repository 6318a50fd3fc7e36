import type { EditionTraits } from '../editions.js';
import {
  type AnnotatedSchema,
  anything,
  assignRule,
  boolean,
  branchOnMember,
  defineArray,
  defineClosedObject,
  defineEnum,
  defineOpenObject,
  defineUnion,
  forbidTogether,
  fraction,
  type MemberSchemas,
  text,
  uri,
} from './builders.js';
import { icons, meta, role } from './common.js';

export function defineAnnotations({ closedMcpTypes }: EditionTraits): AnnotatedSchema {
  const hints = { audience: defineArray(role), priority: fraction, lastModified: text };
  return assignRule(
    'mcp.annotations.members',
    (closedMcpTypes ? defineClosedObject : defineOpenObject)('resource annotations', {}, hints),
  );
}

export function defineToolAnnotations({ closedMcpTypes }: EditionTraits): AnnotatedSchema {
  const hints = {
    title: text,
    readOnlyHint: boolean,
    destructiveHint: boolean,
    idempotentHint: boolean,
    openWorldHint: boolean,
  };
  return assignRule(
    'mcp.tool-annotations.members',
    (closedMcpTypes ? defineClosedObject : defineOpenObject)('Tool annotations', {}, hints),
  );
}

export function defineSize({ countType: counts }: EditionTraits): AnnotatedSchema {
  return assignRule('mcp.resource.size', { type: counts });
}

export const resourceContents = assignRule('mcp.content.members', {
  ...defineClosedObject('a resource entry', { uri }, { mimeType: text, text, blob: text, _meta: meta }),
  ...branchOnMember(
    'blob',
    forbidTogether('blob', 'text'),
    defineOpenObject('a resource entry without "blob"', { text: anything }),
  ),
});

export function defineContentBlock(traits: EditionTraits): AnnotatedSchema {
  const defineBlock = (type: string, required: MemberSchemas, optional: MemberSchemas = {}) =>
    defineClosedObject(
      `this ${type} block`,
      { type: defineEnum(type), ...required },
      { ...optional, annotations: defineAnnotations(traits), _meta: meta },
    );
  return assignRule(
    'mcp.content.members',
    defineUnion(defineClosedObject, 'a content block', 'type', [
      defineBlock('text', { text }),
      defineBlock('image', { data: text, mimeType: text }),
      defineBlock('audio', { data: text, mimeType: text }),
      defineBlock('resource', { resource: resourceContents }),
      defineBlock(
        'resource_link',
        { uri, name: text },
        { title: text, description: text, icons, mimeType: text, size: defineSize(traits) },
      ),
    ]),
  );
}
