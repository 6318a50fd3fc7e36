import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLock, pin, ruleUrl } from '../../src/client/index.js';
import { checkCatalog } from '../../src/commands/check.js';
import { lookUpRule } from '../../src/commands/explain.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { withdrawSnapshot } from '../../src/commands/withdraw.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { checkAgainst } from '../../src/store/immutability.js';
import { mcpdescRecords, serveMcpdescCatalog } from '../client/support.js';
import { baseFiles, createTempCatalog, runCli, writeFiles } from '../support/catalog.js';
import { renderSite } from './rendered-site.js';
import { commitAll, getPublishedPath, readFileTree, readJson } from './support.js';

const [{ id, owner, title }] = mcpdescRecords;
const statuses = { '0.9.0+editorial.1': 'stable', '0.9.0': 'stable', '0.9.0-rc.1': 'release-candidate' };

/** A catalog whose `public/` is a copy of a live site in mcpdesc.org's format. */
async function createMigratedCatalog() {
  const server = await serveMcpdescCatalog(statuses);
  const root = createTempCatalog({
    'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}publicUrl: ${server.site}
pagePath: docs/rules/{snapshot}/{owner}/{slug}
owners: { mcp: { label: The protocol } }
`,
    'rules/greeting.json': { id, owner, title },
  });
  cpSync(server.directory, join(root, 'public'), { recursive: true });
  return { ...server, root };
}

test('a site moves to this generator and publishes, and every pinned byte and link holds', async () => {
  const { root, site, directory } = await createMigratedCatalog();
  const pins = await Promise.all(Object.keys(statuses).map((name) => pin(site, name)));
  const { 'validation/catalogs/index.json': _index, ...originalFiles } = readFileTree(directory);
  const originalCommit = commitAll(root);
  expect((await checkCatalog({ root })).published).toMatchObject({
    problems: [],
    current: { name: '0.9.0+editorial.1' },
  });

  expect(await publishSnapshot({ root, name: '0.10.0' })).toMatchObject({ currentStable: '0.10.0' });
  const published = await readPublishedHistory(root);
  for (const earlier of [originalCommit, site]) expect(await checkAgainst(root, earlier, published)).toEqual([]);
  expect(await runCli(['build', '--root', root])).toMatchObject({ exitCode: 0 });
  rmSync(directory, { recursive: true });
  cpSync(join(root, 'dist'), directory, { recursive: true });
  expect(readFileTree(directory)).toMatchObject(originalFiles);

  const fetchPage = async (url) => {
    const response = await fetch(new URL(url, site));
    expect(response.status, url).toBe(200);
    const text = await response.text();
    return text.includes('<title>Redirecting') ? fetchPage(text.match(/<a href="([^"]+)/)[1]) : text;
  };
  for (const { lock, catalog } of pins) {
    expect((await checkLock(lock)).catalog.rules).toEqual(catalog.rules);
    const page = await fetchPage(ruleUrl(catalog, id));
    for (const text of [title, 'A client has nothing to show without it.', 'Blank text passes.', '2025-06-18']) {
      expect(page).toContain(text);
    }
    expect(page).toMatch(
      /href="https:\/\/example.com\/spec\/v0.9.0[^"]*\/sections\/02-greetings.md#req-greeting-text"/,
    );
    expect(await fetchPage(`docs/rules/${lock.snapshot}/`)).toContain(title);
    expect(await fetchPage('rules/catalogs/')).toContain(lock.manifest.sha256);
  }
  expect(await fetchPage('docs/rules/')).toContain('docs/rules/0.10.0/mcp/greeting-text-present/');
  expect((await pin(site)).lock.snapshot).toBe('0.10.0');
});

test.each([
  ['validation/catalogs/0.9.0/rules.json', '{}', 'published file was changed'],
  ['validation/catalogs/0.9.0/rules.json', null, 'published file is missing'],
  ['schema/validation-rule/1.3.0.json', '{}', 'published file was changed'],
])('its digests are verified: %s as %j', async (path, content, problemTitle) => {
  const root = writeFiles((await createMigratedCatalog()).root, { [`public/${path}`]: content });
  expect((await readPublishedHistory(root)).problems[0]).toMatchObject({ title: problemTitle, file: `public/${path}` });
});

test('a changed manifest is detected by check --against, and by check once the index has digests', async () => {
  const { root, site } = await createMigratedCatalog();
  const commit = commitAll(root);
  const manifest = readJson(getPublishedPath(root, '0.9.0/manifest.json'));
  const tamper = () => writeFiles(getPublishedPath(root), { '0.9.0/manifest.json': { ...manifest, later: true } });
  const original = readFileTree(getPublishedPath(root));

  tamper();
  for (const earlier of [commit, site]) {
    expect(await checkAgainst(root, earlier, await readPublishedHistory(root))).toMatchObject([
      { title: 'published snapshot was rewritten' },
    ]);
  }
  writeFiles(getPublishedPath(root), original);
  await withdrawSnapshot({ root, name: '0.9.0-rc.1', reason: 'Superseded.' });
  tamper();
  expect((await readPublishedHistory(root)).problems).toMatchObject([{ title: 'published file was changed' }]);
});

test('a pre-release that its index no longer lists keeps its pages', async () => {
  const { root } = await createMigratedCatalog();
  const index = readJson(getPublishedPath(root, 'index.json'));
  writeFiles(getPublishedPath(root), { 'index.json': { ...index, catalogs: index.catalogs.slice(0, 2) } });
  expect((await renderSite(root))('docs/rules/0.9.0-rc.1/mcp/greeting-text-present/')).toContain('The protocol');
  expect((await lookUpRule(root, id, '0.9.0')).resolved).toMatchObject({ name: '0.9.0', snapshot: undefined });
});

test('its rule ids must stay, and its names cannot be reused', async () => {
  const { root } = await createMigratedCatalog();
  await expect(publishSnapshot({ root, name: '0.9.0' })).rejects.toThrow('0.9.0 is already published');
  writeFiles(root, { 'rules/greeting.json': null });
  await expect(publishSnapshot({ root, name: '0.10.0' })).rejects.toThrow('published id is gone');
});
