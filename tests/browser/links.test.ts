import { glob } from 'tinyglobby';
import { expect } from 'vitest';
import { getBuiltSite, sites, test } from './support/visit.js';

/** The other sites have only a few rules. */
const largeSites = ['notes', 'plugin', 'bundled'];

test.for(Object.keys(sites))(
  '%s has no broken link or anchor, and loads no cross-origin resource',
  async (site, { visit }) => {
    const { url, dist } = await getBuiltSite(site);
    const urls = (await glob('**/*.html', { cwd: dist })).map((file) => url + file.replace(/index\.html$/, ''));
    const page = await visit(site, 'llms.txt');
    const pages = new Map(await page.evaluate(readPages, urls));
    const files = new Set((await glob('**', { cwd: dist })).map((file) => url + file));

    const errors = [];
    let internal = 0;
    for (const [pageUrl, { links, loads }] of pages) {
      for (const link of [...links, ...loads]) {
        const { origin, pathname, hash } = new URL(link, pageUrl);
        const target = origin + decodeURI(pathname);
        if (origin !== new URL(url).origin) {
          if (loads.includes(link) && !link.startsWith('data:')) errors.push(`${pageUrl} loads ${link}`);
          continue;
        }
        internal++;
        // A document-relative link breaks on a host that serves the page without its trailing slash.
        if (!/^([/#?]|https?:)/.test(link)) errors.push(`${pageUrl} has the relative link ${link}`);
        if (!pages.has(target) && !files.has(target)) errors.push(`${pageUrl} links to ${link}, which is missing`);
        else if (hash && !pages.get(target)?.ids.includes(decodeURIComponent(hash.slice(1)))) {
          errors.push(`${pageUrl} links to ${link}, which has no such anchor`);
        }
      }
    }
    expect(errors).toEqual([]);
    expect(internal).toBeGreaterThan(largeSites.includes(site) ? 1000 : 100);
  },
);

test.for(Object.keys(sites))('each link in the llms.txt of %s returns 200', async (site) => {
  const { url } = sites[site];
  const text = await (await fetch(`${url}llms.txt`)).text();
  const links = [...text.matchAll(/\]\((\/[^)]+)\)/g)].map(([, link]) => new URL(link, url));
  expect(links.length).toBeGreaterThan(largeSites.includes(site) ? 6 : 1);
  for (const link of links) expect((await fetch(link, { method: 'HEAD' })).status, link.href).toBe(200);
});

/** Runs in the browser, so that `DOMParser` parses each page. */
async function readPages(urls) {
  const pages = [];
  for (const pageUrl of urls) {
    const document = new DOMParser().parseFromString(await (await fetch(pageUrl)).text(), 'text/html');
    const all = (selector, attribute) =>
      [...document.querySelectorAll(selector)].map((each) => each.getAttribute(attribute));
    const metadataLinks = 'link:is([rel=canonical], [rel=alternate])';
    const redirects = all('meta[http-equiv=refresh]', 'content').map((content) => content.replace(/^.*?url=/i, ''));
    const links = [...all(`a[href], ${metadataLinks}`, 'href'), ...redirects];
    const loads = [...all('[src]', 'src'), ...all(`link[href]:not(${metadataLinks})`, 'href')];
    pages.push([pageUrl, { ids: all('[id]', 'id'), links, loads }]);
  }
  return pages;
}
