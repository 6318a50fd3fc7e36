import type { Static } from 'typebox';
import { defineEnum, defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';

export const severities = ['error', 'warning', 'info'] as const;
export type Severity = (typeof severities)[number];

const path = Type.Array(Type.Union([Type.String(), Type.Integer({ minimum: 0 })]), {
  description: 'Member names and list indices from the root of a JSON or YAML file.',
});
const ordinal = (description: string) => optional(Type.Integer({ minimum: 1, description }));
const location = {
  path: optional(path),
  line: ordinal('First line, from 1. Stands in place of `path`.'),
  column: ordinal('First column, from 1, in UTF-16 code units.'),
  endLine: ordinal('Last line.'),
  endColumn: ordinal('The column after the last one. The default is the end of the line.'),
};

const edits = Type.Array(
  Type.Object({ start: Type.Integer({ minimum: 0 }), end: Type.Integer({ minimum: 0 }), text: Type.String() }),
  { description: 'Replacements, by UTF-16 offsets into the example’s text. The end is exclusive.' },
);

export const DiagnosticSchema = Type.Object({
  rule: defineText('The id of the rule, or one of its aliases.'),
  severity: defineEnum(severities, 'How severe the diagnostic is.'),
  message: optional(Type.String({ description: 'What the validator tells its user.' })),
  code: optional(Type.String({ description: 'A further name of the validator’s own choice.' })),
  ...location,
  companion: optional(
    Type.Object(
      { name: defineText('A key of the example’s `files`.'), ...location },
      { description: 'Where the diagnostic is, if that is in a companion file. The playground marks it there.' },
    ),
  ),
  detail: optional(Type.Object({ kind: defineText() }, { description: 'Structured facts, told apart by `kind`.' })),
  fix: optional(Type.Object({ edits }, { description: 'The validator’s own automatic fix.' })),
  suggestions: optional(
    Type.Array(Type.Object({ description: Type.String(), edits }), {
      description: 'Fixes that the validator offers and does not apply by itself.',
    }),
  ),
  relatedLocations: optional(
    Type.Array(Type.Object({ ...location, relation: optional(defineText()) }), {
      description: 'Other locations in the same file that are part of the diagnostic.',
    }),
  ),
});

export const RuleResultSchema = Type.Object({
  rule: defineText('The id of the rule.'),
  status: defineEnum(
    ['passed', 'failed', 'warning', 'not-applicable', 'not-evaluated', 'delegated'],
    'What came of the rule.',
  ),
  reason: optional(defineText('Why the rule was not evaluated.')),
  ...location,
});

export const ResultSchema = Type.Object(
  {
    diagnostics: Type.Array(DiagnosticSchema, {
      description: 'The diagnostics. A member named after a dimension lists the values that a diagnostic concerns.',
    }),
    results: optional(
      Type.Array(RuleResultSchema, {
        description: 'What came of each rule. An entry may name one value under a dimension’s `resultKey`.',
      }),
    ),
  },
  { title: 'Validation result' },
);

export type Diagnostic = Static<typeof DiagnosticSchema>;
export type RuleResult = Static<typeof RuleResultSchema>;
export type Result = Static<typeof ResultSchema>;
export type DiagnosticLocation = Pick<Diagnostic, keyof typeof location>;

/** What a validator is given. */
export interface Example {
  /** Relative to the catalog's root, with forward slashes. */
  path: string;
  text: string;
  /** Companion files by name, relative to the directory of `path`. */
  files?: Record<string, string>;
  options?: unknown;
  /** The id of the rule that the example belongs to. */
  rule?: string;
  /** The options of that rule alone. */
  ruleOptions?: unknown;
  /** ESLint's `languageOptions`. */
  languageOptions?: Record<string, unknown>;
  /** ESLint's shared `settings`. */
  settings?: Record<string, unknown>;
  /** The dimension values to run under. */
  under?: Record<string, string>;
}

/** The default export of a validator module. */
export type Validator = (input: Example, context?: ValidatorContext) => Result | Promise<Result>;

/** The values that a diagnostic, rule result, gap or arbitration names under a dimension's member. */
export function getDimensionValues(holder: object, member: string): string[] {
  const named: unknown = Object.hasOwn(holder, member) ? Reflect.get(holder, member) : undefined;
  return [named ?? []].flat().map(String);
}

/** Passed to a validator module in Node, and not in the playground. */
export interface ValidatorContext {
  /** Returns the text of the file at `path`, which is relative to the catalog's root and must resolve inside it. */
  readFile(path: string): string;
}
