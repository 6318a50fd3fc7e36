import { describe, expect, test } from 'vitest';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { createRouteTable } from '../../src/starlight/route-table.js';
import { createTempCatalog } from '../support/catalog.js';
import { createRuleFile, createStubValidator } from '../support/check-helpers.js';

const highlighter = new Highlighter();
const rulePath = 'rules/next/name.lowercase/';

async function createTestSite(overrides = {}, config = { base: '/' }) {
  const { contents } = await loadSiteContents({ root: createTempCatalog(overrides) });
  return createRouteTable(contents, config, highlighter);
}

const renderRuleBody = async (overrides) => (await createTestSite(overrides)).pages.get(rulePath)().body;
const stripTags = (markup) => markup.replace(/<[^>]*>/g, '').replaceAll('&quot;', '"');

describe('a rule page', () => {
  test('marks the diagnostic, quotes the validator and shows the fix as a diff', async () => {
    const body = await renderRuleBody();
    expect(stripTags(/<span class="l reported" data-n="2">.*?<mark>(.*?)<\/mark>/.exec(body)[1])).toBe(
      '"name": "Widget"',
    );
    expect(stripTags(body)).toContain('error "Widget" has capitals.');
    expect(stripTags(/<del.*?<\/del>/s.exec(body)[0]).trim()).toBe('"name": "Widget",');
    expect(stripTags(/<ins.*?<\/ins>/s.exec(body)[0]).trim()).toBe('"name": "widget",');
    expect(body.match(/>Verified</g)).toHaveLength(3);
  });

  test('never calls an unconfirmed example verified', async () => {
    const site = await createTestSite(createRuleFile({ fixtures: [{ path: 'tidy.json', outcome: 'passes' }] }));
    const { body } = site.pages.get(rulePath)();
    expect(body).not.toContain('Verified');
    expect(stripTags(body)).toContain('Unconfirmed: No verified failing example');
    expect(site.files.get('rules/next/name.lowercase.md').content()).toContain('Passes, unconfirmed');
  });

  test('says so where a rule has no example', async () => {
    expect(await renderRuleBody(createRuleFile({}))).toContain('nothing here was checked');
  });

  test('has a heading for each entry of its table of contents', async () => {
    const citation = [{ reference: 'Names', locations: ['https://example.com/names'] }];
    const { body, headings } = (
      await createTestSite(
        createRuleFile({
          summary: 'Lower case.',
          description: 'Why.\n\n## Examples\n\nA heading that the page has too.',
          applicability: { npmVersions: { 9: 'applies', 10: 'applies' } },
          specification: citation,
          sources: [{ tier: 1, ...citation[0] }],
        }),
      )
    ).pages.get(rulePath)();
    const slugs = headings.map(({ slug }) => slug);
    expect(slugs).toEqual([
      'examples',
      'npm-version-applicability',
      'requirement',
      'details',
      'required-by',
      'based-on',
      'rule-source-code',
    ]);
    expect(Array.from(body.matchAll(/<h2 id="(.*?)"/g), ([, id]) => id)).toEqual(slugs);
  });

  test('links a cell to the example that showed it, and calls any other declared', async () => {
    const diagnostic = { rule: 'name.lowercase', severity: 'error', npmVersions: ['10'] };
    const body = await renderRuleBody({
      ...createStubValidator({ 'capitals.json': { diagnostics: [diagnostic] } }),
      ...createRuleFile({
        applicability: { npmVersions: { 9: 'applies', 10: 'applies' } },
        fixtures: [{ path: 'capitals.json', outcome: 'error' }],
      }),
    });
    const rows = Array.from(body.matchAll(/<tr><th scope="row">.*?<\/tr>/g), ([row]) => stripTags(row));
    expect(rows).toEqual(['9● appliesdeclared', '10✓ reportsExample 1']);
  });

  test('links another rule that its text names', async () => {
    const body = await renderRuleBody({
      ...createRuleFile({ description: 'See `name.short`, [`name.short`](https://example.com) and `name.lowercase`.' }),
      'rules/short.yaml': { id: 'name.short', title: 'Short' },
    });
    expect(/<p>See .*?<\/p>/.exec(body)[0]).toBe(
      '<p>See <a href="/rules/next/name.short/"><code>name.short</code></a>, ' +
        '<a href="https://example.com"><code>name.short</code></a> and <code>name.lowercase</code>.</p>',
    );
  });

  test('has a sidebar of the same size in a catalog of any size', async () => {
    const countSidebarLinks = async (length) => {
      const rules = Array.from({ length }, (_, index) => ({ id: `other.${index}`, title: 'Other' }));
      const { sidebar } = (await createTestSite({ 'rules/others.yaml': { rules } })).pages.get(rulePath)();
      return sidebar.flatMap(({ links }) => links).length;
    };
    expect(await countSidebarLinks(400)).toBe(await countSidebarLinks(20));
  });
});

test('markup and script links in any field stay text on every page', async () => {
  const markup = `"><img src=x onerror=alert(1)><script>alert(1)</script> [x](javascript:alert(1))`;
  const citation = { reference: markup, locations: [{ url: 'https://example.com/"onmouseover="x', label: markup }] };
  const diagnostic = { rule: markup, severity: 'error', message: markup, code: markup, path: [markup] };
  const site = await createTestSite({
    'rule-catalog.yaml': {
      title: markup,
      description: markup,
      validator: { module: 'validator.mjs', browser: true },
      dimensions: { axis: { label: markup, values: [markup] } },
      owners: { [markup]: { label: markup, notice: markup } },
      tiers: { 1: markup },
      specificationFolder: 'spec',
    },
    'spec/a.md': `# ${markup}\n\n<a id="req-a"></a>${markup}\n\n## ${markup}`,
    ...createStubValidator({ 'a.html': { diagnostics: [diagnostic] } }),
    ...createRuleFile({
      ...Object.fromEntries(
        ['id', 'title', 'owner', 'summary', 'description', 'notes', 'kind', 'surface', 'path'].map((key) => [
          key,
          markup,
        ]),
      ),
      aliases: [`old ${markup}`],
      applicability: { axis: { [markup]: markup } },
      gaps: [{ behavior: markup, resolution: 'planned', reference: 'javascript:alert(1)' }],
      specification: [citation],
      sources: [{ tier: 1, ...citation }],
      fixtures: [
        { title: markup, code: markup, filename: 'a.html', language: markup, options: markup, outcome: 'error' },
      ],
    }),
  });
  const bodies = [...site.pages.values()].map((page) => page().body);
  expect(bodies.filter((body) => body.includes('&lt;script&gt;')).length).toBeGreaterThanOrEqual(5);
  for (const body of bodies) expect(body).not.toMatch(/<img|<script|href="javascript|"onmouseover/i);
  for (const path of [...site.pages.keys(), ...site.files.keys()]) expect(path).toMatch(/^[\w./-]+$/);
  expect([...site.files.keys()].filter((path) => path.startsWith('rules/files/'))).toEqual([
    expect.stringMatching(/\.txt$/),
    expect.stringMatching(/\.txt$/),
  ]);
});

describe('locales', () => {
  const i18n = (prefixDefaultLocale) => ({
    locales: ['en', { path: 'de', codes: ['de-DE'] }],
    defaultLocale: 'en',
    routing: { prefixDefaultLocale },
  });

  test('a page exists in each, and links within its own', async () => {
    const { pages } = await createTestSite({}, { base: '/docs', i18n: i18n(false) });
    expect(pages.get(rulePath)().fallbackLanguage).toBeUndefined();
    const german = pages.get(`de/${rulePath}`)();
    expect(german.fallbackLanguage).toBe('en');
    expect(german.sidebar[0].links[0].href).toBe('/docs/de/rules/');
    expect(german.markdownUrl).toBe('/docs/rules/next/name.lowercase.md');
  });

  test('a manifest’s URL redirects if the default locale has a prefix', async () => {
    const { pages, files } = await createTestSite({}, { base: '/', i18n: i18n(true) });
    expect(pages.has(rulePath)).toBe(false);
    for (const path of [rulePath, 'rules/latest/name.lowercase/']) {
      expect(files.get(path).content()).toContain(`<a href="/en/${rulePath}">`);
    }
  });
});
