import type { Static } from 'typebox';
import { parse } from 'yaml';
import { defineObject, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { createSchemaValidator, formatFirstSchemaError } from '../support/schema/validator.js';

const optionalUnknown = optional(Type.Unknown());
const members = optional(Type.Record(Type.String(), Type.Unknown()));
const tools = Type.Array(Type.Object({ name: Type.String(), version: optionalUnknown, _meta: members }));

/** Fixes only the outer structure. Values that a rule checks are `unknown`, so that they reach the rule. */
const ExchangeSchema = defineObject({
  registered: tools,
  listed: optional(tools),
  call: optional(
    Type.Object({ name: Type.String(), arguments: members, tool_requirements: optionalUnknown, _meta: members }),
  ),
  result: optional(Type.Object({ _meta: members })),
  error: optional(Type.Object({ code: optionalUnknown, data: members })),
});

/** A server's registered tools, and the messages recorded between it and a client. */
export type Exchange = Static<typeof ExchangeSchema>;

const validateExchangeSchema = createSchemaValidator(ExchangeSchema);

/** Reads JSON or YAML. Throws if it is not an exchange. */
export function parseExchange(text: string): Exchange {
  const parsed = validateExchangeSchema(parse(text));
  if (parsed.errors) throw createExchangeError(formatFirstSchemaError(parsed.errors));
  const exchange = parsed.value;
  if (exchange.result && exchange.error) throw createExchangeError('it has both "result" and "error"');
  if (!exchange.call && (exchange.result || exchange.error))
    throw createExchangeError('it has a response but no "call"');
  return exchange;
}

function createExchangeError(cause: string): Error {
  return new Error(
    `This is not a tool exchange: ${cause}. An exchange has "registered", and may have "listed", "call", and "result" or "error".`,
  );
}
