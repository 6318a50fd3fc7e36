import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import { createPageData } from '../render/html/page-data.js';
import type { FileRoute, PageRoute } from '../render/route.js';
import type { Site } from '../render/site.js';
import { createRoutes } from '../render/site-map.js';
import type { Problem } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import { completeSite } from './output/host-files.js';
import type { SiteWriter } from './output/site-writer.js';
import { copySnapshotFiles } from './output/snapshot-files.js';
import { bindPage, compileTemplate, type TemplateBinding } from './page-templates.js';
import { SearchIndex } from './search-index.js';
import { createSitemapFiles } from './sitemap.js';
import { type CatalogContents, createStandaloneRoutes } from './standalone-site.js';
import type { CachingTemplateRenderer } from './template-cache.js';

interface SiteWritingContext {
  root: string;
  renderer: CachingTemplateRenderer;
  writer: SiteWriter;
  progress: Progress;
}

/** Renders every route of `site` into the directory of `writer`. Returns warnings about the host's limits. */
export async function writeSite(
  site: Site,
  contents: CatalogContents,
  { root, renderer, writer, progress }: SiteWritingContext,
): Promise<Problem[]> {
  const publicDirectory = join(root, 'public');
  if (existsSync(publicDirectory)) cpSync(publicDirectory, writer.directory, { recursive: true, dereference: true });
  copySnapshotFiles(root, writer.directory, site.published);
  writer.registerExistingFiles();
  const writeEach = async <Item>(items: readonly Item[], activity: string, writeItem: (item: Item) => void) => {
    for (const [index, item] of items.entries()) {
      writeItem(item);
      progress(activity, index + 1, items.length);
      // Lets the event loop handle messages and signals.
      if (index % 32 === 0) await Promise.all([yieldToEventLoop(), writer.waitForCapacity()]);
    }
  };

  const routes = [...createRoutes(site), ...createStandaloneRoutes(site, contents)];
  const pages = routes.filter((route) => route.kind === 'page');
  const files = [...routes.filter((route) => route.kind === 'file'), ...createSitemapFiles(site, pages)];
  // A page's Markdown version is rendered with the page, from the same model. The other files cost this thread little,
  // so they keep the writer busy while the pages are bound.
  const markdownPaths = new Set(pages.map(({ markdownPath }) => markdownPath));
  const filesByPage = Map.groupBy(files, ({ path }) => (markdownPaths.has(path) ? path : undefined));
  const writeFile = ({ path, content }: FileRoute) => writer.write(path, content());
  await writeEach(filesByPage.get(undefined) ?? [], 'Writing files', writeFile);

  await using searchIndex = await SearchIndex.create(site.labels.language);
  const boundPages: (TemplateBinding & { page: PageRoute })[] = [];
  await writeEach(pages, 'Indexing pages', (page) => {
    searchIndex.addPage(page);
    boundPages.push({ page, ...bindPage(createPageData(site, page, '')) });
  });

  const writePages = async (): Promise<void> => {
    const { templates, assets } = await renderer.render([...new Set(boundPages.map(({ shape }) => shape))]);
    const templateFunctions = new Map(templates.entries().map(([shape, markup]) => [shape, compileTemplate(markup)]));
    await writeEach(boundPages, 'Writing pages', (binding) => {
      const { page, shape } = binding;
      const fillTemplate = templateFunctions.get(shape);
      if (!fillTemplate) throw new Error(`Astro did not render the template of ${page.path}.`);
      writer.write(page.path, fillTemplate(binding, page.body().markup));
      if (page.markdownPath) filesByPage.get(page.markdownPath)?.forEach(writeFile);
    });
    for (const [path, content] of assets) writer.write(path, content);
  };
  await Promise.all([searchIndex.write(writer), writePages()]);
  return await completeSite(writer, site);
}
