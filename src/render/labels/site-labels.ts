import { browsingLabels } from './browsing.js';
import { Labels, type LabelTable } from './labels.js';
import { navigationLabels } from './navigation.js';
import { playgroundLabels } from './playground.js';
import { releaseLabels } from './releases.js';
import { rulePageLabels } from './rule-page.js';
import { versionLabels } from './versions.js';

/** Precedes each label's key in Starlight's translation files. */
export const labelNamespace = 'ruleCatalog.';

export const englishLabels = {
  ...navigationLabels,
  ...rulePageLabels,
  ...browsingLabels,
  ...playgroundLabels,
  ...releaseLabels,
  ...versionLabels,
} as const;

export type SiteLabels = Labels<typeof englishLabels>;

/** `dictionary` is a Starlight translation dictionary for `language`. Only its keys in `labelNamespace` are read. */
export function createSiteLabels(language?: string, dictionary: Readonly<Record<string, unknown>> = {}): SiteLabels {
  const entries = Object.entries(dictionary).flatMap(([key, text]) =>
    key.startsWith(labelNamespace) && typeof text === 'string'
      ? [[key.slice(labelNamespace.length), text] as const]
      : [],
  );
  // The English labels that the plugin injects are fallbacks, and follow English plural rules.
  const english: LabelTable = englishLabels;
  const translations = entries.filter(([key, text]) => english[key] !== text);
  return new Labels(englishLabels, language, Object.fromEntries(translations));
}

/** Returns the English labels as a Starlight translation dictionary. */
export function getEnglishDictionary(): Record<string, string> {
  return Object.fromEntries(Object.entries(englishLabels).map(([key, text]) => [`${labelNamespace}${key}`, text]));
}
