import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import { getDimensionValues, type RuleResult } from '../snapshot/result.js';
import type { Applicability, Dimension } from '../snapshot/snapshot.js';
import type { ExampleResult } from './example-results.js';
import type { Measurement } from './measurement.js';
import type { DiagnosticsByRule } from './result-normalizer.js';

type Cell = NonNullable<Applicability['cells']>[number];

/** Builds the tables of a rule from its declaration, with the evidence for each cell, or from its measurements alone. */
export function buildApplicability(rule: LoadedRule, results: ExampleResult[], catalog: Catalog): Applicability[] {
  return catalog.dimensions.flatMap((dimension): Applicability[] => {
    const { key, values } = dimension;
    const declared = rule.record.applicability?.[key];
    if (declared === 'independent') return [{ dimension: key }];
    const states = getDeclaredStates(rule, dimension);
    if (!states && listMeasurements(results, key).length === 0) return [];

    const cells = values.map((value): Cell => {
      const evidence = findEvidence(rule.record.id, results, dimension, value, states?.get(value), catalog);
      const measuredState = evidence.basis && (evidence.basis === 'reports' ? 'applies' : 'not-reported');
      return { value, state: states?.get(value) ?? measuredState ?? 'not-measured', ...evidence };
    });
    return [{ dimension: key, cells, ...(!states && { measured: true }) }];
  });
}

/** Returns the states in the order of the dimension's values, or undefined if the rule has no map for it. */
export function getDeclaredStates({ record }: LoadedRule, { key, values }: Dimension): Map<string, string> | undefined {
  const states = record.applicability?.[key];
  if (typeof states !== 'object' || Array.isArray(states)) return undefined;
  return new Map(values.map((value) => [value, states[value] ?? 'applies']));
}

/** Returns the values that the rule's diagnostics name. `defaultValues` stands for a diagnostic that names none. */
export function getReportedValues(
  ruleId: string,
  report: DiagnosticsByRule | undefined,
  { key }: Dimension,
  defaultValues: string[] = [],
): string[] {
  return listValues(report?.diagnostics.get(ruleId) ?? [], key, defaultValues);
}

/** As `getReportedValues`, for the rule's results that have `status`. */
export function getStatusValues(
  ruleId: string,
  report: DiagnosticsByRule | undefined,
  { resultKey }: Dimension,
  status: RuleResult['status'],
  defaultValues: string[] = [],
): string[] {
  const results = (report?.results.get(ruleId) ?? []).filter((result) => result.status === status);
  return listValues(results, resultKey, defaultValues);
}

/** A preset reports `passed` for any enabled rule, so that status says nothing about the value that it ran under. */
export function isPassPerValue({ config }: Catalog): boolean {
  return config.validator.preset === undefined;
}

function findEvidence(
  ruleId: string,
  results: ExampleResult[],
  dimension: Dimension,
  value: string,
  state: string | undefined,
  catalog: Catalog,
): Pick<Cell, 'basis' | 'example'> {
  const { key } = dimension;
  const hasStatus = (report: DiagnosticsByRule | undefined, status: RuleResult['status'], defaults?: string[]) =>
    getStatusValues(ruleId, report, dimension, status, defaults).includes(value);
  const findExample = (basis: Cell['basis'], isEvidence: (result: ExampleResult) => boolean) => {
    const example = results.findIndex((result) => result.verdict.kind === 'verified' && isEvidence(result));
    return example < 0 ? undefined : { basis, example };
  };

  const proof =
    state === 'not-applicable'
      ? findExample(
          'not-applicable',
          ({ example: { fixture }, report }) =>
            hasStatus(report, 'not-applicable') ||
            (fixture.outcome === 'not-applicable' && fixture.under?.[key] === value),
        )
      : (findExample(
          'reports',
          (result) =>
            listMeasurements([result], key, value).some(({ fires }) => fires) ||
            getReportedValues(ruleId, result.report, dimension).includes(value) ||
            hasStatus(result.report, 'failed') ||
            hasStatus(result.report, 'warning'),
        ) ??
        findExample(
          'evaluated',
          (result) =>
            hasStatus(result.report, 'passed') ||
            (isPassPerValue(catalog) &&
              listMeasurements([result], key, value).some(({ report }) => hasStatus(report, 'passed', [value]))),
        ));
  const measurements = listMeasurements(results, key, value);
  const isSilent = measurements.some(({ report }) => report) && !measurements.some(({ fires }) => fires);
  return proof ?? (isSilent ? { basis: 'silent' } : {});
}

function listMeasurements(results: ExampleResult[], key: string, value?: string): Measurement[] {
  return results
    .flatMap(({ measurements = [] }) => measurements)
    .filter((measurement) => measurement.dimension === key && measurement.value === (value ?? measurement.value));
}

function listValues(entries: object[], member: string | undefined, defaultValues: string[]): string[] {
  return entries.flatMap((entry) => {
    const values = member === undefined ? [] : getDimensionValues(entry, member);
    return values.length > 0 ? values : defaultValues;
  });
}
