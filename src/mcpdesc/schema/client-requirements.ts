import type { EditionTraits } from '../editions.js';
import { type AnnotatedSchema, anyObject, assignRule, defineExtensibleObject, defineMap } from './builders.js';
import { protocolExtensions } from './common.js';

export function defineClientRequirements({ closedMcpTypes }: EditionTraits): AnnotatedSchema {
  const capabilities = {
    roots: anyObject,
    sampling: anyObject,
    elicitation: anyObject,
    tasks: anyObject,
    extensions: protocolExtensions,
    experimental: defineMap(anyObject),
  };
  return assignRule('mcp.client-capabilities.members', {
    ...defineExtensibleObject('the client requirements', {}, capabilities),
    additionalProperties: closedMcpTypes ? false : anyObject,
    minProperties: 1,
  });
}
