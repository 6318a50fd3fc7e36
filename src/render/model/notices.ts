import type { RuleRecord } from '../../snapshot/record.js';
import { escapeMarkdown, formatCodeSpan, formatMarkdownLink } from '../markdown/syntax.js';
import type { ModelContext } from './model-context.js';

/** A statement above the description. */
export interface RuleNotice {
  variant: 'note' | 'caution';
  markdown: string;
}

type Deprecation = Exclude<RuleRecord['deprecated'], boolean | undefined>;

export function createNotices(context: ModelContext, record: RuleRecord, hasOnlyUnrunCode: boolean): RuleNotice[] {
  const { snapshot, labels } = context;
  const { status, replacedBy, deprecated, owner, eslintBaseRule, requiresTypes } = record;
  const notices: RuleNotice[] = [];
  if (status === 'retired') {
    const replacement = replacedBy && labels.format('rule.replacedBy', { rule: formatRuleLink(replacedBy) });
    notices.push({
      variant: 'caution',
      markdown: `${labels.format('rule.retiredNotice')} ${replacement ?? ''}`.trim(),
    });
  } else if (deprecated) {
    const deprecation = deprecated === true ? {} : deprecated;
    notices.push({ variant: 'caution', markdown: describeDeprecation(context, deprecation, replacedBy) });
  }
  const preconditions = [
    eslintBaseRule && labels.format('rule.baseRuleNotice', { rule: formatEslintRuleLink(eslintBaseRule) }),
    requiresTypes && labels.format('rule.requiresTypesNotice'),
  ].filter(Boolean);
  if (preconditions.length > 0) notices.push({ variant: 'note', markdown: preconditions.join(' ') });
  const ownerNotice = snapshot.owners.find(({ key }) => key === owner)?.notice;
  if (ownerNotice) notices.push({ variant: 'note', markdown: ownerNotice });
  if (hasOnlyUnrunCode) notices.push({ variant: 'note', markdown: labels.format('rule.noRunExamplesNotice') });
  return notices;
}

function describeDeprecation(
  { labels }: ModelContext,
  deprecation: Deprecation,
  replacedBy: string | undefined,
): string {
  const { message, since, url, replacedBy: successors = replacedBy ? [{ id: replacedBy }] : [] } = deprecation;
  const items = successors.map(({ id, plugin, url: successorUrl, message: advice }) => {
    const name = formatCodeSpan(id ?? plugin ?? successorUrl ?? '');
    const externalLink = successorUrl ? formatMarkdownLink(name, successorUrl) : name;
    const rule = id && !plugin ? formatRuleLink(id, successorUrl) : externalLink;
    const text =
      id && plugin ? labels.format('rule.successorInPlugin', { rule, plugin: formatCodeSpan(plugin) }) : rule;
    return `- ${text}${advice ? `: ${advice.replaceAll('\n', ' ')}` : ''}`;
  });
  const statement = [
    since
      ? labels.format('rule.deprecatedSinceNotice', { version: escapeMarkdown(since) })
      : labels.format('rule.deprecatedNotice'),
    message,
    url && `${formatMarkdownLink(labels.format('rule.deprecationLink'), url)}.`,
  ];
  const list =
    items.length > 0 ? `\n\n${labels.format('rule.successors', { count: items.length })}\n\n${items.join('\n')}` : '';
  return `${statement.filter(Boolean).join(' ')}${list}`;
}

/** A link whose destination is a rule id leads to that rule's page. `fallbackUrl` is for a rule outside the catalog. */
function formatRuleLink(id: string, fallbackUrl?: string): string {
  return formatMarkdownLink(
    formatCodeSpan(id),
    `rule:${encodeURIComponent(id)}${fallbackUrl ? `#${fallbackUrl}` : ''}`,
  );
}

function formatEslintRuleLink(id: string): string {
  return formatMarkdownLink(formatCodeSpan(id), `https://eslint.org/docs/latest/rules/${encodeURIComponent(id)}`);
}
