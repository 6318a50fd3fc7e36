import { buildUrl } from '../src/snapshot/urls.js';

/**
 * Rewrites the manual's links to repository files. A link leads to the file's page on the site, or becomes plain text.
 */
export function rewriteManualLinks(markdown: string, base: string): string {
  return markdown.replace(/\[([^\]]+)\]\((?!https?:|#)([\w./#-]+)\)/g, (_, words: string, link: string) => {
    const page = resolvePageUrl(link, base);
    return page ? `[${words}](${page})` : words;
  });
}

/** Root-relative, since a relative link breaks on a host that serves a page without its trailing slash. */
function resolvePageUrl(link: string, base: string): string | undefined {
  const [, page, anchor = ''] = /^([\w.-]+)\.md(#.*)?$/.exec(link) ?? [];
  if (page) return `${base}docs/${page}/${anchor}`;
  const [, id] = /^\.\.\/rules\/[\w-]+\/(.+)\.yaml$/.exec(link) ?? [];
  return id && buildUrl({ kind: 'latest', id }, base);
}
