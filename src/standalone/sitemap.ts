import { html } from '../render/html/html.js';
import type { FileRoute, PageRoute } from '../render/route.js';
import type { Site } from '../render/site.js';

/** The sitemap protocol allows 50,000. */
const maxUrlsPerFile = 45_000;
const namespace = 'http://www.sitemaps.org/schemas/sitemap/0.9';
const declaration = '<?xml version="1.0" encoding="UTF-8"?>';

/** Lists the canonical URLs of `pages`, under the index that Starlight links to. Empty if the origin is unknown. */
export function createSitemapFiles({ origin, base }: Site, pages: readonly PageRoute[]): FileRoute[] {
  if (!origin) return [];
  const paths = [...new Set(pages.map(({ path, canonical = path }) => canonical))].sort();
  const createFile = (path: string, list: string, item: string, itemPaths: readonly string[]): FileRoute => ({
    kind: 'file',
    path,
    content() {
      const items = itemPaths.map((itemPath) => html`<${item}><loc>${origin}${base}${itemPath}</loc></${item}>`);
      return declaration + html`<${list} xmlns="${namespace}">${items}</${list}>`.markup;
    },
  });
  const files = Array.from({ length: Math.ceil(paths.length / maxUrlsPerFile) }, (_, index) =>
    createFile(
      `sitemap-${index}.xml`,
      'urlset',
      'url',
      paths.slice(index * maxUrlsPerFile, (index + 1) * maxUrlsPerFile),
    ),
  );
  return [
    ...files,
    createFile(
      'sitemap-index.xml',
      'sitemapindex',
      'sitemap',
      files.map(({ path }) => path),
    ),
  ];
}
