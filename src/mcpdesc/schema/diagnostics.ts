import type { DefinedError } from 'ajv';
import { compareText } from '../../support/text/format.js';
import { fromPointer } from '../../support/text/pointer.js';
import type { Edition } from '../editions.js';
import { isObject, type JsonValue, resolvePath } from '../json.js';
import { intersectVersions, type ProtocolVersionList } from '../protocol-versions.js';
import type { Detail, Selector } from '../result.js';
import type { RawDiagnostic, RelativeDiagnostic, ResultCollector } from '../result-collector.js';
import { getCheckedVersions, type RuleId } from '../rules.js';
import { getScopeAt } from '../scopes.js';
import type { AnnotatedSchema } from './builders.js';
import { getFixedValidator } from './fixed-validators.js';
import { formatSchemaMessage } from './messages.js';

/** Validates `document` against the document schema, and records in `collector` which rules were checked. */
export function checkStructure(document: unknown, edition: Edition, collector: ResultCollector): RawDiagnostic[] {
  return runSchema(document, edition, (rule, pointer) => {
    const checked = getCheckedVersions(rule);
    const versions = checked && intersectVersions(getScopeAt(document, fromPointer(pointer)), checked);
    collector.markChecked(rule, versions);
    return versions;
  });
}

/** Validates the `value` of a reserved `_meta` key. Each path starts with `key`. */
export function checkReservedValue(key: string, value: unknown): RelativeDiagnostic[] {
  return runSchema({ [key]: value }, 'reserved-values').map(({ severity, path, message }) => ({
    severity,
    path,
    code: 'invalid-meta-value',
    message,
  }));
}

/** `onPart` is called for each subschema that a rule checked, and returns the versions that its diagnostics affect. */
function runSchema(
  document: unknown,
  schema: Edition | 'reserved-values',
  onPart?: (rule: RuleId, pointer: string) => ProtocolVersionList | undefined,
): RawDiagnostic[] {
  const diagnostics = new Map<string, RawDiagnostic>();
  const examined = (rule: RuleId, pointer: string, errors: DefinedError[] | null) => {
    const versions = onPart?.(rule, pointer);
    for (const error of errors ?? []) {
      const detail = getDetail(error);
      if (!detail) continue;
      const path = resolvePath(document, fromPointer(error.instancePath));
      const message = formatSchemaMessage(detail, path, error.data, error.parentSchema ?? {});
      if (detail.kind === 'unexpected-member' || detail.kind === 'invalid-member-name') path.push(detail.member);
      const identity = JSON.stringify([rule, path, detail.kind, 'member' in detail && detail.member, error.keyword]);
      // A union and its selected alternative can report the same error. The alternative's is first and more specific.
      if (diagnostics.has(identity)) continue;
      diagnostics.set(identity, {
        rule,
        severity: 'error',
        path,
        code: 'schema-validation',
        message,
        versions,
        detail,
      });
    }
  };
  getFixedValidator(schema).call({ examined }, document);
  return [...diagnostics.values()];
}

/** Returns undefined for an error that duplicates another. */
function getDetail(error: DefinedError): Detail | undefined {
  if (error.keyword === 'if' || error.propertyName !== undefined || /\/anyOf\/\d/.test(error.schemaPath))
    return undefined;
  const parent: AnnotatedSchema = error.parentSchema ?? {};
  switch (error.keyword) {
    case 'required': {
      const member = error.params.missingProperty;
      const allowedValues = parent.properties?.[member]?.enum;
      return { kind: 'missing-member', member, ...(allowedValues && { allowedValues: [...allowedValues] }) };
    }
    case 'additionalProperties':
      return {
        kind: 'unexpected-member',
        member: error.params.additionalProperty,
        allowedMembers: Object.keys(parent.properties ?? {}).sort(compareText),
        ...(parent.patternProperties && { allowedMemberPatterns: Object.keys(parent.patternProperties) }),
        ...getSelector(parent, error.data),
      };
    case 'propertyNames':
      return {
        kind: 'invalid-member-name',
        member: error.params.propertyName,
        keyword: 'pattern',
        limit: parent.propertyNames?.pattern,
      };
    case 'enum':
      return { kind: 'invalid-value', allowedValues: [...(parent.enum ?? [])] };
    case 'type':
      return { kind: 'invalid-type', expectedTypes: [error.params.type] };
    case 'not':
      return {
        kind: 'conflicting-members',
        members: [...(parent.not?.required ?? [])],
        ...getSelector(parent, error.data),
      };
    case 'anyOf':
      return { kind: 'missing-alternative', members: (parent.anyOf ?? []).flatMap(({ required = [] }) => required) };
    default: {
      const limit = error.schema;
      return {
        kind: 'constraint',
        keyword: error.keyword,
        ...((typeof limit === 'number' || typeof limit === 'string') && { limit }),
      };
    }
  }
}

function getSelector({ selectedBy: member }: AnnotatedSchema, parent: unknown): { selector?: Selector } {
  const value: JsonValue | undefined = member && isObject(parent) ? parent[member] : undefined;
  return member && value !== undefined ? { selector: { member, value } } : {};
}
