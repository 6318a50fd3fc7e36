import validateDescription from './src/mcpdesc/catalog-validator.js';
import type { Example, Result, ValidatorContext } from './src/snapshot/result.js';
import validateExchange from './src/tool-versions/catalog-validator.js';

/** The validator of the bundled catalog. An example's `options.operation` says which tool it is about. */
export default function validate(example: Example, context?: ValidatorContext): Result | Promise<Result> {
  const { operation } = Object(example.options);
  return operation === 'tool-versions' ? validateExchange(example) : validateDescription(example, context);
}
