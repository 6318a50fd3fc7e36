import type { Linter } from 'eslint';
import type { Example } from '../../../snapshot/result.js';

/**
 * The flat config object for an example's `languageOptions` and `settings`. With `severity`, it also enables the
 * example's rule with its `ruleOptions`. Without those, ESLint keeps the options that an earlier object set.
 */
export function createExampleOverride(
  { rule, ruleOptions, languageOptions, settings }: Example,
  severity?: Linter.StringSeverity,
): Linter.Config {
  const options = ruleOptions === undefined ? [] : [ruleOptions].flat();
  return {
    ...(languageOptions !== undefined && { languageOptions }),
    ...(settings !== undefined && { settings }),
    ...(rule && severity && { rules: { [rule]: [severity, ...options] } }),
  };
}
