/**
 * By a schema's JSON, a function that returns whether a value is valid. Empty here: `npm run compile` generates the
 * entries for the command's bundle, since compiling its schemas takes longer than validating a small catalog.
 */
export const precompiledGuards: ReadonlyMap<string, (value: unknown) => boolean> = new Map();
