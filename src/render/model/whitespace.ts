import { type CheckedExample, textOf } from '../../snapshot/snapshot.js';
import type { WhitespaceDisplay } from '../code/excerpt.js';
import { applyAutomaticFixes } from './fixes.js';
import type { ModelContext } from './model-context.js';

/** Decides for all examples of a rule together, because a passing example may differ only in what is invisible. */
export function selectWhitespaceDisplay(
  { snapshot }: ModelContext,
  examples: readonly CheckedExample[],
): WhitespaceDisplay {
  const texts: string[] = [];
  let showsWhitespace = false;
  for (const { file, fix, findings } of examples) {
    const text = textOf(snapshot, file);
    const inside = findings.filter((finding) => finding.inside);
    const fixedText = fix ? textOf(snapshot, fix.file) : applyAutomaticFixes(text, inside).text;
    texts.push(text, fixedText);
    // A missing token is often reported on the whitespace after it, so a fix is the better evidence.
    showsWhitespace ||=
      fixedText === text
        ? inside.some(({ span }) => span && /^\s+$|[ \t]$/.test(text.slice(span.start, span.end)))
        : differsOnlyInWhitespace(text, fixedText);
  }
  const getEnding = (text: string) => `${text.includes('\r')} ${/\n?\n?$/.exec(text.slice(-2))}`;
  return { showsWhitespace, showsLineEnds: showsWhitespace && new Set(texts.map(getEnding)).size > 1 };
}

function differsOnlyInWhitespace(before: string, after: string): boolean {
  const end = Math.min(before.length, after.length);
  let start = 0;
  while (start < end && before[start] === after[start]) start++;
  // The first difference rules out most fixes without a copy of either text.
  if (/^\S\S$/.test(`${before[start]}${after[start]}`)) return false;
  return before.slice(start).replace(/\s+/g, '') === after.slice(start).replace(/\s+/g, '');
}
