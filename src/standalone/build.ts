import type { LoadedRule } from '../catalog/catalog.js';
import { Highlighter } from '../render/code/highlighter.js';
import { createSite, resolveSiteLocation } from '../render/site.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import { buildUrl } from '../snapshot/urls.js';
import type { Problem } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import { SiteWriter } from './output/site-writer.js';
import { writeSite } from './site-writing.js';
import { applySiteSettings, type CatalogContents } from './standalone-site.js';
import { CachingTemplateRenderer } from './template-cache.js';
import type { TemplateJob } from './template-renderer.js';
import { tokenizeExamples } from './token-preloading.js';

export interface BuildJob {
  root: string;
  /** An empty directory for intermediate files. */
  tempDirectory: string;
  /** Receives the new site. */
  stagingDirectory: string;
  /** The site that the new one will replace, if any. */
  previousDirectory?: string;
  progress: Progress;
}

/** Starts parts of a build before its check has finished. */
export interface CheckHooks {
  onRule: (rule: LoadedRule) => void;
  whileBundling: (snapshot: Snapshot) => Promise<void>;
}

/**
 * Builds the site of a catalog that has no Astro project, and returns the result of `checkCatalog`. Astro renders
 * the templates and Pagefind indexes in other processes, while this one checks the catalog and renders its pages.
 */
export async function buildStandalone<Checked extends { contents: CatalogContents; warnings: Problem[] }>(
  job: BuildJob,
  templateJob: TemplateJob,
  checkCatalog: (hooks: CheckHooks) => Promise<Checked>,
): Promise<Checked> {
  const renderer = new CachingTemplateRenderer(job.root, job.tempDirectory, templateJob);
  try {
    const highlighter = new Highlighter();
    await using writer = new SiteWriter(job.stagingDirectory, job.previousDirectory);
    const checked = await checkCatalog({
      // A catalog that passes its check serves the file of every example.
      onRule({ examples }) {
        for (const { file } of examples) writer.write(buildUrl({ kind: 'text', sha256: file.sha256 }), file.text);
      },
      whileBundling: (snapshot) => tokenizeExamples(highlighter, snapshot),
    });
    const site = await createSite(checked.contents, resolveSiteLocation(templateJob), highlighter);
    const context = { ...job, renderer, writer };
    const warnings = await writeSite(await applySiteSettings(site, checked.contents), checked.contents, context);
    return { ...checked, warnings: [...checked.warnings, ...warnings] };
  } finally {
    renderer.stop();
  }
}
