import type { MiddlewareHandler } from 'astro';
import { replaceHeadingContent } from './compat/page-title.js';

/** Shows the code in a page's title. Starlight takes only plain text, and an override would displace the host's. */
export const onRequest: MiddlewareHandler = async ({ locals }, next) => {
  const response = await next();
  const titleHtml = locals.ruleCatalogPage?.titleHtml;
  if (titleHtml === undefined) return response;
  response.headers.delete('content-length');
  return new Response(replaceHeadingContent(await response.text(), titleHtml), response);
};
