import { buildUrl } from '../../snapshot/urls.js';
import { versionLabels } from '../labels/versions.js';
import { createVersionEntry } from '../releases/version-data.js';
import { formatVersionEntry, renderVersionMenuItem } from '../releases/version-markup.js';
import { toPagePattern, toPageRanges } from '../releases/version-table.js';
import type { Site } from '../site.js';
import type { SnapshotView } from '../snapshot-view.js';
import { type RenderContext, renderNotice } from './elements.js';
import { type Html, type HtmlContent, html, renderCodeSpans } from './html.js';

/** Returns the URL of the page's counterpart in `snapshotView`, if it has one. */
export type CounterpartUrlResolver = (snapshotView: SnapshotView) => string | undefined;

/** A menu holds this many of the newest versions. Its script loads the rest from the version table. */
const maxInlineVersionCount = 6;

/** A menu of plain links, so that it works without scripts. */
export function renderVersionSwitcher(context: RenderContext, getCounterpartUrl: CounterpartUrlResolver): HtmlContent {
  const { site, snapshotView: selected } = context;
  const { snapshotViews, labels } = site;
  if (snapshotViews.length < 2) return false;
  const listed = snapshotViews.filter(
    (each, index) =>
      index >= snapshotViews.length - maxInlineVersionCount || each === selected || each === site.defaultSnapshotView,
  );
  const items = listed
    .toReversed()
    .map((each) =>
      renderVersionMenuItem(site, createVersionEntry(site, each), getCounterpartUrl(each), each === selected),
    );

  const isPartial = listed.length < snapshotViews.length;
  const page = getCounterpartUrl(selected)?.slice(site.base.length, -1) ?? '';
  const attributes =
    isPartial &&
    html` data-rc-versions="${toPagePattern(page, selected.name)}" data-selected="${selected.name}"${renderScriptAttributes(site)}`;
  const allLabel = labels.format('versions.all', { count: snapshotViews.length });
  const allItem = isPartial && html`<li><a href="${buildUrl({ kind: 'catalogs' }, site.base)}">${allLabel}</a></li>`;
  return html`<details class="rc-switcher not-content" data-pagefind-ignore${attributes}>
    <summary><span>${labels.format('versions.menu')}</span> ${selected.name}</summary><ul class="rc-menu">${items}${allItem}</ul></details>`;
}

/** Names the releases that the page holds for, and links from an old or unreleased one to the current one. */
export function renderVersionNotice(context: RenderContext, getCounterpartUrl: CounterpartUrlResolver): HtmlContent {
  return [renderSharedVersions(context, getCounterpartUrl), renderStatusNotice(context, getCounterpartUrl)];
}

/** The switcher and the notice, for a page that has no header of its own to hold them. */
export function renderVersionHeader(context: RenderContext, getCounterpartUrl: CounterpartUrlResolver): HtmlContent {
  const switcher = renderVersionSwitcher(context, getCounterpartUrl);
  return (
    switcher &&
    html`<div class="rc-identity not-content">${switcher}</div>${renderVersionNotice(context, getCounterpartUrl)}`
  );
}

export function formatVersionStatus({ site, snapshotView }: RenderContext): string {
  return formatVersionEntry(site, createVersionEntry(site, snapshotView));
}

/** The attributes that `browser/versions.ts` needs on an element that it fills from the version table. */
export function renderScriptAttributes({ base, fileBase, labels }: Site): Html {
  return html` data-base="${base}" data-file-base="${fileBase}" data-labels="${labels.serialize(versionLabels)}"`;
}

function renderSharedVersions(
  { site: { snapshotViews, labels }, snapshotView }: RenderContext,
  getCounterpartUrl: CounterpartUrlResolver,
): HtmlContent {
  const url = getCounterpartUrl(snapshotView);
  const ranges = toPageRanges(snapshotViews.map((each) => (getCounterpartUrl(each) === url ? url : undefined)));
  if (ranges.length < 2 && ranges[0]?.[0] === ranges[0]?.[1]) return false;
  const texts = ranges.map(([firstIndex, lastIndex]) => {
    const [first = '', last = ''] = [snapshotViews[firstIndex]?.name, snapshotViews[lastIndex]?.name];
    return first === last ? first : labels.format('versions.range', { first, last });
  });
  const versions = new Intl.ListFormat(labels.language).format(texts);
  return html`<p class="rc-shared-versions" data-pagefind-ignore>${labels.format('versions.holdsFor', { versions })}</p>`;
}

function renderStatusNotice(
  { site, snapshotView }: RenderContext,
  getCounterpartUrl: CounterpartUrlResolver,
): HtmlContent {
  const { snapshotViews, defaultSnapshotView, labels } = site;
  const renderLink = (target: SnapshotView): Html => {
    const href = getCounterpartUrl(target) ?? buildUrl({ kind: 'index', snapshot: target.name }, site.base);
    return html`<a href="${href}">${target.name}</a>`;
  };
  const values = { version: snapshotView.name, current: renderLink(defaultSnapshotView) };
  if (!snapshotView.published) {
    return (
      defaultSnapshotView !== snapshotView && renderNotice('note', labels.render('versions.unreleasedNotice', values))
    );
  }
  const { withdrawn } = snapshotView.published;
  if (withdrawn) {
    const notice = labels.render('versions.withdrawnNotice', { ...values, reason: renderCodeSpans(withdrawn.reason) });
    return renderNotice('caution', html`<p>${notice}</p><p>${labels.render('versions.currentNotice', values)}</p>`);
  }
  if (snapshotViews.indexOf(defaultSnapshotView) > snapshotViews.indexOf(snapshotView)) {
    return renderNotice('caution', labels.render('versions.outdatedNotice', values));
  }
  const newest = snapshotViews.findLast(({ published }) => published && !published.withdrawn);
  if (!newest || getCounterpartUrl(newest) === getCounterpartUrl(snapshotView)) return false;
  const status = formatVersionStatus({ site, snapshotView: newest });
  return renderNotice('note', labels.render('versions.previewNotice', { newest: renderLink(newest), status }));
}
