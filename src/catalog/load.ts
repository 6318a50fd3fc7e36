import type { SpecificationSource } from '../snapshot/specification.js';
import { collectProblems, createProblem, type Problem } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import { compareText } from '../support/text/format.js';
import { readBaseline } from './baseline.js';
import type { Catalog, LoadedRule } from './catalog.js';
import { CatalogRoot } from './catalog-root.js';
import { getDimensions, readConfig } from './config/config-file.js';
import type { Config } from './config/config-schema.js';
import { checkRuleLinks } from './descriptions/rule-links.js';
import { checkRequirementCoverage } from './evidence/coverage.js';
import { readEvidenceLock } from './evidence/evidence-lock.js';
import { EvidenceResolver } from './evidence/evidence-resolver.js';
import { FixturePrefetcher } from './examples/fixture-prefetcher.js';
import type { LinterCache } from './linter-cache.js';
import { checkRuleIdentities } from './rules/identity.js';
import { readSpecificationDocuments } from './rules/markdown-files.js';
import { mergeRecords } from './rules/record-merge.js';
import { type RuleFileCache, readRuleFiles } from './rules/rule-directory.js';
import { loadRules } from './rules/rule-loader.js';
import { loadGuides } from './site/guides.js';
import { loadThemeSettings } from './site/theme-settings.js';

export interface LoadOptions {
  /** Overrides the config's `strict` when true. */
  strict?: boolean;
  /** Treats all remote evidence as pinned but not checked. */
  ignoreLock?: boolean;
  /** Does not read the baseline file. */
  ignoreBaseline?: boolean;
  ruleFileCache?: RuleFileCache;
  linterCache?: LinterCache;
  progress?: Progress;
  /** Called with the real path of the root once the config is read, before any rule is. */
  onConfig?: (root: string, config: Config) => void;
  /** Called for each rule once its examples are read. */
  onRule?: (rule: LoadedRule) => void;
}

/**
 * Loads a catalog and collects its problems. Throws a `ProblemError` if the config is invalid or the rules cannot be
 * listed.
 */
export async function loadCatalog(
  directory: string,
  options: LoadOptions = {},
): Promise<{ catalog: Catalog; problems: Problem[] }> {
  const root = new CatalogRoot(directory);
  const { config: rawValue, locate: locateInConfig } = readConfig(root);
  const config = { ...rawValue, strict: options.strict || rawValue.strict };
  options.onConfig?.(root.path, config);
  const dimensions = getDimensions(config);
  const problems: Problem[] = [];

  using prefetcher = new FixturePrefetcher(root.path, config.fixtures);
  const files = readRuleFiles(root, config, { ...options, prefetcher }, problems);
  const records = await mergeRecords(
    files.flatMap((file) => file.records),
    root,
    config,
    locateInConfig,
    problems,
    options.linterCache,
  );
  if (records.length === 0 && problems.length === 0) {
    const hint = 'add a .yaml file with an "id" and a "title" there, or set "rules" to the right directory.';
    problems.push(
      createProblem('no rules found', `"${config.rules}" contains no rule.`, hint, locateInConfig(['rules'])),
    );
  }
  for (const problem of checkRuleIdentities(records)) problems.push(problem);

  const lock = options.ignoreLock ? undefined : collectProblems(problems, () => readEvidenceLock(root));
  const evidence = new EvidenceResolver(root, lock ?? new Map(), problems, config.strict);
  const rules = await loadRules(records, root, config, evidence, problems, { ...options, prefetcher });

  const unchecked = files
    .flatMap((file) => file.unchecked)
    .flatMap(({ requirement, locate }) => {
      const specification = findContainingSpecification(requirement.location, config, root);
      const link = evidence.resolveLink(requirement.location, specification, () => locate(['location']));
      return link ? [{ requirement, link, locate }] : [];
    });
  const documents = readSpecificationDocuments(config, locateInConfig, root, problems);
  for (const problem of checkRequirementCoverage({ rules, documents }, unchecked, config.strict))
    problems.push(problem);
  for (const problem of checkRuleLinks(root, { config, rules, documents })) problems.push(problem);

  const module =
    config.validator.module === undefined ? [] : [root.getRelativePath(root.resolve(config.validator.module))];
  const catalog: Catalog = {
    root: root.path,
    config,
    locateInConfig,
    judgesOwnRuleOnly: config.rulesFrom !== undefined,
    baseline: options.ignoreBaseline ? undefined : collectProblems(problems, () => readBaseline(root)),
    theme: loadThemeSettings(root.path, problems),
    guides: loadGuides({ root: root.path, config, locateInConfig, rules, documents }, problems),
    dimensions,
    rules,
    documents,
    uncheckedRequirements: unchecked
      .map(({ requirement, link }) => ({ requirement, link }))
      .sort((a, b) => compareText(a.requirement.location, b.requirement.location)),
    remoteEvidence: evidence.remoteCitations,
    inputs: [...root.filesRead, ...module].sort(),
    pluginDirectory: root.pluginDirectory,
  };
  return { catalog, problems };
}

/**
 * An unchecked requirement has no owner. Returns the local specification that contains its file, or else the catalog's.
 */
function findContainingSpecification(location: string, config: Config, root: CatalogRoot): SpecificationSource {
  const [path = ''] = location.split('#');
  const containsPath = ({ specificationFolder }: SpecificationSource): boolean =>
    Boolean(specificationFolder && root.find(specificationFolder, path));
  return [config, ...Object.values(config.owners ?? {})].find(containsPath) ?? config;
}
