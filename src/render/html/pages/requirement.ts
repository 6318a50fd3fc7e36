import type { CitationTarget, SnapshotView } from '../../snapshot-view.js';
import { renderBadge } from '../badges.js';
import { type RenderContext, renderRuleLink } from '../elements.js';
import { type Html, html, joinHtml, renderCodeSpans } from '../html.js';

export const coverageStatuses = ['checked', 'unchecked', 'uncovered'] as const;
export type CoverageStatus = (typeof coverageStatuses)[number];

export function getCoverageStatus(snapshotView: SnapshotView, requirement: CitationTarget): CoverageStatus {
  if (snapshotView.findRulesByRequirement(requirement).length > 0) return 'checked';
  return snapshotView.findUncheckedRequirement(requirement) ? 'unchecked' : 'uncovered';
}

/** Renders the rules that check `requirement`, or the reason why none does. */
export function renderCoverageNote({ site, snapshotView }: RenderContext, requirement: CitationTarget): Html {
  const { labels } = site;
  const ruleLinks = snapshotView.findRulesByRequirement(requirement).map((rule) => renderRuleLink(site, rule));
  if (ruleLinks.length > 0)
    return html`${renderBadge(labels.format('coverage.status.checked'), 'passes')} ${joinHtml(ruleLinks, ' ')}`;
  const unchecked = snapshotView.findUncheckedRequirement(requirement);
  if (!unchecked)
    return html`${renderBadge(labels.format('coverage.status.uncovered'), 'error')} ${labels.format('coverage.noReason')}`;
  const { reason, note = labels.format(`coverage.reason.${reason}.note`) } = unchecked;
  return html`${renderBadge(labels.format(`coverage.reason.${reason}`))} ${renderCodeSpans(note)}`;
}
