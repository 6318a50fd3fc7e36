import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { glob } from 'tinyglobby';
import { expect } from 'vitest';
import { getBuiltSite, test, waitForNavigation, waitUntil } from './support/visit.js';

const getSummary = (page) => page.locator('.rc-summary').textContent();
const getUnderlinedTexts = (page) => page.locator('.cm-lintRange').allTextContents();
const getEditor = (page) => page.locator('.rc-main-file .cm-content');
const getResultRegion = (page) => page.getByRole('region', { name: 'Result' });

async function replaceText(page, text, target = getEditor(page)) {
  await target.click();
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.insertText(text);
}

async function openExample(visit, rule, site = 'notes') {
  const page = await visit(site, `rules/${rule}/`);
  await page.getByRole('link', { name: 'Try it' }).first().click();
  await page.locator('.rc-report h3').waitFor();
  return page;
}

test.for(['notes', 'plugin'])('a diagnostic is underlined and links to its rule: %s', async (site, { visit }) => {
  const page = await openExample(visit, 'next/note.title.first', site);
  expect(await page.locator('main').innerText()).toContain('the validator of snapshot next');
  expect(await getUnderlinedTexts(page)).toEqual(['Buy milk']);

  await page.locator('.cm-lintRange').hover();
  await page.locator('.cm-tooltip').getByRole('link', { name: 'note.title.first' }).click();
  await waitForNavigation(page, 'rules/next/note.title.first/');
});

test('results by rule update on each edit, and distinguish no result from a pass', async ({ visit }) => {
  const page = await openExample(visit, 'next/note.title.first');
  const getGroupItems = (label) =>
    getResultRegion(page).locator('details', { hasText: label }).locator('li').allTextContents();
  expect(await getGroupItems('Failed')).toEqual(['note.title.first first, second, third']);

  await replaceText(page, '# Buy milk');
  await waitUntil(() => getSummary(page)).toBe('No findings');
  expect(await getUnderlinedTexts(page)).toEqual([]);
  expect(await getGroupItems('Passed')).toEqual(['note.title.first first, second, third']);
  expect(await getGroupItems('Reported nothing')).toContain('note.no-tabs ');
});

test.for([
  ['options', 'note.line_length', ' bread'],
  ['companions', 'note.link.target', 'list.txt'],
  ['dimension values', 'note.no-tabs', '\t'],
  ['line ends', 'note.line-ends', 'k'],
])('"Try it" carries the example’s %s', async ([, id, expected], { visit }) => {
  const page = await openExample(visit, `next/${id}`);
  expect(await page.locator('.rc-diagnostics a').allTextContents()).toEqual([id]);
  expect((await getUnderlinedTexts(page)).join('')).toBe(expected);
});

test('options, companions and dimension values can be changed', async ({ visit }) => {
  const page = await openExample(visit, 'next/note.link.target');
  await replaceText(page, '# List', page.getByRole('textbox', { name: 'Text of list.txt' }));
  await waitUntil(() => getSummary(page)).toBe('No findings');
  await page.getByRole('button', { name: 'Remove' }).first().click();
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['shops.txt']);

  await replaceText(page, '# A\n\tb');
  await page.getByLabel('Under edition').selectOption('third');
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['\t']);

  await page.getByText('Options, as JSON').click();
  await replaceText(page, '{"longest": ', page.getByRole('textbox', { name: 'Text of options.json' }));
  await waitUntil(() => getResultRegion(page).innerText()).toContain('The value of “options” is not JSON.');
  await page.keyboard.insertText('2}');
  await waitUntil(() => getSummary(page)).toBe('1 error and 1 warning');
});

test('an example of an older snapshot has a notice only if its rule has changed, until the next edit', async ({
  visit,
}) => {
  const unchanged = await openExample(visit, '1.0.0/note.title.first');
  expect(await unchanged.locator('.rc-note').textContent()).toBe('');

  const page = await openExample(visit, '1.0.0/max_width');
  expect(await page.locator('.rc-note').innerText()).toContain('This example is from snapshot 1.0.0.');
  expect(await page.locator('.rc-diagnostics a').allTextContents()).toEqual(['note.line_length']);
  await replaceText(page, '# Other');
  expect(await page.locator('.rc-note').textContent()).toBe('');
});

test('a diagnostic’s fix can be applied', async ({ visit }) => {
  const page = await openExample(visit, 'next/note.title.first');
  await page.getByRole('button', { name: 'Apply the fix' }).click();
  await waitUntil(() => getSummary(page)).toBe('No findings');
  expect(await getEditor(page).innerText()).toContain('# Buy milk');
});

test('an edit survives navigation by links, and Reset restores the opened example', async ({ visit }) => {
  const page = await openExample(visit, 'next/note.link.target');
  await page.getByRole('button', { name: 'Remove' }).first().click();
  await replaceText(page, 'Mine');
  await page.getByRole('link', { name: 'All rules' }).click();
  await waitForNavigation(page, 'rules/');
  await page.getByRole('link', { name: 'Playground' }).click();
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['Mine']);

  await page.getByRole('button', { name: 'Reset' }).click();
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['list.txt']);
  await page.reload();
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['list.txt']);
  expect(await page.getByLabel('Companion').count()).toBe(2);
});

test('Open file loads a file’s name and line endings, and rejects a file over the limit', async ({ visit }) => {
  const page = await openExample(visit, 'next/note.title.first');
  const openFile = async (name, text) => {
    const chooser = page.waitForEvent('filechooser');
    await page.getByRole('button', { name: 'Open file' }).click();
    await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
  };
  await openFile('mine.txt', '# Mine\r\n');
  await waitUntil(() => page.locator('.rc-diagnostics a').allTextContents()).toEqual(['note.line-ends']);

  await openFile('huge.txt', 'x'.repeat(4 * 1024 * 1024 + 1));
  await waitUntil(() => page.locator('.rc-note').textContent()).toBe('huge.txt exceeds the limit of 4 MB.');
  expect(await page.getByLabel('File', { exact: true }).inputValue()).toBe('mine.txt');
});

test('the result stays in the viewport on a phone', async ({ visit }) => {
  const page = await visit('notes', 'rules/playground/', { viewport: { width: 375, height: 667 } });
  await replaceText(page, `Mine${'\n'.repeat(80)}`);
  await waitUntil(() => getSummary(page)).toBe('1 error');
  await page.locator('.rc-main-file').evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const { y, height } = await page.locator('.rc-message').boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(667);
});

test('the language follows a paste and can be chosen, and an ignored dimension has no control', async ({ visit }) => {
  const page = await visit('bundled', 'rules/playground/');
  const language = page.getByLabel('Language');
  await page.locator('.rc-report h3').waitFor();
  expect(await language.inputValue()).toBe('YAML');
  expect(await page.getByLabel('Under').count()).toBe(0);

  // The trailing comma is valid in YAML.
  await replaceText(page, '{ "mcpdesc": "0.9.0", "info": { "name": "a" }, }');
  await waitUntil(() => page.locator('.rc-diagnostics a').allTextContents()).toEqual([
    'mcpdesc.serialization.conforming',
  ]);
  expect(await language.inputValue()).toBe('JSON');
  expect(await page.getByLabel('File', { exact: true }).inputValue()).toMatch(/\.json$/);
  expect(await page.locator('.rc-pending').innerText()).toBe('More checks will run once these errors are fixed.');
  await waitUntil(() => page.locator('.rc-main-file .tok-propertyName').count()).toBeGreaterThan(0);

  await language.selectOption('YAML');
  await waitUntil(() => page.locator('.rc-diagnostics a').allTextContents()).toContain('mcpdesc.info.members');
});

test('an error in a companion is shown at its own line', async ({ visit }) => {
  const page = await openExample(visit, 'next/mcpdesc.view.merge', 'bundled');
  const companion = page.locator('.rc-companions > div').first();
  const name = await companion.locator('input').inputValue();
  await replaceText(page, 'a: 1\nb: 2\na: 3', companion.locator('.cm-content'));
  await page.getByRole('button', { name: `${name}, line 3, column 1` }).click();
  expect(await companion.locator('.cm-lintRange').allTextContents()).toEqual(['a: 3']);
  expect(await page.locator('.rc-main-file .cm-lintRange').count()).toBe(0);
  expect(await companion.locator('.cm-focused').count()).toBe(1);
});

test.for([
  ['HANG', 'The validator was stopped after 5 seconds.'],
  ['THROW', 'The validator threw: <i>Thrown</i> on request.'],
  ['NONSENSE', "The validator’s result is malformed: /diagnostics/0 must have required property 'rule'."],
])('the failure mode %s is reported, and the next edit is validated', async ([word, failure], { visit }) => {
  const page = await openExample(visit, 'next/note.title.first');
  await replaceText(page, word);
  await waitUntil(() => getResultRegion(page).innerText()).toBe(`Could not check\n\n${failure}`);
  expect(await getUnderlinedTexts(page)).toEqual([]);

  await replaceText(page, 'Calm again');
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['Calm again']);
  await waitUntil(() => page.workers().length).toBe(1);
});

test('a share link contains the whole input, and no request does', async ({ visit }) => {
  const page = await openExample(visit, 'next/note.link.target');
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.waitForLoadState('networkidle');
  const requests = [];
  page.context().on('request', (request) => requests.push(request.url()));

  const markup = `<img src=x onerror="console.log('ran')"> 日本 🙂`;
  await replaceText(page, `# A\nsee shops.txt\n\t${markup}`);
  await page.getByLabel('File', { exact: true }).fill(markup);
  await page.getByLabel('Under edition').selectOption('third');
  await page.getByRole('button', { name: 'Share' }).click();
  await page.getByText('Link copied.').waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/\/rules\/playground\/#share=[\w-]+$/);
  // The browser requests the favicon again whenever the URL changes.
  expect(requests.filter((url) => !url.endsWith('/favicon.svg'))).toEqual([]);

  const other = await visit('notes', link);
  await waitUntil(() => getSummary(other)).toBe('1 error and 1 warning');
  expect(await getResultRegion(other).innerText()).toContain(markup);
  expect(await other.getByLabel('File', { exact: true }).inputValue()).toBe(markup);
  expect(await other.locator('main img:not(.cm-widgetBuffer)').count()).toBe(0);

  await other.goto(link.slice(0, -9));
  await waitUntil(() => other.locator('.rc-note').innerText()).toContain('It was cut short or changed.');
});

test('an edit is restored after Back', async ({ visit }) => {
  const page = await visit('notes', 'rules/playground/');
  await replaceText(page, 'Mine');
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['Mine']);
  await page.locator('.rc-diagnostics a').click();
  await waitForNavigation(page, 'rules/next/note.title.first/');
  await page.goBack();
  await waitUntil(() => getUnderlinedTexts(page)).toEqual(['Mine']);
});

test.for(['notes', 'plugin'])('no other page loads the editor or the validator: %s', async (site, { visit }) => {
  const page = await visit(site, 'rules/catalogs/');
  await page.waitForLoadState('networkidle');
  const urls = [];
  page.on('request', (request) => urls.push(request.url()));
  const loadsPlayground = async (path) => {
    await page.goto(path, { waitUntil: 'networkidle' });
    const bodies = await Promise.all(urls.splice(0).map(async (url) => (await fetch(url)).text()));
    return bodies.some((body) => /cm-editor|Thrown<\/i>/.test(body));
  };
  expect(await loadsPlayground('rules/next/note.title.first/')).toBe(false);
  expect(await loadsPlayground('rules/')).toBe(false);
  expect(await loadsPlayground('rules/playground/')).toBe(true);
});

test('the bundled validator reports the same rules in the browser as in the build', async ({ visit }) => {
  const { dist } = await getBuiltSite('bundled');
  const pages = await glob('rules/next/*/index.html', { cwd: dist });
  const page = await visit('bundled', 'rules/next/');
  const operations = new Set();
  for (const file of pages.sort()) {
    const failing = await page.evaluate(
      (html) => {
        const document = new DOMParser().parseFromString(html, 'text/html');
        const links = document.querySelectorAll('.rc-example:is(.rc-error, .rc-warning) a[href*="/playground/"]');
        return [...links].map((link) => link.getAttribute('href'));
      },
      await readFile(join(dist, file), 'utf8'),
    );
    for (const href of failing) {
      // One example per operation covers each part of the bundle.
      const options = new URLSearchParams(href.split(/[?#]/)[1]).get('options');
      const operation = JSON.parse(options ?? '{}').operation;
      if (operations.has(operation)) continue;
      operations.add(operation);
      await page.goto(href);
      await waitUntil(() => page.locator('.rc-diagnostics a').allTextContents()).toContain(file.split('/')[2]);
    }
  }
  expect(operations.size).toBeGreaterThan(2);
});
