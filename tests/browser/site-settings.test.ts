import { expect } from 'vitest';
import { test, waitForNavigation, waitUntil } from './support/visit.js';

test.for([
  ['闭包', 'rules/next/zh-rule/'],
  ['编辑器', 'guides/install/'],
])('with the site’s language set, search finds %s inside a sentence', async ([text, path], { visit }) => {
  const page = await visit('chinese', '');
  await page.getByRole('button', { name: '搜索' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
  const results = page.locator('dialog .pagefind-ui__result-inner > p > a:visible');
  await waitUntil(() => results.evaluateAll((links) => links.map(({ pathname }) => pathname))).toEqual([`/zh/${path}`]);
});

test('the home page leads to the first guide, and that to the next', async ({ visit }) => {
  const page = await visit('chinese', '');
  await page.getByRole('link', { name: '安装' }).click();
  await waitForNavigation(page, 'guides/install/');
  expect(await page.locator('a[rel="prev"]').count()).toBe(0);
  await page.locator('a[rel="next"]').click();
  await waitForNavigation(page, 'guides/settings/');
});
