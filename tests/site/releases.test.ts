import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { generateCatalog } from '../../scripts/bench/generate.js';
import { generateReleases } from '../../scripts/bench/generate-releases.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { createRevisionRedirects } from '../../src/render/releases/revision-redirects.js';
import { RevisionPool } from '../../src/render/releases/revisions.js';
import { resolveVersionedPath } from '../../src/render/releases/version-table.js';
import { createSite } from '../../src/render/site.js';
import { createRoutes } from '../../src/render/site-map.js';
import { completeSite } from '../../src/standalone/output/host-files.js';
import { checkHostLimits, measureSite } from '../../src/standalone/output/host-limits.js';
import { SiteWriter } from '../../src/standalone/output/site-writer.js';
import { hosts } from '../../src/support/hosts.js';
import { baseFiles, createTempCatalog, createTempDirectory, writeFiles } from '../support/catalog.js';

const highlighter = new Highlighter();

/** Three rules: the first changes in every release, the second in 1.2.0, and the third never. */
async function createReleasedSite(releaseCount, host = undefined) {
  const root = createTempDirectory();
  generateCatalog(root, 3);
  await generateReleases(root, releaseCount, (index) => (index === 2 ? [0, 1] : [0]));
  const { contents } = await loadSiteContents({ root });
  const site = await createSite({ ...contents, host }, { base: '/lint/', fileBase: '/lint/' }, highlighter);
  const routes = new Map(createRoutes(site).map((route) => [route.path, route]));
  const ids = site.defaultSnapshotView.snapshot.rules.map(({ record }) => record.id);
  return { site, routes, ids };
}

describe('revisions', () => {
  test('each is rendered once, under the newest release that has it, and names its releases', async () => {
    const { routes, ids } = await createReleasedSite(4);
    const listVersions = (id) =>
      [...routes.values()]
        .filter(({ kind, path }) => kind === 'page' && path.endsWith(`/${id}/`))
        .map(({ path }) => path.split('/')[1]);
    expect(ids.map(listVersions)).toEqual([
      ['1.0.0', '1.1.0', '1.2.0', '1.3.0', 'next'],
      ['1.1.0', '1.3.0', 'next'],
      ['1.3.0', 'next'],
    ]);
    expect(routes.get(`rules/1.1.0/${ids[1]}/`).body().markup).toContain('catalog versions 1.0.0 to 1.1.0.');
    expect(routes.get(`rules/1.1.0/${ids[0]}/`).body().markup).not.toContain('holds for');
  });

  test('every recorded URL leads to its own content, by a redirect and by the version table', async () => {
    const { site, routes } = await createReleasedSite(4);
    const redirects = new Map(createRevisionRedirects(site).map((route) => [route.path, route.content()]));
    const table = JSON.parse(routes.get('rules/versions.json').content());
    const recordedRules = site.snapshotViews.flatMap(({ recordedSnapshot }) => recordedSnapshot.rules);
    expect([recordedRules.length, redirects.size]).toEqual([15, 10]);

    for (const { page, record } of recordedRules) {
      const targetPage = resolveVersionedPath(table, `${page}/`)?.page ?? page;
      if (targetPage !== page) expect(redirects.get(`${page}/`)).toContain(`href="/lint/${targetPage}/"`);
      const expected = record.description.match(/Revised in \S+\d/)?.[0];
      const texts = [
        routes.get(`${targetPage}/`).body().markup,
        redirects.get(`${page}.md`) ?? routes.get(`${page}.md`).content(),
      ];
      for (const text of texts) {
        expect(text).toContain(record.id);
        expect(text.match(/Revised in \d+\.\d+\.\d+/)?.[0]).toBe(expected);
      }
    }
    expect(resolveVersionedPath(table, 'rules/1.0.0/constructor/')).toBeUndefined();
  });

  test('the Markdown copy of a shared specification page is sanitized like the original', async () => {
    const root = createTempCatalog({
      'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}specificationFolder: specification\n`,
      'specification/names.md': '---\ndraft: hidden\n---\n# Names\n\nLowercase. <img src=a onerror=b>\n',
    });
    await generateReleases(root, 2, () => [0]);
    const { contents } = await loadSiteContents({ root });
    const site = await createSite(contents, { base: '/', fileBase: '/' }, highlighter);
    const copies = [...createRevisionRedirects(site)].filter(({ path }) => path.endsWith('names.md'));
    expect(copies.map(({ content }) => content())).toEqual(['# Names\n\nLowercase. image\n']);
  });

  test.for([
    ['its file moved it to another line', (snapshot) => snapshot.rules[0].origin.line++, true],
    ['its diagnostic changed', (snapshot) => snapshot.rules[0].examples[0].findings.pop(), false],
    ['a dimension changed', (snapshot) => snapshot.dimensions[0].values.push('11'), false],
  ])('sharing of a rule when %s', async ([, change, isShared]) => {
    const { next } = (await loadSiteContents({ root: createTempCatalog() })).contents;
    const other = JSON.parse(JSON.stringify(next).replaceAll('rules/next/', 'rules/1.0.0/'));
    change(other);
    const pool = new RevisionPool();
    expect(pool.share(next).rules[0] === pool.share({ ...other, name: '1.0.0' }).rules[0]).toBe(isShared);
  });

  test('a page does not grow with the releases, even if its rule changes in each', async () => {
    const measurePage = async (releaseCount) => {
      const { routes, ids } = await createReleasedSite(releaseCount);
      return routes.get(`rules/1.0.0/${ids[0]}/`).body().markup.length;
    };
    expect(await measurePage(40)).toBeLessThan((await measurePage(20)) + 50);
  });
});

describe('hosts', () => {
  test('a file limit drops Markdown and old redirects first', async () => {
    const { limits } = hosts['cloudflare-pages'];
    const { fileCount } = limits;
    onTestFinished(() => void Object.assign(limits, { fileCount }));
    limits.fileCount = 6.25;
    const { site, ids } = await createReleasedSite(4, 'cloudflare-pages');
    const directory = createTempDirectory();
    await using writer = new SiteWriter(directory);
    expect(await completeSite(writer, site)).toEqual([]);
    expect(measureSite(directory).fileCount).toBe(5);
    const paths = [`1.2.0/${ids[2]}/index.html`, `1.0.0/${ids[2]}/index.html`, `1.2.0/${ids[2]}.md`];
    expect(paths.map((path) => existsSync(join(directory, 'rules', path)))).toEqual([true, false, false]);
  });

  test('GitHub Pages gets .nojekyll, and a file of the user’s is not replaced by a redirect', async () => {
    const { site, ids } = await createReleasedSite(2, 'github-pages');
    const page = `rules/1.0.0/${ids[2]}/index.html`;
    const directory = writeFiles(createTempDirectory(), { [page]: 'own' });
    await using writer = new SiteWriter(directory);
    await completeSite(writer, site);
    expect([existsSync(join(directory, '.nojekyll')), readFileSync(join(directory, page), 'utf8')]).toEqual([
      true,
      'own',
    ]);
  });

  test('the build warns near a limit of its host, or of any host if none is named', () => {
    const directory = writeFiles(createTempDirectory(), { _redirects: '# Moved\n/a /b\n\n/c /d\n', 'a/b.txt': '123' });
    const usage = measureSite(directory);
    expect(usage).toMatchObject({ fileCount: 2, totalBytes: 24, largestFileBytes: 21, redirectRuleCount: 2 });
    const listTitles = (host) =>
      checkHostLimits({ ...usage, fileCount: 17_000, totalBytes: 1.2e9 }, host).map(({ title }) => title);
    expect(listTitles(undefined)).toEqual([
      'site exceeds a limit of GitHub Pages',
      'site nears a limit of Cloudflare Pages',
    ]);
    expect([listTitles('static'), listTitles('netlify')]).toEqual([[], []]);
    expect(listTitles('cloudflare-pages')).toEqual(['site nears a limit of Cloudflare Pages']);
  });
});
