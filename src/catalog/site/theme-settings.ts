import { statSync } from 'node:fs';
import {
  collectProblems,
  createProblem,
  type Problem,
  ProblemError,
  type SourceLocation,
} from '../../support/problem.js';
import { createSchemaValidator } from '../../support/schema/validator.js';
import { CatalogRoot } from '../catalog-root.js';
import { readConfig } from '../config/config-file.js';
import { TranslationsSchema } from '../config/site-schema.js';
import { limits } from '../limits.js';
import { createSchemaProblems } from '../yaml/schema-problems.js';
import { readTypedValue } from '../yaml/typed-value.js';
import { YamlFile } from '../yaml/yaml-file.js';

/** The settings that Starlight needs at startup for a site with no Astro project. Paths are absolute. */
export interface ThemeSettings {
  title: string;
  description?: string;
  logo?: string;
  customCss: string[];
  /** A canonical BCP 47 tag. */
  language: string;
  translations: Record<string, string>;
  social: { icon: string; label: string; href: string; iconLocation: SourceLocation }[];
}

const validateTranslations = createSchemaValidator(TranslationsSchema);

/** Reads the catalog in `directory`. An invalid setting is added to `problems` and left out of the result. */
export function loadThemeSettings(directory: string, problems: Problem[]): ThemeSettings {
  const root = new CatalogRoot(directory);
  const { config, locate } = readConfig(root);
  const { logo, customCss = [], language, translations, social = [] } = config.site ?? {};
  const findFile = (path: string, ...keys: (string | number)[]): string | undefined =>
    collectProblems(problems, () => resolveFile(root, path, locate(['site', ...keys])));
  const translationsFile = translations && findFile(translations, 'translations');
  return {
    title: config.title,
    description: config.description,
    logo: logo && findFile(logo, 'logo'),
    customCss: customCss.flatMap((path, index) => findFile(path, 'customCss', index) ?? []),
    language:
      (language && collectProblems(problems, () => parseLanguage(language, locate(['site', 'language'])))) || 'en',
    translations: (translationsFile && collectProblems(problems, () => readTranslations(root, translationsFile))) || {},
    social: social.map((link, index) => ({ ...link, iconLocation: locate(['site', 'social', index, 'icon']) })),
  };
}

export function openTranslationsFile(root: CatalogRoot, path: string): YamlFile {
  return new YamlFile(root.getRelativePath(path), root.readNormalized(path, limits.ruleFileBytes));
}

function readTranslations(root: CatalogRoot, path: string): Record<string, string> {
  const file = openTranslationsFile(root, path);
  const result = validateTranslations(readTypedValue(file, file.parse(), TranslationsSchema) ?? {});
  if (result.errors) throw new ProblemError(createSchemaProblems(result.errors, file));
  return result.value;
}

function resolveFile(root: CatalogRoot, path: string, location: SourceLocation): string {
  const file = root.find(path);
  if (file && statSync(file).isFile()) return file;
  const hint = 'give the path of a file, relative to rule-catalog.yaml.';
  throw new ProblemError([createProblem('file not found', `There is no file "${path}".`, hint, location)]);
}

function parseLanguage(tag: string, location: SourceLocation): string {
  // `Intl.Locale` also accepts reserved language subtags of five to eight letters, such as "german".
  if (/^[a-z]{2,3}(-|$)/i.test(tag)) {
    try {
      return new Intl.Locale(tag).baseName;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  const cause = `"${tag}" is not a BCP 47 language tag.`;
  throw new ProblemError([createProblem('invalid language', cause, 'use a tag such as de or zh-CN.', location)]);
}
