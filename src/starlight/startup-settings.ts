import { loadConfig } from '../catalog/config/config-file.js';
import { loadThemeSettings, type ThemeSettings } from '../catalog/site/theme-settings.js';
import { resolvePlaygroundModule } from '../commands/site-contents.js';
import { collectProblems } from '../support/problem.js';

/** The parts of a catalog's config that Astro reads at startup. A change to any of them requires a restart. */
export interface StartupSettings {
  /** Undefined if the site has its own Astro project. */
  theme?: ThemeSettings;
  playground?: string | true;
}

/** Returns undefined if the config is invalid. The check of the catalog reports that, with all other problems. */
export function loadStartupSettings(root: string, isStandalone: boolean): StartupSettings | undefined {
  return collectProblems([], () => ({
    theme: isStandalone ? loadThemeSettings(root, []) : undefined,
    playground: resolvePlaygroundModule(root, loadConfig(root).validator),
  }));
}
