import { getFileName } from '../../../snapshot/catalog-index.js';
import type { FileReference } from '../../../snapshot/manifest.js';
import { findPreviousRelease } from '../../../snapshot/release-comparison.js';
import type { Replay } from '../../../snapshot/snapshot.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { changeLabels } from '../../labels/releases.js';
import type { PageRoute } from '../../route.js';
import type { Site } from '../../site.js';
import { type Html, html } from '../html.js';

/** What `browser/comparison.ts` needs to load one release. */
export interface ComparableRelease {
  version: string;
  recordsUrl: string;
  /** Undefined for a snapshot in mcpdesc.org's format. */
  detailsUrl?: string;
  /** The version to compare with when the URL names none. */
  previous?: string;
  replays?: Replay[];
}

/** The URL that compares `to` with the release before it. Undefined if the site has fewer than two releases. */
export function buildComparisonUrl({ published, base }: Site, to?: string): string | undefined {
  const query = to === undefined ? '' : `?${new URLSearchParams({ to })}`;
  return published.releases.length > 1 ? `${buildUrl({ kind: 'comparison' }, base)}${query}` : undefined;
}

/** One page for every pair of releases. Its script downloads the two snapshots and compares them. */
export function createComparisonPage(site: Site): PageRoute {
  const { labels } = site;
  return {
    kind: 'page',
    path: buildUrl({ kind: 'comparison' }),
    title: labels.format('compare.title'),
    description: labels.format('compare.description'),
    snapshot: site.defaultSnapshotView.snapshot,
    headings: [],
    body: () =>
      html`<div data-rc-comparison="${JSON.stringify(listReleases(site))}" data-base="${site.base}" data-labels="${labels.serialize(changeLabels)}">
        <form class="rc-comparison not-content">${renderSelect(site, 'from')} ${renderSelect(site, 'to')}</form>
        <noscript><p>${labels.render('compare.noScript', { command: html`<code>rule-catalog diff FROM TO</code>` })}</p></noscript>
        <p role="status"></p><div data-changes></div></div>`,
  };
}

function listReleases({ snapshotViews, published: { releases }, fileBase }: Site): ComparableRelease[] {
  return snapshotViews.flatMap(({ published, snapshot: { replays } }) => {
    if (!published) return [];
    const { name: snapshot, version, manifest } = published;
    // The site's own copy, because `publicUrl` may name another deployment.
    const getUrl = (file: FileReference) =>
      buildUrl({ kind: 'published', snapshot, file: getFileName(file) }, fileBase);
    const previous = findPreviousRelease(releases, published) ?? findPreviousRelease(releases, { version });
    const detailsUrl = manifest.details && getUrl(manifest.details);
    return { version, recordsUrl: getUrl(manifest.catalog), detailsUrl, previous: previous?.version, replays };
  });
}

function renderSelect({ labels, published: { releases, current } }: Site, name: 'from' | 'to'): Html {
  const options = releases.toReversed().map((release) => {
    const { version, withdrawn } = release;
    const remark = withdrawn && ` (${labels.format('versions.status.withdrawn')})`;
    return html`<option value="${version}"${release === current && html` selected`}>${version}${remark}</option>`;
  });
  return html`<label>${labels.format(`compare.${name}`)} <select name="${name}">${options}</select></label>`;
}
