import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { createRouteTable } from '../../src/starlight/route-table.js';
import { createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';

const highlighter = new Highlighter();
const config =
  'title: Rules\nvalidator: { module: validator.mjs }\nsite: { pages: docs, editUrl: "https://example.com/edit" }';
const createCatalog = (files) => createTempCatalog({ 'rule-catalog.yaml': config, ...files });

async function createTable(root) {
  const { contents, warnings } = await loadSiteContents({ root });
  expect(warnings).toEqual([]);
  const host = { isStandalone: true };
  return createRouteTable(contents, { base: '/lint' }, highlighter, { index: 0, prefix: '', components: {}, host });
}

test('guides get pages, sidebar groups in their front matter’s order, search text and edit links', async () => {
  const { pages } = await createTable(
    createCatalog({
      'docs/index.md': '# Ignored title\n\nWelcome text.',
      'docs/about.md': '# About `lint`\n\nIntroduction.\n\n## History\n\n```toml\nkey = 1\n```',
      'docs/set up.mdx':
        '---\ntitle: Set up\nsidebar: { order: 1, label: Start }\n---\nimport A from "a";\n\n<A>Steps.</A>',
      'docs/Editors/README.md': '# Editors',
      'docs/draft.md': '---\ndraft: true\n---',
      'docs/_partial.md': 'Not a page.',
      'docs/rules/short.md': 'A description, which is not a guide.',
      'rules/short.yaml': { id: 'name.short', title: 'Short', descriptionFile: 'docs/rules/short.md' },
    }),
  );
  const about = pages.get('guides/about/')();
  expect(
    about.sidebar.slice(1).map(({ label, links }) => [label, ...links.map((link) => `${link.label} ${link.href}`)]),
  ).toEqual([
    ['Guides', 'Start /lint/guides/set-up/', 'About lint /lint/guides/about/'],
    ['Editors', 'Editors /lint/guides/Editors/'],
  ]);
  expect(about).toMatchObject({
    titleHtml: 'About <code>lint</code>',
    description: 'Introduction.',
    headings: [{ slug: 'history' }],
    searchable: true,
  });
  expect(about.body).toMatch(/<span[^>]*>\s*1<\/span>/);
  expect(pages.get('guides/set-up/')()).toMatchObject({
    editUrl: 'https://example.com/edit/docs/set%20up.mdx',
    body: expect.not.stringContaining('import'),
  });
  expect(pages.get('')()).toMatchObject({ title: 'Rules', body: expect.stringContaining('Welcome text.') });
});

test('a guide links to guides, the current release’s rules and images, and cannot run script', async () => {
  const root = createCatalog({ 'docs/b.md': '# B\n\n## Part' });
  await runCli(['publish', '1.0.0', '--root', root]);
  writeFiles(root, {
    'rules/short.yaml': { id: 'name.short', title: 'Short', description: '[Guide](/docs/b.md)' },
    'docs/index.md': 'Home',
    'docs/a.md': `[b](b.md#part) [home](index.md) \`name.lowercase\` [new](name.short) ![d](d.svg)
      <script>alert(1)</script> <!-- secret -->`,
    'docs/d.svg': '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>',
  });
  const { pages, files } = await createTable(root);
  const { body } = pages.get('guides/a/')();
  const urls = Array.from(body.matchAll(/(?:href|src)="\/lint\/(.*?)"/g), ([, path]) => path);
  expect(urls.slice(0, 4)).toEqual(['guides/b/#part', '', 'rules/1.0.0/name.lowercase/', 'rules/next/name.short/']);
  expect(files.get(urls[4]).content()).toMatch(/^<svg[^<]*<image [^<]*<\/svg>/);
  expect(body).not.toMatch(/<script|secret/);
  expect(pages.get('rules/next/name.short/')().body).toContain('href="/lint/guides/b/"');
});

test.each([
  [{}, { title: 'no guides found', file: 'rule-catalog.yaml', line: 3 }],
  [{ 'docs/a.md': '---\ntitle: A\n---\n\n[b](b.md)' }, { title: 'broken link', file: 'docs/a.md', line: 5 }],
  [
    { 'docs/a.md': 'A', 'docs/a/index.md': 'A' },
    { title: 'two guides have the same URL', file: 'docs/a/index.md' },
  ],
])('check reports a problem of the guides %o', async (files, expected) => {
  expect((await checkCatalog({ root: createCatalog(files) })).problems).toMatchObject([expected]);
});

test('a symbolic link to a file outside the catalog is not published', async () => {
  const root = createCatalog({ 'docs/a.md': 'A' });
  symlinkSync(
    join(writeFiles(createTempDirectory(), { 'private.md': 'Private' }), 'private.md'),
    join(root, 'docs/b.md'),
  );
  expect((await checkCatalog({ root })).problems).toMatchObject([
    { title: 'guide is outside the catalog', severity: 'error' },
  ]);
});
