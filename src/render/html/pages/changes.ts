import { diffSnapshots } from '../../../snapshot/diff.js';
import { collectReplays, findPreviousRelease } from '../../../snapshot/release-comparison.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { createChangeSections, renderChangeTotals } from '../../releases/change-markup.js';
import type { PageRoute } from '../../route.js';
import { getPageUrl, type Site } from '../../site.js';
import type { SnapshotView } from '../../snapshot-view.js';
import { getSectionHeadings, type PageSection, type RenderContext, renderSections } from '../elements.js';
import { type Html, type HtmlContent, html } from '../html.js';
import { renderVersionHeader } from '../versions.js';
import { buildComparisonUrl } from './comparison.js';

/** How a version differs from the release before it. A stable version is compared with the previous stable one. */
export function createChangesPage(context: RenderContext): PageRoute {
  const { site, snapshotView } = context;
  const { name: version, published } = snapshotView;
  const { labels } = site;
  const previousRelease = findPreviousRelease(site.published.releases, { version, status: published?.status });
  const previous = previousRelease && site.snapshotViews.find((view) => view.published === previousRelease);
  const { summary, sections } = previous
    ? compareWithPrevious(context, previous)
    : { summary: renderFirstRelease(context), sections: [] };
  const getChangesUrl = ({ name }: SnapshotView) => buildUrl({ kind: 'changes', snapshot: name }, site.base);
  const erratum = published && published.name !== version && labels.format('changes.erratum', { name: published.name });
  return {
    kind: 'page',
    path: buildUrl({ kind: 'changes', snapshot: version }),
    title: published ? labels.format('changes.title', { version }) : labels.format('changes.unreleasedTitle'),
    description: labels.format('changes.description', { version }),
    snapshot: snapshotView.snapshot,
    headings: getSectionHeadings(sections),
    body: () =>
      html`${renderVersionHeader(context, getChangesUrl)}<p>${summary} ${erratum}</p>
        ${renderComparisonLink(site, snapshotView)}${renderSections(sections)}`,
  };
}

function compareWithPrevious(
  { site, snapshotView }: RenderContext,
  previous: SnapshotView,
): { summary: Html; sections: PageSection[] } {
  const getReplays = (version: string) => site.snapshotViews.find(({ name }) => name === version)?.snapshot.replays;
  const replays = collectReplays(previous.name, snapshotView.name, getReplays);
  const diff = diffSnapshots(previous.snapshot, snapshotView.snapshot, replays);
  const getRuleUrl = (id: string) => {
    const rule = snapshotView.findRule(id) ?? previous.findRule(id);
    return rule && getPageUrl(site, rule);
  };
  return {
    summary: renderChangeTotals(site.labels, diff, replays[0]?.snapshot === previous.name),
    sections: createChangeSections(site.labels, diff.changes, getRuleUrl),
  };
}

function renderFirstRelease({ site, snapshotView }: RenderContext): Html {
  const { name: snapshot, rules } = snapshotView.snapshot;
  const ruleCount = site.labels.format('catalogs.ruleCount', { count: rules.length });
  const link = html`<a href="${buildUrl({ kind: 'index', snapshot }, site.base)}">${ruleCount}</a>`;
  const hasPrerelease = findPreviousRelease(site.published.releases, { version: snapshot }) !== undefined;
  return site.labels.render(hasPrerelease ? 'changes.firstStable' : 'changes.first', { rules: link });
}

function renderComparisonLink(site: Site, { published }: SnapshotView): HtmlContent {
  const url = buildComparisonUrl(site, published?.version);
  return url && html`<p><a href="${url}">${site.labels.format('changes.compareLink')}</a></p>`;
}
