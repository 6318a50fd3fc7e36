import type { AstroConfig } from 'astro';
import type { Highlighter } from '../render/code/highlighter.js';
import { escapeHtml } from '../render/html/html.js';
import { createPageData } from '../render/html/page-data.js';
import { createRedirect } from '../render/html/pages/redirects.js';
import { createSidebar, type SidebarGroup } from '../render/html/sidebar.js';
import { createSiteLabels } from '../render/labels/site-labels.js';
import type { FileRoute, PageRoute } from '../render/route.js';
import { createSite, resolveSiteLocation, type Site } from '../render/site.js';
import { createRoutes } from '../render/site-map.js';
import type { StoredPage } from '../standalone/page-data-store.js';
import { applySiteSettings, type CatalogContents, createStandaloneRoutes } from '../standalone/standalone-site.js';
import { getLocales, type SiteLocale } from './compat/locales.js';
import type { HostSite, MountedCatalog } from './plugin-options.js';

/** What one catalog adds to an Astro site, by path relative to Astro's base. */
export interface RouteTable {
  /** In the default locale. */
  site: Site;
  pages: Map<string, () => StoredPage>;
  files: Map<string, FileRoute>;
  /** The catalog's sidebar groups on pages that are not its own, by locale directory. */
  sidebars: Record<string, SidebarGroup[]>;
}

type TableCatalog = Pick<MountedCatalog, 'index' | 'prefix' | 'components' | 'editBaseUrl'> & {
  host: Omit<HostSite, 'projectRoot'>;
};

const defaultCatalog: TableCatalog = {
  index: 0,
  prefix: '',
  components: {},
  host: { isStandalone: false, getDictionary: () => ({}) },
};

/** Each page exists in every locale, like a Starlight page without a translation. Each file exists once. */
export async function createRouteTable(
  contents: CatalogContents,
  config: Pick<AstroConfig, 'site' | 'base' | 'i18n'>,
  highlighter: Highlighter,
  { index: catalogIndex, prefix, components, editBaseUrl, host }: TableCatalog = defaultCatalog,
): Promise<RouteTable> {
  const [defaultLocale, ...otherLocales] = getLocales(config);
  const { origin, base: astroBase } = resolveSiteLocation(config);
  const fileBase = `${astroBase}${prefix}`;
  const baseSite = await createSite(contents, { origin, base: fileBase, fileBase, rootBase: astroBase }, highlighter);
  const localize = (locale: SiteLocale): Site => ({
    ...baseSite,
    locale,
    editBaseUrl: contents.editUrl ?? editBaseUrl,
    base: `${astroBase}${locale.directory && `${locale.directory}/`}${prefix}`,
    labels: createSiteLabels(locale.language, {
      ...host.getDictionary(defaultLocale.language),
      ...host.getDictionary(locale.language),
    }),
  });

  const defaultSite = host.isStandalone ? await applySiteSettings(baseSite, contents) : localize(defaultLocale);
  const table: RouteTable = { site: defaultSite, pages: new Map(), files: new Map(), sidebars: {} };
  const addFile = (file: FileRoute) => table.files.set(`${prefix}${file.path}`, file);
  for (const site of [defaultSite, ...otherLocales.map(localize)]) {
    table.sidebars[site.locale?.directory ?? ''] = createSidebar(site);
    for (const route of [...createRoutes(site), ...(host.isStandalone ? createStandaloneRoutes(site, contents) : [])]) {
      if (route.kind === 'file') {
        if (site === defaultSite) addFile(route);
        continue;
      }
      const path = `${site.base.slice(astroBase.length)}${route.path}`;
      table.pages.set(path, () => ({ ...renderPage(site, route, components), path, catalogIndex }));
      // The URLs in manifests have no locale directory.
      if (site === defaultSite && defaultLocale.directory) {
        addFile(createRedirect(site, route.path, `${site.base}${route.path}`));
      }
    }
  }
  return table;
}

function renderPage(
  site: Site,
  route: PageRoute,
  components: MountedCatalog['components'],
): Omit<StoredPage, 'path' | 'catalogIndex'> {
  if (Object.keys(components).length === 0 || !route.rule || !route.parts) return createPageData(site, route);
  const parts = route
    .parts()
    .flatMap(({ name, html }) => (components[name] === false ? [] : { name, markup: html.markup }));
  const headings = route.headings.filter(({ slug }) =>
    parts.some(({ markup }) => markup.includes(` id="${escapeHtml(slug)}"`)),
  );
  const props = { rule: route.rule.record, snapshot: route.snapshot.name };
  return { ...createPageData(site, route, ''), headings, ruleParts: { props, parts } };
}
