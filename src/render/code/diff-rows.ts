import { diffArrays } from 'diff';
import type { Lines } from '../../support/text/lines.js';
import { type CodeRow, getLineEnd, maxRowCount } from './excerpt.js';

export interface DiffRows {
  /** A removed row has its line number in the old text. Other rows have their line number in the new text. */
  rows: CodeRow[];
  /** The number of changed lines beyond `maxRowCount`. */
  omittedCount: number;
}

const contextLineCount = 2;

/** Returns the lines that differ between `before` and `after`, with context lines. */
export function computeDiffRows(before: Lines, after: Lines): DiffRows {
  let [oldLines, newLines] = [splitLines(before), splitLines(after)];
  // Line terminators are compared only if nothing else differs, because a changed one would mark every line.
  if (oldLines.length === newLines.length && oldLines.every((line, index) => line === newLines[index])) {
    [oldLines, newLines] = [splitLines(before, true), splitLines(after, true)];
  }
  // Diff time is quadratic in the edit distance. Above `maxEditLength`, the diff replaces the whole text.
  const parts = diffArrays(oldLines, newLines, { maxEditLength: 500 }) ?? [
    { removed: true, added: false, count: oldLines.length },
    { removed: false, added: true, count: newLines.length },
  ];
  const allRows: CodeRow[] = [];
  let [oldNumber, newNumber] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let index = 0; index < count; index++) {
      if (!added) oldNumber++;
      if (!removed) newNumber++;
      const role = removed ? 'removed' : added ? 'added' : 'context';
      allRows.push({ number: removed ? oldNumber : newNumber, role, marks: [] });
    }
  }
  const isChange = ({ role }: CodeRow) => role !== 'context';
  const visibleRows = allRows.filter((_, index) =>
    allRows.slice(Math.max(0, index - contextLineCount), index + contextLineCount + 1).some(isChange),
  );
  return {
    rows: visibleRows.slice(0, maxRowCount),
    omittedCount: visibleRows.slice(maxRowCount).filter(isChange).length,
  };
}

function splitLines(lines: Lines, keepsLineEnds = false): string[] {
  return Array.from(
    { length: lines.text === '' ? 0 : lines.count },
    (_, index) => lines.line(index + 1) + (keepsLineEnds ? getLineEnd(lines, index + 1) : ''),
  );
}
