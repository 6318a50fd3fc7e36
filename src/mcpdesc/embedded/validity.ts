import { fromPointer } from '../../support/text/pointer.js';
import { isObject, type JsonObject, resolvePath } from '../json.js';
import { describePath, quoteValue } from '../message-format.js';
import type { RelativeDiagnostic } from '../result-collector.js';
import { getFixedValidator } from '../schema/fixed-validators.js';
import { formatAjvError } from './ajv-messages.js';
import { type Dialect, dialectUris, getDialect } from './dialects.js';
import { compilePattern } from './patterns.js';
import { checkReferences } from './references.js';
import { listSubschemas, type Subschema } from './subschemas.js';

/** Reports what makes `schema` invalid in its dialect, or only partly checkable. Does not compile it. */
export function checkEmbeddedSchema(schema: JsonObject): RelativeDiagnostic[] {
  const dialect = getDialect(schema);
  const subschemas = listSubschemas(schema, dialect);
  const unsupported = subschemas.filter((subschema) => !getDialect(subschema.schema));
  if (!dialect || unsupported.length > 0) return unsupported.map(createDialectError);
  return [...checkMetaSchema(schema, dialect), ...subschemas.flatMap(checkPatterns), ...checkReferences(subschemas)];
}

function createDialectError({ schema, path }: Subschema): RelativeDiagnostic {
  const message = `The dialect ${quoteValue(schema.$schema)} is not supported. Remove "$schema" to use JSON Schema 2020-12, or declare "${dialectUris['draft-07']}".`;
  return { severity: 'error', code: 'unsupported-dialect', path: [...path, '$schema'], message };
}

function checkMetaSchema(schema: JsonObject, dialect: Dialect): RelativeDiagnostic[] {
  const validate = getFixedValidator(dialect);
  const [error] = validate(schema) ? [] : (validate.errors ?? []);
  if (!error) return [];
  const path = resolvePath(schema, fromPointer(error.instancePath));
  const message = `This is not valid JSON Schema ${dialect}: ${describePath(path)} ${formatAjvError(error)}.`;
  return [{ severity: 'error', code: 'invalid-tool-schema', path, message }];
}

function checkPatterns({ schema: { pattern, patternProperties }, path }: Subschema): RelativeDiagnostic[] {
  const patterns = isObject(patternProperties)
    ? Object.keys(patternProperties).map((text) => ({ text, steps: ['patternProperties', text] }))
    : [];
  if (typeof pattern === 'string') patterns.push({ text: pattern, steps: ['pattern'] });
  return patterns
    .filter(({ text }) => !compilePattern(text))
    .map(({ text, steps }) => ({
      severity: 'error',
      code: 'invalid-tool-schema',
      path: [...path, ...steps],
      message: `${quoteValue(text)} is not a valid ECMA-262 regular expression.`,
    }));
}
