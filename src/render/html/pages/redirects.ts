import { buildUrl, type UrlTarget } from '../../../snapshot/urls.js';
import { getLatestPaths } from '../../latest-paths.js';
import type { FileRoute } from '../../route.js';
import { getPageUrl, type Site } from '../../site.js';
import { html } from '../html.js';
import { renderPlainDocument } from '../plain-document.js';
import { createRuleChoicePage } from './rule-choice.js';

/** The URLs that stay the same from one snapshot to the next: one for each id and alias, and the default pages. */
export function createLatestRedirects(site: Site): FileRoute[] {
  const pathsIgnoringCase = Map.groupBy(getLatestPaths(site), ([path]) => path.toLowerCase());
  const ruleRedirects = [...pathsIgnoringCase.values()].flatMap((variants) => {
    const [rule, otherRule] = new Set(variants.flatMap(([, rules]) => rules));
    return variants.map(([path]) =>
      rule && !otherRule
        ? createRedirect(site, path, getPageUrl(site, rule))
        : createRuleChoicePage(site, path, variants),
    );
  });

  const redirectTo = (from: UrlTarget, to: UrlTarget): FileRoute =>
    createRedirect(site, buildUrl(from), buildUrl(to, site.base));
  const coverageView = site.lookupOrder.find(({ hasRequirements }) => hasRequirements);
  return [
    ...ruleRedirects,
    redirectTo({ kind: 'index', snapshot: 'latest' }, { kind: 'default-index' }),
    ...(site.snapshotViews.length > 1
      ? [redirectTo({ kind: 'default-changes' }, { kind: 'changes', snapshot: site.defaultSnapshotView.name })]
      : []),
    ...(coverageView
      ? [redirectTo({ kind: 'default-coverage' }, { kind: 'coverage', snapshot: coverageView.name })]
      : []),
  ];
}

/** A page that any static host can serve. A refresh would lose the anchor, so it is only for readers without scripts. */
export function createRedirect({ labels, origin }: Site, path: string, href: string): FileRoute<string> {
  const content = () => {
    const title = labels.format('redirect.title');
    const markup = html`<link rel="canonical" href="${origin}${href}">
      <noscript><meta http-equiv="refresh" content="0;url=${href}"></noscript>
      <main><p>${labels.render('redirect.target', { link: html`<a href="${href}">${href}</a>` })}</p></main>
      <script>location.replace(document.links[0].href + location.search + location.hash)</script>`;
    return renderPlainDocument(labels, title, markup);
  };
  return { kind: 'file', path, content };
}
