import { expect } from 'vitest';
import { getPagePath, tabTo, test, waitForNavigation, waitUntil } from './support/visit.js';

const hasFocus = (locator) => locator.evaluate((element) => element === document.activeElement);

test('the index: filters, the view and a rule', async ({ visit }) => {
  const page = await visit('notes', 'rules/');
  const { keyboard } = page;
  const severity = page.locator('summary', { hasText: 'Severity' });
  await tabTo(page, severity);
  for (const key of ['Enter', 'Tab', 'Space', 'Escape']) await keyboard.press(key);
  expect(getPagePath(page)).toBe('rules/?severity=error');
  expect(await hasFocus(severity)).toBe(true);

  await keyboard.press('Enter');
  await tabTo(page, page.getByRole('radio', { name: 'List' }));
  expect(await page.locator('rule-index details[open]').count()).toBe(0);
  await keyboard.press('ArrowRight');
  expect(getPagePath(page)).toBe('rules/?severity=error&view=matrix');

  await keyboard.press('Tab');
  await keyboard.press('Enter');
  await waitForNavigation(page, 'rules/2.0.0/note.link.target/');
});

test('search', async ({ visit }) => {
  const page = await visit('notes', 'rules/');
  await page.locator('dialog input').waitFor({ state: 'attached' });
  await page.keyboard.press('Control+k');
  await page.keyboard.type('max_width');
  await tabTo(page, page.getByRole('dialog').getByRole('link', { name: 'Keep lines short' }).first());
  await page.keyboard.press('Enter');
  await waitForNavigation(page, 'rules/2.0.0/note.line_length/');
});

test('a rule page: copying the id, and the version switcher', async ({ visit }) => {
  const page = await visit('notes', 'rules/2.0.0/note.line_length/', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await tabTo(page, page.getByRole('button', { name: 'Copy the rule ID' }));
  await page.keyboard.press('Enter');
  await waitUntil(() => page.evaluate(() => navigator.clipboard.readText())).toBe('note.line_length');

  await tabTo(page, page.locator('summary', { hasText: 'Version' }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.locator('details[open]').getByRole('link', { name: '1.0.0' }));
  await page.keyboard.press('Enter');
  await waitForNavigation(page, 'rules/1.0.0/max_width/');
});

test('the playground: focus enters the editor, leaves it, and returns at a diagnostic', async ({ visit }) => {
  const page = await visit('notes', 'rules/next/note.title.first/');
  const { keyboard } = page;
  await tabTo(page, page.getByRole('link', { name: 'Try it' }).first());
  await keyboard.press('Enter');

  await tabTo(page, page.getByRole('textbox', { name: 'Text of note.txt' }));
  await keyboard.type('Go: ');
  await waitUntil(() => page.locator('.cm-lintRange').allTextContents()).toEqual(['Go: Buy milk']);
  await tabTo(page, page.getByRole('button', { name: 'Line 1, column 1' }));
  await keyboard.press('Enter');
  await keyboard.type('# ');
  await waitUntil(() => page.locator('.rc-summary').textContent()).toBe('No findings');
});
