import { html, renderCodeSpans } from '../../render/html/html.js';
import { fetchRuleList } from '../../render/html/index/rule-list.js';
import type { SiteLocation } from '../../render/site.js';
import { buildUrl } from '../../snapshot/urls.js';
import { decodePath } from '../../support/text/url-path.js';
import { createSiteWideLabels } from '../labels.js';
import { redirectToRevision } from '../versions.js';
import { findRuleByPath } from './closest-rule.js';

/** Adds a link to the closest rule to a 404 page, whether Starlight's or the site's own. */
export async function suggestRule({ base, fileBase }: SiteLocation): Promise<void> {
  if (await redirectToRevision(decodePath(location.pathname), { base, fileBase })) return;
  const rule = findRuleByPath(decodePath(location.pathname.slice(fileBase.length)), await fetchRuleList(fileBase));
  if (!rule) return;
  const link = html`<a href="${buildUrl({ kind: 'page', page: rule.page }, base)}${location.hash}"><code>${rule.id}</code></a>`;
  const suggestion = html`<p class="rc-suggestion" role="status" style="overflow-wrap: anywhere">
    ${createSiteWideLabels().render('search.didYouMean', { rule: link })} ${renderCodeSpans(rule.title)}</p>`;
  const containers = ['main .hero .copy', 'main .sl-markdown-content', 'main'].map((selector) =>
    document.querySelector(selector),
  );
  containers.find(Boolean)?.insertAdjacentHTML('beforeend', suggestion.markup);
}
