import { expect } from 'vitest';
import { test, waitUntil } from './support/visit.js';

const getUnderlinedTexts = (page) => page.locator('.cm-lintRange').allTextContents();

async function replaceText(page, target, text) {
  await target.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

test('"Try it" runs an ESLint plugin with the example’s options, and with edited ones', async ({ visit }) => {
  const page = await visit('eslint', 'rules/next/team-no-word/');
  const editor = page.locator('.rc-main-file .cm-content');
  const result = page.getByRole('region', { name: 'Result' });
  await page.getByRole('link', { name: 'Try it' }).click();
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['bar']);
  expect(await result.innerText()).toContain('Rename bar in example.js.');

  await replaceText(page, page.locator('.rc-settings .cm-content').first(), '["foo"]');
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['foo']);
  await result.getByRole('button', { name: /fix/i }).click();
  await waitUntil(() => editor.innerText()).toBe('const value = 1, bar = 2;');

  await replaceText(page, editor, 'const = ;');
  await waitUntil(() => result.innerText()).toContain('Parsing error: Unexpected token =');
});

test('a rule that cannot run in a browser has no "Try it" link, and is disabled in the rule menu', async ({
  visit,
}) => {
  const page = await visit('eslint', 'rules/next/team-no-empty-file/');
  expect(await page.locator('main').innerText()).toContain('The file has no code.');
  expect(await page.getByRole('link', { name: 'Try it' }).count()).toBe(0);
  await page.goto('rules/playground/');
  await waitUntil(() => page.locator('.rc-rule option:disabled').allTextContents()).toEqual(['team/no-empty-file']);
});
