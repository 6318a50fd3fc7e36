import { readFileSync } from 'node:fs';
import type { ThemeSettings } from '../catalog/site/theme-settings.js';
import { findFenceLanguages } from '../render/code/languages.js';
import { createGuideImageRoutes, createGuidePage } from '../render/html/pages/guides.js';
import { createHomePage } from '../render/html/pages/home.js';
import { createSiteLabels } from '../render/labels/site-labels.js';
import type { Route } from '../render/route.js';
import type { Site, SiteContents } from '../render/site.js';
import type { Guide } from '../snapshot/guide.js';

/** A checked catalog with the settings that apply if it has no Astro project. */
export interface CatalogContents extends SiteContents {
  theme: ThemeSettings;
  guides: Guide[];
  editUrl?: string;
}

const defaultIcon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#3d50f5"/><path d="m9 17 5 5 9-12" fill="none" stroke="#fff" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/></svg>\n`;

/** Returns `site` with the config's `site` settings applied. */
export async function applySiteSettings(site: Site, { theme, guides, editUrl }: CatalogContents): Promise<Site> {
  await site.highlighter.load(new Set(guides.flatMap(({ text }) => findFenceLanguages(text))));
  return { ...site, labels: createSiteLabels(theme.language, theme.translations), guides, editBaseUrl: editUrl };
}

/** The routes that a host site would otherwise supply. A file at the same path in `public/` replaces one. */
export function createStandaloneRoutes(site: Site, { theme, guides }: CatalogContents): Route[] {
  const { logo } = theme;
  return [
    createHomePage(site, theme),
    ...guides.filter(({ page }) => page !== '').map((guide) => createGuidePage(site, guide)),
    ...createGuideImageRoutes(guides),
    {
      kind: 'file',
      path: 'favicon.svg',
      content: () => (logo?.endsWith('.svg') ? readFileSync(logo, 'utf8') : defaultIcon),
    },
  ];
}
