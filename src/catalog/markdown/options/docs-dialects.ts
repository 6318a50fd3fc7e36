import type { Fixture, RuleRecord } from '../../../snapshot/record.js';
import { createOptionShape, type OptionShape, readOptionShapes } from './option-shape.js';

export type ExampleOptions = Pick<Fixture, 'options' | 'ruleOptions' | 'settings'>;

/** How the docs of one linter's rules write options. */
export interface DocsDialect {
  /** Converts the value of an `options` attribute. */
  fromAttribute(value: unknown): ExampleOptions;
  /** Converts a rule's entry in the linter's config. Returns undefined if `value` is not such an entry. */
  fromConfigEntry(value: unknown): ExampleOptions | undefined;
  /** Converts positional options, as prose gives them. */
  fromPositional(values: unknown[]): ExampleOptions;
  getOptionShapes(record: RuleRecord): OptionShape[];
  /** True if docs quote the linter's config as JSON or JavaScript, with a rule's id as a key. */
  hasConfigEntries?: boolean;
  /** The word that starts a comment with a config entry, as in `// eslint id: ["error", "always"]`. */
  commentKeyword?: string;
  /** True if the linter itself applies a block comment that starts with `commentKeyword`. */
  readsConfigComments?: boolean;
  /**
   * True for options of the form `[primary, secondary]` that have no schema. A config block then applies to the
   * examples after it, and a string such as `"/^a/"` stands for a regular expression.
   */
  hasSecondaryOptions?: boolean;
  /** True if a plain "Example" heading introduces code that the rule reports. */
  exampleHeadingFails?: boolean;
  /** Matches the heading of a section that lists the settings which affect all of a rule's examples. */
  settingsHeading?: RegExp;
}

const eslintSeverities: unknown[] = ['error', 'warn', 1, 2];

const eslint: DocsDialect = {
  fromAttribute(value) {
    const values = Array.isArray(value) ? value : [value];
    return { ruleOptions: values[0] === 'error' || values[0] === 'warn' ? values.slice(1) : values };
  },
  fromConfigEntry(value) {
    const [severity, ...ruleOptions] = Array.isArray(value) ? value : [value];
    return eslintSeverities.includes(severity) ? eslint.fromPositional(ruleOptions) : undefined;
  },
  fromPositional: (values) => (values.length > 0 ? { ruleOptions: values } : {}),
  getOptionShapes: ({ optionsSchema, defaultOptions }) =>
    readOptionShapes(optionsSchema).map((shape, index) => {
      const declared: unknown = Object(defaultOptions)[index];
      for (const [name, property] of shape.properties) property.default = Object(declared)[name] ?? property.default;
      return { ...shape, default: declared ?? shape.default };
    }),
  hasConfigEntries: true,
  commentKeyword: 'eslint',
  readsConfigComments: true,
};

const asRuleOptions = (value: unknown): ExampleOptions => ({ ruleOptions: value });
const createOpenShape = (...types: string[]): OptionShape =>
  createOptionShape({ isOpen: true, types: new Set(types), default: true });

const stylelint: DocsDialect = {
  fromAttribute: asRuleOptions,
  fromConfigEntry: (value) => (value === undefined || value === null ? undefined : asRuleOptions(value)),
  fromPositional: (values) => asRuleOptions(values.length === 1 ? values[0] : values),
  getOptionShapes: () => [createOpenShape('string', 'number', 'array'), createOpenShape('object')],
  hasConfigEntries: true,
  commentKeyword: 'stylelint',
  hasSecondaryOptions: true,
};

const markdownlint: DocsDialect = {
  fromAttribute: asRuleOptions,
  fromConfigEntry: (value) => (value ? asRuleOptions(value) : undefined),
  fromPositional: ([value]) => asRuleOptions(value),
  getOptionShapes: () => [createOpenShape('object')],
  hasConfigEntries: true,
};

/** For any other validator, only an `options` attribute sets options. It means what `options` means in a rule file. */
const generic: DocsDialect = {
  fromAttribute: (options) => ({ options }),
  fromConfigEntry: () => undefined,
  fromPositional: () => ({}),
  getOptionShapes: () => [],
};

const dialects = new Map<string | undefined, DocsDialect>([
  ['eslint', eslint],
  ['stylelint', stylelint],
  ['markdownlint', markdownlint],
  ['ruff', { ...generic, exampleHeadingFails: true, settingsHeading: /^ {0,3}##[ \t]+Options[ \t#]*$/m }],
]);

/** `linter` is a preset's name, or the kind in `rulesFrom`. */
export function getDocsDialect(linter: string | undefined): DocsDialect {
  return dialects.get(linter) ?? generic;
}
