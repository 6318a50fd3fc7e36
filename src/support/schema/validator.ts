import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import type { Static, TSchema } from 'typebox';
import { precompiledGuards } from './precompiled-guards.js';

export type SchemaValidation<Value> = { value: Value; errors?: undefined } | { errors: ErrorObject[] };

export const ajvOptions: Options = {
  ownProperties: true,
  meta: false,
  validateSchema: false,
  // `expected` says in words what a `pattern` accepts.
  keywords: ['expected'],
};

/** Creates a validator for `schema`. It compiles on first use, so importing it costs nothing. */
export function createSchemaValidator<Schema extends TSchema>(
  schema: Schema,
): (value: unknown) => SchemaValidation<Static<Schema>> {
  let guard: ((value: unknown) => boolean) | undefined;
  let validate: ValidateFunction<Static<Schema>> | undefined;
  const isKnownValid = (value: unknown): value is Static<Schema> => {
    guard ??= precompiledGuards.get(JSON.stringify(schema)) ?? (() => false);
    return guard(value);
  };
  return (value) => {
    if (isKnownValid(value)) return { value };
    validate ??= new Ajv({ ...ajvOptions, allErrors: true, verbose: true, code: { optimize: false } }).compile<
      Static<Schema>
    >(schema);
    return validate(value) ? { value } : { errors: validate.errors ?? [] };
  };
}

/** Formats the first schema error of a generated file, such as `/diagnostics/0 must have required property 'rule'`. */
export function formatFirstSchemaError([error]: ErrorObject[]): string {
  const detail = error?.params.allowedValues?.join(', ') ?? error?.params.additionalProperty;
  return `${error?.instancePath || 'the value'} ${error?.message}${detail === undefined ? '' : `: ${detail}`}`;
}
