import { type Html, html } from '../render/html/html.js';
import { Labels } from '../render/labels/labels.js';
import { versionLabels } from '../render/labels/versions.js';
import { renderHistoryItem, renderVersionMenuItem } from '../render/releases/version-markup.js';
import {
  fetchVersionTable,
  findPageInRanges,
  getPageRanges,
  resolveVersionedPath,
} from '../render/releases/version-table.js';
import type { SiteLocation } from '../render/site.js';
import { buildUrl } from '../snapshot/urls.js';

/** Fills a version menu or the earlier part of a history from the version table. */
export async function completeVersionList(details: HTMLElement): Promise<void> {
  const { rcVersions: pattern, rcHistory: ruleId = '', selected, count, base = '/', fileBase = '/' } = details.dataset;
  const table = await fetchVersionTable(fileBase);
  const list = details.querySelector('ul, ol');
  if (!table || !list) return;
  const labels = new Labels(versionLabels, document.documentElement.lang, JSON.parse(details.dataset.labels ?? '{}'));

  let items: Html[];
  if (pattern === undefined) {
    items = (table.histories[ruleId] ?? [])
      .slice(-Number(count))
      .map((item) => renderHistoryItem({ labels, base }, item));
  } else {
    const ranges = getPageRanges(table, pattern);
    const menuItems = table.versions.map((entry, index) => {
      // A page that the table does not list, such as an index, exists in every version.
      const page = ranges ? findPageInRanges(ranges, index) : pattern.replace('*', entry.name);
      const href = page && buildUrl({ kind: 'page', page }, base);
      return renderVersionMenuItem({ labels, base }, entry, href, entry.name === selected);
    });
    items = menuItems.toReversed();
  }
  list.innerHTML = html`${items}`.markup;
  // `scrollIntoView` would also scroll the page.
  const selectedLink = list.querySelector<HTMLElement>('[aria-current]');
  if (selectedLink) list.scrollTop = selectedLink.offsetTop - list.clientHeight / 2;
  details.dataset.isComplete = '';
}

/** Leaves the 404 page for the page that shows the revision at `pathname`. Returns false if there is none. */
export async function redirectToRevision(pathname: string, { base, fileBase }: SiteLocation): Promise<boolean> {
  // Only a path with a version in it can match, and a site with no release has no table.
  const table = /\/\d+\.\d+\.\d/.test(pathname) ? await fetchVersionTable(fileBase) : undefined;
  const path = pathname.slice((pathname.startsWith(base) ? base : fileBase).length);
  const target = table && resolveVersionedPath(table, path);
  if (!target) return false;
  location.replace(`${buildUrl(target, target.kind === 'page' ? base : fileBase)}${location.search}${location.hash}`);
  return true;
}
