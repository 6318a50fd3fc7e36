import type { Heading, PageRoute } from '../route.js';
import type { Site } from '../site.js';
import { createSidebar, type SidebarGroup, type SidebarLink } from './sidebar.js';

/** The JSON-serializable data that Starlight receives for one page. Only `titleHtml` and `body` are HTML. */
export interface PageData {
  title: string;
  titleHtml?: string;
  description: string;
  headings: Heading[];
  sidebar: SidebarGroup[];
  previousLink?: SidebarLink;
  nextLink?: SidebarLink;
  canonical: string;
  markdownUrl?: string;
  widget?: PageRoute['widget'];
  heroLinks?: PageRoute['heroLinks'];
  isGuide?: boolean;
  editUrl?: string;
  searchable: boolean;
  /** The language of the content, if the page is a fallback for a missing translation. */
  fallbackLanguage?: string;
  body: string;
}

export function createPageData(site: Site, route: PageRoute, body: string = route.body().markup): PageData {
  const sidebar = createSidebar(site, route);
  // The first group is the catalog's overview, and the guides follow it.
  const sequence = (route.isGuide ? sidebar.slice(1) : sidebar.filter(({ isNearby }) => isNearby)).flatMap(
    ({ links }) => links,
  );
  const currentIndex = sequence.findIndex(({ isCurrent }) => isCurrent);
  return {
    title: route.title,
    titleHtml: route.titleHtml?.markup,
    description: route.description,
    headings: route.headings,
    sidebar,
    previousLink: sequence[currentIndex - 1],
    nextLink: sequence[currentIndex + 1],
    canonical: `${site.origin ?? ''}${site.base}${route.canonical ?? route.path}`,
    markdownUrl: route.markdownPath && `${site.fileBase}${route.markdownPath}`,
    widget: route.widget,
    heroLinks: route.heroLinks,
    isGuide: route.isGuide,
    editUrl: buildEditUrl(site, route),
    searchable: route.searchText !== undefined,
    fallbackLanguage: site.locale?.fallbackLanguage,
    body,
  };
}

function buildEditUrl({ editBaseUrl }: Site, { sourceFile }: PageRoute): string | undefined {
  if (editBaseUrl === undefined || sourceFile === undefined) return undefined;
  return new URL(sourceFile.split('/').map(encodeURIComponent).join('/'), editBaseUrl.replace(/\/?$/, '/')).href;
}
