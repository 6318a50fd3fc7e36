import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { matchesPrebuiltJob, prebuiltJob } from '../../src/standalone/prebuilt-templates.js';
import { baseFiles, createTempCatalog, runCli } from '../support/catalog.js';
import { readFiles } from './support.js';

async function buildCatalog(config, files = {}, ...args) {
  const root = createTempCatalog({
    ...files,
    'rule-catalog.yaml': { validator: { module: 'validator.mjs' }, ...config },
  });
  expect(await runCli(['build', '--root', root, ...args])).toMatchObject({ exitCode: 0 });
  expect(existsSync(join(root, '.rule-catalog/templates')), 'Astro ran').toBe(false);
  const site = readFiles(join(root, 'dist'));
  expect(Object.keys(site).filter((name) => /rule-catalog-\w+-placeholder/.test(site[name]))).toEqual([]);
  return site;
}

test('the title and description stay text, and every asset is below the base', async () => {
  const site = await buildCatalog(
    { title: '<b>"$&"', description: 'A <i>"sitemap"', site: { pages: 'guides', editUrl: 'https://example.com/e' } },
    { 'guides/setup.md': '# Setup\n\n## Install\n', 'guides/faq.md': '# Questions\n\nNone.\n' },
    ...['--site', 'https://example.com/a/b'],
  );
  expect(site['404.html']).toContain('<title>404 | &lt;b&gt;&quot;$&amp;&quot;</title>');
  expect(site['404.html']).toContain('name="description" content="A &lt;i&gt;&quot;sitemap&quot;"');
  expect(site['404.html']).toContain('<link rel="sitemap" href="/a/b/sitemap-index.xml"');
  const assetUrls = Object.values(site).flatMap((text) => text.match(/(?<=(?:src|href)=")[^"]*_astro[^"]*/g) ?? []);
  expect(assetUrls.length).toBeGreaterThan(5);
  expect(assetUrls.filter((url) => !site[url.replace(/^\/a\/b\//, '')])).toEqual([]);
});

test('a site with no origin, description or playground has no tag or script for them', async () => {
  const site = await buildCatalog({ title: 'Rules' }, { 'rules/name.yaml': baseFiles['rules/name.yaml'] });
  expect(site['404.html']).not.toMatch(/sitemap|canonical|og:url|description"/);
  expect(Object.keys(site).filter((name) => /playground/i.test(name))).toEqual([]);
});

test.each([
  { theme: { logo: '/logo.svg' } },
  { theme: { customCss: ['/theme.css'] } },
  { theme: { language: 'de' } },
  { theme: { translations: { 'search.label': 'Find' } } },
  { theme: { social: [{ icon: 'github' }] } },
  { playground: '/validator.mjs' },
  { base: "/it's" },
])('%j needs Astro', (change) => {
  expect(matchesPrebuiltJob(prebuiltJob)).toBe(true);
  expect(matchesPrebuiltJob({ ...prebuiltJob, ...change, theme: { ...prebuiltJob.theme, ...change.theme } })).toBe(
    false,
  );
});
