import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import { getDimensionValues } from '../snapshot/result.js';
import type { Dimension } from '../snapshot/snapshot.js';
import { createProblem, createWarning, type Problem } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import {
  buildApplicability,
  getDeclaredStates,
  getReportedValues,
  getStatusValues,
  isPassPerValue,
} from './applicability.js';
import type { ExampleResult } from './example-results.js';

const falseClaimTitle = 'applicability is not as claimed';

/** Compares each rule's declared applicability with what the validator reported. */
export function findApplicabilityProblems(
  resultsByRule: Map<LoadedRule, ExampleResult[]>,
  catalog: Catalog,
): Problem[] {
  return catalog.dimensions.flatMap((dimension) => [
    ...findFalseExclusions(resultsByRule, dimension, catalog),
    ...[...resultsByRule].flatMap(([rule, results]) =>
      [...findFalseIndependence(rule, results, dimension), ...findUnprovenCells(rule, results, dimension, catalog)].map(
        (problem) => ({ ...problem, rule: rule.record.id }),
      ),
    ),
  ]);
}

/** A diagnostic or a pass for a value marked `not-applicable` disproves that cell, in the example of any rule. */
function* findFalseExclusions(
  resultsByRule: Map<LoadedRule, ExampleResult[]>,
  dimension: Dimension,
  catalog: Catalog,
): Generator<Problem> {
  const claims = new Map(
    resultsByRule.keys().map((rule) => [rule.record.id, { rule, excluded: getExcludedValues(rule, dimension) }]),
  );
  const runs = [...resultsByRule.values()].flat().flatMap(({ example, report, fixReport, measurements = [] }) => {
    const { file, fixed = file, fixture } = example;
    const under = getDimensionValues(fixture.under ?? {}, dimension.key);
    const measured = measurements.filter((measurement) => measurement.dimension === dimension.key);
    return [
      { report, file, under },
      { report: fixReport, file: fixed, under },
      ...measured.map((measurement) => ({ report: measurement.report, file, under: [measurement.value] })),
    ];
  });

  const visited = new Set<ExampleResult['report']>();
  for (const { report, file, under } of runs) {
    if (!report || visited.has(report)) continue;
    visited.add(report);
    for (const id of new Set([...report.diagnostics.keys(), ...report.results.keys()])) {
      const claim = claims.get(id);
      if (!claim?.excluded.size) continue;
      const reported = getReportedValues(id, report, dimension, under);
      const passed = getStatusValues(id, report, dimension, 'passed', isPassPerValue(catalog) ? under : []);
      for (const value of [...reported, ...passed]) {
        if (!claim.excluded.delete(value)) continue;
        const event = reported.includes(value) ? 'reported a diagnostic' : 'passed';
        const cause = `${id} is marked not-applicable to ${dimension.label} ${value}, but it ${event} for that value in ${file.path}.`;
        const hint = 'mark the value "applies", correct the validator, or record the difference under "gaps".';
        const location = claim.rule.locate(['applicability', dimension.key, value]);
        yield { ...createProblem(falseClaimTitle, cause, hint, location), rule: id };
      }
    }
  }
}

function findFalseIndependence(rule: LoadedRule, results: ExampleResult[], dimension: Dimension): Problem[] {
  const { key, label } = dimension;
  if (rule.record.applicability?.[key] !== 'independent') return [];
  for (const { example, measurements = [] } of results) {
    const silentValues = measurements
      .filter((measurement) => measurement.dimension === key && measurement.report && !measurement.fires)
      .map(({ value }) => value)
      .filter((value) => !hasGap(rule, key, value));
    if (silentValues.length === 0) continue;
    const cause = `${rule.record.id} is marked independent of ${label}, but it reports nothing in ${example.file.path} under ${formatList(silentValues)}.`;
    const hint = `remove "${key}: independent" to get a measured table, or record the difference under "gaps".`;
    return [createProblem(falseClaimTitle, cause, hint, rule.locate(['applicability', key]))];
  }
  return [];
}

/** Silent examples do not disprove `applies`, since another text could fire. So such a cell fails only under `strict`. */
function findUnprovenCells(
  rule: LoadedRule,
  results: ExampleResult[],
  dimension: Dimension,
  catalog: Catalog,
): Problem[] {
  const { key, label } = dimension;
  if (!results.some(({ measurements }) => measurements)) return [];
  const [table] = buildApplicability(rule, results, { ...catalog, dimensions: [dimension] });
  return (table?.cells ?? [])
    .filter(({ value, state, basis }) => state === 'applies' && basis === 'silent' && !hasGap(rule, key, value))
    .map(({ value }) =>
      (catalog.config.strict ? createProblem : createWarning)(
        'applicability is unconfirmed',
        `${rule.record.id} is marked as applying to ${label} ${value}, but none of its failing examples fires under that value.`,
        'mark the value "not-applicable", or add a failing example that fires under it.',
        rule.locate(['applicability', key, value]),
      ),
    );
}

/** Returns the values marked `not-applicable` that no gap covers. */
function getExcludedValues(rule: LoadedRule, dimension: Dimension): Set<string> {
  const states = getDeclaredStates(rule, dimension);
  return new Set(
    dimension.values.filter((value) => states?.get(value) === 'not-applicable' && !hasGap(rule, dimension.key, value)),
  );
}

function hasGap({ record }: LoadedRule, key: string, value: string): boolean {
  return (record.gaps ?? []).some((gap) => getDimensionValues(gap, key).includes(value));
}
