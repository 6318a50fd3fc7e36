import type { SnapshotRule } from '../../../snapshot/snapshot.js';
import type { FileRoute } from '../../route.js';
import { getPageUrl, type Site } from '../../site.js';
import { html, renderCodeSpans } from '../html.js';
import { renderPlainDocument } from '../plain-document.js';

/**
 * The page at a `rules/latest/` path that is ambiguous: several rules have it, or it differs from another path only in
 * case, so that some file systems store both in one file. It lists the rules, and redirects if the URL identifies one.
 *
 * @param variants All spellings of `path`, each with its rules.
 */
export function createRuleChoicePage(site: Site, path: string, variants: [string, SnapshotRule[]][]): FileRoute {
  const items = variants.flatMap(([variant, rules]) =>
    rules.map((rule) => {
      const ownPath = rules.length === 1 && html` data-path="${site.fileBase}${variant}"`;
      return html`<li><a href="${getPageUrl(site, rule)}"${ownPath}><code>${rule.record.id}</code></a> ${renderCodeSpans(rule.record.title)}</li>`;
    }),
  );
  const title = site.labels.format('ruleChoice.title');
  const markup = html`<main style="max-width: 40rem; margin: 3rem auto; padding: 0 1rem; font: 1rem/2 system-ui, sans-serif">
    <h1>${title}</h1><p>${site.labels.format('ruleChoice.introduction')}</p><ul>${items}</ul></main>
    <script>for (const link of document.links) if (link.dataset.path === location.pathname.replace(/\\/?$/, '/'))
    location.replace(link.href + location.search + location.hash)</script>`;
  return { kind: 'file', path, content: () => renderPlainDocument(site.labels, title, markup) };
}
