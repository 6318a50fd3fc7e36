import type { Span } from './lines.js';

/** Replaces a span of a text with `text`. */
export interface TextEdit extends Span {
  text: string;
}

/** Applies `edits` in the order of their offsets. An edit that overlaps an earlier one is skipped. */
export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = '';
  let offset = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (edit.start < offset) continue;
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset);
}
