import type { ErrorObject } from 'ajv';
import { createProblem, type Problem } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';
import { fromPointer, type Path } from '../../support/text/pointer.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import type { YamlFile } from './yaml-file.js';

const typeNames: Record<string, string> = {
  string: 'text',
  array: 'a list',
  object: 'a map of fields',
  boolean: 'true or false',
  integer: 'a whole number',
  number: 'a number',
  null: 'empty',
};

/** Converts Ajv's errors about the value at `base` into problems with source locations. */
export function createSchemaProblems(errors: ErrorObject[], file: YamlFile, base: Path = []): Problem[] {
  const misspelled = new Set(errors.map((error) => `${error.instancePath}/${findIntendedField(error)}`));
  return omitRedundantErrors(errors)
    .filter(
      ({ keyword, instancePath, params }) =>
        keyword !== 'required' || !misspelled.has(`${instancePath}/${params.missingProperty}`),
    )
    .map((error) => createSchemaProblem(error, [...base, ...fromPointer(error.instancePath)], file));
}

/** `did you mean "x"?` where a candidate is close, and otherwise the fallback. */
export function formatSuggestion(input: string, candidates: Iterable<string>, fallback: string): string {
  const closest = findClosestMatch(input, candidates);
  return closest === undefined ? fallback : `did you mean "${closest}"?`;
}

function createSchemaProblem(error: ErrorObject, path: Path, file: YamlFile): Problem {
  const { keyword, params, parentSchema, data } = error;
  const last = path.at(-1);
  const name =
    last === undefined ? 'The file' : /^\d+$/.test(`${last}`) ? `This entry of "${path.at(-2)}"` : `"${last}"`;
  const location = file.locate(path);
  const fieldDescription = parentSchema?.description ? [`It holds: ${parentSchema.description}`] : [];

  switch (keyword) {
    case 'additionalProperties': {
      const field = params.additionalProperty;
      const known = Object.keys(parentSchema?.properties ?? {});
      const hint = formatSuggestion(field, known, `remove it, or use one of ${formatList(known, 'or', 30)}.`);
      return createProblem(
        'unknown field',
        `"${field}" is not a field here.`,
        hint,
        file.locate([...path, field], 'key'),
      );
    }
    case 'required': {
      const field = params.missingProperty;
      const hint = `add it. ${parentSchema?.properties?.[field]?.description ?? ''}`.trim();
      return createProblem('missing field', `"${field}" is required here, and is missing or empty.`, hint, location);
    }
    case 'enum': {
      const hint = formatSuggestion(String(data), params.allowedValues, 'use one of those.');
      return createProblem(
        'unknown value',
        `${name} is ${formatValue(data)}, but must be ${formatList(params.allowedValues, 'or')}.`,
        hint,
        location,
      );
    }
    case 'type':
    case 'anyOf': {
      const branches: { type: string }[] = parentSchema?.anyOf ?? [parentSchema];
      const expected = formatList(
        branches.map(({ type }) => typeNames[type] ?? type),
        'or',
      );
      const cause = `${name} is ${formatValue(data)}, but must be ${expected}.`;
      return createProblem(
        'wrong type',
        [cause, ...fieldDescription],
        getTypeHint(branches[0]?.type, expected),
        location,
      );
    }
    default: {
      const rule = keyword === 'pattern' ? `must be ${parentSchema?.expected}` : error.message?.replace('NOT', 'not');
      return createProblem(
        'invalid value',
        [`${name} is ${formatValue(data)}, but ${rule}.`, ...fieldDescription],
        'correct the value.',
        location,
      );
    }
  }
}

function getTypeHint(type: string | undefined, expected: string): string {
  if (type === 'array') return 'put the items in [square brackets], or each on a line after "- ".';
  return type === 'string' ? 'put text that contains ": " or starts with a bracket in quotes.' : `write ${expected}.`;
}

/**
 * Keeps only the type error for a value of the wrong type, and for a union only the errors of the branch that matches
 * the value's type.
 */
function omitRedundantErrors(errors: ErrorObject[]): ErrorObject[] {
  const getErrorKey = ({ instancePath, schemaPath }: ErrorObject): string =>
    `${instancePath} ${schemaPath.replace(/\/\w+$/, '')}`;
  const mistyped = new Set(errors.filter(({ keyword }) => keyword === 'type').map(getErrorKey));
  return errors.filter((error) => {
    if (error.keyword === 'type') return !/\/anyOf\/\d+\/type$/.test(error.schemaPath);
    if (error.keyword !== 'anyOf') return !mistyped.has(getErrorKey(error));
    return error.parentSchema?.anyOf.every((_: unknown, index: number) =>
      mistyped.has(`${getErrorKey(error)}/anyOf/${index}`),
    );
  });
}

function findIntendedField({ keyword, params, parentSchema }: ErrorObject): string | undefined {
  if (keyword !== 'additionalProperties') return undefined;
  return findClosestMatch(params.additionalProperty, Object.keys(parentSchema?.properties ?? {}));
}

function formatValue(value: unknown): string {
  if (typeof value === 'object')
    return typeNames[value === null ? 'null' : Array.isArray(value) ? 'array' : 'object'] ?? '';
  const rawValue = JSON.stringify(value);
  return rawValue.length > 60 ? `${rawValue.slice(0, 60)}…` : rawValue;
}
