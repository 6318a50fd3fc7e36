import { expect } from 'vitest';
import { extraRuleCount } from './support/catalog.js';
import { renderLargeIndex } from './support/large-index.js';
import { getPagePath, test, waitForNavigation, waitUntil } from './support/visit.js';

const getVisibleIds = (page) => page.locator('rule-index tbody tr:not([hidden]) th > code').allTextContents();
const getStatusText = (page) => page.locator('rule-index').getByRole('status').textContent();
const getFilterLabels = (page) => page.locator('rule-index summary').allTextContents();
const getSearchBox = (page) => page.getByRole('searchbox', { name: 'Filter rules' });
const getCellTexts = (page, id) => page.getByRole('row', { name: id }).getByRole('cell').allInnerTexts();

async function checkOption(page, filter, value) {
  const menu = page.locator('rule-index details', { has: page.locator('summary', { hasText: filter }) });
  if ((await menu.getAttribute('open')) === null) await menu.locator('summary').click();
  await menu.locator('label', { hasText: value }).click();
}

test.for([
  ['Owner', 'Plugins', ['@acme/no-markup', 'note.line-ends']],
  ['Severity', 'Warning', ['@acme/no-markup', 'note.line_length']],
  ['Status', 'Retired', ['note.signature']],
  ['Category', 'structure', ['note.link.target', 'note.title.first']],
  ['Recommended', 'Yes', ['note.title.first']],
  ['Fixable', 'Yes', ['note.line-ends', 'note.title.first']],
  ['Suggestions', 'Yes', ['note.line-ends']],
  ['Checks', 'Line', ['note.line_length', 'note.title.first']],
  ['Edition', 'second', ['note.line_length', 'note.link.target', 'note.title.first']],
  ['Added since', '1.0.0', ['note.no-tabs']],
])('%s: %s filters, and survives a reload', async ([filter, value, expected], { visit }) => {
  const page = await visit('notes', 'rules/');
  await checkOption(page, filter, value);
  expect(await getVisibleIds(page)).toEqual(expected);
  expect(await page.locator('label:has(:checked) .rc-count').textContent()).toBe(String(expected.length));

  await page.reload();
  expect(await getVisibleIds(page)).toEqual(expected);
  expect(await getFilterLabels(page)).toContain(`${filter}: ${value}`);
});

test('options of one filter combine with OR, filters combine with AND, and counts update', async ({ visit }) => {
  const page = await visit('notes', 'rules/?utm=kept');
  await checkOption(page, 'Severity', 'error');
  await checkOption(page, 'Severity', 'info');
  await page.keyboard.press('Escape');
  await checkOption(page, 'Category', 'style');
  expect(await getVisibleIds(page)).toEqual(['note.line-ends', 'note.no-tabs']);

  await getSearchBox(page).fill('SPACES indent');
  await waitUntil(() => getStatusText(page)).toBe('1 of 7 rules');
  expect(await page.locator('[name=severity] ~ .rc-count').allTextContents()).toEqual(['1', '0', '0']);
  expect(getPagePath(page)).toBe('rules/?utm=kept&q=SPACES+indent&severity=error&severity=info&kind=style');

  await page.getByRole('button', { name: 'Clear filters' }).click();
  expect(await getStatusText(page)).toBe('7 rules');
  expect(getPagePath(page)).toBe('rules/?utm=kept');
});

test('a filter that no rule uses is omitted', async ({ visit }) => {
  const page = await visit('notes', 'rules/1.0.0/');
  expect(await getFilterLabels(page)).toEqual([
    'Owner',
    'Severity',
    'Recommended',
    'Fixable',
    'Suggestions',
    'Deprecated',
    'Category',
    'Checks',
    'Edition',
  ]);
});

test('an exact id moves to the top, and returns to its index when the query is cleared', async ({ visit }) => {
  const page = await visit('notes', 'rules/next/');
  const all = await getVisibleIds(page);
  expect(all).toHaveLength(7 + extraRuleCount);

  await getSearchBox(page).fill('note.title.first');
  await waitUntil(() => getVisibleIds(page)).toEqual(['note.title.first', 'note.line_length', 'note.link.target']);
  await getSearchBox(page).fill('spare.99');
  await page.getByRole('link', { name: 'Spare rule 99' }).hover();
  await getSearchBox(page).fill('');
  expect(await getVisibleIds(page)).toEqual(all);
});

test('an alias in a pasted diagnostic opens its rule', async ({ visit }) => {
  const page = await visit('notes', 'rules/');
  await getSearchBox(page).fill('errands.txt:2:13: warning: Longer than 12 characters. [max_width]');
  expect(await getStatusText(page)).toBe('1 of 7 rules. max_width is now note.line_length');
  await getSearchBox(page).press('Enter');
  await waitForNavigation(page, 'rules/2.0.0/note.line_length/');

  await page.goBack();
  await waitUntil(() => getVisibleIds(page)).toEqual(['note.line_length']);
});

test.for([
  ['shopping.txt:9:4  error  groceries.txt is no note.', 'note.link.target'],
  ['missing caption', 'note.title.first'],
  ['no-markup', '@acme/no-markup'],
  ['note.\u200blink.\u200btarget', 'note.link.target'],
])('%j lists %s first', async ([query, id], { visit }) => {
  const page = await visit('notes', 'rules/');
  await getSearchBox(page).fill(query);
  await waitUntil(() => getVisibleIds(page)).toEqual([id]);
});

test('flags have columns, and their filters combine', async ({ visit }) => {
  const page = await visit('notes', 'rules/?fixable=yes&deprecated=no');
  expect(await getVisibleIds(page)).toEqual(['note.title.first']);
  expect((await page.getByRole('columnheader').allTextContents()).slice(2, 6)).toEqual([
    'Recommended',
    'Fixable',
    'Suggestions',
    'Deprecated',
  ]);
  expect((await getCellTexts(page, 'Start with a title')).slice(1, 5)).toEqual(['Recommended', 'Fixable', '', '']);
});

test('an exact match that a filter hides is named, and one click shows it', async ({ visit }) => {
  const page = await visit('notes', 'rules/?severity=info&q=note.no-tabs');
  const notice = page.locator('.rc-hidden-match');
  expect(await notice.innerText()).toContain('note.no-tabs matches, but a filter hides it.');
  await notice.getByRole('button').click();
  expect(await getVisibleIds(page)).toEqual(['note.no-tabs']);
  expect(getPagePath(page)).toBe('rules/?q=note.no-tabs');
  expect(await notice.innerText()).toBe('');
});

test('filters survive a change of version', async ({ visit }) => {
  const page = await visit('notes', 'rules/');
  await checkOption(page, 'Severity', 'warning');
  await getSearchBox(page).fill('short');
  await page.locator('.rc-switcher summary').click();
  await page.locator('.rc-switcher').getByRole('link', { name: '1.0.0' }).click();
  await waitForNavigation(page, 'rules/1.0.0/?q=short&severity=warning');
  expect(await getVisibleIds(page)).toEqual(['max_width']);

  await page.getByRole('note').getByRole('link', { name: '2.0.0' }).click();
  await waitForNavigation(page, 'rules/2.0.0/?q=short&severity=warning');
});

test.for([false, true])(
  'an index of 5,000 rules is under 1 MB and lists them all, JavaScript: %s',
  async (javaScriptEnabled, { visit }) => {
    const page = await visit('notes', 'rules/', { javaScriptEnabled });
    const { markup, rules } = renderLargeIndex(5000, new URL('..', page.url()).pathname);
    const body = (await (await fetch(page.url())).text()).replace(/<rule-index.*<\/rule-index>/s, () => markup);
    expect(Buffer.byteLength(body)).toBeLessThan(1_000_000);
    await page.route('**/rules/?*', (route) => route.fulfill({ body, contentType: 'text/html; charset=utf-8' }));
    await page.goto('rules/?owner=style&view=matrix');

    const expected = rules.filter(({ owner }) => !javaScriptEnabled || owner === 'style');
    const lastRow = page.locator('tbody tr:not([hidden])').last();
    expect(await page.locator('tbody tr:not([hidden])').count()).toBe(expected.length);
    expect(await lastRow.locator('a').getAttribute('href')).toContain(`/${expected.at(-1).id}/`);
    expect(await page.locator('.rc-views').isVisible()).toBe(javaScriptEnabled);
    expect(await lastRow.locator('.rc-grid').allTextContents()).toEqual(
      javaScriptEnabled
        ? Object.values(expected.at(-1).states).map((state) =>
            expect.stringContaining(state === 'applies' ? state : 'does not apply'),
          )
        : [],
    );
  },
);

test('a misspelled id gets a suggestion', async ({ visit }) => {
  const page = await visit('notes', 'rules/?q=note.link.tagret');
  expect(await page.locator('.rc-empty').innerText()).toBe('No rule matches. Did you mean note.link.target?');
});

test('the matrix shows rules by dimension value, and persists in the URL', async ({ visit }) => {
  const page = await visit('notes', 'rules/');
  await page.getByRole('radio', { name: 'Matrix' }).check();
  await page.reload();
  expect(getPagePath(page)).toBe('rules/?view=matrix');
  expect(await page.getByRole('columnheader').allTextContents()).toEqual([
    'Rule',
    'edition first',
    'edition second',
    'edition third',
  ]);
  expect(await getCellTexts(page, 'Refer only')).toEqual(
    ['does not apply', 'partly', 'applies'].map((words) => expect.stringContaining(words)),
  );
  expect(await getCellTexts(page, 'Keep lines short')).toEqual(['same for all']);
});

test('both views can be read without JavaScript', async ({ visit }) => {
  const page = await visit('notes', 'rules/next/', { javaScriptEnabled: false });
  expect(await getVisibleIds(page)).toHaveLength(7 + extraRuleCount);
  expect(await getSearchBox(page).isVisible()).toBe(false);
  expect(await getCellTexts(page, 'Keep lines short')).toEqual(['Warning', '', '', '', '', 'Core team', 'style']);
  await page.getByRole('radio', { name: 'Matrix' }).check();
  expect(await getCellTexts(page, 'Keep lines short')).toEqual(['same for all']);
});

test('markup in a record or in the URL is escaped', async ({ visit }) => {
  const markup = `"><img src=x onerror="console.log('ran')">`;
  const page = await visit('notes', `rules/?${new URLSearchParams({ q: markup, kind: markup })}`);
  await waitUntil(() => getVisibleIds(page)).toEqual(['@acme/no-markup']);
  expect(await getFilterLabels(page)).toContain(`Category: ${markup}`);
  expect(await page.locator('main img').count()).toBe(0);
});

test('the index filters in a host site', async ({ visit }) => {
  const page = await visit('plugin', 'rules/');
  await checkOption(page, 'Status', 'Retired');
  expect(await getVisibleIds(page)).toEqual(['note.signature']);
});
