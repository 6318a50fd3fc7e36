import { getRuleOrigin } from '../../links.js';
import type { RuleModel } from '../../model/rule-model.js';
import { getPageUrl } from '../../site.js';
import { renderBadge, renderFlagBadge } from '../badges.js';
import { renderDescription } from '../description.js';
import { type RenderContext, renderCopyButton, renderNotice } from '../elements.js';
import { type Html, html } from '../html.js';
import { type CounterpartUrlResolver, renderVersionNotice, renderVersionSwitcher } from '../versions.js';

/** Renders what is between a rule's title and its description. */
export function renderRuleHeader(context: RenderContext, model: RuleModel): Html {
  const { site } = context;
  const { labels } = site;
  const { rule, severities, flags, notices, applicabilitySummaries } = model;
  const { id, status, fixtures } = rule.record;
  const resolveCounterpartUrl: CounterpartUrlResolver = (other) => {
    const counterpart = other.findCounterpart(rule);
    return counterpart && getPageUrl(site, counterpart);
  };
  const hasExamples = rule.examples.length > 0 || Boolean(fixtures?.length);
  const badges = [
    severities.map((severity) => renderBadge(labels.format(`outcome.${severity}`), severity)),
    flags.map((flag) => renderFlagBadge(labels, flag)),
    status === 'retired'
      ? renderBadge(labels.format('rule.retired'))
      : !hasExamples && renderBadge(labels.format('rule.noExamples'), 'not-applicable'),
  ];
  const summaries = applicabilitySummaries.map(
    ({ dimension, summary, slug }) => html`<p class="rc-summary"><a href="#${slug}">${dimension}</a>: ${summary}</p>`,
  );
  const renderedNotices = notices.map(({ variant, markdown }, index) =>
    renderNotice(variant, renderDescription(context, markdown, getRuleOrigin(rule), { idPrefix: `notice-${index}-` })),
  );
  return html`<div class="rc-identity not-content">${renderCopyButton(id, labels.format('rule.copyId'))}
    ${badges}${renderVersionSwitcher(context, resolveCounterpartUrl)}</div>
    ${summaries}${renderVersionNotice(context, resolveCounterpartUrl)}${renderedNotices}`;
}
