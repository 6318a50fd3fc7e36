import type { Static, TObject, TObjectOptions, TProperties, TSchema, TString, TStringOptions, TUnsafe } from 'typebox';
import * as Type from './type-builder.js';

/** Building blocks for the definitions that give each format its JSON Schema, type and reference page. */

/** The keywords of our definitions, for code that walks them. */
export type SchemaKeywords = object & {
  type?: string;
  description?: string;
  default?: unknown;
  enum?: readonly string[];
  minLength?: number;
  anyOf?: readonly SchemaKeywords[];
  items?: SchemaKeywords;
  properties?: Record<string, SchemaKeywords>;
  required?: readonly string[];
  additionalProperties?: SchemaKeywords | false;
};

export function defineObject<Members extends TProperties>(
  members: Members,
  options?: TObjectOptions,
): TObject<Members> {
  return Type.Object(members, { additionalProperties: false, ...options });
}

export const optional = Type.Optional;

export function defineText(description?: string, options?: TStringOptions): TString {
  return Type.String({ minLength: 1, ...(description && { description }), ...options });
}

export function defineEnum<const Value extends string>(values: readonly Value[], description?: string): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: 'string', enum: values, ...(description && { description }) });
}

export function defineMap<Value extends TSchema>(
  value: Value,
  description?: string,
): TUnsafe<Record<string, Static<Value>>> {
  return Type.Unsafe({ type: 'object', additionalProperties: value, ...(description && { description }) });
}
