import { expect } from 'vitest';
import { test, waitForNavigation, waitUntil } from './support/visit.js';

async function switchTo(page, version) {
  await page.locator('summary', { hasText: 'Catalog version' }).click();
  await page.locator('details[open]').getByRole('link', { name: version }).click();
}

test.for(['notes', 'plugin'])('the version switcher resolves a renamed rule: %s', async (site, { visit }) => {
  const page = await visit(site, 'rules/2.0.0/note.line_length/');
  await switchTo(page, '1.0.0');
  await waitForNavigation(page, 'rules/1.0.0/max_width/');
  expect(await page.getByRole('note').first().innerText()).toContain('A newer version exists: 2.0.0');
  await switchTo(page, 'next');
  await waitForNavigation(page, 'rules/next/note.line_length/');
});

test('the version switcher opens the index of a snapshot that lacks the rule', async ({ visit }) => {
  const page = await visit('notes', 'rules/2.0.0/note.no-tabs/');
  await switchTo(page, '1.0.0');
  await waitForNavigation(page, 'rules/1.0.0/');
  await switchTo(page, '2.0.0');
  await waitForNavigation(page, 'rules/2.0.0/');
});

test.for(['notes', 'plugin'])('an alias redirects and keeps its anchor: %s', async (site, { visit }) => {
  const page = await visit(site, 'rules/latest/max_width/#required-by', { viewport: { width: 375, height: 400 } });
  await waitForNavigation(page, 'rules/2.0.0/note.line_length/#required-by');
  await waitUntil(async () => (await page.locator('#required-by').boundingBox()).y).toBeLessThan(400);
});

test.for([
  ['rules/latest/@acme/no-markup/', 'rules/2.0.0/acme-no-markup/'],
  ['rules/changes/', 'rules/changes/2.0.0/'],
  ['rules/coverage/', 'rules/coverage/2.0.0/'],
])('%s redirects to %s', async ([path, expected], { visit }) => {
  await waitForNavigation(await visit('notes', path), expected);
});

test('an alias redirects without JavaScript', async ({ visit }) => {
  const page = await visit('notes', 'rules/latest/max_width/', { javaScriptEnabled: false });
  await waitForNavigation(page, 'rules/2.0.0/note.line_length/');
});

test('a requirement and the rule that checks it link to each other', async ({ visit }) => {
  const page = await visit('notes', 'specification/2.0.0/notes/');
  await page.locator('main').getByRole('link', { name: 'note.line_length' }).click();
  await page.locator('main a[href$="#req-short-lines"]').click();
  await waitForNavigation(page, 'specification/2.0.0/notes/#req-short-lines');
});
