import type { SearchHandler } from '../browser/search/search-dialog.js';
import { fixSearchLabels, isSearchInput } from '../browser/search/search-labels.js';
import type { SiteLocation } from '../render/site.js';

/**
 * The only script on every page. Other code loads when the reader searches or opens the 404 page. `prefixes` has the
 * `prefix` option of each catalog.
 */
export function startPage(astroBase: string, prefixes: readonly string[]): void {
  fixSearchLabels();
  const getLocation = (prefix: string): SiteLocation => {
    const base = astroBase.replace(/\/?$/, '/');
    const locale = readMeta('rule-catalog-locale');
    return { fileBase: `${base}${prefix}`, base: `${base}${locale ? `${locale}/` : ''}${prefix}` };
  };

  let searchHandler: Promise<SearchHandler> | undefined;
  // A listener on the document needs no override of Starlight's dialog.
  document.addEventListener('input', async ({ target }) => {
    if (!isSearchInput(target)) return;
    searchHandler ??= import('../browser/search/search-dialog.js').then(({ createSearchHandler }) =>
      createSearchHandler(() => prefixes.map(getLocation)),
    );
    await (await searchHandler)(target);
  });

  if (readMeta('rule-catalog-not-found')) {
    const [prefix = prefixes[0] ?? ''] = prefixes
      .filter((candidate) => location.pathname.includes(`/${candidate}`))
      .toSorted((a, b) => b.length - a.length);
    void import('../browser/search/not-found.js').then(({ suggestRule }) => suggestRule(getLocation(prefix)));
  }
}

/** Returns the content of a `<meta>` element that `route-middleware.ts` added. */
function readMeta(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="${name}"]`)?.content;
}
