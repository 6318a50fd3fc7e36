import { buildUrl, type UrlTarget } from '../../snapshot/urls.js';

export const versionTableTarget: UrlTarget = { kind: 'index-data', snapshot: 'versions' };

/** Everything about releases that would make a page grow with their number. The site serves it as one JSON file. */
export interface VersionTable {
  /** Lowest version first, with `next` last. */
  versions: VersionEntry[];
  /** By page pattern: the page that shows that rule or document in each version. */
  pages: Record<string, PageRange[]>;
  /** By rule id, newest first. Only histories that are too long for a page are here. */
  histories: Record<string, HistoryItem[]>;
}

export interface VersionEntry {
  name: string;
  status: 'unreleased' | 'withdrawn' | 'draft' | 'release-candidate' | 'stable';
  isCurrent?: boolean;
}

/** Consecutive indices into `versions`, both included, and the page that they share. */
export type PageRange = [first: number, last: number, page: string];

export interface HistoryItem {
  version: string;
  page?: string;
  isChange: boolean;
  isBreaking: boolean;
  summaries: string[];
  omittedCount: number;
}

/** Replaces the path segment `version` in `page` with `*`. */
export function toPagePattern(page: string, version: string): string {
  const segments = page.split('/');
  const index = segments.indexOf(version);
  return index === -1 ? page : segments.with(index, '*').join('/');
}

/** Merges consecutive equal entries of `pages`, which has one entry for each version. */
export function toPageRanges(pages: readonly (string | undefined)[]): PageRange[] {
  const ranges: PageRange[] = [];
  for (const [index, page] of pages.entries()) {
    const previous = ranges.at(-1);
    if (page === undefined) continue;
    if (previous?.[2] === page && previous[1] === index - 1) previous[1] = index;
    else ranges.push([index, index, page]);
  }
  return ranges;
}

export function findPageInRanges(ranges: readonly PageRange[], versionIndex: number): string | undefined {
  return ranges.find(([first, last]) => first <= versionIndex && versionIndex <= last)?.[2];
}

export function getPageRanges({ pages }: VersionTable, pattern: string): PageRange[] | undefined {
  return Object.hasOwn(pages, pattern) ? pages[pattern] : undefined;
}

/** Returns what is served in place of `path`, a decoded path below the site's base that names a version. */
export function resolveVersionedPath(table: VersionTable, path: string): UrlTarget | undefined {
  const requestedPage = path.replace(/(\/index\.html|\/|\.md)$/, '');
  for (const [index, { name }] of table.versions.entries()) {
    const page = findPageInRanges(getPageRanges(table, toPagePattern(requestedPage, name)) ?? [], index);
    if (page && page !== requestedPage) return { kind: path.endsWith('.md') ? 'markdown' : 'page', page };
  }
  return undefined;
}

/** Returns undefined where the site at `fileBase` has no published snapshot, and so no table. */
export async function fetchVersionTable(fileBase: string): Promise<VersionTable | undefined> {
  const response = await fetch(buildUrl(versionTableTarget, fileBase));
  return response.ok ? response.json() : undefined;
}
