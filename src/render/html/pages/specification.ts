import { type SpecificationDocument, textOf } from '../../../snapshot/snapshot.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { splitTitle } from '../../../support/markdown/title.js';
import type { PageRoute } from '../../route.js';
import { getPageUrl } from '../../site.js';
import { extractHeadings, renderDescription, toPlainText } from '../description.js';
import type { RenderContext } from '../elements.js';
import { Html, html } from '../html.js';
import { sliceAround } from '../sidebar.js';
import { renderVersionHeader } from '../versions.js';
import { renderCoverageNote } from './requirement.js';

/** The page of a local specification document. Each requirement links to the rules that check it. */
export function createSpecificationPage(
  context: RenderContext,
  document: SpecificationDocument,
  index: number,
): PageRoute {
  const { site, snapshotView } = context;
  const { file, title, page } = document;
  const { body } = splitTitle(textOf(snapshotView.snapshot, document));
  const options = { topHeading: 2, isSpecification: true };
  const canonicalDocument = site.lookupOrder.map((other) => other.findDocument(file)).find(Boolean) ?? document;
  const nearbyDocuments = sliceAround(snapshotView.snapshot.documents, index);
  return {
    kind: 'page',
    path: buildUrl({ kind: 'page', page }),
    title,
    description: toPlainText(body.slice(0, 1000), 200) || title,
    snapshot: snapshotView.snapshot,
    headings: extractHeadings(body, options),
    nearby:
      nearbyDocuments.length > 1
        ? {
            label: site.labels.format('coverage.specification'),
            links: nearbyDocuments.map((other) => ({ label: other.title, href: getPageUrl(site, other) })),
          }
        : undefined,
    canonical: buildUrl({ kind: 'page', page: canonicalDocument.page }),
    markdownPath: buildUrl({ kind: 'markdown', page }),
    searchText: canonicalDocument === document ? () => toPlainText(body) : undefined,
    body() {
      const header = renderVersionHeader(context, (other) => {
        const counterpart = other.findDocument(file);
        return counterpart && getPageUrl(site, counterpart);
      });
      return html`${header}${insertCoverageNotes(context, document, renderDescription(context, body, { document: file }, options))}`;
    },
  };
}

/** Inserts a coverage note at the end of the paragraph, list item, cell or heading that contains each anchor. */
function insertCoverageNotes(
  context: RenderContext,
  { file, requirements }: SpecificationDocument,
  { markup }: Html,
): Html {
  const remainingAnchors = new Set(requirements);
  const renderNote = (anchor: string, tag: string) =>
    html`<${tag} class="rc-requirement not-content" data-pagefind-ignore><a class="rc-quiet" href="#${anchor}">${anchor}</a>
      ${renderCoverageNote(context, { file, anchor })}</${tag}>`.markup;
  let pendingAnchors: string[] = [];
  // An anchor that is alone in a paragraph belongs to the next block.
  const anchorOrEnd = /(?:<p>)?<span id="([^"]+)"><\/span>(?:<\/p>)?|<\/(?:p|li|td|th|h\d)>/g;
  const annotated = markup.replace(anchorOrEnd, (match, anchor?: string) => {
    if (anchor !== undefined && remainingAnchors.delete(anchor)) pendingAnchors.push(anchor);
    if (anchor !== undefined && (match.startsWith('<p>') || !match.endsWith('</p>'))) return match;
    const isHeading = /<\/h\d>$/.test(match);
    const notes = pendingAnchors.map((each) => renderNote(each, isHeading ? 'p' : 'span')).join('');
    pendingAnchors = [];
    return isHeading ? `${match}${notes}` : match.replace(/<\/\w+>$/, (end) => `${notes}${end}`);
  });
  // An anchor in the title line, or at the end of the document, has no enclosing block.
  const inTitle = [...remainingAnchors].map(
    (anchor) => `${html`<span id="${anchor}"></span>`.markup}${renderNote(anchor, 'p')}`,
  );
  return new Html([...inTitle, annotated, ...pendingAnchors.map((anchor) => renderNote(anchor, 'p'))].join(''));
}
