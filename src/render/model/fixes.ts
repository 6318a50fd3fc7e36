import { type CheckedExample, type ExampleDiagnostic, type ExampleFile, textOf } from '../../snapshot/snapshot.js';
import { applyEdits, type TextEdit } from '../../support/text/edits.js';
import { Lines } from '../../support/text/lines.js';
import { computeDiffRows, type DiffRows } from '../code/diff-rows.js';
import { type ModelContext, truncateText } from './model-context.js';
import { createVerdict, type VerdictModel } from './verdict.js';

/** A change to an example, displayed as a diff. */
export interface FixModel {
  kind: 'author' | 'automatic' | 'suggestion';
  title: string;
  fixedLines: Lines;
  diff: DiffRows;
  notes: string[];
  /** Only an author's fix is stored as a file and verified. The linter's own fixes are quoted. */
  file?: ExampleFile;
  verdict?: VerdictModel;
}

const maxSuggestionCount = 6;

/** Returns the fixes of `examples`, which share the text `lines`: the authors', the automatic one, then suggestions. */
export function createFixes(context: ModelContext, examples: readonly CheckedExample[], lines: Lines): FixModel[] {
  const { snapshot, labels } = context;
  const createFix = (kind: FixModel['kind'], title: string, text: string, notes: string[] = []): FixModel => {
    const fixedLines = new Lines(text);
    const diff = computeDiffRows(lines, fixedLines);
    if (diff.rows.length === 0) notes.push(labels.format('fix.sameText'));
    if (diff.omittedCount > 0) notes.push(labels.format('fix.moreLines', { count: diff.omittedCount }));
    return { kind, title, fixedLines, diff, notes };
  };
  const findings = examples.flatMap((example) => example.findings.filter(({ inside }) => inside));
  const automatic = applyAutomaticFixes(lines.text, findings);
  const hasAutomaticFix = automatic.text !== lines.text;

  const fixes = examples.flatMap(({ fix }): FixModel[] => {
    if (!fix) return [];
    const text = textOf(snapshot, fix.file);
    const comparison = labels.format(text === automatic.text ? 'fix.sameAsAutomatic' : 'fix.differsFromAutomatic');
    const model = createFix('author', labels.format('fix.author'), text, hasAutomaticFix ? [comparison] : []);
    return [{ ...model, file: fix.file, verdict: createVerdict(context, fix) }];
  });
  if (hasAutomaticFix && !fixes.some(({ fixedLines }) => fixedLines.text === automatic.text)) {
    const notes = automatic.isComplete ? [] : [labels.format('fix.incomplete')];
    fixes.push(createFix('automatic', labels.format('fix.automatic'), automatic.text, notes));
  }

  const suggestions = findings.flatMap(({ diagnostic }) => diagnostic.suggestions ?? []);
  // Many diagnostics offer the same suggestion, and one diff is enough to show what it does.
  const distinct = [...Map.groupBy(suggestions, ({ description }) => description).values()];
  for (const { description, edits } of distinct.slice(0, maxSuggestionCount).flatMap(([first]) => first ?? [])) {
    const title = labels.format('fix.suggestion', { description: truncateText(description, 300) });
    fixes.push(createFix('suggestion', title, applyEdits(lines.text, edits)));
  }
  const omittedCount = distinct.length - maxSuggestionCount;
  if (omittedCount > 0) fixes.at(-1)?.notes.push(labels.format('fix.moreSuggestions', { count: omittedCount }));
  return fixes;
}

/** Applies one pass of fixes, as linters do: a fix that overlaps or touches an earlier one is skipped as a whole. */
export function applyAutomaticFixes(
  text: string,
  findings: readonly ExampleDiagnostic[],
): { text: string; isComplete: boolean } {
  const fixes = findings.map(({ diagnostic }) => diagnostic.fix?.edits.toSorted((a, b) => a.start - b.start) ?? []);
  const appliedEdits = new Map<string, TextEdit>();
  const getKey = ({ start, end, text }: TextEdit) => `${start} ${end} ${text}`;
  let appliedEnd = -1;
  let isComplete = fixes.every((fix) => fix.length > 0);
  for (const fix of fixes.sort(([a], [b]) => (a?.start ?? 0) - (b?.start ?? 0))) {
    // Several fixes may share an edit, such as an added import.
    const edits = fix.filter((edit) => !appliedEdits.has(getKey(edit)));
    if (edits.some(({ start }) => start <= appliedEnd)) isComplete = false;
    else {
      for (const edit of edits) appliedEdits.set(getKey(edit), edit);
      appliedEnd = edits.reduce((maxEnd, { end }) => Math.max(maxEnd, end), appliedEnd);
    }
  }
  return { text: applyEdits(text, [...appliedEdits.values()]), isComplete };
}
