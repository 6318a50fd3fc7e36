import type { StarlightRouteData } from '@astrojs/starlight/route-data';
import { escapeHtml } from '../../render/html/html.js';

/** Assumes that Starlight writes the content of `<title>` as raw HTML. */
export function escapeDocumentTitle({ head }: StarlightRouteData): void {
  const title = head.find(({ tag }) => tag === 'title');
  if (title?.content) title.content = escapeHtml(title.content);
}

/** Assumes that Starlight's heading is an `h1` with the id `_top` and only text. Any other is left unchanged. */
export function replaceHeadingContent(markup: string, content: string): string {
  return markup.replace(/(<h1 id="_top"[^>]*>)[^<]*(?=<\/h1>)/, (_, startTag) => `${startTag}${content}`);
}
