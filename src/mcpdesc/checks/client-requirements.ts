import { getChild, isObject, type JsonObject, type JsonValue } from '../json.js';
import { getDefinedFields, getDefiningVersions } from '../mcp-types.js';
import { describeValue, formatMcpVersions, quoteValue } from '../message-format.js';
import {
  getVersionsSince,
  intersectVersions,
  type ProtocolVersion,
  type ProtocolVersionList,
} from '../protocol-versions.js';
import type { InteractionStep } from '../resolved-document.js';
import { requireFeature } from './availability.js';
import { defineCheck, type RuleReporter, type ValidationContext } from './check.js';
import { type Subject, selectMember } from './subject.js';

const deprecations: { capability: string[]; versions: ProtocolVersionList }[] = [
  { capability: ['sampling', 'context'], versions: ['2025-11-25'] },
  { capability: ['sampling'], versions: getVersionsSince('2026-07-28') },
  { capability: ['roots'], versions: getVersionsSince('2026-07-28') },
];

/** The only capability whose value is not an object. */
const booleanCapability = 'roots.listChanged';

const shape = defineCheck(
  'mcp.client-capabilities.protocol-shape',
  getClientRequirements,
  ({ value, versions }, report) => {
    for (const [name, settings] of Object.entries(value)) {
      // Any other name is an `x-` extension, or is left to the document schema.
      if (getDefiningVersions('ClientCapabilities', name) && !name.includes('.'))
        checkCapability([name], settings, versions, report);
    }
  },
);

const deprecated = defineCheck(
  'mcp.client-capabilities.deprecated',
  getClientRequirements,
  ({ value, versions }, report) => {
    for (const { capability, versions: deprecatedIn } of deprecations) {
      if (!capability.reduce<unknown>(getChild, value)) continue;
      const affectedVersions = intersectVersions(versions, deprecatedIn);
      const message = `The client capability "${capability.join('.')}" is deprecated in ${formatMcpVersions(affectedVersions)}, so clients may stop offering it.`;
      report.warning(capability, 'deprecated-by-version', message, affectedVersions);
    }
  },
);

const stepsWithinRequirements = defineCheck(
  'mcpdesc.tool.interaction.client-requirements-consistency',
  ({ steps }) => steps.filter(({ tool }) => tool.clientRequirements),
  ({ value: step, tool: { clientRequirements = {} }, versions }, report) => {
    for (const capability of getUndeclaredCapabilities(step, clientRequirements)) {
      const affectedVersions =
        capability === step.type
          ? versions
          : intersectVersions(versions, getDefiningVersions('ClientCapabilities', capability) ?? []);
      const message = `This step needs the client capability "${capability}", which the Tool's "clientRequirements" do not list. Add it there if every call needs it.`;
      report.warning([], 'step-outside-client-requirements', message, affectedVersions);
    }
  },
);

export const clientRequirementChecks = [shape, deprecated, stepsWithinRequirements];

export function getClientRequirements({ primitives }: ValidationContext): Subject<JsonObject>[] {
  return primitives.flatMap((primitive) => selectMember(primitive, 'clientRequirements'));
}

function checkCapability(
  path: string[],
  value: JsonValue | undefined,
  versions: ProtocolVersionList,
  report: RuleReporter,
): void {
  const field = path.join('.');
  requireFeature(
    { type: 'ClientCapabilities', field, path, name: `The client capability "${field}"` },
    versions,
    report,
  );
  const defining = intersectVersions(versions, getDefiningVersions('ClientCapabilities', field) ?? []);
  if (field === booleanCapability ? typeof value !== 'boolean' : !isObject(value)) {
    const message = `"${field}" must be ${field === booleanCapability ? 'true or false' : 'an object, such as {}'}, but it is ${describeValue(value)}.`;
    report.error(path, 'invalid-client-capability', message, defining);
  } else if (isObject(value)) {
    for (const [name, settings] of Object.entries(value)) {
      if (getDefiningVersions('ClientCapabilities', `${field}.${name}`) && !name.includes('.')) {
        checkCapability([...path, name], settings, defining, report);
      } else {
        const closed = defining.filter((version) => isClosed(field, version));
        report.error(
          [...path, name],
          'unknown-client-capability',
          `In ${formatMcpVersions(closed)}, the client capability "${field}" has no member ${quoteValue(name)}.`,
          closed,
        );
      }
    }
  }
}

/** A capability is closed if `version` defines members for it. `roots` is always closed. */
function isClosed(field: string, version: ProtocolVersion): boolean {
  return (
    field === 'roots' || getDefinedFields('ClientCapabilities', version).some((other) => other.startsWith(`${field}.`))
  );
}

function getUndeclaredCapabilities(step: InteractionStep, requirements: JsonObject): string[] {
  const required = requirements[step.type];
  if (!isObject(required)) return [step.type];
  // A client that names no elicitation mode supports forms.
  const offered = step.type === 'elicitation' && !required.url ? ['form'] : Object.keys(required);
  return getUsedMembers(step).flatMap((name) => (offered.includes(name) ? [] : [`${step.type}.${name}`]));
}

function getUsedMembers(step: InteractionStep): string[] {
  if (step.type === 'roots') return [];
  if (step.type === 'elicitation') return [step.request.mode];
  const { tools, toolChoice, includeContext = 'none' } = step.request;
  return [...(tools || toolChoice ? ['tools'] : []), ...(includeContext === 'none' ? [] : ['context'])];
}
