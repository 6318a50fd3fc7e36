import type { HistoryEntry } from '../../snapshot/history.js';
import { buildUrl } from '../../snapshot/urls.js';
import type { FileRoute } from '../route.js';
import type { Site } from '../site.js';
import type { SnapshotView } from '../snapshot-view.js';
import {
  type HistoryItem,
  type PageRange,
  toPagePattern,
  toPageRanges,
  type VersionEntry,
  type VersionTable,
  versionTableTarget,
} from './version-table.js';

/** A rule's page holds this many history entries. The version table has the rest. */
export const maxInlineHistoryLength = 5;
const maxSummaryCount = 4;

export function createVersionTableRoute(site: Site): FileRoute {
  const content = (): string => {
    const longHistories = [...site.history].filter(([, history]) => history.length > maxInlineHistoryLength);
    const table: VersionTable = {
      versions: site.snapshotViews.map((snapshotView) => createVersionEntry(site, snapshotView)),
      pages: Object.fromEntries(collectPageRanges(site)),
      histories: Object.fromEntries(longHistories.map(([id, history]) => [id, createHistoryItems(site, history)])),
    };
    return JSON.stringify(table);
  };
  return { kind: 'file', path: buildUrl(versionTableTarget), content };
}

export function createVersionEntry(site: Site, snapshotView: SnapshotView): VersionEntry {
  const { name, published } = snapshotView;
  if (!published) return { name, status: 'unreleased' };
  if (published.withdrawn) return { name, status: 'withdrawn' };
  return { name, status: published.status, ...(snapshotView === site.defaultSnapshotView && { isCurrent: true }) };
}

/** Returns the entries of `history`, newest first. */
export function createHistoryItems(site: Site, history: readonly HistoryEntry[]): HistoryItem[] {
  return history.toReversed().map(({ snapshot, id, kind, breaking, changes }) => ({
    version: snapshot,
    page: site.snapshotViews.find(({ name }) => name === snapshot)?.findRule(id)?.page,
    isChange: kind === 'changed',
    isBreaking: breaking,
    summaries: changes.slice(0, maxSummaryCount).map(({ summary }) => summary),
    omittedCount: Math.max(0, changes.length - maxSummaryCount),
  }));
}

function collectPageRanges({ snapshotViews }: Site): Map<string, PageRange[]> {
  const rangesByPattern = new Map<string, PageRange[]>();
  const add = (pattern: string, findPage: (snapshotView: SnapshotView) => string | undefined): void => {
    if (!rangesByPattern.has(pattern)) rangesByPattern.set(pattern, toPageRanges(snapshotViews.map(findPage)));
  };
  // Newest first, because a later revision knows more of a rule's former ids.
  for (const snapshotView of snapshotViews.toReversed()) {
    const { name, snapshot } = snapshotView;
    for (const rule of snapshot.rules.filter((each) => snapshotView.ownsPage(each))) {
      add(toPagePattern(rule.page, name), (other) => other.findCounterpart(rule)?.page);
    }
    for (const document of snapshot.documents.filter((each) => snapshotView.ownsPage(each))) {
      add(toPagePattern(document.page, name), (other) => other.findDocument(document.file)?.page);
    }
    const getCoveragePage = (other: SnapshotView): string | undefined =>
      other.hasRequirements ? buildUrl({ kind: 'coverage', snapshot: other.name }).slice(0, -1) : undefined;
    const coveragePage = getCoveragePage(snapshotView);
    if (coveragePage) add(toPagePattern(coveragePage, name), getCoveragePage);
  }
  return rangesByPattern;
}
