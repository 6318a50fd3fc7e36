import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CatalogRoot } from '../catalog/catalog-root.js';
import { loadConfig, resolveOutputDirectory } from '../catalog/config/config-file.js';
import type { Config } from '../catalog/config/config-schema.js';
import { loadThemeSettings } from '../catalog/site/theme-settings.js';
import { type BuildJob, buildStandalone } from '../standalone/build.js';
import { OutputDirectory } from '../standalone/output/output-directory.js';
import type { Progress } from '../support/progress.js';
import { createTempDirectory } from '../support/temp-directory.js';
import { buildAstroProject, findAstroConfig } from './astro-project.js';
import { type CheckedSiteContents, loadSiteContents, resolvePlaygroundModule } from './site-contents.js';

export interface BuildOptions {
  root: string;
  out?: string;
  /** `site` and `base` are Astro's options of the same names. */
  site?: string;
  base?: string;
  progress: Progress;
}

export interface BuildResult extends Omit<CheckedSiteContents, 'contents'> {
  outputDirectory: string;
}

/** Checks a catalog and builds its site. The output directory changes only if both succeed. */
export async function buildSite({ out, site, base, progress, ...options }: BuildOptions): Promise<BuildResult> {
  const root = new CatalogRoot(options.root);
  const config = loadConfig(root.path);
  const resolveAll = (paths: (string | undefined)[]): string[] =>
    paths.flatMap((path) => (path ? root.resolve(path) : []));
  const output = new OutputDirectory(out ?? resolveOutputDirectory(root, config), {
    root: root.path,
    scanned: resolveAll([config.rules, 'public', config.site?.pages]),
    referenced: resolveAll([...config.fixtures, config.docs]),
  });
  const tempDirectory = createTempDirectory(root.path);
  const stagingDirectory = join(tempDirectory, 'site');
  mkdirSync(stagingDirectory);
  const previousDirectory = existsSync(output.path) ? output.path : undefined;
  const job: BuildJob = { root: root.path, tempDirectory, stagingDirectory, previousDirectory, progress };

  const { warnings, summary } = findAstroConfig(root.path)
    ? await buildAstroProject(job, { site, base })
    : await buildStandalone(
        job,
        {
          // The check reports the problems of these settings.
          theme: loadThemeSettings(root.path, []),
          playground: resolvePlaygroundModule(root.path, config.validator),
          ...resolvePublicUrl({ site, base }, config),
        },
        (hooks) => loadSiteContents({ root: root.path, progress, ...hooks }),
      );
  output.replaceWith(stagingDirectory);
  return { outputDirectory: output.path, warnings, summary };
}

/** The command line's `site` and `base` take precedence over `publicUrl`. */
function resolvePublicUrl(
  { site, base }: Pick<BuildOptions, 'site' | 'base'>,
  { publicUrl }: Config,
): Pick<BuildOptions, 'site' | 'base'> {
  const url = URL.parse(site ?? publicUrl ?? '');
  return { site: url?.origin, base: base ?? url?.pathname };
}
