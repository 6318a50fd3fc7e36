import type { ValidateFunction } from 'ajv';
import { memoize } from '../memoize.js';
import { compileFixedSchema, type FixedSchema } from './compiler.js';

/** Compiles on first use. In the built package, scripts/precompile-schema.ts replaces this module with the compiled code. */
export const getFixedValidator: (name: FixedSchema) => ValidateFunction = memoize(
  (name) => compileFixedSchema(name).validate,
);
