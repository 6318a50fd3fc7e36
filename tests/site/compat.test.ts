import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parse, serialize } from 'parse5';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { baseFiles, createTempCatalog, runCli, writeFiles } from '../support/catalog.js';
import { addAstroProject, readFiles, runAstroBuild, startServer, waitUntil } from './support.js';

// Each test or assertion names a module in a compat/ directory and what it assumes of Astro or Starlight.

const playgroundConfig = baseFiles['rule-catalog.yaml'].replace('validator:', 'validator:\n  browser: true');

describe.each([
  { templates: 'Astro’s', config: playgroundConfig },
  { templates: 'prebuilt', config: baseFiles['rule-catalog.yaml'] },
])('a standalone build with $templates templates and a plugin build of one catalog', ({ config }) => {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'rule-catalog-')));
  const rulePage = 'rules/1.0.0/name.lowercase/index.html';
  let standalone: Record<string, string>;
  let plugin: Record<string, string>;

  afterAll(() => rmSync(directory, { recursive: true }));
  beforeAll(async () => {
    const root = writeFiles(join(directory, 'standalone'), {
      ...baseFiles,
      'rule-catalog.yaml': `${config}specificationFolder: spec\nsite: { editUrl: https://example.com/edit }`,
      'rules/name.yaml': baseFiles['rules/name.yaml'].replace(
        'Write names in lower case',
        () => `'Use \`a\` & "<b>$&"'`,
      ),
      'rules/short.yaml': {
        id: 'name.short',
        title: 'Short',
        specification: [{ reference: 'Length', locations: ['names.md#req-short'] }],
      },
      'spec/names.md':
        '# Names\n\n## Length\n\n### A & $& <b\n\n#### Deep\n\n### Second\n\n## Last\n\n<a id="req-short"></a>A name MUST be short.\n',
    });
    expect(await runCli(['publish', '1.0.0', '--root', root])).toMatchObject({ exitCode: 0 });
    const hostRoot = join(directory, 'plugin');
    cpSync(root, hostRoot, { recursive: true });
    addAstroProject(
      hostRoot,
      `{ site: 'https://example.com', base: '/lint', integrations: [
        starlight({ title: 'Package rules', locales: { root: { label: 'en', lang: 'en' } }, expressiveCode: false, plugins: [ruleCatalog()] }),
      ] }`,
    );
    const [result] = await Promise.all([
      runCli(['build', '--root', root, '--site', 'https://example.com/lint']),
      runAstroBuild(hostRoot),
    ]);
    expect(result).toMatchObject({ exitCode: 0 });
    [standalone, plugin] = [root, hostRoot].map((each) => readFiles(join(each, 'dist')));
  });

  /** Removes the content hashes of bundled files, which depend on the project's location. */
  const normalizeDom = (markup) =>
    serialize(parse(markup))
      .replace(/(\/_astro\/[^"]*?)\.[\w-]{8}(\.\w+")/g, '$1$2')
      .replaceAll('><', '>\n<');

  test('have the same DOM for each page', () => {
    const listPages = (files) =>
      Object.keys(files)
        .filter((name) => name.endsWith('.html') && name !== 'index.html')
        .sort();
    const pages = listPages(plugin);
    expect(listPages(standalone)).toEqual(pages);
    const kinds = ['', 'next/', 'catalogs/', 'changes/1.0.0/', 'coverage/1.0.0/', 'latest/name.short/'];
    if (config === playgroundConfig) kinds.push('playground/');
    expect(pages).toEqual(
      expect.arrayContaining([
        ...kinds.map((path) => `rules/${path}index.html`),
        rulePage,
        'specification/1.0.0/names/index.html',
        '404.html',
      ]),
    );
    for (const page of pages) expect(normalizeDom(standalone[page]), page).toBe(normalizeDom(plugin[page]));
  });

  test('have the same scripts and styles', () => {
    const listAssets = (files) =>
      Object.keys(files)
        .filter((name) => name.startsWith('_astro/'))
        .map((name) => name.replace(/[.-][\w-]{8}(?=\.\w+$)/, ''))
        .sort();
    // The prebuilt scripts have more chunks, which they would share with a playground.
    expect(listAssets(standalone)).toEqual(expect.arrayContaining(listAssets(plugin)));
  });

  test('sidebar-hash: Starlight puts this hash of the labels and URLs in data-hash', () => {
    const getHash = (markup) => /<sl-sidebar-state-persist data-hash="(\w+)"/.exec(markup)[1];
    expect(getHash(standalone[rulePage])).toBe(getHash(plugin[rulePage]));
  });

  test('table-of-contents: Starlight’s items are nested lists that do not depend on their position', () => {
    const getLists = (files) =>
      normalizeDom(files['specification/1.0.0/names/index.html']).match(/<(mobile-)?starlight-toc.*?starlight-toc>/gs);
    expect(getLists(standalone)).toEqual(getLists(plugin));
    expect(getLists(standalone)).toEqual(
      Array(2).fill(expect.stringMatching(/Length.*<ul.*A &amp; \$&amp; &lt;b.*Second.*<\/ul>.*Last/s)),
    );
  });

  test('page-title: Starlight does not escape <title>', () => {
    expect(plugin[rulePage]).toMatch(/<title>Use a &amp; &quot;&lt;b&gt;\$&amp;&quot; \| Package rules<\/title>/);
  });

  test('page-title: Starlight’s heading is an h1 with the id _top', () => {
    expect(plugin[rulePage]).toMatch(/<h1 id="_top"[^>]*>Use <code>a<\/code> &amp; &quot;&lt;b&gt;\$&amp;&quot;<\/h1>/);
  });

  test('page-templates: Starlight writes an edit URL with any scheme unchanged', () => {
    expect(standalone[rulePage]).toContain('href="https://example.com/edit/rules/name.yaml"');
  });

  test('site-indexing: Starlight keeps its search dialog, and neither indexes nor lists the templates', () => {
    expect(standalone[rulePage]).toContain('id="starlight__search"');
    expect(JSON.parse(standalone['pagefind/pagefind-entry.json']).languages.en.page_count).toBe(3);
    expect(standalone['sitemap-0.xml']).toContain('/lint/rules/1.0.0/name.short/');
    expect(Object.keys(standalone).filter((name) => standalone[name].includes('rule-catalog-templates'))).toEqual([]);
  });

  test('external-components: Astro bundles the scripts of components outside the project', () => {
    expect(standalone['rules/index.html']).toMatch(/src="\/lint\/_astro\/Browse\.astro/);
  });
});

test('dev-server: a host project serves its own content beside the catalog, and restarts', async () => {
  const root = addAstroProject(
    createTempCatalog({ 'src/pages/own.astro': '<p>Own page</p>', 'public/llms.txt': 'Own list' }),
    `{ trailingSlash: 'never', integrations: [starlight({ title: 'Handbook', plugins: [ruleCatalog()] })] }`,
  );
  const { get } = await startServer('dev', '--root', root);
  expect(await get('/own')).toMatch(/^200 .*Own page/s);
  expect(await get('/llms.txt')).toBe('200 Own list');
  expect(await get('/rules/next/name.lowercase/'), 'trailingSlashPlugin runs before Astro’s check').toMatch(
    /^200 .*\| Handbook<\/title>.*has capitals/s,
  );
  expect(await get('/rules/playground/')).toMatch(/^404 /);

  writeFiles(root, { 'rules/short.yaml': { id: 'name.short', title: 'Keep names short' } });
  await waitUntil(() => get('/rules/next/name.short/'), 'invalidateStaticPaths reruns getStaticPaths').toMatch(/^200 /);

  // This integration edits the catalog's config during a restart. The delay lets the check end before the restart does.
  const editor = `{ name: 'editor', hooks: { 'astro:server:setup': async () => {
    writeFileSync('${root}/rule-catalog.yaml', ${JSON.stringify(playgroundConfig)});
    await new Promise((resolve) => setTimeout(resolve, 2000));
  } } }`;
  const astroConfig = readFileSync(join(root, 'astro.config.mjs'), 'utf8').replace('integrations: [', `$&${editor}, `);
  writeFiles(root, { 'astro.config.mjs': `import { writeFileSync } from 'node:fs';\n${astroConfig}` });
  await waitUntil(() => get('/rules/playground/'), 'createRestarter restarts Astro').toMatch(
    /^200 .*<script[^>]*Playground\.astro/s,
  );
});
