import { defineEnum } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { createSchemaValidator } from '../support/schema/validator.js';
import { errorCodes } from './error.js';

/** Validates the `data` of a JSON-RPC error received from a server. */
export const validateErrorData = createSchemaValidator(
  Type.Object({
    code: defineEnum(errorCodes),
    unsatisfied: Type.Optional(
      Type.Array(Type.Object({ tool: Type.String(), constraint: Type.String(), available: Type.Array(Type.String()) })),
    ),
  }),
);
