import { loadSiteContents } from '../../src/commands/site-contents.js';
import { Highlighter } from '../../src/render/code/highlighter.js';
import { createRevisionRedirects } from '../../src/render/releases/revision-redirects.js';
import { createSite } from '../../src/render/site.js';
import { createRoutes } from '../../src/render/site-map.js';

/** Renders the site of the catalog at `root` in this process. Returns a function from a path to that page's HTML. */
export async function renderSite(root) {
  const { contents } = await loadSiteContents({ root });
  const site = await createSite(contents, { base: '/', fileBase: '/' }, new Highlighter());
  const routes = new Map([...createRoutes(site), ...createRevisionRedirects(site)].map((route) => [route.path, route]));
  return (path) => {
    const route = routes.get(path);
    return route?.kind === 'page' ? route.body().markup : route?.content();
  };
}
