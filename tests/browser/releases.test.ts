import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect } from 'vitest';
import { getBuiltSite, test, waitForNavigation, waitUntil } from './support/visit.js';

/** The site has 12 releases. Its first rule changes in each, and its second only in 1.2.0. */
async function listRuleIds() {
  const { dist } = await getBuiltSite('releases');
  const entries = await readdir(join(dist, 'rules/next'), { withFileTypes: true });
  return entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
}

test('the URL of an unchanged rule redirects to its revision, and keeps the anchor', async ({ visit }) => {
  const [, id] = await listRuleIds();
  const page = await visit('releases', `rules/1.3.0/${id}/#examples`);
  await waitForNavigation(page, `rules/1.11.0/${id}/#examples`);
  expect(await page.locator('main').innerText()).toContain('catalog versions 1.2.0 to 1.11.0');
});

test('the 404 page redirects where a host had no room for the redirect file', async ({ visit }) => {
  const [, id] = await listRuleIds();
  await rm(join((await getBuiltSite('releases')).dist, 'rules/1.0.0', id), { recursive: true });
  const page = await visit('releases', `rules/1.0.0/${id}/#examples`);
  await waitForNavigation(page, `rules/1.1.0/${id}/#examples`);
});

test.for([
  [(id) => `rules/1.11.0/${id}/`, (id) => `rules/1.1.0/${id}/`],
  [() => 'rules/', () => 'rules/1.0.0/'],
])('the version menu loads the versions that the page leaves out: %#', async ([getStart, getTarget], { visit }) => {
  const [, id] = await listRuleIds();
  const page = await visit('releases', getStart(id));
  expect(await page.locator('.rc-switcher a').count()).toBe(7);
  await page.locator('.rc-switcher summary').click();
  await waitUntil(() => page.locator('.rc-switcher a').count()).toBe(13);
  await page
    .locator('.rc-switcher')
    .getByRole('link', { name: /^1\.0\.0/ })
    .click();
  await waitForNavigation(page, getTarget(id));
});

test('a long version menu opens at the selected version', async ({ visit }) => {
  const page = await visit('releases', 'rules/1.0.0/');
  await page.locator('.rc-switcher summary').click();
  await page.locator('.rc-switcher[data-is-complete]').waitFor();
  const menu = await page.locator('.rc-switcher ul').boundingBox();
  const selected = await page.locator('.rc-switcher [aria-current]').boundingBox();
  expect(selected.y + selected.height).toBeLessThanOrEqual(menu.y + menu.height);
});

test('a long history loads its earlier entries', async ({ visit }) => {
  const [id] = await listRuleIds();
  const page = await visit('releases', `rules/1.11.0/${id}/`);
  await page.getByText('8 earlier versions').click();
  await waitUntil(() => page.locator('.rc-history b').allInnerTexts()).toEqual([
    'next',
    ...Array.from({ length: 12 }, (_, index) => `1.${11 - index}.0`),
  ]);
});

test('the comparison page compares any two releases, and keeps them in its URL', async ({ visit }) => {
  const [firstId, secondId] = await listRuleIds();
  const page = await visit('releases', 'rules/changes/1.5.0/');
  await page.getByRole('link', { name: 'Compare any two versions' }).click();
  const status = page.locator('[data-rc-comparison] [role=status]');
  await waitUntil(() => status.innerText()).toContain('1 change from 1.4.0 to 1.5.0.');

  await page.getByLabel('From', { exact: false }).selectOption('1.0.0');
  await waitUntil(() => status.innerText()).toContain('2 changes from 1.0.0 to 1.5.0.');
  expect(new URL(page.url()).search).toBe('?from=1.0.0&to=1.5.0');
  expect(await page.locator('.rc-entries a code').allInnerTexts()).toEqual([firstId, secondId]);
  await page.getByRole('link', { name: secondId }).click();
  await waitForNavigation(page, `rules/1.11.0/${secondId}/`);
});
