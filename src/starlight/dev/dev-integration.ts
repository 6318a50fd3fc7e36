import type { Stats } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { AstroConfig, AstroIntegration, IntegrationResolvedRoute } from 'astro';
import { isWithin } from '../../catalog/catalog-root.js';
import { loadConfig } from '../../catalog/config/config-file.js';
import { findValidatorFiles } from '../../catalog/validator-files.js';
import { formatProblemReport } from '../../render/terminal/problem-report.js';
import { formatSummary } from '../../render/terminal/summary.js';
import type { PageDataStore } from '../../standalone/page-data-store.js';
import { cacheDirectoryName } from '../../support/cache-directory.js';
import { collectProblems, hasErrors } from '../../support/problem.js';
import { createRestarter, invalidateStaticPaths, trailingSlashPlugin } from '../compat/dev-server.js';
import type { MountedCatalog } from '../plugin-options.js';
import { type RouteSettings, settingsModuleId } from '../route-settings.js';
import { loadStartupSettings } from '../startup-settings.js';
import { CatalogWatcher } from './catalog-watcher.js';
import { LiveCatalog } from './live-catalog.js';
import { createRequestHandler } from './request-handler.js';

/** Serves the working tree of each of `catalogs`. After each edit it checks that catalog and reloads the browser. */
export function createDevIntegration(
  catalogs: readonly MountedCatalog[],
  settings: RouteSettings,
  store: PageDataStore,
): AstroIntegration {
  const restartFile = join(settings.tempDirectory, 'restart');
  const watchers: CatalogWatcher[] = [];
  const pagePaths = catalogs.map((): string[] => []);
  let astroConfig: AstroConfig;
  let hostRoutes: IntegrationResolvedRoute[] = [];
  settings.sidebars = catalogs.map(() => ({}));

  /** Chokidar calls this with each path and its stats immediately before it watches the path. */
  const isIgnored = (path: string, stats?: Stats): boolean => {
    if (stats) for (const watcher of watchers) watcher.detectMissedEdit(path, stats);
    return catalogs.some(({ root }) => isWithin(path, join(root.path, cacheDirectoryName)));
  };

  return {
    name: 'starlight-rule-catalog',
    hooks: {
      'astro:config:setup': ({ config: { trailingSlash }, updateConfig, addWatchFile }) => {
        addWatchFile(restartFile);
        const plugins = trailingSlash === 'never' ? [trailingSlashPlugin] : [];
        updateConfig({ vite: { plugins, server: { watch: { ignored: [isIgnored] } } } });
      },
      'astro:routes:resolved': ({ routes }) => {
        hostRoutes = routes;
      },
      'astro:config:done': ({ config }) => {
        astroConfig = config;
      },
      'astro:server:setup': ({ server, logger }) => {
        const restart = createRestarter(server, restartFile);
        store.writePaths([]);
        const liveCatalogs = catalogs.map((catalog) => {
          const { index, root, startup } = catalog;
          const liveCatalog = new LiveCatalog(catalog, astroConfig, async ({ problems, summary, table }) => {
            if (problems.length > 0) logger[hasErrors(problems) ? 'error' : 'warn'](formatProblemReport(problems));
            if (summary) logger.info(formatSummary(summary));
            if (table) {
              const hasSameSidebars = isDeepStrictEqual(settings.sidebars[index], table.sidebars);
              settings.sidebars[index] = table.sidebars;
              pagePaths[index] = [...table.pages.keys()];
              if (store.writePaths(pagePaths.flat()) || !hasSameSidebars)
                invalidateStaticPaths(server, settingsModuleId);
            }
            server.ws.send({ type: 'full-reload' });

            const config = collectProblems([], () => loadConfig(root.path));
            if (!config) return;
            if (!isDeepStrictEqual(loadStartupSettings(root.path, settings.isStandalone), startup)) await restart();
            // A validator module that fails to load ends the check before it finds the imports.
            const needsTrace = liveCatalog.importedFiles.length === 0 && config.validator.module !== undefined;
            watchers[index]?.addImports(
              needsTrace ? await findValidatorFiles(root, config.validator, []) : liveCatalog.importedFiles,
            );
          });
          watchers[index] = new CatalogWatcher(server.watcher, liveCatalog, root.path, astroConfig);
          liveCatalog.refresh(root.path);
          return liveCatalog;
        });
        const hasHostRoute = (path: string): boolean =>
          hostRoutes.some(({ pathname }) => pathname?.replace(/^\/|\/$/g, '') === path.replace(/\/$/, ''));
        server.middlewares.use(createRequestHandler(liveCatalogs, store, { ...astroConfig, hasHostRoute }));
      },
    },
  };
}
