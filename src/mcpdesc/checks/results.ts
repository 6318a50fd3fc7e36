import { isObject } from '../json.js';
import { getDefinedFields, getDefiningVersions, getVersionsWithoutField } from '../mcp-types.js';
import { describeValue, formatDidYouMean, formatMcpVersions, quoteValue } from '../message-format.js';
import { getVersionsBefore, intersectVersions } from '../protocol-versions.js';
import { requireFeature } from './availability.js';
import { defineCheck, type ValidationContext } from './check.js';
import type { TypedSubject } from './inventory.js';

const envelope = 'belongs to the JSON-RPC envelope. Write only what is inside the "result" of the response';
const unfinished =
  'belongs to a call that has not finished. Show the completed result, and any steps before it in "interactionExamples"';
const forbiddenFields = new Map([
  ...['jsonrpc', 'id', 'error'].map((field) => [field, envelope] as const),
  ...['task', 'inputRequests', 'requestState'].map((field) => [field, unfinished] as const),
]);

/** Fields that are required in every version that defines them, with the expected value for messages. */
const requiredWhereDefined = {
  resultType: '"complete"',
  ttlMs: 'a number of milliseconds',
  cacheScope: '"public" or "private"',
};

const completedForm = defineCheck(
  'mcpdesc.example.completed-result-form',
  (context) => [...context.results, ...getResultResponses(context).filter(excludesFraming)],
  ({ value }, report) => {
    for (const [field, reason] of forbiddenFields) {
      if (value[field] !== undefined) report.error([field], 'not-a-completed-result', `"${field}" ${reason}.`);
    }
  },
);

const fidelity = defineCheck(
  'mcpdesc.example.result.protocol-fidelity',
  (context) => context.results,
  ({ type, value, versions }, report) => {
    for (const [field, expected] of Object.entries(requiredWhereDefined)) {
      const requiring = intersectVersions(versions, getDefiningVersions(type, field) ?? []);
      if (value[field] !== undefined || requiring.length === 0) continue;
      report.error(
        [],
        'missing-result-field',
        `${formatMcpVersions(requiring)} requires "${field}" in this result. Set it to ${expected}.`,
        requiring,
      );
    }
    const { structuredContent = {} } = value;
    if (type !== 'CallToolResult' || isObject(structuredContent)) return;
    const defining = intersectVersions(versions, getDefiningVersions(type, 'structuredContent') ?? []);
    const objectOnly = getVersionsWithoutField('StructuredContent', 'anyValue', defining);
    const message = `In ${formatMcpVersions(objectOnly)}, "structuredContent" must be an object, but it is ${describeValue(structuredContent)}.`;
    report.error(['structuredContent'], 'invalid-result-field', message, objectOnly);
  },
);

/** Without `openResults`, a field of another version is an error, and a result's `_meta` needs MCP 2025-06-18. */
const fieldsOfOtherVersions = defineCheck(
  'mcpdesc.example.result.protocol-fidelity',
  (context) => (context.traits.openResults ? [] : context.results),
  ({ type, value, versions }, report) => {
    for (const field of Object.keys(value)) {
      requireFeature({ type: field === '_meta' ? 'ResourceContents' : type, field, path: [field] }, versions, report);
    }
  },
);

const undefinedFields = defineCheck(
  'mcp.result.additional-properties.preserve',
  (context) => (context.traits.openResults ? [...context.results, ...getResultResponses(context)] : []),
  ({ type, value, versions }, report) => {
    for (const field of Object.keys(value)) {
      if (forbiddenFields.has(field) && excludesFraming({ type })) continue;
      for (const version of getVersionsWithoutField(type, field, versions)) {
        const advice = getDefiningVersions(type, field)
          ? ' To clear this warning, declare a variant for each version.'
          : formatDidYouMean(field, new Set(getDefinedFields(type, version))) ||
            ' Data of your own belongs in "_meta".';
        const message = `MCP ${version} does not define ${quoteValue(field)} in its ${type} type, so it is kept but means nothing there.${advice}`;
        report.warning([field], 'result-field-not-defined-by-version', message, [version]);
      }
    }
  },
);

const closedResponses = defineCheck(
  'mcp.input-response.closed',
  (context) => context.responses,
  ({ type, value, versions }, report) => {
    for (const field of Object.keys(value)) {
      const unsupportedVersions = getVersionsWithoutField(type, field, versions);
      if (unsupportedVersions.length === 0) continue;
      report.error(
        [field],
        'closed-input-response',
        `In ${formatMcpVersions(unsupportedVersions)}, this response is a closed ${type}, which has no ${quoteValue(field)}. Remove it.`,
        unsupportedVersions,
      );
    }
  },
);

export const resultChecks = [completedForm, fidelity, fieldsOfOtherVersions, undefinedFields, closedResponses];

/** The versions in which a client's response to a step is a result. */
export const resultResponseVersions = getVersionsBefore('2026-07-28');

function getResultResponses({ responses }: ValidationContext): TypedSubject[] {
  return responses.map((response) => ({
    ...response,
    versions: intersectVersions(response.versions, resultResponseVersions),
  }));
}

/** The specification forbids envelope and task fields in every result type except `ListRootsResult`. */
function excludesFraming({ type }: Pick<TypedSubject, 'type'>): boolean {
  return type !== 'ListRootsResult';
}
