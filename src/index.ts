export type { Diagnostic, Example, Result, RuleResult, Validator, ValidatorContext } from './snapshot/result.js';
export type { RulePartProps } from './standalone/page-data-store.js';
export { ruleCatalog as default } from './starlight/plugin.js';
export type { RuleCatalogOptions } from './starlight/plugin-options.js';
