import { buildUrl, type UrlTarget } from '../../../snapshot/urls.js';
import type { PageRoute } from '../../route.js';
import { getPageUrl, type Site } from '../../site.js';
import { toPlainText } from '../description.js';
import { type Html, html, removeCodeDelimiters } from '../html.js';
import { renderGuide } from './guides.js';

/** The home page of a site with no Astro project. */
export function createHomePage(site: Site, { title, description }: { title: string; description?: string }): PageRoute {
  const { labels, base } = site;
  const tagline = description ?? labels.format('home.tagline');
  const links = [{ label: labels.format('home.browse'), href: buildUrl({ kind: 'default-index' }, base) }];
  const homeGuide = site.guides?.find(({ page }) => page === '');
  const firstGuide = site.guides?.find(({ page }) => page !== '');
  if (firstGuide) links.push({ label: removeCodeDelimiters(firstGuide.label), href: getPageUrl(site, firstGuide) });
  if (site.hasPlayground)
    links.push({ label: labels.format('home.playground'), href: buildUrl({ kind: 'playground' }, base) });
  return {
    kind: 'page',
    path: '',
    title,
    description: tagline,
    snapshot: site.defaultSnapshotView.snapshot,
    headings: [],
    heroLinks: links,
    sourceFile: homeGuide?.file,
    searchText: homeGuide && (() => toPlainText(homeGuide.text)),
    body: () => html`${renderStatistics(site)}${homeGuide && renderGuide(site, homeGuide)}`,
  };
}

function renderStatistics({ labels, base, defaultSnapshotView }: Site): Html {
  const { snapshot, published, name } = defaultSnapshotView;
  const rules = snapshot.rules.filter(({ record }) => record.status !== 'retired');
  const verifiedCount = rules
    .flatMap(({ examples }) => examples)
    .filter(({ verdict }) => verdict === 'verified').length;
  const renderItem = (value: string | number, label: string, target: UrlTarget): Html =>
    html`<li><a href="${buildUrl(target, base)}"><strong>${value.toLocaleString(labels.language)}</strong> ${label}</a></li>`;
  return html`<ul class="rc-statistics not-content">
    ${renderItem(rules.length, labels.format('home.rules', { count: rules.length }), { kind: 'default-index' })}
    ${verifiedCount > 0 && renderItem(verifiedCount, labels.format('home.verifiedExamples', { count: verifiedCount }), { kind: 'default-index' })}
    ${published && renderItem(name, labels.format('home.release'), { kind: 'changes', snapshot: name })}</ul>`;
}
