import { type ExampleOutcome, isFailing } from '../../snapshot/record.js';
import { type CheckedExample, type ExampleFile, textOf } from '../../snapshot/snapshot.js';
import { formatLineRange } from '../../snapshot/specification.js';
import { Lines } from '../../support/text/lines.js';
import {
  type CodeRow,
  selectAllRows,
  selectExcerptRows,
  toLineInterval,
  type WhitespaceDisplay,
} from '../code/excerpt.js';
import { getLanguage } from '../code/languages.js';
import { type DiagnosticGroup, describeNoDiagnostics, groupDiagnostics } from './diagnostics.js';
import { createFixes, type FixModel } from './fixes.js';
import { getDimensionLabel, type ModelContext, quoteCode, truncateText } from './model-context.js';
import { createVerdict, type VerdictModel } from './verdict.js';

export interface IndexedExample {
  example: CheckedExample;
  /** The example's index in its rule. */
  index: number;
}

export interface FileExcerpt {
  file: ExampleFile;
  language: string;
  lines: Lines;
  rows: CodeRow[];
}

/** One file with what is claimed about it. A code block with several marked regions has one claim for each. */
export interface ExampleCard extends FileExcerpt, WhitespaceDisplay {
  /** Whether the card replaces a code block of the description. */
  isInPlace: boolean;
  ruleId: string;
  claims: [ExampleClaim, ...ExampleClaim[]];
  /** The options and dimension values of the run. Backticks delimit code. */
  conditions: string[];
  companions: FileExcerpt[];
  fixes: FixModel[];
}

export interface ExampleClaim extends IndexedExample {
  slug: string;
  /** Such as `Example 3`. */
  name: string;
  /** In a description: undefined if the example has no title, or if the title is a comment in its code. */
  title?: string;
  outcome: ExampleOutcome;
  verdict: VerdictModel;
  /** The lines of the claim's region, if the card has several claims. */
  region?: string;
  diagnostics: DiagnosticGroup[];
  /** Says that there are further diagnostics, or none. */
  note?: string;
}

const maxDiagnosticGroupCount = 8;

export function getExampleSlug(index: number): string {
  return `example-${index + 1}`;
}

/** All of `entries` must have the same file and conditions. */
export function createExampleCard(
  context: ModelContext,
  entries: readonly [IndexedExample, ...IndexedExample[]],
  options: WhitespaceDisplay & { isInPlace: boolean; ruleId: string },
): ExampleCard {
  const [first, ...rest] = entries;
  const { file, companions } = first.example;
  const lines = new Lines(textOf(context.snapshot, file));
  const examples = entries.map(({ example }) => example);
  const toClaim = (entry: IndexedExample) => createClaim(context, entry, lines, options.isInPlace, rest.length > 0);
  return {
    ...options,
    file,
    language: getLanguage(first.example),
    lines,
    rows: options.isInPlace ? selectAllRows(lines, examples) : selectExcerptRows(lines, first.example),
    claims: [toClaim(first), ...rest.map(toClaim)],
    conditions: describeConditions(context, first.example),
    companions: companions.map((companion) => {
      const companionLines = new Lines(textOf(context.snapshot, companion));
      const rows = selectExcerptRows(companionLines, { findings: [] });
      return { file: companion, language: getLanguage({ file: companion }), lines: companionLines, rows };
    }),
    fixes: createFixes(context, examples, lines),
  };
}

export function describeConditions(context: ModelContext, example: CheckedExample): string[] {
  const formatOptions = (value: unknown) =>
    context.labels.format('example.options', { value: quoteCode(truncateText(JSON.stringify(value), 600)) });
  return [
    ...Object.entries(example.under ?? {}).map(
      ([key, value]) => `${getDimensionLabel(context, key)} ${quoteCode(value)}`,
    ),
    ...[example.ruleOptions, example.options].filter((value) => value !== undefined).map(formatOptions),
  ];
}

function createClaim(
  context: ModelContext,
  { example, index }: IndexedExample,
  lines: Lines,
  isInPlace: boolean,
  sharesFile: boolean,
): ExampleClaim {
  const { labels } = context;
  const { outcome, fragment } = example;
  const verdict = createVerdict(context, example);
  const groups = groupDiagnostics(context, example, lines);
  const omittedCount = groups.slice(maxDiagnosticGroupCount).reduce((sum, { count }) => sum + count, 0);
  const isSelfEvident = isInPlace && (outcome === 'passes' || verdict.reason !== undefined);
  const interval = sharesFile && fragment ? toLineInterval(lines, fragment) : undefined;
  const getDefaultTitle = () => labels.format(`example.title.${isFailing(outcome) ? 'reported' : outcome}`);
  const isTitleInCode = example.title !== undefined && lines.text.includes(example.title);
  let note = omittedCount > 0 ? labels.format('example.moreDiagnostics', { count: omittedCount }) : undefined;
  // A baselined example may have no diagnostics because it could not be checked. Its reason says which.
  if (groups.length === 0 && !isSelfEvident && verdict.kind !== 'baselined')
    note = describeNoDiagnostics(context, example);
  return {
    example,
    index,
    slug: getExampleSlug(index),
    name: labels.format('example.number', { number: index + 1 }),
    title: isInPlace ? (isTitleInCode ? undefined : example.title) : (example.title ?? getDefaultTitle()),
    outcome,
    verdict,
    region:
      interval &&
      labels.format('example.lines', { count: interval.last - interval.first + 1, lines: formatLineRange(interval) }),
    diagnostics: groups.slice(0, maxDiagnosticGroupCount),
    note,
  };
}
