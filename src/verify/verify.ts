import type { BaselineEntry } from '../catalog/baseline.js';
import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import type { Snapshot } from '../snapshot/snapshot.js';
import type { VerificationSummary } from '../snapshot/verification-summary.js';
import { hasErrors, type Problem, ProblemError } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import type { Adapter } from './adapters/adapter.js';
import { createWorkerPool, type WorkerPool } from './adapters/api/worker-pool.js';
import { createModuleAdapter } from './adapters/module.js';
import { findApplicabilityProblems } from './applicability-problems.js';
import { createBaselineEntries, findStaleBaselineEntries, markBaselinedResults } from './baseline-matching.js';
import { findExampleProblems, lacksExamples } from './example-problems.js';
import { type ExampleResult, verifyExamples } from './example-results.js';
import { type ExampleSummary, summarizeExamples } from './example-summary.js';
import { reviseMarkdownVerdict } from './markdown-verdicts.js';
import { findUndeliveredValues } from './measurement.js';
import type { RunCache } from './run-cache.js';
import { RunQueue } from './run-queue.js';
import { assembleSnapshot } from './snapshot-assembly.js';

export interface VerifyOptions {
  progress?: Progress;
  updateBaseline?: boolean;
  runCache?: RunCache;
  pool?: WorkerPool;
}

export interface Verification {
  problems: Problem[];
  summary: VerificationSummary;
  examples: ExampleSummary[];
  /** What the baseline excuses. These are not in `problems`. */
  baselined: Problem[];
  /** The part of `baselined` where the validator contradicts the example's claim. */
  mistakes: Problem[];
  /** The baseline that was applied. */
  baselineEntries: BaselineEntry[];
  /** Undefined if any problem is an error. */
  snapshot?: Snapshot;
}

/**
 * Runs the examples of `rules` against the catalog's validator. No result is reused unless `runCache` is given. With
 * `updateBaseline`, every example that fails is baselined.
 */
export async function verifyCatalog(
  catalog: Catalog,
  rules: LoadedRule[],
  name: string,
  { progress, updateBaseline = false, runCache, pool }: VerifyOptions = {},
): Promise<Verification> {
  const undelivered = rules.flatMap(({ examples }) => examples.flatMap((each) => findUndeliveredValues(catalog, each)));
  if (undelivered.length > 0) throw new ProblemError(undelivered);

  const adapter = await createAdapter(catalog, pool);
  const results = await verifyExamples(
    rules,
    new RunQueue(runCache?.wrapAdapter(adapter) ?? adapter, catalog),
    progress,
  ).finally(() => adapter.close?.());
  for (const result of [...results.values()].flat())
    result.verdict = reviseMarkdownVerdict(result.verdict, result.example);
  const baselineEntries = updateBaseline ? createBaselineEntries(catalog, results) : (catalog.baseline?.entries ?? []);
  markBaselinedResults(baselineEntries, results);
  const findProblems = (isIncluded: (result: ExampleResult) => boolean | undefined, strict: boolean): Problem[] =>
    [...results].flatMap(([rule, ruleResults]) => findExampleProblems(rule, ruleResults.filter(isIncluded), strict));

  const problems = [
    ...findProblems(({ isBaselined }) => !isBaselined, catalog.config.strict),
    ...(updateBaseline ? [] : findStaleBaselineEntries(catalog, results)),
    ...findApplicabilityProblems(results, catalog),
  ];
  const snapshot = hasErrors(problems) ? undefined : assembleSnapshot(name, catalog, results);
  return {
    problems,
    summary: summarizeResults(rules, [...results.values()].flat()),
    examples: summarizeExamples(results),
    baselined: findProblems(({ isBaselined }) => isBaselined, false),
    mistakes: findProblems(({ isBaselined, verdict, fix = verdict }) => isBaselined && fix.kind === 'wrong', false),
    baselineEntries,
    snapshot,
  };
}

/** `pool` may hold workers that were started while the catalog loaded. */
export async function createAdapter(
  catalog: Catalog,
  pool = createWorkerPool(catalog.root, catalog.config),
): Promise<Adapter> {
  const { module } = catalog.config.validator;
  if (module !== undefined) return createModuleAdapter(catalog, module);
  if (pool) return (await import('./adapters/api/index.js')).createApiAdapter(catalog, pool);
  const { createCommandAdapter } = await import('./adapters/command/index.js');
  return createCommandAdapter(catalog);
}

function summarizeResults(rules: LoadedRule[], results: ExampleResult[]): VerificationSummary {
  const kinds = results.flatMap(({ verdict, fix, isBaselined }) =>
    (fix ? [verdict, fix] : [verdict]).map(({ kind }) => (isBaselined && kind !== 'verified' ? 'baselined' : kind)),
  );
  const countKinds = (...expected: typeof kinds): number => kinds.filter((kind) => expected.includes(kind)).length;
  const reports = new Set(results.map(({ report }) => report));
  return {
    rules: rules.length,
    verified: countKinds('verified'),
    unconfirmed: countKinds('unconfirmed'),
    failed: countKinds('wrong', 'could-not-check'),
    baselined: countKinds('baselined') || undefined,
    missing: rules.filter(lacksExamples).map(({ record }) => record.id),
    unknownIds: [...new Set([...reports].flatMap((report) => report?.unknownIds ?? []))].sort(),
  };
}
