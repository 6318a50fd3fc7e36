import type { Snapshot } from '../../snapshot/snapshot.js';
import { buildUrl, type UrlTarget } from '../../snapshot/urls.js';
import type { Route } from '../route.js';
import type { Site } from '../site.js';

/**
 * Repeats the index pages above the rule pages of a custom `pagePath`. For `docs/rules/{snapshot}/{owner}/{slug}`, each
 * version's index is also at `docs/rules/VERSION/`, and the default one at `docs/rules/`.
 *
 * @param indexRoutes The routes of the index pages at their standard paths.
 */
export function createIndexAliases({ snapshotViews }: Site, indexRoutes: readonly Route[]): Route[] {
  const targetsByPath = new Map<string, UrlTarget>();
  for (const { name, recordedSnapshot } of snapshotViews) {
    const prefix = findPagePrefix(recordedSnapshot);
    if (prefix === undefined || prefix === buildUrl({ kind: 'default-index' })) continue;
    targetsByPath.set(`${prefix}${name}/`, { kind: 'index', snapshot: name });
    // Any other prefix, such as `docs/`, is likely to have a page of the host site.
    if (prefix.endsWith('/rules/')) targetsByPath.set(prefix, { kind: 'default-index' });
  }
  const routesByPath = new Map(indexRoutes.map((route) => [route.path, route]));
  return [...targetsByPath].flatMap(([path, target]) => {
    const route = routesByPath.get(buildUrl(target));
    return route?.kind === 'page' ? { ...route, path, canonical: route.canonical ?? route.path } : [];
  });
}

/** The path segments before the snapshot's name, if the pages of all its rules are below the same ones. */
function findPagePrefix({ name, rules }: Snapshot): string | undefined {
  const index = `/${rules[0]?.page}`.indexOf(`/${name}/`);
  const prefix = index === -1 ? undefined : rules[0]?.page.slice(0, index);
  return rules.every(({ page }) => page.startsWith(`${prefix}${name}/`)) ? prefix : undefined;
}
