import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scanSite } from '../../scripts/site-scanner.js';
import { loadCatalog } from '../../src/catalog/load.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { createDemoCatalog, renderContents, renderDemo } from './rule-site.js';

const files = {
  'rules/two.yaml': { id: 'two', title: 'Two', descriptionFile: 'docs/two/README.md' },
  'docs/two/README.md': 'Text.\n\n## `allowAll` option',
  'docs/guide.md': '# Guide',
};
const repository = 'https://github.com/example/lint';

describe('links in a description', () => {
  test.each([
    ['two/README.md#allowall-option', '/lint/rules/next/two/#allowall-option'],
    ['./two#allowAll_option', '/lint/rules/next/two/#allowall-option'],
    ['/rules/next/two/', '/lint/rules/next/two/'],
    ['/lint/guides/', '/lint/guides/'],
    ['/guides/', '/lint/guides/'],
    ['guide.md#top', `${repository}/blob/HEAD/docs/guide.md#top`],
    ['guide', `${repository}/blob/HEAD/docs/guide.md`],
    ['/docs/guide.md', `${repository}/blob/HEAD/docs/guide.md`],
  ])('%s leads to %s', async (href, expected) => {
    const { html, markdown, warnings } = await renderDemo({
      markdown: `[link](${href})`,
      files,
      base: '/lint',
      config: { repository },
    });
    expect(html).toContain(`<a href="${expected}">link</a>`);
    expect(markdown).toContain(`[link](${expected})`);
    expect(warnings.filter(({ title }) => title === 'broken link')).toEqual([]);
  });

  test.each([
    ['/rules/two', '/rules/next/two/'],
    ['/blog/post', 'https://lint.example/blog/post'],
    ['../use/setup#a', 'https://lint.example/use/setup#a'],
  ])('%s, written for the site of docsUrl, leads to %s', async (href, expected) => {
    const { html } = await renderDemo({
      markdown: `[link](${href})`,
      files,
      record: { docsUrl: 'https://lint.example/rules/demo' },
    });
    expect(html).toContain(`<a href="${expected}">link</a>`);
  });

  test.each([
    ['[link](three.md)', 'leads to "docs/three.md", which is no rule and no file', 'link'],
    ['[link](#missing)', 'names the anchor "missing"', 'link'],
    ['[link](two#missing)', 'names the anchor "missing"', '<a href="/rules/next/two/">link</a>'],
    ['<a href="/rules/next/tow/">link</a>', 'names the rule "tow"', 'link'],
    ['![link](missing.png)', 'does not exist at "docs/missing.png"', 'link'],
    ['![link](guide.md)', 'is not a supported image file', 'link'],
  ])('%s is reported at its line and is no dead link on the page', async (link, cause, expectedMarkup) => {
    const options = { markdown: `---\ntitle: Demo\n---\n\nFirst line\n(${link})`, files, config: { repository } };
    const root = createDemoCatalog(options);
    const expected = { file: 'docs/demo.md', line: 6, details: [expect.stringContaining(cause)] };
    expect((await loadCatalog(root)).problems).toMatchObject([{ ...expected, severity: 'warning' }]);
    expect((await loadCatalog(root, { strict: true })).problems).toMatchObject([{ ...expected, severity: 'error' }]);
    expect((await renderDemo(options)).html).toContain(`(${expectedMarkup})`);
  });

  test('publish warns once for each branch that they name', async () => {
    const links = ['main/a.js', 'main/b.js', 'v1.0.0/a.js'].map((path) => `[a](${repository}/blob/${path})`);
    const root = createDemoCatalog({
      markdown: `[guide](guide.md)\n${links.join('\n')}`,
      config: { specificationBaseUrl: 'https://github.com/example/spec/blob/main/' },
    });
    const { problems } = await publishSnapshot({ root, name: '1.0.0' });
    expect(problems.filter(({ title }) => title === 'published text links to a branch')).toMatchObject([
      { line: 1, details: [expect.stringContaining('example/spec/blob/main/guide.md')] },
      { line: 2, details: [expect.stringContaining('lint/blob/main/a.js'), '1 more link to that ref follows.'] },
    ]);
  });
});

describe('local images', () => {
  const png = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 20" onload="a()"><script>a()</script></svg>';
  const options = {
    markdown: '![Chart](chart%20a.png) <img src="../flow.svg" alt="Flow">',
    files: { 'docs/chart a.png': png, 'flow.svg': svg },
  };
  const readImages = ({ html, routes }) =>
    Array.from(html.matchAll(/<img src="\/(.*?)"/g), ([, path]) => routes.get(path).content());

  test('are served from a published snapshot after their files are deleted', async () => {
    const root = createDemoCatalog(options);
    await publishSnapshot({ root, name: '1.0.0' });
    rmSync(join(root, 'docs/chart a.png'));
    const output = await renderContents((await loadSiteContents({ root })).contents);
    expect(output.page.path).toBe('rules/1.0.0/demo/');
    expect(readImages(output)[0]).toEqual(png);
    expect(output.markdown).toMatch(/!\[Chart\]\(\/rules\/files\/\w+\.png\)/);
  });

  test('an SVG is served only as an embedded image of the same size', async () => {
    expect(readImages(await renderDemo(options))[1]).toBe(
      '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20" viewBox="0 0 40 20">' +
        `<image width="100%" height="100%" href="data:image/svg+xml;base64,${btoa(svg)}"/></svg>\n`,
    );
  });

  test('an image outside the root is not read', async () => {
    const outside = writeFiles(createTempDirectory(), { 'a.png': png });
    const { snapshot, warnings } = await renderDemo({ markdown: `![a](../../${outside.split('/').at(-1)}/a.png)` });
    expect(warnings.flatMap(({ details }) => details)).toContainEqual(
      expect.stringContaining('is outside the catalog’s root'),
    );
    expect(snapshot.texts).toEqual({});
  });
});

test('the site scanner reports leftover markup and broken links, and ignores code', () => {
  const directory = writeFiles(createTempDirectory(), {
    'index.html':
      '<p id="a">::: tip</p><p id="a"><code>`b`</code> <a href="/x/b/#c">c</a> <a href="/x/b/#d">d</a> <a href="/b/">e</a></p>',
    'b/index.html': '<p id="c">Text</p>',
  });
  expect(scanSite(directory, '/x/').faults).toEqual([
    expect.stringContaining('index.html: leftover container'),
    'index.html: duplicate id "a"',
    'index.html: broken anchor /x/b/#d',
    'index.html: broken link /b/',
  ]);
});
