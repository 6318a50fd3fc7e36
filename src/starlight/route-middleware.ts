import { settings } from 'virtual:rule-catalog/settings';
import { defineRouteMiddleware, type StarlightRouteData } from '@astrojs/starlight/route-data';
import type { SidebarGroup, SidebarLink } from '../render/html/sidebar.js';
import { siteWideLabels } from '../render/labels/browsing.js';
import { createSiteLabels } from '../render/labels/site-labels.js';
import { escapeDocumentTitle } from './compat/page-title.js';

type StarlightGroup = Extract<StarlightRouteData['sidebar'][number], { type: 'group' }>;
type StarlightLink = Extract<StarlightRouteData['sidebar'][number], { type: 'link' }>;

/** Appends the catalogs' groups to the sidebar. A `sidebar` prop would replace the host site's groups. */
export const onRequest = defineRouteMiddleware(({ locals: { starlightRoute: route, ruleCatalogPage: page, t } }) => {
  const groupsByCatalog = settings.sidebars.map((sidebars) => sidebars[route.locale ?? ''] ?? []);
  if (page) groupsByCatalog[page.catalogIndex] = page.sidebar;
  route.sidebar = [...route.sidebar, ...groupsByCatalog.flat().map(toStarlightGroup)];

  if (page) {
    const [prev, next] = [page.previousLink, page.nextLink].map((link) => link && toStarlightLink(link));
    route.pagination = { prev, next };
  }
  if (page || settings.isStandalone) escapeDocumentTitle(route);

  const translations = createSiteLabels(route.lang, t.all()).serialize(siteWideLabels);
  // The page's scripts read these.
  const addMeta = (name: string, content: string) => route.head.push({ tag: 'meta', attrs: { name, content } });
  if (route.locale) addMeta('rule-catalog-locale', route.locale);
  if (translations !== '{}' && translations !== JSON.stringify(siteWideLabels))
    addMeta('rule-catalog-labels', translations);
  if (route.id === '404') addMeta('rule-catalog-not-found', 'true');
});

function toStarlightGroup({ label, links, isNearby }: SidebarGroup): StarlightGroup {
  // Starlight would write a `class` attribute twice.
  const attrs = isNearby ? { 'data-rc-nearby': 'true' } : {};
  const entries = links.map((link) => ({ ...toStarlightLink(link), attrs }));
  return { type: 'group', label, entries, collapsed: false, badge: undefined };
}

function toStarlightLink({ label, href, isCurrent }: SidebarLink): StarlightLink {
  return { type: 'link', label, href, isCurrent, badge: undefined, attrs: {} };
}
