import type { Catalog } from '../catalog/catalog.js';
import { CatalogRoot } from '../catalog/catalog-root.js';
import type { ValidatorConfig } from '../catalog/config/config-schema.js';
import { openTranslationsFile } from '../catalog/site/theme-settings.js';
import { formatSuggestion } from '../catalog/yaml/schema-problems.js';
import { removePluralSuffix } from '../render/labels/labels.js';
import { getEnglishDictionary, labelNamespace } from '../render/labels/site-labels.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { VerificationSummary } from '../snapshot/verification-summary.js';
import type { CatalogContents } from '../standalone/standalone-site.js';
import { readRepositorySource } from '../store/repository-source.js';
import { createWarning, type Problem, ProblemError } from '../support/problem.js';
import { type CheckOptions, checkCatalog } from './check.js';
import type { BundleCache, buildEslintPlayground } from './playground/eslint-playground.js';

export interface CheckedSiteContents {
  contents: CatalogContents;
  warnings: Problem[];
  summary: VerificationSummary;
}

interface SiteContentsOptions extends Omit<CheckOptions, 'name' | 'rule'> {
  bundleCache?: BundleCache;
  /** Runs while another process bundles ESLint for the playground. */
  whileBundling?: (snapshot: Snapshot) => Promise<void>;
}

/** Checks a catalog for a site. Throws a `ProblemError` if any problem is an error. */
export async function loadSiteContents(options: SiteContentsOptions): Promise<CheckedSiteContents> {
  const { problems, summary, catalog, snapshot, published } = await checkCatalog(options);
  if (!catalog || !snapshot || !summary) throw new ProblemError(problems);
  const { repository, validator, host, site } = catalog.config;
  const source = await readRepositorySource(catalog.root, { repository });
  const playgroundModule = resolvePlaygroundModule(catalog.root, validator);
  const { worker: playgroundWorker, warnings = [] } =
    playgroundModule === true ? await bundlePlayground(catalog, snapshot, options) : {};
  const hasPlayground = typeof playgroundModule === 'string' || playgroundWorker !== undefined;
  return {
    contents: {
      next: snapshot,
      source,
      published,
      host,
      hasPlayground,
      playgroundWorker,
      playgroundSelectsRule: catalog.judgesOwnRuleOnly,
      theme: catalog.theme,
      guides: catalog.guides,
      editUrl: site?.editUrl,
    },
    warnings: [...problems, ...checkLabelKeys(catalog), ...warnings],
    summary,
  };
}

/**
 * Returns the absolute path of the validator module if `browser` is set. Returns true for ESLint, whose playground
 * needs no module, since `loadSiteContents` bundles its worker.
 */
export function resolvePlaygroundModule(
  root: string,
  { module, preset, command, browser }: ValidatorConfig,
): string | true | undefined {
  if (preset === 'eslint' && !command) return browser || undefined;
  return browser && module !== undefined ? new CatalogRoot(root).resolve(module) : undefined;
}

async function bundlePlayground(
  catalog: Catalog,
  snapshot: Snapshot,
  { bundleCache, whileBundling, progress }: SiteContentsOptions,
): ReturnType<typeof buildEslintPlayground> {
  progress?.('Bundling the playground');
  const playground = await import('./playground/eslint-playground.js');
  const [result] = await Promise.all([
    playground.buildEslintPlayground(catalog, snapshot, bundleCache),
    whileBundling?.(snapshot),
  ]);
  return result;
}

/** Warns of each translation whose key is in this package's namespace and names no label. */
function checkLabelKeys({ root: directory, config, theme }: Catalog): Problem[] {
  const knownKeys = new Set(Object.keys(getEnglishDictionary()).map(removePluralSuffix));
  const unknownKeys = Object.keys(theme.translations).filter(
    (key) => key.startsWith(labelNamespace) && !knownKeys.has(removePluralSuffix(key)),
  );
  if (unknownKeys.length === 0 || !config.site?.translations) return [];
  const root = new CatalogRoot(directory);
  const file = openTranslationsFile(root, root.resolve(config.site.translations));
  return unknownKeys.map((key) => {
    const hint = formatSuggestion(key, knownKeys, 'see starlight-rule-catalog/labels.json for the keys.');
    return createWarning('unknown label', `No label has the key "${key}".`, hint, file.locate([key], 'key'));
  });
}
