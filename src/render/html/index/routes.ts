import { buildUrl, type UrlTarget } from '../../../snapshot/urls.js';
import { formatCount } from '../../../support/text/format.js';
import type { PageRoute, Route } from '../../route.js';
import type { Site } from '../../site.js';
import type { SnapshotView } from '../../snapshot-view.js';
import { html } from '../html.js';
import { renderVersionHeader } from '../versions.js';
import { renderIndexBody } from './index-body.js';
import { ruleListTarget } from './rule-list.js';
import { createRuleList } from './rule-list-builder.js';

/** Returns the index of each snapshot, the default snapshot's index at `rules/`, and the rule list. */
export function createIndexRoutes(site: Site): Route[] {
  return [
    createIndexRoute(site, site.defaultSnapshotView, { kind: 'default-index' }),
    ...site.snapshotViews.map((snapshotView) =>
      createIndexRoute(site, snapshotView, { kind: 'index', snapshot: snapshotView.name }),
    ),
    {
      kind: 'file',
      path: buildUrl(ruleListTarget),
      content: () => JSON.stringify(createRuleList(site.lookupOrder.map(({ snapshot }) => snapshot))),
    },
  ];
}

function createIndexRoute(site: Site, snapshotView: SnapshotView, target: UrlTarget): PageRoute {
  const { snapshot } = snapshotView;
  const earlierSnapshots = site.snapshotViews
    .slice(0, site.snapshotViews.indexOf(snapshotView))
    .map((each) => each.snapshot);
  // A row with a matrix of five values takes about 900 bytes, and a compact row about 160.
  const maxFullRowCount = snapshotView === site.defaultSnapshotView || !snapshotView.published ? 1000 : 200;
  const getIndexUrl = ({ name }: SnapshotView): string => buildUrl({ kind: 'index', snapshot: name }, site.base);
  return {
    kind: 'page',
    path: buildUrl(target),
    title:
      target.kind === 'index'
        ? site.labels.format('index.snapshotTitle', { snapshot: snapshot.name })
        : site.labels.format('index.title'),
    description: snapshot.description ?? `${snapshot.title}: ${formatCount(snapshot.rules.length, 'rule')}.`,
    snapshot,
    headings: [],
    ...(snapshotView === site.defaultSnapshotView && { canonical: buildUrl({ kind: 'default-index' }) }),
    widget: 'browse',
    body: () =>
      html`${renderVersionHeader({ site, snapshotView }, getIndexUrl)}${renderIndexBody(site, snapshot, { earlierSnapshots, maxFullRowCount })}`,
  };
}
