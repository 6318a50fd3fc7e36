import type { AstroIntegration } from 'astro';

/**
 * Returns integrations in which Starlight keeps its search dialog and sitemap link, but neither runs Pagefind nor
 * writes a sitemap. In a standalone build both would see only the page templates.
 *
 * Assumes that Starlight runs Pagefind, and nothing else, in `astro:build:done`, and that it adds no sitemap
 * integration if one named `@astrojs/sitemap` exists.
 */
export function disableSiteIndexing(starlight: AstroIntegration): AstroIntegration[] {
  const { 'astro:build:done': _runPagefind, ...hooks } = starlight.hooks;
  return [
    { name: '@astrojs/sitemap', hooks: {} },
    { ...starlight, hooks },
  ];
}
