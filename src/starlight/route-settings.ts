import type { SidebarGroup } from '../render/html/sidebar.js';

export const settingsModuleId = 'virtual:rule-catalog/settings';

/** The value that the route and the route middleware import. It is serialized each time Vite loads the module. */
export interface RouteSettings {
  /** Contains the `PageDataStore` and the playground workers' entry modules. */
  tempDirectory: string;
  /** For each catalog, by locale directory, its sidebar groups on pages that are not its own. */
  sidebars: Record<string, SidebarGroup[]>[];
  /** True if the site has no Astro project of its own. */
  isStandalone: boolean;
}
