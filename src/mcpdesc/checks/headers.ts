import { listSubschemas, type Subschema } from '../embedded/subschemas.js';
import { quoteValue } from '../message-format.js';
import { defineCheck } from './check.js';
import { getInputSchemas } from './tool-schemas.js';

const annotation = 'x-mcp-header';
const httpToken = /^[\w!#$%&'*+.^`|~-]+$/;
const headerTypes: unknown[] = ['string', 'integer', 'boolean'];

export const headerCheck = defineCheck('mcp.tool.input-schema.x-mcp-header', getInputSchemas, ({ value }, report) => {
  const usedHeaders = new Set<string>();
  for (const subschema of listSubschemas(value)) {
    const header = subschema.schema[annotation];
    if (header === undefined) continue;
    const reportError = (message: string) =>
      report.error([...subschema.path, annotation], 'invalid-mcp-header', message);
    if (!isReachedThroughProperties(subschema)) {
      reportError(
        `"${annotation}" belongs on a property reached from the root through "properties" alone, not through lists, composition, conditions or references.`,
      );
    } else if (!headerTypes.includes(subschema.schema.type)) {
      reportError('Only a property of type "string", "integer" or "boolean" can be sent as a header.');
    }
    if (typeof header !== 'string' || !httpToken.test(header)) {
      reportError(
        `${quoteValue(header)} is not an HTTP header name. Use letters, digits and hyphens, such as "Region".`,
      );
      continue;
    }
    if (usedHeaders.has(header.toLowerCase()))
      reportError(`Another property already uses the header ${quoteValue(header)}. Letter case does not count.`);
    usedHeaders.add(header.toLowerCase());
  }
});

function isReachedThroughProperties({ parent, keyword }: Subschema): boolean {
  return parent !== undefined && keyword === 'properties' && (!parent.parent || isReachedThroughProperties(parent));
}
