import { isObject, type JsonObject } from '../json.js';
import { getVersionsWithoutField } from '../mcp-types.js';
import { describeValue, formatMcpVersions, quoteValue } from '../message-format.js';
import { intersectVersions, type ProtocolVersionList } from '../protocol-versions.js';
import type { RelativeDiagnostic } from '../result-collector.js';
import { defineCheck, type RuleReporter, type ValidationContext } from './check.js';
import { type Subject, selectMember } from './subject.js';

/** The version whose Tool type also restricts the root of `outputSchema` and the entries of `properties`. */
const narrowToolType: ProtocolVersionList = ['2025-11-25'];

const inputRoot = defineCheck('mcp.tool.input-schema.object-root', getInputSchemas, (schema, report, context) =>
  requireObjectRoot(schema, "A Tool's arguments are an object", report, context),
);

const outputRoot = defineCheck('mcp.tool.output-schema.object-root', getOutputSchemas, (schema, report, context) =>
  requireObjectRoot(schema, 'Before MCP 2026-07-28, structured output is an object', report, context),
);

const validInDialect = defineCheck('json-schema.tool-schema.valid', getToolSchemas, ({ value }, report, context) => {
  for (const diagnostic of context.checkSchema(value)) report.add(diagnostic);
});

const legacyShape = defineCheck('mcp.tool.schema.legacy-shape', getToolSchemas, ({ value, versions }, report) => {
  const reportError = (path: RelativeDiagnostic['path'], requirement: string, actual: unknown) =>
    report.error(
      path,
      'invalid-legacy-tool-schema',
      `In ${formatMcpVersions(versions)}, ${requirement}, but this is ${describeValue(actual)}.`,
    );
  const { properties = {}, required = [] } = value;
  if (!isObject(properties)) reportError(['properties'], '"properties" must be an object', properties);
  for (const [name, schema] of getNonObjectProperties(value))
    reportError(['properties', name], 'the schema of each property must be an object', schema);
  if (!Array.isArray(required)) return reportError(['required'], '"required" must be a list of names', required);
  for (const [index, name] of required.entries()) {
    if (typeof name !== 'string') reportError(['required', index], 'each item of "required" must be a string', name);
  }
});

const nativeShape = defineCheck(
  'mcp.tool.schema.native-shape',
  (context) => {
    const outputs = getOutputSchemas(context).map((schema) => ({
      ...schema,
      versions: intersectVersions(schema.versions, narrowToolType),
    }));
    return context.traits.impliedObjectRoots ? [...getInputSchemas(context), ...outputs] : [];
  },
  ({ value, versions }, report, context) => {
    if (context.checkSchema(value).some(({ severity }) => severity === 'error') || !allowsObjects(value))
      return report.skip();
    const warn = (
      path: RelativeDiagnostic['path'],
      affectedVersions: ProtocolVersionList,
      requirement: string,
      fix: string,
    ) =>
      report.warning(
        path,
        'tool-schema-mcp-type-mismatch',
        `The Tool type of ${formatMcpVersions(affectedVersions)} ${requirement}, so this Tool cannot be listed as it is. ${fix}`,
        affectedVersions,
      );
    if (value.type !== 'object')
      warn(getTypePath(value), versions, 'needs "type": "object" at the root of this schema', 'Write exactly that.');
    for (const [name, schema] of getNonObjectProperties(value)) {
      const fix = `Write ${schema ? '{}' : '{ "not": {} }'} instead of ${quoteValue(schema)}.`;
      warn(
        ['properties', name],
        intersectVersions(versions, narrowToolType),
        'needs an object as the schema of each property',
        fix,
      );
    }
  },
);

export const toolSchemaChecks = [inputRoot, outputRoot, validInDialect, legacyShape, nativeShape];

export function getInputSchemas({ tools }: ValidationContext): Subject<JsonObject>[] {
  return tools.flatMap((tool) => selectMember(tool, 'inputSchema'));
}

export function getToolSchemas(context: ValidationContext): Subject<JsonObject>[] {
  return [...getInputSchemas(context), ...getOutputSchemas(context)];
}

/** Returns those of `versions` that define no dialect for embedded schemas. */
export function getVersionsWithoutDialect(versions: ProtocolVersionList): ProtocolVersionList {
  return getVersionsWithoutField('ToolSchema', '$schema', versions);
}

function getOutputSchemas({ tools }: ValidationContext): Subject<JsonObject>[] {
  return tools.flatMap((tool) => selectMember(tool, 'outputSchema'));
}

function requireObjectRoot(
  { value, versions }: Subject<JsonObject>,
  reason: string,
  report: RuleReporter,
  { traits }: ValidationContext,
): void {
  if (value.type === 'object') return;
  if (allowsObjects(value)) {
    const literal = traits.impliedObjectRoots ? getVersionsWithoutDialect(versions) : versions;
    report.error(
      getTypePath(value),
      'non-object-root',
      `For ${formatMcpVersions(literal)}, the root of this schema must say exactly "type": "object".`,
      literal,
    );
  } else {
    report.error(
      ['type'],
      'non-object-root',
      `${reason}, so the root type must be "object", not ${quoteValue(value.type)}.`,
    );
  }
}

function allowsObjects({ type = 'object' }: JsonObject): boolean {
  return type === 'object' || (Array.isArray(type) && type.includes('object'));
}

function getTypePath({ type }: JsonObject): RelativeDiagnostic['path'] {
  return type === undefined ? [] : ['type'];
}

function getNonObjectProperties({ properties }: JsonObject): [string, unknown][] {
  return isObject(properties) ? Object.entries(properties).filter(([, schema]) => !isObject(schema)) : [];
}
