import type { Static } from 'typebox';
import { defineEnum, defineMap, defineObject, defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { type Severity, severities } from './result.js';

/** The version of MCP Description's rule format that ours extends. */
export const ruleFormatVersion = '1.3.0';

export const outcomes = [...severities, 'passes', 'not-applicable'] as const;
export type ExampleOutcome = (typeof outcomes)[number];

const ruleId = (description?: string) =>
  defineText(description, {
    maxLength: 200,
    pattern: '^\\S(.*\\S)?$',
    expected: 'one line with no space at either end',
  });
const valuesByDimension = { additionalProperties: Type.Array(defineText(), { minItems: 1 }) };

const LocationSchema = Type.Union([
  defineText(),
  defineObject({
    url: defineText('An https URL, or a path relative to the specification. May end in `#anchor` or `#L3-L9`.'),
    label: optional(defineText('What the link says.')),
    symbol: optional(defineText('Words that the cited lines must contain.')),
  }),
]);

const citation = {
  reference: defineText('What is cited, in words.'),
  locations: Type.Array(LocationSchema, { minItems: 1, description: 'Links, each a string or an object.' }),
};

export const FixtureSchema = defineObject({
  outcome: defineEnum(outcomes, 'What the rule makes of the fragment.'),
  title: optional(defineText('What this example shows.')),
  path: optional(defineText('The file, relative to a fixture directory.')),
  code: optional(Type.String({ description: 'An inline example, in place of `path`.' })),
  filename: optional(
    defineText('The name that `code` is checked under. The default is the config’s `exampleFilename`.'),
  ),
  language: optional(defineText('A Shiki language, where the file name does not tell.')),
  pointer: optional(
    Type.String({
      description: 'The fragment of a JSON or YAML file, as a JSON Pointer.',
      pattern: '^(/([^~/]|~[01])*)*$',
      expected: 'a JSON Pointer such as /tools/0',
    }),
  ),
  lines: optional(
    defineText('The fragment of a text file: `3` or `3-5`. With no `pointer` or `lines`, the whole file.', {
      pattern: '^[1-9]\\d* *([-–] *[1-9]\\d*)?$',
      expected: 'a line or a range such as 3-5',
    }),
  ),
  fixed: optional(defineText('The corrected file. It is verified as passing, and shown as a diff.')),
  fixedCode: optional(Type.String({ description: 'The corrected file, inline.' })),
  files: optional(
    Type.Union([Type.Array(defineText()), defineMap(Type.String())], {
      description: 'Companion files: a list of fixture paths, or a map from file name to text.',
    }),
  ),
  options: optional(Type.Unknown({ description: 'Any settings, passed to the validator.' })),
  ruleOptions: optional(Type.Unknown({ description: 'The options of this rule alone, as the linter takes them.' })),
  languageOptions: optional(defineMap(Type.Unknown(), 'ESLint’s `languageOptions` for this example.')),
  settings: optional(defineMap(Type.Unknown(), 'ESLint’s shared `settings` for this example.')),
  allowSuppressions: optional(
    Type.Boolean({ description: 'Its comments may suppress other rules, as an example about such comments needs.' }),
  ),
  under: optional(defineMap(defineText(), 'The dimension values to run under.')),
});

const DeprecationSchema = defineObject({
  message: optional(defineText('Why the rule is deprecated. Markdown.')),
  since: optional(defineText('The version of the linter that deprecated it.')),
  url: optional(defineText('Where to read more.')),
  replacedBy: optional(
    Type.Array(
      defineObject({
        id: optional(defineText('The successor’s rule id.')),
        plugin: optional(defineText('The plugin that has the successor, unless it is in this catalog.')),
        url: optional(defineText('The successor’s documentation.')),
        message: optional(defineText('What to know when switching. Markdown.')),
      }),
      { description: 'All successors.' },
    ),
  ),
});

/** What a linter declares about a rule. An importer fills these fields, and a YAML record may set them too. */
const linterMetadata = {
  fixable: optional(Type.Boolean({ description: 'The linter can fix what the rule reports.' })),
  suggestions: optional(Type.Boolean({ description: 'The linter offers suggestions for what the rule reports.' })),
  recommended: optional(
    Type.Union([Type.Boolean(), defineEnum(severities)], {
      description: 'Whether the recommended config enables the rule, or the severity that it gives it.',
    }),
  ),
  configs: optional(defineMap(defineEnum(severities), 'The configs that enable the rule, each with its severity.')),
  deprecated: optional(
    Type.Union([Type.Boolean(), DeprecationSchema], { description: 'A deprecated rule still runs.' }),
  ),
  since: optional(defineText('The version of the linter that added the rule.')),
  languages: optional(Type.Array(defineText(), { description: 'The languages that the rule checks.' })),
  requiresTypes: optional(Type.Boolean({ description: 'The rule needs type information.' })),
  eslintBaseRule: optional(defineText('The id of the ESLint rule that this one extends, and replaces in a config.')),
  optionsSchema: optional(Type.Unknown({ description: 'The JSON Schema of the rule’s options.' })),
  defaultOptions: optional(Type.Unknown({ description: 'The options that apply where none are given.' })),
  docsUrl: optional(defineText('The documentation URL that the linter reports for the rule.')),
  usage: optional(
    defineObject(
      { language: defineText('A Shiki language.'), code: defineText('The snippet.') },
      { description: 'A config snippet that enables the rule.' },
    ),
  ),
};

export const RuleRecordSchema = defineObject(
  {
    id: ruleId('The id that the validator reports.'),
    title: defineText('A short heading.'),
    aliases: optional(Type.Array(ruleId(), { description: 'Former ids. Their links keep working.' })),
    replacedBy: optional(ruleId('The successor of a retired rule.')),
    owner: optional(defineText('Who defines the rule. The config may give each owner a label.')),
    summary: optional(defineText('The requirement in a sentence or two. Markdown.')),
    description: optional(defineText('What is wrong, why, and how to fix it. Markdown.')),
    descriptionFile: optional(defineText('A Markdown file under the root, used in place of `description`.')),
    surface: optional(defineText('What the rule looks at. Separate several with commas.')),
    path: optional(defineText('Where in a file the rule looks, in words.')),
    kind: optional(defineText('The rule’s category, such as `structural` or `suggestion`.')),
    requirement: optional(defineEnum(['must', 'should', 'may'], 'The requirement level.')),
    enforcement: optional(defineEnum(['internal', 'official-schema', 'external'], 'What enforces the rule.')),
    status: optional(
      defineEnum(
        ['internal', 'externally-verified', 'delegated', 'arbitrated', 'retired'],
        'A retired rule keeps its page and needs no example.',
      ),
    ),
    keywords: optional(Type.Array(defineText(), { description: 'Further words by which search finds the rule.' })),
    ...linterMetadata,
    applicability: optional(
      defineMap(
        Type.Union([defineEnum(['independent']), defineMap(defineText()), Type.Array(defineText())]),
        'For each dimension, `independent`, or a map from every value to `applies`, `not-applicable` or a word of your own. A list under another name is shown as it is.',
      ),
    ),
    documentSchema: optional(Type.Array(defineText(), { description: 'The parts of a schema that the rule owns.' })),
    specification: optional(Type.Array(defineObject(citation), { description: 'What requires the rule.' })),
    sources: optional(
      Type.Array(
        defineObject({ tier: Type.Integer({ minimum: 1, description: 'Authority; 1 is highest.' }), ...citation }),
        {
          description: 'What the rule is based on.',
        },
      ),
    ),
    fixtures: optional(Type.Array(FixtureSchema, { description: 'The examples.' })),
    gaps: optional(
      Type.Array(
        Type.Object(
          {
            behavior: defineText('What the validator does.'),
            resolution: defineEnum(['not-fixed', 'planned'], 'Whether that will change.'),
            reference: optional(defineText('Where to read more.')),
          },
          valuesByDimension,
        ),
        { description: 'Known departures from the rule. A member named after a dimension lists the values concerned.' },
      ),
    ),
    arbitrations: optional(
      Type.Array(
        Type.Object(
          {
            conflict: defineText('How the sources disagree.'),
            authority: defineText('The source that wins.'),
            behavior: defineText('What the validator does.'),
            rationale: defineText('Why.'),
            reviewTrigger: defineText('What would reopen the question.'),
            status: defineEnum(['active', 'proposed', 'retired'], 'Whether the decision stands.'),
            upstream: optional(defineText('Where the conflict is discussed.')),
          },
          valuesByDimension,
        ),
        { description: 'Decisions between sources that disagree. Dimension members as in `gaps`.' },
      ),
    ),
    notes: optional(defineText('Anything else. Markdown.')),
  },
  { title: 'Rule record' },
);

export const UncheckedRequirementSchema = defineObject({
  location: defineText('The requirement’s anchor, written as in `specification`.'),
  reason: defineEnum(['runtime', 'processing', 'guidance'], 'Why no rule checks it.'),
  note: optional(defineText('The reason in words.')),
});

export const RuleListSchema = defineObject(
  {
    rules: optional(Type.Array(RuleRecordSchema)),
    uncheckedRequirements: optional(Type.Array(UncheckedRequirementSchema)),
  },
  { title: 'Rule list' },
);

export type RuleRecord = Static<typeof RuleRecordSchema>;
export type Fixture = Static<typeof FixtureSchema>;
export type CitedLocation = Static<typeof LocationSchema>;
export type UncheckedRequirement = Static<typeof UncheckedRequirementSchema>;

/** The rule's id, then its aliases. */
export function getRuleNames({ id, aliases = [] }: Pick<RuleRecord, 'id' | 'aliases'>): string[] {
  return [id, ...aliases];
}

/** Whether an example claims that its rule fires. */
export function isFailing(outcome: ExampleOutcome): outcome is Severity {
  return outcome !== 'passes' && outcome !== 'not-applicable';
}
