import type { HookParameters, StarlightUserConfig } from '@astrojs/starlight/types';
import type { ThemeSettings } from '../catalog/site/theme-settings.js';
import { createProblem, ProblemError } from '../support/problem.js';

/** Applies `theme` to Starlight's config, apart from its translations. Throws a `ProblemError` for an unknown icon. */
export function applyTheme({ updateConfig }: HookParameters<'config:setup'>, theme: ThemeSettings): void {
  const { title, description, logo, customCss, language } = theme;
  const dir = new Intl.Locale(language).getTextInfo().direction;
  updateConfig({
    title,
    description,
    logo: logo === undefined ? undefined : { src: logo },
    customCss,
    locales: { root: { label: language, lang: language, dir } },
  });

  const social: unknown[] = [];
  for (const { iconLocation, ...link } of theme.social) {
    social.push(link);
    // Starlight does not export its icon names, but validates each update.
    try {
      updateConfig({ social } as Pick<StarlightUserConfig, 'social'>);
    } catch {
      const hint = 'use a name from https://starlight.astro.build/reference/icons/, such as github.';
      throw new ProblemError([
        createProblem('unknown icon', `Starlight has no icon "${link.icon}".`, hint, iconLocation),
      ]);
    }
  }
}
