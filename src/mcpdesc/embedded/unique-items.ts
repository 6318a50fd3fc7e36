import { _, type Ajv, type CodeKeywordDefinition, str } from 'ajv';
import { findDuplicateIndex } from '../json.js';

/** Replaces Ajv's `uniqueItems`, which compares every pair of items, with one that takes linear time. */
export function replaceUniqueItems<Instance extends Pick<Ajv, 'removeKeyword' | 'addKeyword'>>(
  ajv: Instance,
): Instance {
  ajv.removeKeyword('uniqueItems').addKeyword(uniqueItems);
  return ajv;
}

const uniqueItems: CodeKeywordDefinition = {
  keyword: 'uniqueItems',
  type: 'array',
  schemaType: 'boolean',
  error: { message: ({ params }) => str`must have unique items, but item ${params.position} equals an earlier one` },
  code(context) {
    const { gen, data, schema } = context;
    if (!schema) return;
    // In standalone code, the generated module imports the function under this name.
    const find = gen.scopeValue('func', { ref: findDuplicateIndex, code: _`findDuplicateIndex` });
    const position = gen.const('position', _`${find}(${data}) + 1`);
    context.setParams({ position });
    context.fail(_`${position} > 0`);
  },
};
