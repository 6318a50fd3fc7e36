import { tokenizeMarkdown } from '../../support/markdown/parser.js';
import { createProblem, ProblemError } from '../../support/problem.js';

const ownMarkers = { begin: '<!-- rule-catalog:rules:start -->', end: '<!-- rule-catalog:rules:end -->' };
/** eslint-doc-generator's. */
const generatorMarkers = {
  begin: '<!-- begin auto-generated rules list -->',
  end: '<!-- end auto-generated rules list -->',
};

/**
 * Returns `text` with `table` between each pair of markers, and the line number of the first pair that changed. All
 * other text is preserved, and so is a table that differs only in padding, as after a formatter.
 */
export function replaceRuleTables(text: string, table: string, file: string): { text: string; changedLine?: number } {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  let changedLine: number | undefined;
  for (const [begin, end] of findMarkerPairs(lines, file).toReversed()) {
    if (removePadding(lines.slice(begin + 1, end).join('')) === removePadding(table)) continue;
    const lineEnding = /[\r\n]+$/.exec(lines[begin] ?? '')?.[0] ?? '\n';
    lines.splice(begin + 1, end - begin - 1, `\n${table}\n\n`.replaceAll('\n', lineEnding));
    changedLine = begin + 1;
  }
  return { text: lines.join(''), changedLine };
}

/** Returns the line indexes of each begin and end marker. A marker counts on a line of its own, outside code blocks. */
function findMarkerPairs(lines: string[], file: string): [begin: number, end: number][] {
  const codeRanges = tokenizeMarkdown(lines.join('').replace(/^\ufeff/, '')).tokens.flatMap(({ type, map }) =>
    map && (type === 'fence' || type === 'code_block') ? [map] : [],
  );
  const markers = lines.flatMap((line, index) => {
    const kind = [ownMarkers, generatorMarkers].find(({ begin, end }) => [begin, end].includes(line.trim()));
    const isCode = () => codeRanges.some(([start, end]) => start <= index && index < end);
    return kind && !isCode() ? [{ kind, index, marker: line.trim() }] : [];
  });
  if (markers.length === 0) {
    const hint = `put these two lines where the table belongs:\n${ownMarkers.begin}\n${ownMarkers.end}`;
    const cause = 'No line is a marker of this tool or of eslint-doc-generator.';
    throw new ProblemError([createProblem('no rule table markers', cause, hint, { file })]);
  }
  return markers.flatMap(({ kind, index, marker }, position): [number, number][] => {
    if (position % 2 === 1) return [];
    const next = markers[position + 1];
    if (marker === kind.begin && next?.marker === kind.end) return [[index, next.index]];
    const missing = marker === kind.begin ? `${kind.end} after` : `${kind.begin} before`;
    const hint = `add ${missing} the table, on a line of its own.`;
    throw new ProblemError([
      createProblem('unpaired marker', `${marker} has no counterpart.`, hint, { file, line: index + 1 }),
    ]);
  });
}

function removePadding(markdown: string): string {
  return markdown
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/ ?\| ?/g, '|')
    .replace(/(?<=\|):?-+:?(?=\|)/g, '-');
}
