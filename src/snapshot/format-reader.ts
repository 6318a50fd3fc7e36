import type { Static, TSchema } from 'typebox';
import { createProblem, getErrorMessage, ProblemError } from '../support/problem.js';
import { createSchemaValidator, formatFirstSchemaError } from '../support/schema/validator.js';
import { formatVersion } from './manifest.js';

/** Parses one stored file. `location` is its path or URL, for error messages. */
export type FormatReader<Value> = (bytes: Uint8Array, location: string) => Value;

/** Creates a parser for a stored format that ignores unknown members. `hint` is shown for a damaged file. */
export function createFormatReader<Schema extends TSchema>(
  schema: Schema,
  formatName: string,
  hint = `make sure that this is the ${formatName}, complete and unmodified.`,
): FormatReader<Static<Schema>> {
  const validate = createSchemaValidator(allowUnknownMembers(schema));
  const createReadError = (details: string) =>
    new ProblemError([createProblem(`${formatName} cannot be read`, details, hint)]);
  return (bytes, location) => {
    let value: unknown;
    try {
      value = JSON.parse(new TextDecoder().decode(bytes));
    } catch (error) {
      throw createReadError(`${location} is not JSON: ${getErrorMessage(error)}`);
    }
    const version: unknown = Reflect.get(Object(value), 'formatVersion');
    if (typeof version === 'number' && version > formatVersion) {
      const details = `${location} has format version ${version}, and this release reads up to ${formatVersion}.`;
      throw new ProblemError([
        createProblem(`${formatName} has a newer format`, details, 'update starlight-rule-catalog.'),
      ]);
    }
    const validation = validate(value);
    if (validation.errors) throw createReadError(`In ${location}, ${formatFirstSchemaError(validation.errors)}.`);
    return validation.value;
  };
}

function allowUnknownMembers<Schema extends TSchema>(schema: Schema): Schema {
  return JSON.parse(
    JSON.stringify(schema, (key, value) => (key === 'additionalProperties' && value === false ? undefined : value)),
  );
}
