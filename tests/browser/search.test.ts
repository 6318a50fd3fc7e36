import { describe, expect } from 'vitest';
import { sites, test, waitForNavigation, waitUntil } from './support/visit.js';

const getResultUrls = (page) =>
  page
    .locator('dialog .pagefind-ui__result-inner > p > a:visible')
    .evaluateAll((links) => links.map(({ href }) => href));

async function searchFor(page, text) {
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('dialog').getByRole('textbox').fill(text);
}

describe.for([
  ['notes', 'rules/1.0.0/'],
  ['plugin', ''],
])('in the %s site', ([site, start]) => {
  const getRuleUrl = (slug) => `${sites[site].url}rules/${slug}/`;

  test.for([
    ['note.title.first', '2.0.0/note.title.first'],
    ['max_width', '2.0.0/note.line_length'],
    ['@acme/no-markup', '2.0.0/acme-no-markup'],
    ['errands.txt:3:5: error note.link.target: list.txt is no note.', '2.0.0/note.link.target'],
    ['shopping.txt:8:7  error  groceries.txt is no note.', '2.0.0/note.link.target'],
    ['missing caption', '2.0.0/note.title.first'],
    ['no-markup', '2.0.0/acme-no-markup'],
    ['note.\u200bline_\u200blength', '2.0.0/note.line_length'],
    ['spare.14', 'next/spare.14'],
  ])('search puts the rule of %s first', async ([text, slug], { visit }) => {
    const page = await visit(site, start);
    await searchFor(page, text);
    await waitUntil(async () => (await getResultUrls(page))[0]).toBe(getRuleUrl(slug));
    await page.keyboard.press('Enter');
    await waitUntil(() => page.url()).toBe(getRuleUrl(slug));
  });

  test('search lists each rule once, by id or by words', async ({ visit }) => {
    const page = await visit(site, start);
    await searchFor(page, 'note.title.first');
    await waitUntil(() => getResultUrls(page)).toContain(getRuleUrl('2.0.0/note.link.target'));
    expect((await getResultUrls(page)).filter((href) => href.includes('note.title.first'))).toHaveLength(1);

    await page.getByRole('button', { name: 'Clear', exact: true }).click();
    await waitUntil(() => getResultUrls(page)).toEqual([]);
    await page.getByRole('dialog').getByRole('textbox').fill('indent spaces');
    await waitUntil(() => getResultUrls(page)).toEqual([getRuleUrl('2.0.0/note.no-tabs')]);
  });

  test('a misspelled id gets a suggestion', async ({ visit }) => {
    const page = await visit(site, start);
    await searchFor(page, 'note.titel.first');
    await waitUntil(() => page.locator('.rc-named li').first().innerText()).toContain('Did you mean note.title.first?');
  });

  test('each result shows its id, and the arrow keys and Enter select one', async ({ visit }) => {
    const page = await visit(site, start);
    await searchFor(page, 'note.title.first');
    await waitUntil(() => getResultUrls(page)).toContain(getRuleUrl('2.0.0/note.link.target'));
    const urls = await getResultUrls(page);
    const ids = await page.locator('dialog .rc-result-id:visible').allTextContents();
    expect(ids).toContain('note.link.target');
    expect(await page.locator('.rc-result-excerpt').first().innerText()).toBe(
      'The opening line of a note is its heading.',
    );

    for (const key of ['ArrowDown', 'ArrowUp', 'ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await waitUntil(() => page.url()).toBe(urls[1]);
  });

  test('Enter opens the first full-text result if no rule matches otherwise', async ({ visit }) => {
    const page = await visit(site, start);
    await searchFor(page, 'picks');
    await waitUntil(() => getResultUrls(page)).toEqual([getRuleUrl('2.0.0/note.title.first')]);
    expect(await page.locator('dialog .rc-result-id').allTextContents()).toEqual(['note.title.first']);
    await page.keyboard.press('Enter');
    await waitForNavigation(page, 'rules/2.0.0/note.title.first/');
  });

  test('the 404 page suggests the nearest rule', async ({ visit }) => {
    const page = await visit(site, 'rules/7.0.0/note.line_lenght/#examples');
    await page.getByRole('link', { name: 'note.line_length' }).click();
    await waitForNavigation(page, 'rules/2.0.0/note.line_length/#examples');
  });

  test('the 404 page suggests nothing for a URL that resembles no rule', async ({ visit }) => {
    const page = await visit(site, 'blog/100%/a-post-that-moved/');
    await page.waitForLoadState('networkidle');
    expect(await page.locator('main').innerText()).not.toContain('Did you mean');
  });
});

test('a site keeps its own search override and 404 page', async ({ visit }) => {
  const page = await visit('plugin', 'rules/note.signatur/');
  await waitUntil(() => page.locator('main').innerText()).toMatch(/Our own words[\s\S]*Did you mean note.signature/);
  expect(await page.locator('#own-search').count()).toBe(1);
});

test('the bundled site finds a dotted id', async ({ visit }) => {
  const page = await visit('bundled', '');
  await searchFor(page, 'mcp.annotations.members');
  await waitUntil(async () => (await getResultUrls(page))[0]).toMatch(/\/mcp\.annotations\.members\/$/);
});
