import type { Guide } from '../snapshot/guide.js';
import { buildRuleHistories, type HistoryEntry } from '../snapshot/history.js';
import type { RepositorySource } from '../snapshot/manifest.js';
import type { PublishedHistory, PublishedSnapshot } from '../snapshot/published.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { buildUrl, type UrlTarget } from '../snapshot/urls.js';
import type { HostName } from '../support/hosts.js';
import type { Highlighter } from './code/highlighter.js';
import { collectLanguages } from './code/languages.js';
import { createSiteLabels, type SiteLabels } from './labels/site-labels.js';
import { RevisionPool } from './releases/revisions.js';
import { shareStructure } from './releases/structural-sharing.js';
import { SnapshotView } from './snapshot-view.js';

/** All that pages are made from. */
export interface Site extends SiteLocation {
  /** Lowest version first, with `next` last. */
  snapshotViews: SnapshotView[];
  /** The current stable snapshot, else the current draft, else `next`. */
  defaultSnapshotView: SnapshotView;
  /** Where to look for a rule: the default snapshot, the others from the newest, `next`, then withdrawn ones. */
  lookupOrder: SnapshotView[];
  history: Map<string, HistoryEntry[]>;
  published: PublishedHistory;
  hasPlayground: boolean;
  /** True if the validator runs only the rule that an example names. */
  playgroundSelectsRule?: boolean;
  playgroundWorker?: PlaygroundWorker;
  host?: HostName;
  /** Only a site with no Astro project has guides. */
  guides?: readonly Guide[];
  /** The URL that each page's `sourceFile` is appended to, for its edit link. */
  editBaseUrl?: string;
  highlighter: Highlighter;
  /** `createSite` sets English. A localized site replaces them. */
  labels: SiteLabels;
}

/** A worker script that is already bundled. Without one, the site's own bundler builds it from the validator module. */
export interface PlaygroundWorker {
  /** Relative to `fileBase`. */
  path: string;
  code: string;
  /** The ids of the rules that do not work in a browser. */
  unsupportedRules: ReadonlySet<string>;
}

export interface SiteLocation {
  /** Such as `https://example.com`, where it is known. */
  origin?: string;
  /** What the paths of pages follow: the base path and the locale, with a slash at each end. */
  base: string;
  /** What the paths of files follow. They are the same in every locale. */
  fileBase: string;
  /** Astro's base path, without a locale or a catalog's prefix. */
  rootBase?: string;
  locale?: Locale;
}

export interface Locale {
  /** Empty for the locale that is served from the site's root. */
  directory: string;
  /** The language of the default locale, on the pages of any other. */
  fallbackLanguage?: string;
}

export interface SiteContents {
  next: Snapshot;
  /** Where `next` is kept. */
  source?: RepositorySource;
  published: PublishedHistory;
  host?: HostName;
  hasPlayground: boolean;
  playgroundSelectsRule?: boolean;
  playgroundWorker?: PlaygroundWorker;
}

export async function createSite(
  contents: SiteContents,
  location: SiteLocation,
  highlighter: Highlighter,
): Promise<Site> {
  const { published, hasPlayground } = contents;
  const next = new SnapshotView(contents.next, contents.source);
  const releases = createReleaseViews(published);
  const defaultSnapshotView = releases.find((each) => each.published === published.current) ?? next;
  const snapshotViews = [...releases, next];
  const snapshots = snapshotViews.map(({ snapshot }) => snapshot);
  const active = snapshotViews.filter((view) => !view.published?.withdrawn);
  await highlighter.load(collectLanguages(snapshots));
  return {
    ...location,
    snapshotViews,
    defaultSnapshotView,
    lookupOrder: [...new Set([defaultSnapshotView, ...active.toReversed().slice(1), next, ...releases.toReversed()])],
    history: buildRuleHistories(active.map(({ snapshot }) => snapshot)),
    published,
    hasPlayground,
    playgroundSelectsRule: contents.playgroundSelectsRule,
    playgroundWorker: contents.playgroundWorker,
    host: contents.host,
    highlighter,
    labels: createSiteLabels(),
  };
}

/** `site` and `base` are Astro's settings. */
export function resolveSiteLocation({ site, base = '/' }: { site?: string; base?: string }): SiteLocation {
  const path = new URL(`/${base}/`.replace(/\/+/g, '/'), 'file:').pathname;
  return { origin: site && new URL(site).origin, base: path, fileBase: path, rootBase: path };
}

export function getPageUrl(site: SiteLocation, { page }: { page: string }): string {
  return buildUrl({ kind: 'page', page }, site.base);
}

/** For a reader outside the site. It is a whole URL where the site's origin is known. */
export function getPublicUrl(site: SiteLocation, target: UrlTarget): string {
  return buildUrl(target, `${site.origin ?? ''}${site.fileBase}`);
}

/**
 * A revision that several releases share is rendered under the current release, or else under the newest of them that
 * is not withdrawn.
 */
function createReleaseViews({ releases, current }: PublishedHistory): SnapshotView[] {
  const pool = new RevisionPool();
  const views = new Map<PublishedSnapshot, SnapshotView>();
  let previous: Snapshot | undefined;
  for (const release of sortByPriority(releases, current)) {
    const recorded = shareStructure(release.readSnapshot(), previous);
    views.set(release, new SnapshotView(pool.share(recorded), release.manifest.source, release, recorded));
    previous = recorded;
  }
  return releases.flatMap((release) => views.get(release) ?? []);
}

function sortByPriority(releases: PublishedSnapshot[], current: PublishedSnapshot | undefined): PublishedSnapshot[] {
  const getRank = (release: PublishedSnapshot) => (release === current ? 0 : release.withdrawn ? 2 : 1);
  return releases.toReversed().sort((a, b) => getRank(a) - getRank(b));
}
