/** JSON Schema prefers Unicode mode, but a pattern that is only valid without it, such as `\-`, is ECMA-262 too. */
export function compilePattern(pattern: string): RegExp | undefined {
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags);
    } catch {
      // Not valid with these flags.
    }
  }
  return undefined;
}
