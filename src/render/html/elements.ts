import type { EvidenceLink, SnapshotRule } from '../../snapshot/snapshot.js';
import { buildSourceUrl } from '../../snapshot/source-url.js';
import { buildUrl } from '../../snapshot/urls.js';
import type { Heading } from '../route.js';
import type { Site } from '../site.js';
import type { SnapshotView } from '../snapshot-view.js';
import { type Html, type HtmlContent, html } from './html.js';

/** The input for rendering a page of one snapshot. */
export interface RenderContext {
  site: Site;
  snapshotView: SnapshotView;
}

/** A page section whose heading is listed in the table of contents. */
export interface PageSection {
  slug: string;
  text: string;
  content: () => HtmlContent;
}

export function getSectionHeadings(sections: readonly PageSection[]): Heading[] {
  return sections.map(({ slug, text }) => ({ depth: 2, slug, text }));
}

export function renderSections(sections: readonly PageSection[]): Html[] {
  return sections.map(
    ({ slug, text, content }) =>
      html`<h2 id="${slug}"><a class="rc-anchor" href="#${slug}">${text}</a></h2>${content()}`,
  );
}

export function renderRuleLink(site: Site, rule: SnapshotRule): Html {
  return html`<a href="${buildUrl({ kind: 'page', page: rule.page }, site.base)}"><code>${rule.record.id}</code></a>`;
}

/**
 * Returns the URL of an evidence link. A local file outside the specification has a URL only if the repository is
 * known.
 */
export function getEvidenceUrl(
  { site, snapshotView }: RenderContext,
  { url, file, anchor }: Omit<EvidenceLink, 'label' | 'status'>,
) {
  if (file === undefined) return toHttpUrl(url);
  const document = snapshotView.findDocument(file);
  const baseUrl = document
    ? buildUrl({ kind: 'page', page: document.page }, site.base)
    : buildSourceUrl(snapshotView.source, file);
  return baseUrl && (anchor === undefined ? baseUrl : `${baseUrl}#${anchor}`);
}

/** Returns `text` if it is an HTTP(S) URL. Snapshots are untrusted, so other schemes never become links. */
export function toHttpUrl(text: string | undefined): string | undefined {
  return text !== undefined && /^https?:\/\/\S+$/i.test(text) ? text : undefined;
}

export function renderOptionalLink(href: string | undefined, label: HtmlContent): Html {
  return href === undefined ? html`${label}` : html`<a href="${href}">${label}</a>`;
}

/** Wraps a table in a focusable scroll container. `className` adds to its classes. */
export function renderScrollableTable(label: string, content: Html, className?: string): Html {
  return html`<div class="rc-table not-content${className && ` ${className}`}" role="group" aria-label="${label}" tabindex="0"><table>${content}</table></div>`;
}

export function renderNotice(tone: 'note' | 'caution', content: HtmlContent): Html {
  return html`<div class="starlight-aside starlight-aside--${tone} rc-notice" role="note"><div class="starlight-aside__content">${content}</div></div>`;
}

/** Renders terms and values. Entries without a value are omitted. */
export function renderDefinitionList(entries: readonly (readonly [term: string, value: HtmlContent])[]): Html {
  const rows = entries.map(([term, value]) => (value || value === 0 ? html`<dt>${term}</dt><dd>${value}</dd>` : false));
  return html`<dl class="rc-facts">${rows}</dl>`;
}

/** `browser/controls.ts` depends on the element order: text, button, status. */
export function renderCopyButton(text: string, label: string): Html {
  return html`<span class="rc-copy"><code translate="no">${text}</code><button type="button" data-rc-copy="${text}" aria-label="${label}" title="${label}"></button><span role="status"></span></span>`;
}
