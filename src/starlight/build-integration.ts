import { constants, copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, AstroIntegration, AstroIntegrationLogger } from 'astro';
import { AstroError } from 'astro/errors';
import { loadSiteContents } from '../commands/site-contents.js';
import { Highlighter } from '../render/code/highlighter.js';
import { formatProblemReport } from '../render/terminal/problem-report.js';
import { formatSummary } from '../render/terminal/summary.js';
import { buildUrl } from '../snapshot/urls.js';
import { completeSite } from '../standalone/output/host-files.js';
import { SiteWriter } from '../standalone/output/site-writer.js';
import { copySnapshotFiles } from '../standalone/output/snapshot-files.js';
import type { PageDataStore } from '../standalone/page-data-store.js';
import type { CatalogContents } from '../standalone/standalone-site.js';
import { createWarning, type Problem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import type { MountedCatalog } from './plugin-options.js';
import { routePattern } from './route-registration.js';
import type { RouteSettings } from './route-settings.js';
import { createRouteTable, type RouteTable } from './route-table.js';

/** Checks `catalogs` before Astro empties its output directory, and writes their files after Astro's pages. */
export function createBuildIntegration(
  catalogs: readonly MountedCatalog[],
  settings: RouteSettings,
  store: PageDataStore,
): AstroIntegration {
  const tables = new Map<MountedCatalog, RouteTable>();
  let astroConfig: AstroConfig;
  const warn = (warnings: Problem[], logger: AstroIntegrationLogger): void => {
    const report = astroConfig.integrations.map(({ hooks }) => hooks['rule-catalog:warning']).find(Boolean);
    if (report) for (const warning of warnings) report(warning);
    else if (warnings.length > 0) logger.warn(formatProblemReport(warnings));
  };

  return {
    name: 'starlight-rule-catalog',
    hooks: {
      'astro:config:done': async ({ config, logger }) => {
        astroConfig = config;
        const highlighter = new Highlighter();
        for (const catalog of catalogs) {
          const root = catalog.root.path;
          const contents =
            config.integrations.map(({ hooks }) => hooks['rule-catalog:contents']?.(root)).find(Boolean) ??
            (await checkAndLog(catalog, logger, (warnings) => warn(warnings, logger)));
          tables.set(catalog, await createRouteTable(contents, config, highlighter, catalog));
        }
        const pages = [...tables.values()].flatMap((table) => [...table.pages]);
        store.writePaths(pages.map(([path]) => path));
        for (const [, createPage] of pages) store.writePage(createPage());
        settings.sidebars = Array.from(tables.values(), ({ sidebars }) => sidebars);
      },
      'astro:build:done': async ({ dir, assets, logger }) => {
        const directory = fileURLToPath(dir);
        const renderedFiles = new Set(assets.get(routePattern)?.map((url) => fileURLToPath(url)));
        const conflicts = [...tables.values()].flatMap((table) =>
          completePages(table, directory, renderedFiles, astroConfig),
        );
        for (const [{ root, prefix }, { site }] of tables)
          copySnapshotFiles(root.path, join(directory, prefix), site.published);
        await using writer = new SiteWriter(directory);
        for (const [{ prefix }, table] of tables) conflicts.push(...writeFiles(table, prefix, writer, logger));
        if (conflicts.length > 0) warn([createConflictWarning(conflicts)], logger);
        // Each call measures the whole site, so the last one's warnings cover every catalog.
        let limitWarnings: Problem[] = [];
        for (const [{ prefix }, { site }] of tables) limitWarnings = await completeSite(writer, site, prefix);
        warn(limitWarnings, logger);
      },
    },
  };
}

/**
 * Manifests link to directories, so under the build formats `file` and `preserve` each `PATH.html` is copied to
 * `PATH/index.html`. Starlight's search and language menu link to the first. Returns the paths that the host site took.
 */
function completePages(
  { pages }: RouteTable,
  outputDirectory: string,
  renderedFiles: ReadonlySet<string>,
  { build, publicDir }: AstroConfig,
): string[] {
  return [...pages.keys()].filter((path) => {
    const indexFile = join(outputDirectory, path, 'index.html');
    if (build.format === 'directory') {
      return !renderedFiles.has(indexFile) || existsSync(join(fileURLToPath(publicDir), path, 'index.html'));
    }
    if (existsSync(indexFile)) return true;
    const pageFile = join(outputDirectory, path.replace(/\/$/, '.html'));
    mkdirSync(dirname(indexFile), { recursive: true });
    copyFileSync(pageFile, indexFile, constants.COPYFILE_FICLONE);
    return !renderedFiles.has(pageFile);
  });
}

/** Returns the paths at which the host site already has a file. */
function writeFiles(
  { files }: RouteTable,
  prefix: string,
  writer: SiteWriter,
  logger: AstroIntegrationLogger,
): string[] {
  const conflicts: string[] = [];
  for (const [path, { content }] of files) {
    if (writer.write(path, content())) continue;
    const fallbackPath = `${prefix}${buildUrl({ kind: 'default-index' })}${buildUrl({ kind: 'llms' })}`;
    if (path === `${prefix}${buildUrl({ kind: 'llms' })}` && writer.write(fallbackPath, content())) {
      logger.info(`The site has its own ${path}, so the catalog's is ${fallbackPath}.`);
    } else conflicts.push(path);
  }
  return conflicts;
}

function createConflictWarning(paths: readonly string[]): Problem {
  const urls = paths.map((path) => `/${path}`);
  return createWarning(
    'site and catalog use the same URL',
    `The site's own content is served at ${formatList(urls, 'and', 5)}, and the catalog's is left out.`,
    "move the site's page or file, or move the catalog with ruleCatalog({ prefix: 'lint' }).",
  );
}

async function checkAndLog(
  { root }: MountedCatalog,
  logger: AstroIntegrationLogger,
  warn: (warnings: Problem[]) => void,
): Promise<CatalogContents> {
  try {
    const { contents, warnings, summary } = await loadSiteContents({ root: root.path });
    warn(warnings);
    logger.info(formatSummary(summary));
    return contents;
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    // The problem is in the catalog, so a stack trace of this package would mislead.
    throw Object.assign(
      new AstroError(formatProblemReport(error.problems), `The paths are relative to ${root.path}.`),
      { stack: '' },
    );
  }
}
