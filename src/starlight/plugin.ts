import { fileURLToPath } from 'node:url';
import type { StarlightPlugin } from '@astrojs/starlight/types';
import { getEnglishDictionary } from '../render/labels/site-labels.js';
import { PageDataStore } from '../standalone/page-data-store.js';
import { createTempDirectory } from '../support/temp-directory.js';
import { createBuildIntegration } from './build-integration.js';
import { createDevIntegration } from './dev/dev-integration.js';
import { type RuleCatalogOptions, resolveCatalogs } from './plugin-options.js';
import { registerRoutes } from './route-registration.js';
import type { RouteSettings } from './route-settings.js';
import { loadStartupSettings } from './startup-settings.js';
import { applyTheme } from './theme.js';

interface CatalogPlugin extends StarlightPlugin {
  ruleCatalogOptions: RuleCatalogOptions;
}

/**
 * Adds a catalog's pages to a Starlight site. A wrong or uncheckable example fails the build. For several catalogs,
 * add the plugin once for each, with distinct `prefix` options.
 */
export function ruleCatalog(options: RuleCatalogOptions = {}): StarlightPlugin {
  return createCatalogPlugin(options, false);
}

/** `isStandalone` is true for a catalog without an Astro project, whose config also supplies the site's settings. */
export function createCatalogPlugin(options: RuleCatalogOptions, isStandalone: boolean): StarlightPlugin {
  const plugin: CatalogPlugin = {
    name: 'starlight-rule-catalog',
    ruleCatalogOptions: options,
    hooks: {
      'i18n:setup': ({ injectTranslations }) => {
        injectTranslations({ en: getEnglishDictionary() });
        const theme = isStandalone ? loadStartupSettings(options.root ?? '.', true)?.theme : undefined;
        if (theme) injectTranslations({ [theme.language]: theme.translations });
      },
      'config:setup': (context) => {
        const { command, config, astroConfig, addIntegration, useTranslations } = context;
        if (command !== 'build' && command !== 'dev') return;
        // All catalogs share one route, so the first instance of the plugin sets up every catalog.
        const siblings = config.plugins?.filter(isCatalogPlugin) ?? [];
        const instances = siblings.includes(plugin) ? siblings : [plugin];
        if (instances[0] !== plugin) return;

        const catalogs = resolveCatalogs(
          instances.map(({ ruleCatalogOptions }) => ruleCatalogOptions),
          {
            projectRoot: fileURLToPath(astroConfig.root),
            isStandalone,
            editBaseUrl: config.editLink?.baseUrl,
            getDictionary: (language) => useTranslations(language).all(),
          },
        );
        const [{ root, startup }] = catalogs;
        const settings: RouteSettings = { tempDirectory: createTempDirectory(root.path), sidebars: [], isStandalone };
        if (startup?.theme) applyTheme(context, startup.theme);
        registerRoutes(
          context,
          settings,
          catalogs.map((catalog) => ({ ...catalog, playground: catalog.startup?.playground })),
        );
        const createIntegration = command === 'build' ? createBuildIntegration : createDevIntegration;
        addIntegration(createIntegration(catalogs, settings, new PageDataStore(settings.tempDirectory)));
      },
    },
  };
  return plugin;
}

function isCatalogPlugin(plugin: StarlightPlugin): plugin is CatalogPlugin {
  return 'ruleCatalogOptions' in plugin;
}
