import { buildUrl, type UrlTarget } from '../../snapshot/urls.js';
import type { LinkGroup, PageRoute } from '../route.js';
import type { Site } from '../site.js';
import type { SnapshotView } from '../snapshot-view.js';
import { removeCodeDelimiters } from './html.js';

export interface SidebarGroup {
  label: string;
  /** Whether it lists the pages around this one, which gives the page its links to the previous and the next. */
  isNearby: boolean;
  links: SidebarLink[];
}

export interface SidebarLink {
  label: string;
  href: string;
  isCurrent: boolean;
}

const maxNearbyCount = 13;

/** The catalog's part of the sidebar, on one of its pages or on any other. Its size does not follow the catalog's. */
export function createSidebar(site: Site, route?: PageRoute): SidebarGroup[] {
  const snapshotView =
    site.snapshotViews.find(({ snapshot }) => snapshot === route?.snapshot) ?? site.defaultSnapshotView;
  const currentUrls = [route?.path, route?.canonical].flatMap((path) =>
    path === undefined ? [] : `${site.base}${path}`,
  );
  const markCurrentLink = ({ label, links }: LinkGroup, isNearby: boolean): SidebarGroup => ({
    label,
    isNearby,
    links: links.map(({ label, href }) => ({ label, href, isCurrent: currentUrls.includes(href) })),
  });
  return [
    markCurrentLink(createOverviewGroup(site, snapshotView), false),
    ...createGuideGroups(site).map((group) => markCurrentLink(group, false)),
    ...(route?.nearby ? [markCurrentLink(route.nearby, true)] : []),
  ];
}

/** The items around one of a long list. */
export function sliceAround<Item>(items: readonly Item[], position: number): Item[] {
  const first = Math.max(0, Math.min(position - Math.floor(maxNearbyCount / 2), items.length - maxNearbyCount));
  return items.slice(first, first + maxNearbyCount);
}

function createOverviewGroup(site: Site, snapshotView: SnapshotView): LinkGroup {
  const { name: snapshot, documents, title } = snapshotView.snapshot;
  const [document] = documents;
  const hasPublished = site.snapshotViews.length > 1;
  const targets: [string, UrlTarget | false | undefined][] = [
    [
      site.labels.format('sidebar.allRules'),
      snapshotView === site.defaultSnapshotView ? { kind: 'default-index' } : { kind: 'index', snapshot },
    ],
    [site.labels.format('sidebar.playground'), site.hasPlayground && { kind: 'playground' }],
    [
      document && documents.length === 1 ? document.title : site.labels.format('sidebar.specification'),
      document && { kind: 'page', page: document.page },
    ],
    [site.labels.format('sidebar.coverage'), snapshotView.hasRequirements && { kind: 'coverage', snapshot }],
    [site.labels.format('sidebar.changes'), hasPublished && { kind: 'changes', snapshot }],
    [site.labels.format('sidebar.catalogs'), hasPublished && { kind: 'catalogs' }],
  ];
  return {
    label: title,
    links: targets.flatMap(([label, target]) => (target ? { label, href: buildUrl(target, site.base) } : [])),
  };
}

/** One group for each directory of guides, named after it. */
function createGuideGroups(site: Site): LinkGroup[] {
  const guides = site.guides?.filter(({ page }) => page !== '') ?? [];
  return Array.from(
    Map.groupBy(guides, ({ group }) => group),
    ([group, members]) => ({
      label: group || site.labels.format('sidebar.guides'),
      links: members.map(({ label, page }) => ({
        label: removeCodeDelimiters(label),
        href: buildUrl({ kind: 'page', page }, site.base),
      })),
    }),
  );
}
