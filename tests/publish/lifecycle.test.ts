import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publishSnapshot } from '../../src/commands/publish.js';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { getPublishedPath, publishWithRules, readFileTree, serveDirectory } from './support.js';

/** The base catalog with its rule under another id, and with other examples. */
const renamed = Object.fromEntries(
  Object.entries(baseFiles).map(([name, text]) => [
    name,
    text
      .replace('id: name.lowercase', 'id: name.case\naliases: [name.lowercase]')
      .replace("'name.lowercase'", "'name.case'")
      .replace(/([Ww])idget/, '$1rench'),
  ]),
);

test('pinned links and every URL of an earlier build still resolve after a rename and a retirement', async () => {
  const root = createTempCatalog({ 'public/_headers': '/*\n  X-Frame-Options: DENY\n' });
  const dist = join(root, 'dist');
  const build = () => runCli(['build', '--root', root, '--base', '/lint']);
  const { site } = await serveDirectory(dist, '/lint/');
  const page = async (url) => {
    const response = await fetch(new URL(url, site));
    expect(response.status, url).toBe(200);
    return response.text();
  };

  await publishWithRules(root, '1.0.0', [{ id: 'name.short' }]);
  expect(await build()).toMatchObject({ exitCode: 0 });
  // Scripts, styles and search data are named for their content, and only the pages of their own build ask for them.
  const earlier = Object.keys(readFileTree(dist)).filter(
    (path) => !/^(_astro|pagefind)\/|^rules\/next[/.]|\/next\//.test(path),
  );
  const earlierPublished = readFileTree(getPublishedPath(root, '1.0.0'));
  expect(earlier).toEqual(
    expect.arrayContaining(['rules/latest/name.short/index.html', 'rules/1.0.0/name.lowercase.md']),
  );

  writeFiles(root, renamed);
  await publishSnapshot({ root, name: '1.1.0' });
  await publishWithRules(root, '2.0.0', [{ id: 'name.short', status: 'retired', replacedBy: 'name.case' }]);
  expect(await build()).toMatchObject({ exitCode: 0 });

  for (const path of earlier) await page(path.replace(/index\.html$/, ''));
  for (const [file, text] of Object.entries(earlierPublished)) {
    expect(await page(`validation/catalogs/1.0.0/${file}`)).toBe(text);
  }
  expect(await page('rules/latest/name.lowercase/')).toContain('<a href="/lint/rules/2.0.0/name.case/">');
  expect(await page('rules/latest/name.short/')).toContain('<a href="/lint/rules/2.0.0/name.short/">');

  const cwd = writeFiles(createTempDirectory(), { 'report.json': { diagnostics: [{ rule: 'name.lowercase' }] } });
  for (const [range, path, example] of [
    ['~1.0', 'rules/1.0.0/name.lowercase/', 'Widget'],
    ['^1', 'rules/1.1.0/name.case/', 'Wrench'],
  ]) {
    expect(await runCli(['pin', site, range], { cwd })).toMatchObject({ exitCode: 0 });
    const [{ helpUri }] = JSON.parse((await runCli(['link', 'report.json'], { cwd })).stdout).diagnostics;
    expect(helpUri).toBe(site + path);
    const revisionUrl = /<title>Redirecting.*<a href="(.*?)"/s.exec(await page(helpUri))?.[1] ?? helpUri;
    expect(await page(revisionUrl)).toMatch(new RegExp(`<h1[^>]*>Write names in lower case[^]*${example}`));
  }

  const headers = readFileSync(join(dist, '_headers'), 'utf8');
  expect(headers).toContain('/*\n  X-Frame-Options: DENY\n');
  expect(headers).toContain('/lint/validation/catalogs/*\n  Access-Control-Allow-Origin: *\n');
  expect(headers.match(/[\d.]+(?=\/\*\n {2}Cache-Control: .*immutable)/g)).toEqual(['1.0.0', '1.1.0', '2.0.0']);

  writeFiles(getPublishedPath(root), { '1.0.0/rules.json': '{}' });
  const refused = await build();
  expect(refused.exitCode).toBe(1);
  expect(refused.stdout + refused.stderr).toContain('published file was changed');
  expect(await page('validation/catalogs/1.0.0/rules.json')).toBe(earlierPublished['rules.json']);
});
