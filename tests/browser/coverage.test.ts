import { expect } from 'vitest';
import { getPagePath, test } from './support/visit.js';

const getVisibleAnchors = (page) => page.locator('rule-coverage li:visible > p:first-of-type').allTextContents();

test('each specification has its own figures, which count the requirements listed for it', async ({ visit }) => {
  const page = await visit('bundled', 'rules/coverage/next/');
  const sections = await page.locator('rule-coverage > section').all();
  expect(await page.locator('rule-coverage h2').allTextContents()).toEqual([
    expect.stringContaining('Tool versions'),
    expect.stringContaining('mcpdesc-specification 0.9.0'),
  ]);
  for (const [index, section] of sections.entries()) {
    const figures = await page.locator('.rc-figures').nth(index).locator('b').allTextContents();
    const counts = await Promise.all(
      ['checked', 'unchecked'].map((status) => section.locator(`[data-status=${status}]`).count()),
    );
    expect(figures.slice(0, 2).map(Number)).toEqual(counts);
  }
});

test('requirements show their text, and are filtered by it and by status', async ({ visit }) => {
  const page = await visit('notes', 'rules/coverage/2.0.0/');
  const text = await page.locator('li', { hasText: 'req-short-lines' }).locator('.rc-requirement-text').innerText();
  await page.getByRole('searchbox', { name: 'Filter requirements' }).fill(text);
  expect(await getVisibleAnchors(page)).toEqual(['req-short-lines']);

  await page.getByRole('checkbox', { name: 'Unchecked' }).check();
  expect(await page.getByText('No requirement matches.').isVisible()).toBe(true);
  await page.getByRole('searchbox', { name: 'Filter requirements' }).fill('');
  await page.reload();
  expect(getPagePath(page)).toBe('rules/coverage/2.0.0/?status=unchecked');
  expect(await getVisibleAnchors(page)).toEqual(['req-kind-words']);
});
