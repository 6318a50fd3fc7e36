import { test as base, expect, inject } from 'vitest';
import { launchChromium } from './chromium.js';

export const sites = inject('sites');

/** Returns the URL and output directory of a site. The first request to a site builds it. */
export async function getBuiltSite(name) {
  const response = await fetch(sites[name].url);
  const body = await response.text();
  if (!response.ok) throw new Error(`The ${name} site failed to build: ${body}`);
  return sites[name];
}

/**
 * `visit(site, path, contextOptions)` opens a page. The test fails if a page throws, executes catalog text as a script,
 * or requests a URL outside the site's base. Such requests are aborted.
 */
export const test = base.extend({
  browser: [
    // biome-ignore lint/correctness/noEmptyPattern: Vitest reads this pattern to learn what the fixture needs.
    async ({}, use) => {
      const browser = await launchChromium();
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],

  visit: async ({ browser }, use) => {
    const errors = [];
    await use(async (site, path, options = {}) => {
      const { url } = await getBuiltSite(site);
      const context = await browser.newContext({ baseURL: url, viewport: { width: 1280, height: 800 }, ...options });
      context.setDefaultTimeout(30_000);
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => message.text() === 'ran' && errors.push('Text ran as a script.'));
      await context.route(
        (pageUrl) => !pageUrl.href.startsWith(url),
        (route) => {
          errors.push(`Asked for ${route.request().url()}`);
          return route.abort();
        },
      );
      const page = await context.newPage();
      await page.goto(path);
      return page;
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** Polls `read` until the assertion passes. */
export const waitUntil = (read) => expect.poll(read, { timeout: 30_000 });

/** Returns the URL of `page` relative to its site's base. */
export const getPagePath = (page) => Object.values(sites).reduce((path, { url }) => path.replace(url, ''), page.url());

/** Waits until `page` is at `path` and has loaded. The URL changes before the page accepts commands. */
export async function waitForNavigation(page, path) {
  await waitUntil(() => getPagePath(page)).toBe(path);
  await page.waitForLoadState();
}

/** Presses Tab until an element has the focus. */
export async function tabTo(page, locator) {
  await locator.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await locator.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${locator}.`);
}
