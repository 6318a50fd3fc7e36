import type { Diagnostic } from '../../snapshot/result.js';
import { formatList } from '../../support/text/format.js';

/**
 * Formats a diagnostic's `detail` as a sentence, for the kinds that the result format defines. Names and values are in
 * backticks.
 */
export function describeDiagnosticDetail({ detail }: Diagnostic): string | undefined {
  if (!detail) return undefined;
  const members = new Map<string, unknown>(Object.entries(detail));
  const quoteMember = (member: string) => (members.has(member) ? quoteValue(members.get(member)) : undefined);
  const quoteList = (member: string, word: 'and' | 'or') => {
    const values = members.get(member);
    return Array.isArray(values) && values.length > 0 ? formatList(values.map(quoteValue), word) : undefined;
  };
  const [member, values, keyword, limit] = [
    quoteMember('member'),
    quoteList('allowedValues', 'or'),
    quoteMember('keyword'),
    quoteMember('limit'),
  ];
  const selector = new Map<string, unknown>(Object.entries(Object(members.get('selector'))));
  const when =
    selector.size > 0 ? ` when ${quoteValue(selector.get('member'))} is ${quoteValue(selector.get('value'))}` : '';
  const constraint = keyword && `the constraint ${keyword}${limit ? ` of ${limit}` : ''}`;

  switch (detail.kind) {
    case 'missing-member':
      return member && `The member ${member} is missing.${values ? ` It may be ${values}.` : ''}`;
    case 'unexpected-member': {
      const allowed = quoteList('allowedMembers', 'and');
      return member && `The member ${member} is not allowed here${when}.${allowed ? ` Allowed: ${allowed}.` : ''}`;
    }
    case 'invalid-member-name':
      return member && `The name ${member} ${constraint ? `does not meet ${constraint}` : 'is not allowed'}.`;
    case 'invalid-value':
      return values && `The value must be ${values}${when}.`;
    case 'invalid-type':
      return formatSentence('The value must be of type', quoteList('expectedTypes', 'or'));
    case 'conflicting-members':
      return formatSentence('These members cannot stand together', quoteList('members', 'and'), `${when}:`);
    case 'missing-alternative':
      return formatSentence('One of these members is needed', quoteList('members', 'or'), ':');
    case 'constraint':
      return formatSentence('The value does not meet', constraint);
    default:
      return undefined;
  }
}

function formatSentence(opening: string, ending: string | undefined, between = ''): string | undefined {
  return ending && `${opening}${between} ${ending}.`;
}

function quoteValue(value: unknown): string {
  const text = typeof value === 'string' && value !== '' ? value : String(JSON.stringify(value));
  return `\`${text.replaceAll('`', '\\u0060')}\``;
}
