import { getTextContent, type MarkdownNode } from '../../support/markdown/nodes.js';
import { type OutlineOptions, outlineMarkdown } from '../../support/markdown/outline.js';
import { parseMarkdown } from '../../support/markdown/tree.js';
import { createLinkResolver, type MarkdownOrigin } from '../links.js';
import type { Heading } from '../route.js';
import type { RenderContext } from './elements.js';
import type { Html } from './html.js';
import { renderMarkdownNodes } from './markdown-html.js';

/** Renders Markdown from a snapshot, with highlighted code and resolved links. */
export function renderDescription(
  context: RenderContext,
  markdown: string,
  origin: MarkdownOrigin,
  options?: OutlineOptions & { idPrefix?: string },
): Html {
  const { blocks } = outlineMarkdown(markdown, { topHeading: 3, ...options });
  const resolver = createLinkResolver(context, origin);
  return renderMarkdownNodes(blocks, { ...resolver, site: context.site, idPrefix: options?.idPrefix });
}

/** Returns the headings that {@link renderDescription} renders with the same `options`. */
export function extractHeadings(markdown: string, options: OutlineOptions): Heading[] {
  return outlineMarkdown(markdown, options).headings;
}

/** Returns the text of Markdown on one line, without its code blocks. Text beyond `maxLength` is cut at a word. */
export function toPlainText(markdown: string | readonly MarkdownNode[], maxLength = Number.POSITIVE_INFINITY): string {
  const text =
    typeof markdown === 'string'
      ? toPlainText(parseMarkdown(markdown.replace(/\{#[\w.:-]+\}/g, '')))
      : getTextContent(markdown, ['code-block']);
  return text.length > maxLength ? `${text.slice(0, maxLength).replace(/\s\S*$|[\ud800-\udbff]$/, '')}…` : text;
}
