import { type ExampleOutcome, outcomes } from '../../../snapshot/record.js';
import { createProblem, ProblemError, type SourceLocation } from '../../../support/problem.js';
import { formatList } from '../../../support/text/format.js';
import { formatSuggestion } from '../../yaml/schema-problems.js';
import type { CodeBlock } from '../code-blocks.js';
import { parseLiteral } from '../options/literal.js';

/** The `attributes` convention: what the info string of a code block sets. */
export interface FenceAttributes {
  isIgnored: boolean;
  outcome?: ExampleOutcome;
  title?: string;
  filename?: string;
  lines?: string;
  /** `value` is undefined if the text is not a literal. */
  options?: { value: unknown };
}

const attributePattern = /([\w-]+)(?:=(?:"((?:[^"\\]|\\.)*)"|'([^']*)'|(\{\S*\}(?!\S)|\[\S*\](?!\S)|[^\s}]*)))?/g;
const maxMetaLength = 10_000;

/** Throws a `ProblemError` if an attribute has an invalid value. */
export function readFenceAttributes({ meta }: CodeBlock, locate: () => SourceLocation): FenceAttributes {
  const createError = (cause: string, hint: string): ProblemError =>
    new ProblemError([createProblem('invalid code block attribute', cause, hint, locate())]);
  if (meta.length > maxMetaLength) {
    throw createError(`The info string is longer than the limit of ${maxMetaLength} characters.`, 'shorten it.');
  }

  const values = new Map<string, string>();
  for (const [, name = '', doubleQuoted, singleQuoted, unquoted] of meta.matchAll(attributePattern)) {
    values.set(name.toLowerCase(), doubleQuoted?.replaceAll('\\"', '"') ?? singleQuoted ?? unquoted ?? '');
  }
  if (['ignore', 'skipvalidation'].some((name) => values.has(name) && values.get(name) !== 'false')) {
    return { isIgnored: true };
  }

  const outcomeText = values.get('outcome')?.toLowerCase();
  const outcome = outcomes.find((candidate) => candidate === outcomeText);
  if (outcomeText !== undefined && !outcome) {
    const cause = `"outcome" is "${outcomeText}", but must be ${formatList(outcomes, 'or')}.`;
    throw createError(cause, formatSuggestion(outcomeText, outcomes, 'use one of those.'));
  }

  // `option` is another site generator's attribute, so an unreadable value there is not an error.
  const optionsText = values.get('options') ?? values.get('option');
  const options = optionsText === undefined ? undefined : { value: parseLiteral(optionsText) };
  if (values.has('options') && options?.value === undefined) {
    const hint = `write JSON inside single quotes, such as options='["always", { "max": 3 }]'.`;
    throw createError(`"options" is ${optionsText || 'empty'}, which is not a JSON value.`, hint);
  }
  const [title, filename, lines] = ['title', 'filename', 'lines'].map((name) => values.get(name) || undefined);
  if (lines !== undefined && !/^[1-9]\d*(?:-[1-9]\d*)?$/.test(lines)) {
    throw createError(
      `"lines" is "${lines}", but must be a line or a range.`,
      'count from the first line of code, as in lines=2-3.',
    );
  }
  return { isIgnored: false, outcome, title, filename, lines, options };
}
