import type { Path } from '../../support/text/pointer.js';
import { capitalize, describePath, describeValue, formatTypeName, quoteList, quoteValue } from '../message-format.js';
import type { Detail } from '../result.js';
import type { AnnotatedSchema } from './builders.js';

const maxListedMemberCount = 8;

/** Formats an error in `value`, which is at `path` and was checked against `schema`. */
export function formatSchemaMessage(detail: Detail, path: Path, value: unknown, schema: AnnotatedSchema): string {
  const subject = capitalize(describePath(path));
  const parent = schema.title ?? describePath(path);
  switch (detail.kind) {
    case 'missing-member': {
      const values = detail.allowedValues ? ` Set it to ${quoteList(detail.allowedValues, 'or')}.` : '';
      return `${quoteValue(detail.member)} is missing: ${parent} needs it.${values}`;
    }
    case 'unexpected-member':
      return `${quoteValue(detail.member)} is not allowed in ${parent}. ${getMemberHint(detail)}`.trim();
    case 'invalid-member-name':
      return `The key ${quoteValue(detail.member)} must be ${schema.propertyNames?.expected}.`;
    case 'invalid-value':
      return `${subject} must be ${quoteList(detail.allowedValues, 'or')}, but it is ${quoteValue(value)}.`;
    case 'invalid-type': {
      const [type = ''] = detail.expectedTypes;
      return `${subject} must be ${formatTypeName(type)}, but it is ${describeValue(value)}.${getTypeHint(type, value)}`;
    }
    case 'conflicting-members':
      return detail.selector
        ? `${quoteValue(detail.members.at(-1))} is not allowed when ${quoteValue(detail.selector.member)} is ${quoteValue(detail.selector.value)}.`
        : `${quoteList(detail.members)} cannot be used together. Keep one of them.`;
    case 'missing-alternative':
      return `${subject} needs at least one of ${quoteList(detail.members, 'or')}.`;
    case 'constraint':
      return `${subject} ${describeConstraint(detail, value, schema)}.`;
  }
}

function getMemberHint({
  member,
  allowedMembers,
  allowedMemberPatterns,
}: Detail & { kind: 'unexpected-member' }): string {
  if (member === '<<') return 'YAML merge keys are not applied: write the members out.';
  if (member === '$ref') return 'To reuse a component, write "$componentRef".';
  if (allowedMembers.length === 0) return 'It must be empty.';
  if (allowedMembers.length <= maxListedMemberCount) return `The allowed members are ${quoteList(allowedMembers)}.`;
  return allowedMemberPatterns ? 'A member of your own needs a name that starts with "x-".' : '';
}

function getTypeHint(type: string, value: unknown): string {
  if (value === null || value === '') return ' Give it a value, or leave it out.';
  if (type === 'string' && typeof value !== 'object') return ' Put it in quotes.';
  return type === 'boolean' && typeof value === 'string' ? ' Write it in lower case, without quotes.' : '';
}

function describeConstraint(
  { keyword, limit }: Detail & { kind: 'constraint' },
  value: unknown,
  schema: AnnotatedSchema,
): string {
  switch (keyword) {
    case 'minLength':
      return 'must not be empty';
    case 'minItems':
    case 'minProperties':
      return 'must have at least one entry. Add one or, if it is optional, leave it out';
    case 'maxItems':
      return `must have at most ${limit} items`;
    case 'uniqueItems':
      return 'lists the same value twice. Remove the duplicate';
    case 'minimum':
      return `must be at least ${limit}, but it is ${value}`;
    case 'maximum':
      return `must be at most ${limit}, but it is ${value}`;
    default:
      return `must be ${schema.expected}, but it is ${quoteValue(value)}`;
  }
}
