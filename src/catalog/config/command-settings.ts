import type { Static, TObject } from 'typebox';
import { severities } from '../../snapshot/result.js';
import { defineEnum, defineMap, defineText, optional } from '../../support/schema/parts.js';
import * as Type from '../../support/schema/type-builder.js';

export const presetNames = ['eslint', 'stylelint', 'markdownlint', 'spectral', 'ruff', 'biome', 'oxlint'] as const;

const defineTextList = (description: string) => optional(Type.Array(defineText(), { description }));

/** The members of `validator` that describe a command. A preset supplies them, and each that is given wins. */
export const commandSettings = {
  preset: optional(defineEnum(presetNames, 'A built-in linter preset.')),
  command: optional(
    Type.Array(defineText(), {
      minItems: 1,
      description: 'A program and its arguments. Files are appended; no shell.',
    }),
  ),
  args: defineTextList(
    'Further arguments. One that holds `{dimension}` gets the example’s `under` value, or is left out.',
  ),
  optionsAsFlags: optional(
    Type.Boolean({ default: false, description: 'Pass a map of `options` as `--name=value` arguments.' }),
  ),
  filesPerCall: optional(
    Type.Integer({
      minimum: 1,
      description: 'The most examples in one call or worker. A command without a preset gets 1 by default.',
    }),
  ),
  exitCodes: optional(
    Type.Array(Type.Integer({ minimum: 0 }), { default: [0, 1], description: 'Exit codes of a run that worked.' }),
  ),
  columnUnit: optional(
    defineEnum(
      ['utf-16', 'code-points', 'bytes'],
      'What a column counts. The default is the log’s `columnKind`, else `utf-16`.',
    ),
  ),
  skipsByteOrderMark: optional(
    Type.Boolean({ default: false, description: 'Columns on the first line start after a byte-order mark.' }),
  ),
  lineEnds: defineTextList('The sequences that end a line for the linter, longest first, such as "\\r\\n" and "\\n".'),
  outputPattern: optional(
    defineText('For a linter that prints lines: a regular expression with the named group `rule`, and others.'),
  ),
  ignoredLines: defineTextList('Regular expressions for the lines of stdout that `outputPattern` need not match.'),
  severities: optional(defineMap(defineEnum(severities), 'The severity for each word in the group `severity`.')),
  firstColumn: optional(
    Type.Integer({ minimum: 0, maximum: 1, default: 1, description: 'The first column’s number in `outputPattern`.' }),
  ),
  ruleIds: optional(defineMap(defineText(), 'The catalog’s id for each id that the command spells otherwise.')),
  syntaxErrorIds: defineTextList('Ids that mean a file did not parse. `*` matches any characters.'),
  fatalIds: defineTextList('Ids that mean a file was not checked. `*` matches any characters.'),
  fatalMessages: defineTextList(
    'Regular expressions for diagnostics or lines of stderr that mean a file was not checked.',
  ),
  suppressionComments: defineTextList(
    'Regular expressions for the word that makes a comment suppress a diagnostic, such as `noqa`.',
  ),
  configComments: defineTextList(
    'Regular expressions for whole comments that configure rules. A control must have the same.',
  ),
};

export type CommandSettings = Static<TObject<typeof commandSettings>>;
