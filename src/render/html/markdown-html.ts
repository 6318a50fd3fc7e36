import {
  getHeadingDepth,
  getTextContent,
  hasTag,
  isBlock,
  listElements,
  type MarkdownElement,
  type MarkdownNode,
} from '../../support/markdown/nodes.js';
import { escapeTerminalText } from '../../support/text/terminal.js';
import { renderCodeBlock } from '../code/listing.js';
import type { LinkResolver } from '../links.js';
import { getAsideLabel } from '../model/model-context.js';
import type { Site } from '../site.js';
import { Html, type HtmlContent, html, removeCodeDelimiters, renderCodeSpans } from './html.js';

export interface MarkdownHtmlOptions extends LinkResolver {
  site: Pick<Site, 'highlighter' | 'labels'>;
  /** Makes the ids of footnotes and tabs unique among the texts of one page. */
  idPrefix?: string;
  /** Overrides the markup of a code block. */
  renderCode?: (block: MarkdownElement) => HtmlContent;
}

const voidTags = new Set(['br', 'hr', 'wbr']);
/** The number of characters that fit across a phone. A table that needs more is stacked there. */
const maxNarrowTableWidth = 38;

/** Renders a parsed Markdown tree. All text and attribute values are escaped here. */
export function renderMarkdownNodes(
  nodes: readonly MarkdownNode[],
  options: MarkdownHtmlOptions,
  isInLink = false,
): Html {
  return html`${nodes.map((node) => (typeof node === 'string' ? escapeTerminalText(node) : renderElement(node, options, isInLink)))}`;
}

/** Renders a code block with an optional caption: its title, and a `label` such as "Not run". */
export function renderCodeFigure(
  { attributes, children }: MarkdownElement,
  { highlighter }: MarkdownHtmlOptions['site'],
  label?: Html,
): Html {
  const { language = '', title } = attributes;
  const code = renderCodeBlock(children.join(''), { highlighter, language });
  if (!title && !label) return code;
  return html`<figure class="rc-figure not-content"><figcaption>${title && html`<code>${title}</code>`}${label}</figcaption>${code}</figure>`;
}

function renderElement(element: MarkdownElement, options: MarkdownHtmlOptions, isInLink: boolean): HtmlContent {
  const { tag, attributes, children } = element;
  const { site, idPrefix = '' } = options;
  const renderChildren = () => renderMarkdownNodes(children, options, isInLink || tag === 'a');
  const footnoteId = `${idPrefix}fn-${attributes.number}`;
  switch (tag) {
    case 'a': {
      const href = isInLink ? undefined : options.resolveLink(attributes.href ?? '');
      return href === undefined
        ? renderChildren()
        : html`<a${renderAttributes({ ...attributes, href })}>${renderChildren()}</a>`;
    }
    case 'code': {
      const href = !isInLink && options.resolveCode(getTextContent(children));
      const code = html`<code>${renderChildren()}</code>`;
      return href ? html`<a href="${href}">${code}</a>` : code;
    }
    case 'img':
      return renderImage(element, options, isInLink);
    case 'code-block':
      return options.renderCode?.(element) || renderCodeFigure(element, site);
    case 'aside':
      return renderAside(element, options);
    case 'tabs':
      return renderTabs(element, options);
    case 'tab':
      return html`<p><strong>${renderCodeSpans(attributes.label ?? '')}</strong></p>${renderChildren()}`;
    case 'table':
      return renderTable(element, options);
    case 'th': {
      // Markdown requires a header cell above a column of row labels. An empty one names nothing for a screen reader.
      const cellTag = children.length > 0 ? 'th' : 'td';
      return html`<${cellTag}${renderAttributes(attributes)}>${renderChildren()}</${cellTag}>`;
    }
    case 'claim':
    case 'emoji':
      return renderChildren();
    case 'anchor':
      return html`<span id="${attributes.id}"></span>`;
    case 'checkbox': {
      const isChecked = 'checked' in attributes;
      const label = site.labels.format(isChecked ? 'markdown.taskDone' : 'markdown.taskOpen');
      return html`<input type="checkbox" disabled${isChecked && ' checked'} aria-label="${label}">`;
    }
    case 'footnote-reference':
      return html`<sup><a href="#${footnoteId}" id="${footnoteId}-ref-${attributes.occurrence}" role="doc-noteref">${attributes.number}</a></sup>`;
    case 'footnote': {
      const label = site.labels.format('markdown.footnoteBackLink', { number: attributes.number ?? '' });
      return html`<li id="${footnoteId}">${renderChildren()} <a href="#${footnoteId}-ref-1" aria-label="${label}">↩︎</a></li>`;
    }
    case 'footnotes':
      return html`<div class="rc-footnotes" role="group" aria-label="${site.labels.format('markdown.footnotes')}"><ol>${renderChildren()}</ol></div>`;
    default: {
      const startTag = html`<${tag}${renderAttributes(attributes)}>`;
      if (voidTags.has(tag)) return startTag;
      const isAnchored =
        getHeadingDepth(element) > 0 && attributes.id && !listElements(children).some(({ tag }) => tag === 'a');
      const content = isAnchored
        ? html`<a class="rc-anchor" href="#${attributes.id}">${renderMarkdownNodes(children, options, true)}</a>`
        : renderChildren();
      return html`${startTag}${content}</${tag}>${isBlock(element) && '\n'}`;
    }
  }
}

/** Only an image that the snapshot stores is loaded. A remote one becomes a link, so that it cannot track readers. */
function renderImage({ attributes }: MarkdownElement, options: MarkdownHtmlOptions, isInLink: boolean): HtmlContent {
  const { src: writtenSrc = '', alt = '' } = attributes;
  const src = options.resolveImage(writtenSrc);
  if (src) return html`<img${renderAttributes({ ...attributes, src, alt })} loading="lazy">`;
  const label = alt || options.site.labels.format('markdown.image');
  const href = !isInLink && options.resolveLink(writtenSrc);
  return href ? html`<a href="${href}">${label}</a>` : label;
}

function renderAside({ attributes, children }: MarkdownElement, options: MarkdownHtmlOptions): Html {
  const [first, ...rest] = children;
  const hasTitle = hasTag(first, 'aside-title');
  const title = hasTitle ? renderMarkdownNodes(first.children, options) : getAsideLabel(options.site, attributes);
  return html`<div class="starlight-aside starlight-aside--${attributes.variant}" role="note"><p class="starlight-aside__title">${title}</p>
    <div class="starlight-aside__content">${renderMarkdownNodes(hasTitle ? rest : children, options)}</div></div>`;
}

/** `browser/tabs.ts` switches the panels. Without scripts, all panels are visible under their labels. */
function renderTabs({ children }: MarkdownElement, options: MarkdownHtmlOptions): Html {
  const tabs = children.filter((child) => hasTag(child, 'tab'));
  const getId = ({ line }: MarkdownElement, index: number) => `${options.idPrefix ?? ''}tab-${line}-${index}`;
  const buttons = tabs.map((tab, index) => {
    const state = html`aria-selected="${String(index === 0)}" tabindex="${index === 0 ? 0 : -1}"`;
    return html`<button type="button" role="tab" id="${getId(tab, index)}" aria-controls="${getId(tab, index)}-panel" ${state}>${renderCodeSpans(tab.attributes.label || String(index + 1))}</button>`;
  });
  const panels = tabs.map(
    (tab, index) =>
      html`<div role="tabpanel" id="${getId(tab, index)}-panel" aria-labelledby="${getId(tab, index)}" data-label="${removeCodeDelimiters(tab.attributes.label ?? '')}"${
        index > 0 && ' data-inactive'
      }>${renderMarkdownNodes(tab.children, options)}</div>`,
  );
  return html`${tabs.length > 0 && html`<div class="rc-tabs"><div role="tablist" class="not-content">${buttons}</div>${panels}</div>`}`;
}

function renderTable({ children }: MarkdownElement, options: MarkdownHtmlOptions): Html {
  const rows = listElements(children)
    .filter(({ tag }) => tag === 'tr')
    .map((row) => row.children.filter((cell) => typeof cell === 'object'));
  const [header = []] = rows;
  const columnWidths = header.map(() => 0);
  for (const cells of rows) {
    for (const [index, cell] of cells.entries()) {
      const words = getTextContent(cell.children).split(' ');
      columnWidths[index] = words.reduce((width, { length }) => Math.max(width, length + 3), columnWidths[index] ?? 0);
    }
  }
  const isStacked =
    header.every(({ tag }) => tag === 'th') &&
    columnWidths.reduce((sum, width) => sum + width, 0) > maxNarrowTableWidth;
  const labels = header.map((cell) => getTextContent(cell.children));
  for (const cells of isStacked ? rows.slice(1) : []) {
    for (const [index, cell] of cells.entries()) cell.attributes['data-label'] = labels[index] ?? '';
  }
  return html`<table tabindex="0"${isStacked && html` class="rc-stacked"`}>${renderMarkdownNodes(children, options)}</table>`;
}

function renderAttributes(attributes: Readonly<Record<string, string>>): Html {
  return new Html(
    Object.entries(attributes).reduce((markup, [name, value]) => markup + html` ${name}="${value}"`.markup, ''),
  );
}
