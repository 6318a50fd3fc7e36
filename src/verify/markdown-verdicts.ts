import type { LoadedExample, MarkdownSource } from '../catalog/catalog.js';
import { isFailing } from '../snapshot/record.js';
import type { Verdict } from './verdicts.js';

const uncertainties = {
  options: {
    reason: 'The docs describe its options in prose, which may have been misread.',
    hint: `add the options to the code block, as in options='[…]', or add "ignore" if it is not an example.`,
  },
  types: {
    reason: 'The docs say that the rule uses type information, which this example may lack.',
    hint: 'give the example types and the language "ts", or add "ignore" to the code block.',
  },
  claim: {
    reason: 'Its claim was inferred from prose, which may have been misread.',
    hint: 'add "outcome=error" or "outcome=passes" to the code block, or "ignore" if it is not an example.',
  },
};

/**
 * Adapts the verdict of an example from Markdown. A mismatch is only unconfirmed if the claim or the options were
 * guessed from prose, and hints name code block attributes instead of YAML fields.
 */
export function reviseMarkdownVerdict(verdict: Verdict, { markdown, fixture }: LoadedExample): Verdict {
  if (!markdown || verdict.kind === 'verified' || verdict.kind === 'unconfirmed') return verdict;
  const skipHint = `${verdict.hint} To skip a code block, add "ignore" after its language.`;
  // A rule's options have no effect on parsing.
  if (markdown.uncertainty === 'options' && /could not parse|syntax error/i.test(verdict.reason))
    return { kind: 'unconfirmed', reason: verdict.reason, hint: skipHint };
  if (markdown.uncertainty) {
    const { reason, hint } = uncertainties[markdown.uncertainty];
    return { kind: 'unconfirmed', reason: `${verdict.reason.replace(/(?<![.?!])$/, '.')} ${reason}`, hint };
  }
  if (verdict.kind === 'could-not-check') return { ...verdict, hint: skipHint };
  const needs = isFailing(fixture.outcome) ? 'options or a file name' : 'options';
  return { ...verdict, hint: `correct the code or its label. If it needs ${needs}, add them to the code block.` };
}

/** Returns the details of a problem with an example from Markdown, with line numbers of the file that has it. */
export function describeMarkdownExample(
  ruleId: string,
  { fixture, acceptsAnySeverity }: LoadedExample,
  { block, fileLines }: MarkdownSource,
  reason: string,
): string[] {
  const { outcome } = fixture;
  const subject = fileLines ? 'this example' : `the example at line ${block.startLine} of its docs`;
  const severity = acceptsAnySeverity ? '' : ` with the severity "${outcome}"`;
  const claim = isFailing(outcome)
    ? `report ${subject}${severity}`
    : `${outcome === 'passes' ? 'not report' : 'not be applicable to'} ${subject}`;
  const located = reason.replace(/\bline (\d+)/g, (_, line) => `line ${fileLines?.[line - 1] ?? line}`);
  return [`${ruleId} should ${claim}.`, located.replace(' in that file', '')];
}
