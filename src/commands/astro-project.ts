import { cpSync, existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { AstroInlineConfig, AstroIntegration } from 'astro';
import { prepareEnvironment } from '../standalone/astro-environment.js';
import type { BuildJob } from '../standalone/build.js';
import { readMarker } from '../standalone/output/marker.js';
import type { CatalogContents } from '../standalone/standalone-site.js';
import { createProblem, exitCodes, type Problem, ProblemError } from '../support/problem.js';
import { type CheckedSiteContents, loadSiteContents } from './site-contents.js';

declare global {
  namespace Astro {
    /** The plugin calls these hooks, which `rule-catalog build` implements. */
    interface IntegrationHooks {
      /** Returns the catalog at `root`, if the command has already checked it. */
      'rule-catalog:contents'?: (root: string) => CatalogContents | undefined;
      /** Adds `warning` to the command's report. */
      'rule-catalog:warning'?: (warning: Problem) => void;
    }
  }
}

const configFileNames = ['mjs', 'js', 'ts', 'mts'].map((extension) => `astro.config.${extension}`);

/** Returns the file name of the Astro config in `root`, if there is one. */
export function findAstroConfig(root: string): string | undefined {
  return configFileNames.find((name) => existsSync(join(root, name)));
}

/** Imports the Astro that the project at `root` has installed, and makes `root` the working directory, as Astro expects. */
export async function importProjectAstro(root: string): Promise<typeof import('astro')> {
  process.chdir(root);
  try {
    return await import(pathToFileURL(createRequire(join(root, 'package.json')).resolve('astro')).href);
  } catch (error) {
    if (Object(error).code !== 'MODULE_NOT_FOUND') throw error;
    const hint = 'install the project’s dependencies, as with: npm install';
    throw new ProblemError(
      [createProblem('Astro is not installed', 'This config needs it.', hint, { file: findAstroConfig(root) })],
      exitCodes.couldNotRun,
    );
  }
}

/** Checks the catalog, and builds the Astro project in its directory into `stagingDirectory`. */
export async function buildAstroProject(
  { root, tempDirectory, stagingDirectory, progress }: BuildJob,
  location: Pick<AstroInlineConfig, 'site' | 'base'>,
): Promise<CheckedSiteContents> {
  const checked = await loadSiteContents({ root, progress });
  progress('Building the Astro project');
  prepareEnvironment('production');
  const { build } = await importProjectAstro(root);
  const outDir = join(tempDirectory, 'dist');
  const integration: AstroIntegration = {
    name: 'starlight-rule-catalog/command',
    hooks: {
      'rule-catalog:contents': (catalogRoot) => (catalogRoot === root ? checked.contents : undefined),
      'rule-catalog:warning': (warning) => void checked.warnings.push(warning),
    },
  };
  await build({ root, outDir, ...location, integrations: [integration], logLevel: 'error' });
  if (!readMarker(outDir)) {
    const cause = 'It does not use the plugin, or it does not build a static site.';
    const hint = 'add ruleCatalog() to Starlight’s plugins. Build a site that has a server with Astro’s own command.';
    throw new ProblemError([
      createProblem('Astro config built no catalog', cause, hint, { file: findAstroConfig(root) }),
    ]);
  }
  cpSync(outDir, stagingDirectory, { recursive: true, dereference: true });
  return checked;
}
