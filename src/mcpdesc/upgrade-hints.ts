import type { Path } from '../support/text/pointer.js';
import { latestEdition } from './editions.js';
import { getChild, isObject, type JsonObject } from './json.js';
import { quoteList, quoteValue } from './message-format.js';
import { isProtocolVersion } from './protocol-versions.js';
import type { RawDiagnostic } from './result-collector.js';

/** Returns the edits that a 0.7.0 `document` needs, as lines to append to a message. Empty for any other version. */
export function formatUpgradeSteps(document: unknown): string {
  if (!isObject(document) || document.mcpdesc !== '0.7.0') return '';
  const { $schema, capabilities, transports, tools } = document;
  const hasInlineScheme = [document, ...toArray(transports)]
    .flatMap((parent) => toArray(getChild(parent, 'security')))
    .some(isInlineScheme);
  const toolsWithoutSchema = toArray(tools).filter((tool) => isObject(tool) && tool.inputSchema === undefined);
  const emptyLists = nonEmptyLists.filter((name) => getChild(document[name], 'length') === 0);
  const steps = [
    `Set "mcpdesc" to "${latestEdition}"${$schema === undefined ? '' : ', and update or remove "$schema"'}.`,
    describeVersionMove(document),
    isObject(capabilities) && wrapCapabilities,
    hasInlineScheme && moveSchemes,
    toolsWithoutSchema.length > 0 &&
      `Add an "inputSchema" to each Tool that has none: ${quoteList(toolsWithoutSchema.map((tool) => getChild(tool, 'name')))}.`,
    emptyLists.length > 0 && `Remove each empty list: ${quoteList(emptyLists)}.`,
  ];
  return [' To upgrade the document:', ...steps.filter(Boolean)].join('\n- ');
}

/** Replaces the generic message of a structural error where `document` still has a 0.7.0 construct. */
export function addUpgradeHint(document: unknown, diagnostic: RawDiagnostic): RawDiagnostic {
  const message = isObject(document) ? findUpgradeMessage(document, diagnostic) : undefined;
  return message ? { ...diagnostic, message } : diagnostic;
}

const nonEmptyLists = ['transports', 'tools', 'resources', 'resourceTemplates', 'prompts', 'tags'];
const wrapCapabilities = 'Wrap the "capabilities" object in a list.';
const moveSchemes =
  'Move each scheme in "security" under a name in the root "securitySchemes", and refer to it as in "security": [{ "NAME": [] }].';

function findUpgradeMessage(document: JsonObject, { rule, path, detail }: RawDiagnostic): string | undefined {
  const isAt = (...expected: Path) => path.length === expected.length && expected.every((step, i) => step === path[i]);
  if (isAt('info', 'protocolVersion'))
    return `"protocolVersion" was removed from "info" in 0.8.0. ${describeVersionMove(document)}`;
  if (isAt() && detail?.kind === 'missing-member' && detail.member === 'protocolVersions')
    return `"protocolVersions" is missing. ${describeVersionMove(document)}`;
  if (isAt('capabilities') && isObject(document.capabilities))
    return `"capabilities" is a list from 0.8.0. ${wrapCapabilities}`;
  if (rule === 'mcpdesc.security.requirements' && isInlineScheme(path.slice(0, -1).reduce<unknown>(getChild, document)))
    return `"security" lists scheme names from 0.8.0, not scheme definitions. ${moveSchemes}`;
  return undefined;
}

function describeVersionMove({ info, protocolVersions }: JsonObject): string {
  const version = getChild(info, 'protocolVersion');
  if (version === undefined) return 'List the MCP versions that the server supports in a root "protocolVersions".';
  if (protocolVersions !== undefined) return 'Remove "info.protocolVersion": the root "protocolVersions" replaces it.';
  const example = isProtocolVersion(version) ? `, as "protocolVersions": ${quoteValue([version])}` : '';
  return `Move "info.protocolVersion" to a list at the root${example || ' named "protocolVersions"'}.`;
}

/** In a Security Requirement, a scheme named `type` would have a list as its value. */
function isInlineScheme(value: unknown): boolean {
  return typeof getChild(value, 'type') === 'string';
}

function toArray(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
