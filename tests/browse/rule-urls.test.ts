import { expect, test } from 'vitest';
import { publishSnapshot } from '../../src/commands/publish.js';
import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { getLatestPaths } from '../../src/render/latest-paths.js';
import { createRouteTable } from '../../src/starlight/route-table.js';
import { createTempCatalog, writeFiles } from '../support/catalog.js';

const highlighter = new Highlighter();
const createRuleFile = (rules) => ({
  'rules/name.yaml': { rules: rules.map((rule) => ({ title: 'T', ...(rule.id ? rule : { id: rule }) })) },
});

async function loadUrls(root) {
  const { contents } = await loadSiteContents({ root });
  const { site, files } = await createRouteTable(contents, { base: '/' }, highlighter);
  const latest = Array.from(getLatestPaths(site), ([path, rules]) => [
    path.slice('rules/latest/'.length, -1),
    rules.map(({ record }) => record.id),
  ]);
  return {
    files,
    pages: Object.fromEntries(contents.next.rules.map(({ record, page }) => [record.id, page])),
    latest: Object.fromEntries(latest),
  };
}

const loadUnpublishedUrls = (rules) => loadUrls(createTempCatalog(createRuleFile(rules)));

test('an id with slashes is served at its segments and at its slug', async () => {
  const { latest, files } = await loadUnpublishedUrls([
    { id: 'unicorn/no-null', aliases: ['old/null'] },
    '@scope/plugin/no-eval',
    '../up',
    'a/index.html',
    'b//c',
  ]);
  for (const path of ['unicorn/no-null', 'unicorn-no-null', 'old/null', 'old-null']) {
    expect(latest[path]).toEqual(['unicorn/no-null']);
  }
  expect(Object.keys(latest).filter((path) => path.includes('/'))).toEqual([
    '@scope/plugin/no-eval',
    'unicorn/no-null',
    'old/null',
  ]);
  expect(files.get('rules/latest/unicorn/no-null/').content()).toContain('href="/rules/next/unicorn-no-null/"');
});

test('colliding ids get distinct pages that do not depend on the other rules', async () => {
  const ids = ['a/b', 'a:b', 'Style/For', 'style/for', 'Wformat', 'Wformat=', 'Wformat=2'];
  const { pages, latest } = await loadUnpublishedUrls(ids);
  expect(new Set(Object.values(pages).map((page) => page.toLowerCase())).size).toBe(ids.length);
  expect(pages).toMatchObject({ Wformat: 'rules/next/Wformat', 'Wformat=2': 'rules/next/Wformat-2' });
  for (const id of ids) expect(latest[pages[id].split('/').at(-1)]).toEqual([id]);
  expect(latest).toMatchObject({ 'a/b': ['a/b'], 'a-b': ['a/b', 'a:b'], 'style/for': ['style/for'] });

  expect((await loadUnpublishedUrls(['a b', 'Wformat+', ...ids.toReversed()])).pages).toMatchObject(pages);
});

test('paths that differ only in case have the same content, which identifies the rule of each', async () => {
  const { files, pages } = await loadUnpublishedUrls(['Style/For', 'style/for']);
  const content = files.get('rules/latest/Style/For/').content();
  expect(files.get('rules/latest/style/for/').content()).toBe(content);
  for (const [id, page] of Object.entries(pages)) {
    expect(content).toContain(`href="/${page}/" data-path="/rules/latest/${id}/"`);
  }
});

test('a published id keeps its URLs when colliding ids are added, and after it is renamed', async () => {
  const root = createTempCatalog(createRuleFile(['a:b']));
  await publishSnapshot({ root, name: '1.0.0' });
  writeFiles(root, createRuleFile(['a:b', 'a-b', 'a/b']));
  const { pages, latest } = await loadUrls(root);
  expect(pages['a:b']).toBe('rules/next/a-b');
  expect(latest['a-b']).toEqual(['a:b']);

  await publishSnapshot({ root, name: '1.1.0' });
  writeFiles(root, createRuleFile([{ id: 'c', aliases: ['a:b'] }, 'a-b', 'a/b']));
  await publishSnapshot({ root, name: '1.2.0' });
  const renamed = await loadUrls(root);
  expect(renamed.latest).toEqual({ ...latest, 'a-b': ['c'], c: ['c'], 'a-b-6783a31e': ['c'] });
  expect(renamed.pages).toMatchObject({ 'a-b': pages['a-b'], 'a/b': pages['a/b'] });
  expect(renamed.files.get('rules/changes/').content()).toContain('href="/rules/changes/1.2.0/"');
});
