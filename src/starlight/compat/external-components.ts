import { existsSync } from 'node:fs';
import type { VitePlugin } from '../vite-plugin.js';

/**
 * If a component is outside the project's root, as in a global install, Astro may resolve its path against the root
 * and fail to find its styles and scripts. This adds Vite's `/@fs` prefix.
 *
 * Assumes that the Vite plugin `astro:build` loads those styles and scripts in an object-form `load` hook.
 */
export const externalComponentsPlugin: VitePlugin = {
  name: 'starlight-rule-catalog/external-components',
  load: {
    order: 'pre',
    filter: { id: /^\/(?!@fs\/).*\.astro\?(.*&)?astro&/ },
    handler(id, options) {
      const { root, plugins } = this.environment.config;
      const isExternal = !id.startsWith(`${root}/`) && existsSync(id.slice(0, id.lastIndexOf('?')));
      const load = isExternal && plugins.find(({ name }) => name === 'astro:build')?.load;
      return load && 'handler' in load ? load.handler.call(this, `/@fs${id}`, options) : undefined;
    },
  },
};
