import {
  getVersionsBefore,
  getVersionsSince,
  type ProtocolVersionList,
  protocolVersions,
} from './protocol-versions.js';

const always = protocolVersions;
const independent = undefined;

/** The rules of MCP Description 0.9.0, each with the MCP versions for which it is checked. */
const applicability = {
  'json-schema.tool-schema.valid': getVersionsSince('2025-11-25'),
  'mcp.annotations.last-modified.protocol-version': always,
  'mcp.annotations.members': always,
  'mcp.cacheable-result.ttl-ms': independent,
  'mcp.capabilities.extensions.protocol-version': always,
  'mcp.capabilities.logging.deprecated': getVersionsSince('2026-07-28'),
  'mcp.capabilities.tasks.protocol-version': always,
  'mcp.client-capabilities.deprecated': getVersionsSince('2025-11-25'),
  'mcp.client-capabilities.members': always,
  'mcp.client-capabilities.protocol-shape': always,
  'mcp.completion.context.protocol-version': getVersionsSince('2025-03-26'),
  'mcp.completion.protocol-version': always,
  'mcp.completion.result-closed': independent,
  'mcp.content-block.protocol-version': always,
  'mcp.content.members': independent,
  'mcp.declaration.field.protocol-version': always,
  'mcp.elicitation.form-schema.members': independent,
  'mcp.elicitation.form-schema.protocol-shape': ['2025-06-18'],
  'mcp.elicitation.protocol-version': always,
  'mcp.example-result.members': independent,
  'mcp.icon.members': independent,
  'mcp.input-response.closed': getVersionsSince('2026-07-28'),
  'mcp.interaction-message.members': independent,
  'mcp.meta.key-format': independent,
  'mcp.meta.reserved-key-context': getVersionsSince('2025-06-18'),
  'mcp.meta.reserved-prefix': getVersionsSince('2025-06-18'),
  'mcp.resource-contents.blob.base64': independent,
  'mcp.resource-contents.meta.protocol-version': always,
  'mcp.resource-template.uri-template': independent,
  'mcp.resource.size': independent,
  'mcp.resource.uri': independent,
  'mcp.result.additional-properties.preserve': always,
  'mcp.root.meta.protocol-version': always,
  'mcp.root.uri.file-scheme': independent,
  'mcp.sampling.tools.protocol-version': always,
  'mcp.server-capabilities.members': always,
  'mcp.tool-annotations.members': getVersionsSince('2025-03-26'),
  'mcp.tool.input-schema.object-root': always,
  'mcp.tool.input-schema.x-mcp-header': getVersionsSince('2026-07-28'),
  'mcp.tool.output-schema.object-root': ['2025-06-18', '2025-11-25'],
  'mcp.tool.output-schema.protocol-version': getVersionsBefore('2025-06-18'),
  'mcp.tool.schema-keywords.preserve': always,
  'mcp.tool.schema.legacy-shape': getVersionsBefore('2025-11-25'),
  'mcp.tool.schema.native-shape': getVersionsSince('2025-11-25'),
  'mcp.tool.structured-content.output-schema': getVersionsSince('2025-06-18'),
  'mcp.transport.legacy-sse.deprecated': getVersionsSince('2025-03-26'),
  'mcp.transport.streamable-http.protocol-version': always,
  'mcpdesc.completion-example.target': independent,
  'mcpdesc.components.members': independent,
  'mcpdesc.components.references': independent,
  'mcpdesc.document.schema': independent,
  'mcpdesc.elicitation.form-schema.consistency': independent,
  'mcpdesc.elicitation.members': independent,
  'mcpdesc.elicitation.name-unique': independent,
  'mcpdesc.example.completed-result-form': independent,
  'mcpdesc.example.members': independent,
  'mcpdesc.example.result.protocol-fidelity': always,
  'mcpdesc.extensions.catalog-maturity': independent,
  'mcpdesc.info.members': independent,
  'mcpdesc.legacy-protocol.validation-scope': getVersionsBefore('2025-06-18'),
  'mcpdesc.projection.declaration-applicable': always,
  'mcpdesc.projection.native-schema': always,
  'mcpdesc.projection.source-valid': always,
  'mcpdesc.prompt.example.arguments': independent,
  'mcpdesc.prompt.members': independent,
  'mcpdesc.protocol-scope.consistency': independent,
  'mcpdesc.protocol-versions.values': independent,
  'mcpdesc.resource-template.example.expansion': independent,
  'mcpdesc.resource.example.consistency': independent,
  'mcpdesc.resource.members': independent,
  'mcpdesc.security-scheme.members': independent,
  'mcpdesc.security.requirements': independent,
  'mcpdesc.serialization.conforming': independent,
  'mcpdesc.tag.members': independent,
  'mcpdesc.tags.references': independent,
  'mcpdesc.tool.example.error-result': independent,
  'mcpdesc.tool.example.schema-conformance': always,
  'mcpdesc.tool.interaction.client-requirements-consistency': always,
  'mcpdesc.tool.interaction.elicitation-consistency': always,
  'mcpdesc.tool.interaction.members': independent,
  'mcpdesc.tool.members': independent,
  'mcpdesc.transport.members': independent,
  'mcpdesc.transports.coverage': independent,
  'mcpdesc.view.merge': independent,
  'mcpdesc.view.projection': independent,
} satisfies Record<string, ProtocolVersionList | undefined>;

export type RuleId = keyof typeof applicability;

export const ruleIds = Object.keys(applicability).filter((id): id is RuleId => id in applicability);

/** Decoding, views, merge and native projection check these. */
export const delegatedRules: readonly RuleId[] = [
  'mcpdesc.projection.declaration-applicable',
  'mcpdesc.projection.native-schema',
  'mcpdesc.projection.source-valid',
  'mcpdesc.serialization.conforming',
  'mcpdesc.view.merge',
  'mcpdesc.view.projection',
];

/** Only an operation that rewrites a document can lose a keyword, so validation never evaluates this rule. */
export const keywordPreservationRule: RuleId = 'mcp.tool.schema-keywords.preserve';

/** Undefined for a rule that is independent of the MCP version. */
export function getCheckedVersions(rule: RuleId): ProtocolVersionList | undefined {
  return applicability[rule];
}
