import type { ErrorObject } from 'ajv';
import { formatList } from '../../support/text/format.js';
import { formatTypeName, quoteList, quoteValue } from '../message-format.js';

/** Returns Ajv's message, or a more specific one, as a predicate that follows the name of the value. */
export function formatAjvError({ keyword, params, message }: ErrorObject): string {
  switch (keyword) {
    case 'type':
      return `must be ${formatList(String(params.type).split(',').map(formatTypeName), 'or')}`;
    case 'enum':
      return `must be ${quoteList(params.allowedValues, 'or')}`;
    case 'const':
      return `must be ${quoteValue(params.allowedValue)}`;
    case 'format':
      return `must have the format ${quoteValue(params.format)}`;
    case 'required':
      return `needs the member ${quoteValue(params.missingProperty)}`;
    case 'additionalProperties':
    case 'unevaluatedProperties':
    case 'false schema':
      return 'is not allowed';
    default:
      return message ?? `does not satisfy "${keyword}"`;
  }
}
