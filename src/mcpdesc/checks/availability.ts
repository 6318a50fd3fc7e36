import type { Path } from '../../support/text/pointer.js';
import { getDefiningVersions, type McpType } from '../mcp-types.js';
import { formatAvailability, formatMcpVersions, quoteValue } from '../message-format.js';
import { type ProtocolVersionList, subtractVersions } from '../protocol-versions.js';
import type { RuleId } from '../rules.js';
import { getAnnotations } from './annotations.js';
import { defineCheck, type RuleReporter, type SemanticCheck, type ValidationContext } from './check.js';
import { selectOuterBlocks, type TypedSubject, tagWithType } from './inventory.js';
import { type Subject, selectItems, selectMember } from './subject.js';
import { getToolSchemas } from './tool-schemas.js';

/** A field or value that only some MCP versions define. */
export interface VersionedFeature {
  type: McpType;
  field: string;
  /** Relative to the subject. */
  path: Path;
  /** The name in messages. Defaults to the quoted `field`. */
  name?: string;
}

export function requireFeature(
  { type, field, path, name = quoteValue(field) }: VersionedFeature,
  versions: ProtocolVersionList,
  report: RuleReporter,
): void {
  const defining = getDefiningVersions(type, field) ?? versions;
  const unsupportedVersions = subtractVersions(versions, defining);
  if (unsupportedVersions.length === 0) return;
  const message = `${name} is not defined in ${formatMcpVersions(unsupportedVersions)}: it exists ${formatAvailability(defining)}. Remove it, or narrow "protocolVersions".`;
  report.error(path, 'not-defined-by-version', message, unsupportedVersions);
}

/** Creates a check that each of `fields`, if present, is defined in every version of the subject. */
function defineFieldCheck(
  rule: RuleId,
  fields: string[],
  getSubjects: (context: ValidationContext) => TypedSubject[],
): SemanticCheck {
  return defineCheck(rule, getSubjects, ({ type, value, versions }, report) => {
    for (const field of fields) {
      if (value[field] !== undefined) requireFeature({ type, field, path: [field] }, versions, report);
    }
  });
}

const isToolBlock = ({ value }: Subject<{ type: string }>) => value.type === 'tool_use' || value.type === 'tool_result';

function requireBlockType({ value: { type }, versions }: Subject<{ type: string }>, report: RuleReporter): void {
  requireFeature(
    { type: 'ContentType', field: type, path: ['type'], name: `Content of type ${quoteValue(type)}` },
    versions,
    report,
  );
}

export const availabilityChecks = [
  defineFieldCheck(
    'mcp.declaration.field.protocol-version',
    ['title', 'icons', 'annotations', 'execution', '_meta'],
    (context) => [
      ...context.primitives,
      ...tagWithType(
        'PromptArgument',
        context.prompts.flatMap((prompt) => selectMember(prompt, 'arguments').flatMap(selectItems)),
      ),
    ],
  ),
  defineFieldCheck('mcp.declaration.field.protocol-version', ['$schema'], (context) =>
    tagWithType('ToolSchema', getToolSchemas(context)),
  ),
  defineFieldCheck('mcp.declaration.field.protocol-version', ['completions'], (context) =>
    tagWithType('ServerCapabilities', context.capabilities),
  ),
  defineFieldCheck('mcp.capabilities.tasks.protocol-version', ['tasks'], (context) =>
    tagWithType('ServerCapabilities', context.capabilities),
  ),
  defineFieldCheck('mcp.tool.output-schema.protocol-version', ['outputSchema'], (context) => context.tools),
  defineFieldCheck('mcp.annotations.last-modified.protocol-version', ['lastModified'], (context) =>
    tagWithType('Annotations', getAnnotations(context)),
  ),
  defineFieldCheck('mcp.completion.context.protocol-version', ['context'], (context) =>
    tagWithType('CompleteRequest', context.completionExamples),
  ),
  defineFieldCheck('mcp.resource-contents.meta.protocol-version', ['_meta'], (context) =>
    tagWithType('ResourceContents', context.resourceContents),
  ),
  defineFieldCheck('mcp.root.meta.protocol-version', ['_meta'], (context) => tagWithType('Root', context.roots)),

  defineFieldCheck('mcp.content-block.protocol-version', ['_meta', 'icons'], (context) =>
    tagWithType('ContentBlock', context.blocks),
  ),
  defineCheck(
    'mcp.content-block.protocol-version',
    (context) => context.blocks.filter((block) => !isToolBlock(block)),
    requireBlockType,
  ),
  defineCheck(
    'mcp.content-block.protocol-version',
    (context) => context.samplingContents,
    ({ value, versions }, report) => {
      const name = 'A list of blocks in a sampling message';
      if (Array.isArray(value))
        requireFeature({ type: 'SamplingContent', field: 'list', path: [], name }, versions, report);
    },
  ),
  defineCheck(
    'mcp.content-block.protocol-version',
    (context) => context.samplingContents.flatMap(selectOuterBlocks),
    ({ value: { type } }, report) => {
      if (type !== 'resource' && type !== 'resource_link') return;
      const message = `No MCP version allows content of type "${type}" directly in a sampling message. Send it as text, or inside a "tool_result" block.`;
      report.warning(['type'], 'not-sampling-content', message);
    },
  ),

  defineFieldCheck('mcp.sampling.tools.protocol-version', ['tools', 'toolChoice'], (context) =>
    tagWithType(
      'CreateMessageRequest',
      context.samplingSteps.flatMap((step) => selectMember(step, 'request')),
    ),
  ),
  defineCheck('mcp.sampling.tools.protocol-version', (context) => context.blocks.filter(isToolBlock), requireBlockType),

  defineCheck(
    'mcp.transport.streamable-http.protocol-version',
    (context) => context.transports,
    ({ value: { type }, versions }, report) =>
      requireFeature(
        { type: 'Transport', field: type, path: ['type'], name: `The ${type} transport` },
        versions,
        report,
      ),
  ),
];
