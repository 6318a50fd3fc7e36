import axe from 'axe-core';
import { glob } from 'tinyglobby';
import { expect } from 'vitest';
import { sites, test } from './support/visit.js';

const click = (selector) => (page) => page.locator(selector).first().click();
const waitFor = (selector) => (page) => page.locator(selector).first().waitFor();
const search = async (page) => {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('note');
  await page.locator('.rc-named a').first().waitFor();
  await page.locator('.pagefind-ui__drawer a:visible').first().waitFor();
};

/** Every page type and every visually distinct state. */
const pageStates = [
  ['notes', ''],
  ['notes', 'rules/'],
  ['chinese', 'guides/install/'],
  ['notes', 'rules/?severity=warning', click('summary:has-text("Category")')],
  ['notes', 'rules/1.0.0/?view=matrix&q=note.title.first'],
  ['notes', 'rules/?q=note.link.tagret'],
  ['notes', 'rules/2.0.0/note.title.first/', click('summary:has-text("Version")')],
  ['notes', 'rules/1.0.0/note.link.target/'],
  ['notes', 'rules/next/acme-no-markup/'],
  ['notes', 'rules/next/note.signature/', search],
  ['notes', 'rules/catalogs/'],
  ['notes', 'rules/changes/2.0.0/'],
  ['notes', 'rules/coverage/2.0.0/'],
  ['notes', 'specification/2.0.0/notes/'],
  ['notes', 'rules/playground/#share=cut', click('.rc-report summary')],
  ['notes', 'rules/note.line_lenght/', waitFor('.rc-suggestion')],
  ['bundled', ''],
  ['bundled', 'docs/browsing/'],
  ['bundled', 'rules/next/?surface=Tool'],
  ['bundled', 'rules/next/?surface=Tool&view=matrix'],
  ['bundled', 'rules/next/mcp.declaration.field.protocol-version/'],
  ['bundled', 'rules/coverage/next/'],
  ['bundled', 'rules/playground/', waitFor('.cm-lintRange')],
];

test.for(pageStates)('%s /%s passes axe in both themes and fits 375 px', async ([site, path, prepare], { visit }) => {
  const page = await visit(site, path, { colorScheme: 'light', reducedMotion: 'reduce' });
  expect((await page.title()).startsWith('404')).toBe(path.includes('lenght'));
  await prepare?.(page);
  await page.evaluate(axe.source);
  const violations = (theme) =>
    page.evaluate(async (theme) => {
      document.documentElement.dataset.theme = theme;
      const { violations } = await window.axe.run({ resultTypes: ['violations'] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme}, ${id}: ${html.slice(0, 200)}`));
    }, theme);

  const found = [...(await violations('light')), ...(await violations('dark'))];
  await page.setViewportSize({ width: 375, height: 700 });
  found.push(...(await violations('light')));
  expect(found).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});

test('no page of the bundled site overflows at 375 px', async ({ visit }) => {
  const page = await visit('bundled', 'rules/next/', {
    viewport: { width: 375, height: 700 },
    javaScriptEnabled: false,
  });
  const files = await glob(['{rules,specification}/next/**/index.html', 'docs/**/index.html'], {
    cwd: sites.bundled.dist,
  });
  const overflowingFiles = [];
  for (const file of files) {
    await page.goto(file);
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > 375) overflowingFiles.push(file);
  }
  expect(overflowingFiles).toEqual([]);
  expect(files.length).toBeGreaterThan(85);
});
