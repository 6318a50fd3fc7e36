import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import starlight from '@astrojs/starlight';
import type { StarlightPlugin } from '@astrojs/starlight/types';
import type { AstroInlineConfig } from 'astro';
import { disableSiteIndexing } from './compat/site-indexing.js';
import { linkPackages } from './package-links.js';

/**
 * Creates an Astro project in the empty `directory`, for a catalog that has none. Astro's root must declare and
 * resolve Starlight, so the catalog's directory, which may not be a Node project, cannot be the root.
 */
export async function createStandaloneProject(directory: string, plugin: StarlightPlugin): Promise<AstroInlineConfig> {
  const dependencies = { astro: '*', '@astrojs/starlight': '*' };
  await writeFile(join(directory, 'package.json'), JSON.stringify({ type: 'module', private: true, dependencies }));
  // Ends Vite's search for a `tsconfig.json`, which would otherwise find the user's.
  await writeFile(join(directory, 'tsconfig.json'), '{}');
  await mkdir(join(directory, 'src/pages'), { recursive: true });
  linkPackages(directory);

  return {
    configFile: false,
    root: directory,
    integrations: disableSiteIndexing(
      starlight({ title: 'Rules', sidebar: [], expressiveCode: false, plugins: [plugin] }),
    ),
    devToolbar: { enabled: false },
    vite: { css: { postcss: {} } },
  };
}
