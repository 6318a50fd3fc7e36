import { buildUrl } from '../../snapshot/urls.js';
import { renderBadge } from '../html/badges.js';
import { type Html, html, renderCodeSpans } from '../html/html.js';
import type { Labels } from '../labels/labels.js';
import type { versionLabels } from '../labels/versions.js';
import type { HistoryItem, VersionEntry } from './version-table.js';

// The items of version menus and histories. The build renders the first few, and the browser the rest.

export interface VersionMarkupContext {
  labels: Pick<Labels<typeof versionLabels>, 'format'>;
  base: string;
}

export function formatVersionEntry({ labels }: VersionMarkupContext, { status, isCurrent }: VersionEntry): string {
  const text = labels.format(`versions.status.${status}`);
  return isCurrent ? labels.format('versions.current', { status: text }) : text;
}

/** `href` is undefined where the version lacks the page. The item then leads to that version's index. */
export function renderVersionMenuItem(
  context: VersionMarkupContext,
  entry: VersionEntry,
  href: string | undefined,
  isSelected: boolean,
): Html {
  const remark = href ? formatVersionEntry(context, entry) : context.labels.format('versions.absent');
  const indexUrl = buildUrl({ kind: 'index', snapshot: entry.name }, context.base);
  return html`<li><a href="${href ?? indexUrl}"${isSelected && html` aria-current="page"`}>${entry.name} <small>${remark}</small></a></li>`;
}

export function renderHistoryItem({ labels, base }: VersionMarkupContext, item: HistoryItem): Html {
  const { version, page, isChange, isBreaking, summaries, omittedCount } = item;
  const heading = page ? html`<a href="${buildUrl({ kind: 'page', page }, base)}">${version}</a>` : version;
  const badge = isBreaking && renderBadge(labels.format('versions.breaking'), 'error');
  const more = omittedCount > 0 && ` ${labels.format('versions.moreChanges', { count: omittedCount })}`;
  return html`<li><b>${heading}</b><p>${isChange && labels.format('versions.changed')} ${badge} ${renderCodeSpans(summaries.join(' '))}${more}</p></li>`;
}
