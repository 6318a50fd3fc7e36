/** The kinds that can be projected, each with its root collection and its MCP type. */
export const primitiveKinds = {
  tool: { collection: 'tools', type: 'Tool' },
  resource: { collection: 'resources', type: 'Resource' },
  'resource-template': { collection: 'resourceTemplates', type: 'ResourceTemplate' },
  prompt: { collection: 'prompts', type: 'Prompt' },
} as const;

export type PrimitiveKind = keyof typeof primitiveKinds;

/** Also accepts the name of the collection or the type, in any letter case: `tools`, `resourceTemplate`, `Prompt`. */
export function parsePrimitiveKind(name: string): PrimitiveKind | undefined {
  const kind = name
    .toLowerCase()
    .replace(/s$/, '')
    .replace(/[-_ ]?template$/, '-template');
  return isKind(kind) ? kind : undefined;
}

function isKind(name: string): name is PrimitiveKind {
  return Object.hasOwn(primitiveKinds, name);
}
