import { writeBaseline } from '../catalog/baseline.js';
import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import type { LinterCache } from '../catalog/linter-cache.js';
import { type LoadOptions, loadCatalog } from '../catalog/load.js';
import type { RuleFileCache } from '../catalog/rules/rule-directory.js';
import { formatSuggestion } from '../catalog/yaml/schema-problems.js';
import { resolvePageCollisions } from '../snapshot/page-collisions.js';
import type { PublishedHistory } from '../snapshot/published.js';
import { indexRulesByName, nextName, type Snapshot } from '../snapshot/snapshot.js';
import type { VerificationSummary } from '../snapshot/verification-summary.js';
import { readPublishedHistory } from '../store/history.js';
import { createProblem, hasErrors, type Problem, ProblemError } from '../support/problem.js';
import { compareText } from '../support/text/format.js';
import { createWorkerPool, type WorkerPool } from '../verify/adapters/api/worker-pool.js';
import type { RunCache } from '../verify/run-cache.js';
import { type Verification, verifyCatalog } from '../verify/verify.js';
import type { CheckCache } from './check-cache.js';

export interface CheckOptions extends Omit<LoadOptions, 'ignoreLock' | 'ignoreBaseline' | 'linterCache' | 'onConfig'> {
  root: string;
  /** The name of the resulting snapshot. */
  name?: string;
  /** Runs the examples of this rule alone. */
  rule?: string;
  /** Writes the baseline file with every example that fails now, unless the catalog fails to load. */
  updateBaseline?: boolean;
  /** For `dev` only. Every other command runs every example. */
  cache?: CheckCache;
  /** Receives the validator's results, for a later step of the same command. */
  runCache?: RunCache;
}

export interface CheckReport extends Pick<Verification, 'examples' | 'baselined' | 'mistakes'> {
  /** Sorted by file and line. */
  problems: Problem[];
  /** Undefined where the validator never ran. */
  summary?: VerificationSummary;
  /** Undefined where there is no usable config. */
  catalog?: Catalog;
  /** Undefined where any problem is an error. */
  snapshot?: Snapshot;
  published: PublishedHistory;
}

/** Loads a catalog, verifies its examples and checks its published snapshots. Collects all problems in one report. */
export async function checkCatalog(options: CheckOptions): Promise<CheckReport> {
  let problems: Problem[] = [];
  let catalog: Catalog | undefined;
  let verification: Verification | undefined;
  let pool: WorkerPool | undefined;
  const linterCache: LinterCache = options.cache?.linter ?? { extractions: new Map() };
  try {
    const loaded = await loadCatalog(options.root, {
      ...options,
      linterCache,
      ignoreBaseline: options.updateBaseline && options.rule === undefined,
      onConfig(root, config) {
        // Importing rules and reading their Markdown takes about as long as a linter takes to start.
        if (config.rulesFrom === undefined || !config.markdownExamples || options.cache) return;
        pool = createWorkerPool(root, config);
        linterCache.pluginMetadata = pool?.preload(config.validator.args ?? []);
      },
    });
    catalog = loaded.catalog;
    for (const problem of loaded.problems) problems.push(problem);
    const selected = options.rule === undefined ? undefined : selectRule(catalog, options.rule);
    const rules = selected ? [selected] : catalog.rules;
    if (selected) problems = problems.filter((problem) => !isOtherRuleWarning(problem, selected.record.id));
    // The entries of a rule or example that failed to load would be dropped from the baseline.
    const updatesBaseline = options.updateBaseline === true && !hasErrors(problems);
    verification = await verifyCatalog(catalog, rules, options.name ?? nextName, {
      progress: options.progress,
      updateBaseline: updatesBaseline,
      runCache: options.cache?.runs ?? options.runCache,
      pool,
    });
    await options.cache?.recordInputs(catalog);
    if (updatesBaseline) await writeBaseline(catalog.root, verification.baselineEntries);
  } catch (error) {
    if (!(error instanceof ProblemError) || error.exitCode !== 1) throw error;
    for (const problem of error.problems) problems.push(problem);
  } finally {
    pool?.close();
  }

  const published = await readPublishedHistory(options.root, verification?.snapshot);
  const all = [...problems, ...(verification?.problems ?? []), ...published.problems].sort(compareByLocation);
  const snapshot = hasErrors(all) ? undefined : verification?.snapshot;
  if (snapshot && catalog) {
    const getPublishedRules = () => published.snapshots.flatMap((each) => each.readSnapshot().rules);
    snapshot.rules = resolvePageCollisions(snapshot, catalog.config.pagePath, getPublishedRules);
  }
  const { summary, examples = [], baselined = [], mistakes = [] } = verification ?? {};
  return { problems: all, summary, examples, baselined, mistakes, catalog, snapshot, published };
}

/** Lets repeated checks skip parsing the rule files that have not changed. */
export function createRuleFileCache(): RuleFileCache {
  return new Map();
}

function selectRule({ rules }: Catalog, id: string): LoadedRule {
  const byName = indexRulesByName(rules);
  const rule = byName.get(id);
  if (rule) return rule;
  const hint = formatSuggestion(id, byName.keys(), 'give --rule the id or an alias of a rule.');
  throw new ProblemError([createProblem('unknown rule', `The catalog has no rule "${id}".`, hint)]);
}

function isOtherRuleWarning({ severity, rule }: Problem, id: string): boolean {
  return severity === 'warning' && rule !== undefined && rule !== id;
}

function compareByLocation(a: Problem, b: Problem): number {
  return compareText(a.file ?? '', b.file ?? '') || (a.line ?? 0) - (b.line ?? 0);
}
