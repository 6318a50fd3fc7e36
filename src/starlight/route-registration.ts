import { fileURLToPath } from 'node:url';
import type { HookParameters } from '@astrojs/starlight/types';
import { externalComponentsPlugin } from './compat/external-components.js';
import { playgroundViteConfig, writeWorkerModules } from './playground-bundle.js';
import { type RouteSettings, settingsModuleId } from './route-settings.js';
import { createVirtualModulesPlugin } from './vite-plugin.js';

/** What the bundle depends on for one catalog. */
export interface BundledCatalog {
  prefix: string;
  /** Module specifiers by part name. */
  components?: Readonly<Record<string, string | false>>;
  /** The absolute path of the validator module that the playground runs, or true for a prebuilt worker. */
  playground?: string | true;
}

/**
 * If two routes match a path and have equal priority, Astro prefers the first in alphabetical order. This pattern
 * sorts after Starlight's `[...slug]`, so a page of the host site always wins.
 */
export const routePattern = '/[...zRuleCatalogPath]';

/** Adds the route, middleware, scripts and virtual modules that render the pages of `catalogs`. */
export function registerRoutes(
  { addIntegration, addRouteMiddleware }: HookParameters<'config:setup'>,
  settings: RouteSettings,
  catalogs: readonly BundledCatalog[],
): void {
  // Plugins such as starlight-versions replace the sidebar, and would drop groups that were added before them.
  addRouteMiddleware({ entrypoint: resolveModule('./route-middleware.js'), order: 'post' });
  const validators = catalogs.map(({ playground }) => playground);
  const hasPlayground = validators.some(Boolean);
  const virtualModules = createVirtualModulesPlugin({
    [settingsModuleId]: () => `export const settings = ${JSON.stringify(settings)};`,
    'virtual:rule-catalog/overrides': () => generateOverridesModule(catalogs),
    'virtual:rule-catalog/workers': () => writeWorkerModules(validators, settings.tempDirectory),
    'virtual:rule-catalog/playground': () =>
      hasPlayground
        ? `export { default as Playground } from ${JSON.stringify(resolveModule('./components/Playground.astro'))};`
        : 'export const Playground = undefined;',
  });
  const pageScript = `import { startPage } from ${JSON.stringify(resolveModule('./page-script.js'))};
    startPage(import.meta.env.BASE_URL, ${JSON.stringify(catalogs.map(({ prefix }) => prefix))});`;

  addIntegration({
    name: 'starlight-rule-catalog/route',
    hooks: {
      'astro:config:setup': ({ addMiddleware, injectRoute, injectScript, updateConfig }) => {
        injectRoute({ pattern: routePattern, entrypoint: resolveModule('./components/Page.astro'), prerender: true });
        addMiddleware({ entrypoint: new URL('./title-middleware.js', import.meta.url), order: 'post' });
        injectScript('page', pageScript);
        if (hasPlayground) updateConfig({ vite: playgroundViteConfig });
        updateConfig({ vite: { plugins: [virtualModules, externalComponentsPlugin] } });
      },
    },
  });
}

function generateOverridesModule(catalogs: readonly BundledCatalog[]): string {
  const imports: string[] = [];
  const tables = catalogs.map(({ components = {} }) => {
    const members = Object.entries(components).flatMap(([name, specifier]) => {
      if (specifier === false) return [];
      const binding = `Override${imports.length}`;
      imports.push(`import ${binding} from ${JSON.stringify(specifier)};`);
      return `${JSON.stringify(name)}: ${binding}`;
    });
    return `{ ${members} }`;
  });
  return `${imports.join('\n')}\nexport const overrides = [${tables}];`;
}

function resolveModule(specifier: string): string {
  return fileURLToPath(new URL(specifier, import.meta.url));
}
