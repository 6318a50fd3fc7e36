import type { ViteUserConfig } from 'astro';

export type VitePlugin = NonNullable<ViteUserConfig['plugins']>[number];

/** Serves each key of `sources`, which starts with `virtual:rule-catalog/`, from its function's current result. */
export function createVirtualModulesPlugin(sources: Record<string, () => string>): VitePlugin {
  return {
    name: 'starlight-rule-catalog',
    resolveId: { filter: { id: /^virtual:rule-catalog\// }, handler: (id) => `\0${id}` },
    load: { filter: { id: /virtual:rule-catalog\// }, handler: (id) => sources[id.slice(1)]?.() },
  };
}
