import type { HookParameters } from 'astro';
import type { VitePlugin } from '../vite-plugin.js';

export type DevServer = HookParameters<'astro:server:setup'>['server'];

/**
 * Returns a function that restarts Astro. `watchedFile` must have been passed to `addWatchFile`.
 *
 * Assumes that Astro restarts on the watcher's `change` event for that file. Astro ignores the event during a restart,
 * which ends in the event loop iteration in which the new server starts to listen.
 */
export function createRestarter({ httpServer, watcher }: DevServer, watchedFile: string): () => Promise<void> {
  const listening = new Promise((resolve) => httpServer?.once('listening', () => setImmediate(resolve)));
  return async () => {
    await listening;
    watcher.emit('change', watchedFile);
  };
}

/**
 * Makes Astro call `getStaticPaths` again for each route that imports the virtual module `moduleId`.
 *
 * Assumes that Astro caches a route's paths for each instance of its module.
 */
export function invalidateStaticPaths(server: DevServer, moduleId: string): void {
  for (const { moduleGraph } of Object.values(server.environments)) {
    const module = moduleGraph.getModuleById(`\0${moduleId}`);
    if (module) moduleGraph.invalidateModule(module);
  }
}

/**
 * Removes the trailing slash from each request. A catalog's URLs have one, which any static host accepts, but Astro's
 * dev server rejects under `trailingSlash: 'never'`.
 *
 * Assumes that Astro's check is a middleware that an earlier `configureServer` hook put first in Connect's stack.
 */
export const trailingSlashPlugin: VitePlugin = {
  name: 'starlight-rule-catalog/trailing-slash',
  enforce: 'post',
  configureServer: (server) => () => {
    const handle = (request: { url?: string }, _response: unknown, next: () => void): void => {
      request.url = request.url?.replace(/^([^?]+)\/(?=\?|$)/, '$1');
      next();
    };
    server.middlewares.stack.unshift({ route: '', handle });
  },
};
