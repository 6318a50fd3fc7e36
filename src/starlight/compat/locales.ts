import type { AstroConfig } from 'astro';
import type { Locale } from '../../render/site.js';

export interface SiteLocale extends Locale {
  /** A BCP 47 tag. */
  language: string;
}

/**
 * Returns the site's locales, the default one first.
 *
 * Assumes that Starlight has copied its locales to Astro's `i18n` by `astro:config:done`.
 */
export function getLocales({ i18n }: Pick<AstroConfig, 'i18n'>): [SiteLocale, ...SiteLocale[]] {
  if (!i18n) return [{ directory: '', language: 'en' }];
  const locales = i18n.locales.map((locale) =>
    typeof locale === 'string' ? { path: locale, codes: [locale] } : locale,
  );
  const defaultLocale = locales.find(({ path, codes }) => [path, ...codes].includes(i18n.defaultLocale));
  const isPrefixed = i18n.routing !== 'manual' && i18n.routing.prefixDefaultLocale;
  const fallbackLanguage = defaultLocale?.codes[0] ?? i18n.defaultLocale;
  return [
    { directory: isPrefixed && defaultLocale ? defaultLocale.path : '', language: fallbackLanguage },
    ...locales
      .filter((locale) => locale !== defaultLocale)
      .map(({ path, codes: [language = path] }) => ({ directory: path, language, fallbackLanguage })),
  ];
}
