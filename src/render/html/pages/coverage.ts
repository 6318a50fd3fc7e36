import { textOf } from '../../../snapshot/snapshot.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { getTextContent, hasTag, type MarkdownNode } from '../../../support/markdown/nodes.js';
import { extractRequirementTexts } from '../../coverage/requirement-text.js';
import {
  type DocumentRequirements,
  groupBySpecification,
  type SpecificationCoverage,
} from '../../coverage/specifications.js';
import type { PageRoute } from '../../route.js';
import type { SnapshotView } from '../../snapshot-view.js';
import {
  getEvidenceUrl,
  getSectionHeadings,
  type RenderContext,
  renderOptionalLink,
  renderSections,
} from '../elements.js';
import { type Html, type HtmlContent, html } from '../html.js';
import { renderVersionHeader } from '../versions.js';
import { coverageStatuses, getCoverageStatus, renderCoverageNote } from './requirement.js';

/** Lists the requirements of each specification, with the rules that check them. */
export function createCoveragePage(context: RenderContext): PageRoute {
  const { site, snapshotView } = context;
  const { snapshot } = snapshotView;
  const specifications = groupBySpecification(snapshot);
  const localCount = specifications.filter(({ isLocal }) => isLocal).length;
  const sections = specifications.map((specification, index) => ({
    specification,
    slug:
      index < localCount ? `document-${index + 1}` : index === localCount ? 'cited' : `cited-${index - localCount + 1}`,
    text: specification.name,
    content: () => specification.documents.map((document) => renderDocument(context, specification, document)),
  }));
  const getCoverageUrl = (other: SnapshotView) =>
    other.hasRequirements ? buildUrl({ kind: 'coverage', snapshot: other.name }, site.base) : undefined;
  return {
    kind: 'page',
    path: buildUrl({ kind: 'coverage', snapshot: snapshot.name }),
    title: site.labels.format('coverage.title'),
    description: site.labels.format('coverage.description'),
    snapshot,
    headings: getSectionHeadings(sections),
    body: () => html`${renderVersionHeader(context, getCoverageUrl)}
      ${sections.map(({ specification, slug }) => renderFigures(context, specification, slug))}
      <rule-coverage>${renderFilter(context)}${sections.map((section) => html`<section>${renderSections([section])}</section>`)}
      <p class="rc-no-requirement" hidden>${site.labels.format('coverage.noMatch')}</p></rule-coverage>`,
  };
}

function renderFigures(
  { site: { labels }, snapshotView }: RenderContext,
  specification: SpecificationCoverage,
  slug: string,
): Html {
  const { name, isLocal, documents } = specification;
  const requirements = documents.flatMap((document) => document.requirements);
  const byStatus = Map.groupBy(requirements, (requirement) => getCoverageStatus(snapshotView, requirement));
  // A requirement of a remote specification is known only if it is checked or unchecked.
  const figures = coverageStatuses
    .filter((status) => isLocal || status !== 'uncovered')
    .map((status) => {
      const count = byStatus.get(status)?.length ?? 0;
      const variant = status === 'checked' ? 'passes' : status === 'uncovered' && count > 0 ? 'error' : 'neutral';
      return html`<li class="rc-${variant}"><b>${count}</b> ${labels.format(`coverage.figure.${status}`)}</li>`;
    });
  const summary = labels.render(isLocal ? 'coverage.localTotal' : 'coverage.citedTotal', {
    specification: html`<a href="#${slug}">${name}</a>`,
    count: requirements.length,
  });
  return html`<p>${summary}</p><ul class="rc-figures not-content">${figures}</ul>`;
}

function renderFilter({ site: { labels } }: RenderContext): Html {
  const options = coverageStatuses.map(
    (status) =>
      html`<label><input type="checkbox" name="status" value="${status}"> ${labels.format(`coverage.status.${status}`)}</label>`,
  );
  const label = labels.format('coverage.filter');
  return html`<form class="rc-coverage-filter not-content" role="search" aria-label="${label}" autocomplete="off" data-pagefind-ignore>
    <input class="rc-search-input" type="search" name="q" aria-label="${label}" placeholder="${label}" autocapitalize="none" spellcheck="false">
    ${options}<output></output></form>`;
}

function renderDocument(
  context: RenderContext,
  { isLocal, documents }: SpecificationCoverage,
  { title, document, requirements }: DocumentRequirements,
): Html {
  const { site, snapshotView } = context;
  const texts = document && extractRequirementTexts(textOf(snapshotView.snapshot, document), document.requirements);
  const items = requirements.map((requirement) => {
    const { anchor = site.labels.format('coverage.wholeDocument') } = requirement;
    const text = texts?.get(anchor);
    return html`<li data-status="${getCoverageStatus(snapshotView, requirement)}">
      <p>${renderOptionalLink(getEvidenceUrl(context, requirement), anchor)}</p><p>${renderCoverageNote(context, requirement)}</p>
      ${text && html`<p class="rc-requirement-text">${text.map(renderInlineText)}</p>`}</li>`;
  });
  return html`<section>${(!isLocal || documents.length > 1) && html`<h3 class="rc-tier">${title}</h3>`}
    <ul class="rc-entries rc-columns not-content">${items}</ul></section>`;
}

/** Keeps code spans only. Links, anchors and footnotes belong to the specification's own page. */
function renderInlineText(node: MarkdownNode): HtmlContent {
  if (typeof node === 'string') return node;
  if (hasTag(node, 'code')) return html`<code>${getTextContent([node])}</code>`;
  return hasTag(node, 'br') ? ' ' : node.children.map(renderInlineText);
}
