export const sourceEdition = '0.8.0';
export const targetEdition = '0.9.0';
export const targetSchemaId = 'https://mcpdesc.org/schema/mcp-description/0.9.0.json';

export const fixIds = ['remove-property', 'move-to-experimental'] as const;
export type FixId = (typeof fixIds)[number];

/** The rules about a conversion as a whole. */
export const conversionRules = {
  pathDefined: 'mcpdesc.conversion.path-defined',
  sourceValid: 'mcpdesc.conversion.source-valid',
  fixApplicable: 'mcpdesc.conversion.fix-applicable',
  declared: 'mcpdesc.conversion.declared',
} as const;

/** A way in which a valid source can be invalid under the target version. */
export interface BlockerRule {
  id: string;
  /** The validation rules whose errors it explains. */
  explains: string[];
  fixes: FixId[];
  /** The first sentence of the message: what changed between the versions. */
  change: string;
}

const prefix = 'mcpdesc.conversion.0-8-to-0-9.';

export const blockerRules: BlockerRule[] = [
  {
    id: `${prefix}tool-annotations-closed`,
    explains: ['mcp.tool-annotations.members'],
    fixes: ['remove-property'],
    change: 'In 0.9.0, tool annotations hold only what MCP defines.',
  },
  {
    id: `${prefix}annotations-closed`,
    explains: ['mcp.annotations.members'],
    fixes: ['remove-property'],
    change: 'In 0.9.0, resource and content annotations hold only what MCP defines.',
  },
  {
    id: `${prefix}client-requirements-closed`,
    explains: ['mcp.client-capabilities.members'],
    fixes: ['remove-property', 'move-to-experimental'],
    change: 'In 0.9.0, client requirements name only capabilities that MCP defines.',
  },
  {
    id: `${prefix}completion-result-closed`,
    explains: ['mcp.completion.result-closed'],
    fixes: ['remove-property'],
    change: 'In 0.9.0, a completion holds only what MCP defines.',
  },
  {
    id: `${prefix}uri-template-checked`,
    explains: ['mcp.resource-template.uri-template'],
    fixes: [],
    change: '0.9.0 checks every URI template.',
  },
  {
    id: `${prefix}resource-uri-checked`,
    explains: ['mcp.resource.uri'],
    fixes: [],
    change: '0.9.0 checks the URI of every resource.',
  },
  {
    id: `${prefix}integer-numbers`,
    explains: ['mcp.resource.size', 'mcp.cacheable-result.ttl-ms'],
    fixes: [],
    change: 'In 0.9.0, "size" and "ttlMs" are whole numbers.',
  },
];
