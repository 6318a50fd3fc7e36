import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { resolveCatalogs } from '../../src/starlight/plugin-options.js';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { addAstroProject, contentConfig, readFiles, runAstroBuild } from './support.js';

const rulePath = 'rules/next/name.lowercase';
const createDoc = (title, body = '') => `---\ntitle: ${title}\n---\n${body}`;
const getSidebar = (markup) => /<sl-sidebar-state-persist.*<\/sl-sidebar-state-persist>/s.exec(markup)[0];

test('two catalogs share a translated site, and the site keeps its own page and llms.txt', async () => {
  const root = writeFiles(createTempDirectory(), {
    'src/content.config.ts': contentConfig,
    'src/content/docs/index.md': createDoc('Welcome'),
    'src/content/docs/npm/rules/next/index.md': createDoc('Own index'),
    'src/content/i18n/fr.json': { 'ruleCatalog.sidebar.allRules': 'Toutes les règles' },
    'src/Header.astro': '<aside>{Astro.props.rule.id} in {Astro.props.snapshot}</aside><slot />',
    'src/pages/llms.txt.js': 'export const GET = () => new Response("Own list");',
    'public/npm/rules/latest/index.html': 'Own redirect',
  });
  for (const name of ['main', 'npm']) {
    writeFiles(join(root, 'packages', name), {
      ...baseFiles,
      'rule-catalog.yaml': `title: Catalog ${name}\nvalidator: { module: validator.mjs, browser: true }`,
      'validator.mjs': baseFiles['validator.mjs'].replace('has capitals', `offends ${name}`),
    });
  }
  await runCli(['publish', '1.0.0', '--root', join(root, 'packages/npm')]);
  addAstroProject(
    root,
    `{ base: '/docs', integrations: [starlight({
      title: 'Handbook',
      locales: { root: { label: 'English', lang: 'en' }, fr: { label: 'Français' } },
      editLink: { baseUrl: 'https://example.com/edit/' },
      plugins: [ruleCatalog({ root: 'packages/main' }), ruleCatalog({
        root: 'packages/npm',
        prefix: 'npm',
        components: { header: './src/Header.astro', details: false },
      })],
    })] }`,
  );
  const log = await runAstroBuild(root);
  const files = readFiles(join(root, 'dist'));

  expect(files[`${rulePath}/index.html`]).toContain('offends main');
  const frenchPage = files[`fr/npm/${rulePath}/index.html`];
  expect(frenchPage, 'compat/locales: Starlight copies its locales to Astro’s i18n').toContain('offends npm');
  expect(getSidebar(frenchPage)).toMatch(
    /Catalog main.*"\/docs\/fr\/rules\/".*Toutes les règles.*Catalog npm.*"\/docs\/fr\/npm\/rules\//s,
  );
  expect(getSidebar(files['index.html'])).toMatch(/Catalog main.*All rules.*Catalog npm.*"\/docs\/npm\/rules\/"/s);
  expect(frenchPage).toContain('href="https://example.com/edit/packages/npm/rules/name.yaml"');
  expect(frenchPage).toMatch(/<aside>name\.lowercase in next<\/aside><div class="rc-identity.*id="examples"/s);
  expect(frenchPage).not.toMatch(/id="details"|href="#details"/);
  expect(frenchPage).toContain('href="#examples"');
  expect(files[`${rulePath}/index.html`]).toContain('id="details"');
  expect(files['npm/validation/catalogs/1.0.0/manifest.json']).toContain('"1.0.0"');
  expect(files._headers).toContain('/docs/npm/validation/catalogs/');
  expect(JSON.parse(files['.rule-catalog-site']).base).toBe('/docs/');
  for (const [index, name] of ['main', 'npm'].entries()) {
    const worker = Object.keys(files).find((path) => path.startsWith(`_astro/worker-${index}`));
    expect(files[worker]).toContain(`offends ${name}`);
    expect(files[`${index ? 'npm/' : ''}rules/playground/index.html`]).toContain(`data-rc-catalog="${index}"`);
  }

  expect(files['npm/rules/next/index.html']).toContain('Own index');
  expect(files['npm/rules/latest/index.html']).toBe('Own redirect');
  expect(log).toContain('served at /npm/rules/next/, /fr/npm/rules/next/ and /npm/rules/latest/,');
  expect(log.match(/site and catalog use the same URL/g)).toHaveLength(1);
  expect(files['llms.txt']).toBe('Own list');
  expect(files['rules/llms.txt']).toContain('Catalog main');
  expect(files['npm/llms.txt']).toContain('/docs/npm/rules/');
  expect(log).toContain("the catalog's is rules/llms.txt");
});

test('build.format file, beside starlight-links-validator and starlight-sidebar-topics', async () => {
  const root = createTempCatalog({
    'src/content.config.ts': contentConfig,
    'src/content/docs/guide.md': createDoc('Guide', `[A rule](/${rulePath}/)`),
    'src/content/docs/rules/next.md': createDoc('Own index'),
  });
  addAstroProject(
    root,
    `{ build: { format: 'file' }, integrations: [starlight({ title: 'Handbook', plugins: [
      ruleCatalog(),
      validateLinks({ exclude: ['/rules/**'] }),
      topics([{ id: 'lint', label: 'Linting', link: '/guide', items: ['guide'] }], { topics: { lint: ['/rules', '/rules/**'] } }),
    ] })] }`,
    { validateLinks: 'starlight-links-validator', topics: 'starlight-sidebar-topics' },
  );
  const { exitCode, stdout, stderr } = await runCli(['build', '--root', root]);
  expect(exitCode, stderr).toBe(0);
  expect(stdout).toContain('own content is served at /rules/next/,');

  const files = readFiles(join(root, 'dist'));
  const page = files[`${rulePath}/index.html`];
  expect(page).toMatch(/Linting.*has capitals/s);
  expect(getSidebar(page)).toMatch(/"\/guide\.html".*"\/rules\/".*name\.lowercase/s);
  expect(files[`${rulePath}.html`]).toBe(page);
  expect(files['rules/next/index.html']).toContain('Own index');
});

test('build.format preserve, beside starlight-versions', async () => {
  const root = createTempCatalog({
    'src/content.config.ts': `import { docsVersionsLoader } from 'starlight-versions/loader';
      ${contentConfig.replace('i18n:', 'versions: defineCollection({ loader: docsVersionsLoader() }), $&')}`,
    'src/content/docs/guide.md': createDoc('Guide'),
  });
  addAstroProject(
    root,
    `{ build: { format: 'preserve' }, integrations: [starlight({
      title: 'Handbook',
      sidebar: ['guide'],
      plugins: [ruleCatalog(), versions({ versions: [{ slug: '1.0' }] })],
    })] }`,
    { versions: 'starlight-versions' },
  );
  expect(await runAstroBuild(root)).not.toContain('use the same URL');

  const files = readFiles(join(root, 'dist'));
  expect(files[`${rulePath}/index.html`]).toContain('has capitals');
  for (const path of [`${rulePath}/index.html`, 'guide.html', '1.0/guide.html']) {
    expect(getSidebar(files[path]), path).toMatch(/Guide.*"\/rules\/"/s);
  }
});

describe('options', () => {
  const resolve = (...options) => resolveCatalogs(options, { projectRoot: createTempCatalog(), isStandalone: false });

  test.each([
    ['', ''],
    ['/css/', 'css/'],
    ['plugins/css', 'plugins/css/'],
  ])('the prefix "%s" becomes "%s"', (prefix, expected) => {
    expect(resolve({ prefix })[0].prefix).toBe(expected);
  });

  test.each(['../css', 'a b', '[slug]'])('the prefix "%s" is rejected', (prefix) => {
    expect(() => resolve({ prefix })).toThrow(`The prefix "${prefix}" of ruleCatalog() is not a valid path.`);
  });

  test.each([
    [{ heading: './validator.mjs' }, 'The rule page has no part "heading".'],
    [{ header: './Header.astro' }, 'The component "./Header.astro" for the part "header" does not exist.'],
  ])('the components %o are rejected', (components, expected) => {
    expect(() => resolve({ components })).toThrow(expected);
  });

  test('two catalogs cannot have the same prefix', () => {
    expect(() => resolve({}, { root: 'rules' })).toThrow('would both be served at /rules/');
  });
});
