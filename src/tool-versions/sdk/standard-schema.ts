import type { StandardSchemaV1 as Standard } from '@standard-schema/spec';

/** The SDK's own schemas strip what they do not know, and a call would then run without its `tool_requirements`. */
export function preserveUnknownMembers<Value>({
  '~standard': standard,
}: Standard<unknown, Value>): Standard<unknown, Value> {
  const validate = async (value: unknown): Promise<Standard.Result<Value>> => {
    const result = await standard.validate(value);
    return result.issues ? result : { value: { ...result.value, ...Object(value) } };
  };
  return { '~standard': { version: 1, vendor: standard.vendor, validate } };
}

/** Throws an error that starts with `failure` and lists each issue. */
export async function parseWithSchema<Value>(
  schema: Standard<unknown, Value>,
  value: unknown,
  failure: string,
): Promise<Value> {
  return unwrapValidation(await schema['~standard'].validate(value), failure);
}

/** As {@link parseWithSchema}, for an existing validation result. */
export function unwrapValidation<Value>(result: Standard.Result<Value>, failure: string): Value {
  if (!result.issues) return result.value;
  throw new Error(`${failure}: ${result.issues.map(formatIssue).join(', ')}`);
}

function formatIssue({ message, path = [] }: Standard.Issue): string {
  const location = path.map((step) => String(typeof step === 'object' ? step.key : step)).join('.');
  return location ? `${location}: ${message}` : message;
}
