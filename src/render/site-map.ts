import { buildUrl } from '../snapshot/urls.js';
import type { RenderContext } from './html/elements.js';
import { createIndexRoutes } from './html/index/routes.js';
import { createCatalogsPage, createTombstonePages } from './html/pages/catalogs.js';
import { createChangesPage } from './html/pages/changes.js';
import { buildComparisonUrl, createComparisonPage } from './html/pages/comparison.js';
import { createCoveragePage } from './html/pages/coverage.js';
import { createLatestRedirects } from './html/pages/redirects.js';
import { createSpecificationPage } from './html/pages/specification.js';
import { createPlaygroundRoutes } from './html/playground/routes.js';
import { createRulePage } from './html/rule/page.js';
import { createImageRoutes } from './images.js';
import { renderLlmsText } from './markdown/llms.js';
import { renderDocumentMarkdown, renderRuleMarkdown } from './markdown/rule.js';
import { createIndexAliases } from './releases/index-aliases.js';
import { createVersionTableRoute } from './releases/version-data.js';
import type { FileRoute, Route } from './route.js';
import type { Site } from './site.js';

/** Everything that the site serves. Each route renders on demand. */
export function createRoutes(site: Site): Route[] {
  const indexRoutes = createIndexRoutes(site);
  return [
    ...site.snapshotViews.flatMap((snapshotView) => createSnapshotRoutes({ site, snapshotView })),
    ...indexRoutes,
    ...createIndexAliases(site, indexRoutes),
    ...createTombstonePages(site),
    ...(buildComparisonUrl(site) ? [createComparisonPage(site)] : []),
    ...createPlaygroundRoutes(site),
    ...createLatestRedirects(site),
    ...createTextRoutes(site),
    ...(site.snapshotViews.length > 1 ? [createCatalogsPage(site), createVersionTableRoute(site)] : []),
    createFileRoute(buildUrl({ kind: 'llms' }), () => renderLlmsText(site)),
  ];
}

function createSnapshotRoutes(context: RenderContext): Route[] {
  const { site, snapshotView } = context;
  const { rules, documents } = snapshotView.snapshot;
  return [
    ...rules.flatMap((rule, index) =>
      snapshotView.ownsPage(rule)
        ? [
            createRulePage(context, rule, index),
            createFileRoute(buildUrl({ kind: 'markdown', page: rule.page }), () => renderRuleMarkdown(context, rule)),
          ]
        : [],
    ),
    ...documents.flatMap((document, index) =>
      snapshotView.ownsPage(document)
        ? [
            createSpecificationPage(context, document, index),
            createFileRoute(buildUrl({ kind: 'markdown', page: document.page }), () =>
              renderDocumentMarkdown(context, document),
            ),
          ]
        : [],
    ),
    ...(snapshotView.hasRequirements ? [createCoveragePage(context)] : []),
    ...(site.snapshotViews.length > 1 ? [createChangesPage(context)] : []),
  ];
}

/** Snapshots share most of their texts, and each is served once. */
function createTextRoutes({ snapshotViews }: Site): FileRoute[] {
  const texts = new Map(snapshotViews.flatMap(({ snapshot }) => Object.entries(snapshot.texts)));
  const imageRoutes = createImageRoutes(snapshotViews.map(({ snapshot }) => snapshot));
  return Array.from(
    texts,
    ([sha256, text]) => imageRoutes.get(sha256) ?? createFileRoute(buildUrl({ kind: 'text', sha256 }), () => text),
  );
}

function createFileRoute(path: string, content: () => string): FileRoute {
  return { kind: 'file', path, content };
}
