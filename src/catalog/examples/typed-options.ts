import type { Config } from '../config/config-schema.js';

/**
 * Returns `options` with the source text of each number that becomes a command-line argument, so that `3.10` and `0644`
 * reach the linter as typed. `spelled` is the same value, read with such numbers as strings. Numbers in a nested map
 * are passed as JSON, and stay numbers. Returns undefined if the validator gets no arguments from `options`.
 */
export function getTypedOptions(options: unknown, spelled: unknown, validator: Config['validator']): unknown {
  if (spelled === undefined || validator.module !== undefined) return undefined;
  const select = (value: unknown, spelling: unknown): unknown => (typeof value === 'number' ? spelling : value);
  const selectItems = (value: unknown, spelling: unknown): unknown =>
    Array.isArray(value) ? value.map((item, index) => select(item, Object(spelling)[index])) : select(value, spelling);

  if (Array.isArray(options)) return selectItems(options, spelled);
  if (!(validator.optionsAsFlags ?? validator.preset !== undefined)) return undefined;
  if (typeof options !== 'object' || options === null) return select(options, spelled);
  return Object.fromEntries(
    Object.entries(options).map(([name, value]) => [name, selectItems(value, Object(spelled)[name])]),
  );
}
