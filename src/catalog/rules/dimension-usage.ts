import { getDimensionValues } from '../../snapshot/result.js';
import type { Dimension } from '../../snapshot/snapshot.js';
import { createProblem, type Problem } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import type { Locate } from '../locate.js';
import { formatSuggestion } from '../yaml/schema-problems.js';
import type { ParsedRecord } from './rule-file.js';

/** Reports dimensions and values that the config lacks, and applicability maps with missing values. */
export function* checkDimensionUsage(
  { record, locate, fixtures }: ParsedRecord,
  dimensions: Dimension[],
): Generator<Problem> {
  for (const [key, states] of Object.entries(record.applicability ?? {})) {
    const dimension = dimensions.find((candidate) => candidate.key === key);
    const locateValue: Locate = (path = []) => locate(['applicability', key, ...path]);
    if (!dimension) {
      if (!Array.isArray(states) && (states !== 'independent' || dimensions.length > 0)) {
        yield createUnknownDimensionProblem(key, dimensions, locateValue);
      }
    } else if (Array.isArray(states)) {
      const hint = `write a map such as { ${dimension.values[0]}: applies }, or "independent".`;
      yield createProblem('applicability is a list', `"${key}" needs a state for each value.`, hint, locateValue());
    } else if (states !== 'independent') yield* checkApplicabilityMap(states, dimension, locateValue);
  }

  for (const field of ['gaps', 'arbitrations'] as const) {
    for (const [index, entry] of (record[field] ?? []).entries()) {
      for (const [key, values] of Object.entries(entry)) {
        if (Array.isArray(values))
          yield* checkDimensionValues(entry, key, dimensions, () => locate([field, index, key]));
      }
    }
  }
  for (const { fixture, locate: inFixture } of fixtures) {
    const { under = {} } = fixture;
    for (const key of Object.keys(under))
      yield* checkDimensionValues(under, key, dimensions, () => inFixture(['under', key]));
  }
}

function* checkApplicabilityMap(
  states: Record<string, string>,
  dimension: Dimension,
  locateValue: Locate,
): Generator<Problem> {
  for (const [value, state] of Object.entries(states)) {
    if (!dimension.values.includes(value))
      yield createUnknownValueProblem(value, dimension, () => locateValue([value]));
    const closest = findClosestMatch(state, ['applies', 'not-applicable']);
    if (closest && closest !== state) {
      const cause = `"${state}" would count as a state of your own, which is not checked.`;
      yield createProblem('misspelled state', cause, `did you mean "${closest}"?`, locateValue([value]));
    }
  }
  const missing = dimension.values.filter((value) => !Object.hasOwn(states, value));
  if (missing.length > 0) {
    const hint = `give each one "applies" or "not-applicable", or write "${dimension.key}: independent".`;
    yield createProblem(
      'incomplete applicability map',
      `"${dimension.key}" lacks ${formatList(missing)}.`,
      hint,
      locateValue(),
    );
  }
}

function* checkDimensionValues(
  holder: object,
  key: string,
  dimensions: Dimension[],
  locateValue: Locate,
): Generator<Problem> {
  const dimension = dimensions.find((candidate) => candidate.key === key);
  if (!dimension) return yield createUnknownDimensionProblem(key, dimensions, locateValue);
  for (const value of getDimensionValues(holder, key)) {
    if (!dimension.values.includes(value)) yield createUnknownValueProblem(value, dimension, locateValue);
  }
}

function createUnknownDimensionProblem(key: string, dimensions: Dimension[], locateValue: Locate): Problem {
  const keys = dimensions.map((dimension) => dimension.key);
  const hint = formatSuggestion(key, keys, 'declare it under "dimensions" in the config.');
  return createProblem('unknown dimension', `The config has no dimension "${key}".`, hint, locateValue());
}

function createUnknownValueProblem(value: string, { key, values }: Dimension, locateValue: Locate): Problem {
  const hint = `use ${formatList(values, 'or')}, or add it to the dimension in the config.`;
  return createProblem('unknown dimension value', `"${value}" is not a value of ${key}.`, hint, locateValue());
}
