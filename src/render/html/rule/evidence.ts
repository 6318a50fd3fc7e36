import type { Citation, EvidenceLink } from '../../../snapshot/snapshot.js';
import { getEvidenceUrl, type RenderContext, renderOptionalLink, renderScrollableTable } from '../elements.js';
import { type Html, type HtmlContent, html, renderCodeSpans } from '../html.js';
import { createEvidenceGrid, type EvidenceGrid, formatCitedLines } from './evidence-grid.js';

type LinkRenderer = (link: EvidenceLink, label: HtmlContent) => Html;

export function renderCitations(context: RenderContext, citations: readonly Citation[]): Html {
  const items = citations.map((citation) => html`<li>${renderCitation(context, citation)}</li>`);
  return html`<ul class="rc-citations not-content">${items}</ul>`;
}

function renderCitation(context: RenderContext, { reference, links }: Citation): Html {
  const statuses = new Set(links.map(({ status }) => status));
  // Links that all have the same status share one label.
  const [sharedStatus] = statuses.size === 1 ? statuses : [];
  const renderLink: LinkRenderer = (link, label) =>
    html`${renderOptionalLink(getEvidenceUrl(context, link), label)}${!sharedStatus && html` ${renderStatus(context, link.status)}`}`;
  const grid = createEvidenceGrid(links, context.snapshotView.snapshot.dimensions);
  const items = (grid?.rest ?? links).map((link) => html`<li>${renderLink(link, link.label)}</li>`);
  return html`<p>${renderCodeSpans(reference)} ${sharedStatus && renderStatus(context, sharedStatus)}</p>
    ${grid && renderGrid(context, reference, grid, renderLink)}${items.length > 0 && html`<ul class="rc-links">${items}</ul>`}`;
}

function renderGrid(
  { site: { labels } }: RenderContext,
  reference: string,
  { columns, rows }: EvidenceGrid,
  renderLink: LinkRenderer,
): Html {
  const renderCell = (links: EvidenceLink[], index: number) => {
    const items = links.map((link) => {
      const lines = formatCitedLines(link);
      return html`<span>${renderLink(link, lines ? `L${lines}` : labels.format('evidence.read'))}</span>`;
    });
    return html`<td data-label="${columns[index]}">${links.length > 0 ? items : '–'}</td>`;
  };
  const head = [labels.format('evidence.citedColumn'), ...columns].map((name) => html`<th scope="col">${name}</th>`);
  const body = rows.map(({ name, cells }) => html`<tr><th scope="row">${name}</th>${cells.map(renderCell)}</tr>`);
  return renderScrollableTable(reference, html`<thead><tr>${head}</tr></thead><tbody>${body}</tbody>`, 'rc-stacked');
}

function renderStatus({ site: { labels } }: RenderContext, status: EvidenceLink['status']): Html {
  return html`<span class="rc-evidence rc-${status}" title="${labels.format(`evidence.${status}.hint`)}">${labels.format(`evidence.${status}`)}</span>`;
}
