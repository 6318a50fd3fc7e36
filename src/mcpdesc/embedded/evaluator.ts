import { Ajv, type ErrorObject, type Options, type ValidateFunction } from 'ajv';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { getErrorMessage } from '../../support/problem.js';
import { fromPointer, type Path } from '../../support/text/pointer.js';
import { type JsonObject, type JsonValue, resolvePath } from '../json.js';
import { standardFormats } from '../schema/formats.js';
import { formatAjvError } from './ajv-messages.js';
import { simplifyAnchors } from './anchors.js';
import { getDialect } from './dialects.js';
import { compilePattern } from './patterns.js';
import { listSubschemas } from './subschemas.js';
import { replaceUniqueItems } from './unique-items.js';

/** Called with a `pattern` before it is matched, and with no argument afterwards. */
export type PatternListener = (pattern?: string) => void;

export interface SchemaMismatch {
  /** Relative to the evaluated value. */
  path: Path;
  message: string;
}

export type SchemaEvaluation = { mismatches: SchemaMismatch[] } | { failureReason: string };

/** Compiled schemas use much memory, and a document rarely reuses one after this many others. */
const maxCacheSize = 64;

/** Checks values against the embedded schemas of one document. */
export class SchemaEvaluator {
  readonly #compiled = new Map<string, ValidateFunction>();
  /** Keyed by dialect and `validateFormats`. Creating an instance costs a third as much as compiling a small schema. */
  readonly #shared = new Map<string, Ajv>();

  constructor(private readonly onPattern?: PatternListener) {}

  /** In both dialects `format` is an annotation, so it is ignored unless `assertsFormats` is set. */
  evaluate(schema: JsonObject, value: JsonValue, { assertsFormats = false } = {}): SchemaEvaluation {
    try {
      const validate = this.#getValidator(JSON.stringify(schema), assertsFormats);
      return { mismatches: validate(value) ? [] : toMismatches(validate.errors ?? [], value) };
    } catch (error) {
      return { failureReason: getErrorMessage(error) };
    }
  }

  #getValidator(schemaText: string, validateFormats: boolean): ValidateFunction {
    const cacheKey = `${validateFormats} ${schemaText}`;
    const cached = this.#compiled.get(cacheKey);
    if (cached) return cached;
    if (this.#compiled.size >= maxCacheSize) {
      this.#compiled.clear();
      this.#shared.clear();
    }
    const schema: JsonObject = JSON.parse(schemaText);
    const isDraft07 = getDialect(schema) === 'draft-07';
    const subschemas = listSubschemas(schema);
    for (const subschema of subschemas) normalizeForAjv(subschema.schema, isDraft07);
    if (!isDraft07) simplifyAnchors(schema, subschemas);
    // An Ajv instance registers every `$id`, so a schema that has one gets its own instance.
    const isShareable = !schemaText.includes('"$id"');
    const instanceKey = `${isDraft07} ${validateFormats}`;
    const ajv =
      (isShareable && this.#shared.get(instanceKey)) ||
      replaceUniqueItems(
        new (isDraft07 ? Ajv : Ajv2020)({
          ...this.#createOptions(),
          validateFormats,
          ignoreKeywordsWithRef: isDraft07,
        }),
      );
    if (isShareable) this.#shared.set(instanceKey, ajv);
    const validate = ajv.compile(schema);
    this.#compiled.set(cacheKey, validate);
    return validate;
  }

  #createOptions(): Options {
    const regExp = (pattern: string) => {
      const expression = compilePattern(pattern);
      const test = (text: string) => {
        this.onPattern?.(pattern);
        const matches = expression?.test(text) ?? false;
        this.onPattern?.();
        return matches;
      };
      // Ajv deduplicates patterns by `toString()`.
      return { test, toString: () => pattern };
    };
    return {
      allErrors: true,
      strict: false,
      logger: false,
      meta: false,
      validateSchema: false,
      formats: standardFormats,
      ownProperties: true,
      // Tolerates floating-point error, so that 0.07 is a multiple of 0.01.
      multipleOfPrecision: 9,
      code: { optimize: false, regExp: Object.assign(regExp, { code: 'regExp' }) },
    };
  }
}

/**
 * Works around Ajv's deviations from JSON Schema: it interprets three unknown keywords, rejects an empty `enum`, and
 * applies a `type` beside a draft-07 `$ref`.
 */
function normalizeForAjv(schema: JsonObject, isDraft07: boolean): void {
  if (isDraft07 && '$ref' in schema) delete schema.type;
  for (const keyword of ['id', 'nullable', '$async']) delete schema[keyword];
  if (!Array.isArray(schema.enum) || schema.enum.length > 0) return;
  delete schema.enum;
  schema.not = {};
}

/**
 * Drops the errors of a union's alternatives in favor of the union's error, and `if` errors in favor of the branch's.
 */
function toMismatches(errors: ErrorObject[], value: JsonValue): SchemaMismatch[] {
  const unions = [
    ...new Set(errors.filter(({ keyword }) => /^(any|one)Of$/.test(keyword)).map(({ schemaPath }) => `${schemaPath}/`)),
  ];
  const relevantErrors = errors.filter(
    ({ keyword, schemaPath }) => keyword !== 'if' && !unions.some((union) => schemaPath.startsWith(union)),
  );
  return (relevantErrors.length > 0 ? relevantErrors : errors).map((error) => {
    const member: string | undefined = error.params.additionalProperty ?? error.params.unevaluatedProperty;
    const steps = [...fromPointer(error.instancePath), ...(member === undefined ? [] : [member])];
    return { path: resolvePath(value, steps), message: formatAjvError(error) };
  });
}
