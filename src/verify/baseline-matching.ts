import { type BaselineEntry, computeExampleDigest } from '../catalog/baseline.js';
import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import { createProblem, createWarning, type Problem } from '../support/problem.js';
import type { ExampleResult } from './example-results.js';

/** An example or fix that is not verified, with the baseline entry that would excuse it. */
interface Failure {
  result: ExampleResult;
  entry: BaselineEntry;
}

type ResultsByRule = Map<LoadedRule, ExampleResult[]>;

/** Returns the baseline that makes `results` pass. Entries of rules that were not run are kept. */
export function createBaselineEntries(catalog: Catalog, results: ResultsByRule): BaselineEntry[] {
  const skippedIds = listSkippedRuleIds(catalog, results);
  const entries = listFailures(results).map(({ entry }) => entry);
  return [
    ...(catalog.baseline?.entries ?? []).filter(({ rule }) => skippedIds.has(rule)),
    ...entries.filter(({ verdict }) => verdict === 'failed' || catalog.config.strict),
  ];
}

/** Sets `isBaselined` on each result that `entries` lists. */
export function markBaselinedResults(entries: BaselineEntry[], results: ResultsByRule): void {
  if (entries.length === 0) return;
  const entriesByKey = Map.groupBy(entries, getEntryKey);
  for (const { result, entry } of listFailures(results)) {
    result.isBaselined = entriesByKey
      .get(getEntryKey(entry))
      ?.some(({ verdict }) => verdict === 'failed' || entry.verdict === 'unconfirmed');
  }
}

/** Reports each entry whose example is now verified, changed or gone. With `strict`, that is an error. */
export function findStaleBaselineEntries(catalog: Catalog, results: ResultsByRule): Problem[] {
  const { baseline, config } = catalog;
  if (!baseline) return [];
  const skippedIds = listSkippedRuleIds(catalog, results);
  const failureKeys = new Set(listFailures(results).map(({ entry }) => getEntryKey(entry)));
  return baseline.entries.flatMap((entry, index) => {
    if (skippedIds.has(entry.rule) || failureKeys.has(getEntryKey(entry))) return [];
    const cause = `No failing example of ${entry.rule} has the digest ${entry.digest}.`;
    const hint = 'it was corrected, changed or removed. Run: rule-catalog check --update-baseline';
    const create = config.strict ? createProblem : createWarning;
    return { ...create('stale baseline entry', cause, hint, baseline.locateEntry(index)), rule: entry.rule };
  });
}

function listFailures(results: ResultsByRule): Failure[] {
  return [...results].flatMap(([{ record }, ruleResults]) =>
    ruleResults.flatMap((result): Failure[] => {
      const { example, verdict, fix } = result;
      const { kind } = fix ?? verdict;
      if (kind === 'verified') return [];
      const digest = computeExampleDigest(
        example.fixture,
        fix && example.fixed ? [example.file, example.fixed] : [example.file],
      );
      return [
        { result, entry: { rule: record.id, digest, verdict: kind === 'unconfirmed' ? 'unconfirmed' : 'failed' } },
      ];
    }),
  );
}

function listSkippedRuleIds({ rules }: Catalog, results: ResultsByRule): Set<string> {
  return new Set(rules.filter((rule) => !results.has(rule)).map(({ record }) => record.id));
}

function getEntryKey({ rule, digest }: BaselineEntry): string {
  return `${digest} ${rule}`;
}
