import type { Catalog, LoadedExample } from '../catalog/catalog.js';
import type { Dimension } from '../snapshot/snapshot.js';
import { createProblem, type Problem } from '../support/problem.js';
import type { Progress } from '../support/progress.js';
import { getFragmentRelation } from './fragment-relation.js';
import type { DiagnosticsByRule } from './result-normalizer.js';
import { getParsedReport, type RunQueue } from './run-queue.js';
import { type Claim, concernsValue } from './verdicts.js';

/** One run of an example under one value of a dimension. */
export interface Measurement {
  dimension: string;
  value: string;
  /** Undefined if the example could not be checked under `value`. */
  report: DiagnosticsByRule | undefined;
  /** Whether the example's rule reported inside the fragment. */
  fires: boolean;
}

/** Runs each example under every value of its dimensions, one dimension at a time. */
export async function measureExamples(
  requests: Claim[],
  queue: RunQueue,
  progress?: Progress,
): Promise<Map<LoadedExample, Measurement[]>> {
  const queued = requests.map(({ ruleId, example, dimensions }) => {
    const runs = dimensions.flatMap(({ key, values }) =>
      values.map((value) => {
        const under = { ...example.fixture.under, [key]: value };
        return { dimension: key, value, run: queue.enqueue(example, example.file, { rule: ruleId, under }) };
      }),
    );
    return { ruleId, example, runs };
  });
  await queue.flush('Measuring applicability', progress);

  return new Map(
    queued.map(({ ruleId, example, runs }) => [
      example,
      runs.map(({ dimension, value, run }) => {
        const report = getParsedReport(run, ruleId);
        const fires = (report?.diagnostics.get(ruleId) ?? []).some(
          (diagnostic) =>
            concernsValue(diagnostic, dimension, value) && getFragmentRelation(diagnostic, example) === 'inside',
        );
        return { dimension, value, report, fires };
      }),
    ]),
  );
}

/** Returns the dimensions that the validator is known to receive: as a placeholder in its arguments, or by `measure`. */
export function getMeasuredDimensions({ config, dimensions }: Catalog): Dimension[] {
  return dimensions.filter(({ key }) => config.dimensions?.[key]?.measure ?? hasPlaceholder(config.validator, key));
}

/** A preset does not read `under`, so a page would name a value that the linter never received. */
export function findUndeliveredValues(catalog: Catalog, example: LoadedExample): Problem[] {
  const { preset } = catalog.config.validator;
  if (preset === undefined) return [];
  return Object.keys(example.fixture.under ?? {}).flatMap((key) => {
    const dimension = catalog.config.dimensions?.[key];
    if (!dimension || dimension.measure || hasPlaceholder(catalog.config.validator, key)) return [];
    const cause = `No argument of the preset "${preset}" contains {${key}}, so the linter cannot receive that value.`;
    const hint = `add an argument with {${key}} to "validator.args", or remove "under". If the linter’s config reads RULE_CATALOG_UNDER, set "measure: true" on the dimension.`;
    return createProblem('dimension does not reach the validator', cause, hint, example.locate(['under', key]));
  });
}

function hasPlaceholder({ command = [], args = [] }: Catalog['config']['validator'], key: string): boolean {
  return [...command, ...args].some((argument) => argument.includes(`{${key}}`));
}
