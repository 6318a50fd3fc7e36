import type { CheckedExample } from '../../snapshot/snapshot.js';
import type { Lines, Span } from '../../support/text/lines.js';

/** One displayed line of a file. */
export interface CodeRow {
  number: number;
  /** A `reported` line contains a diagnostic. A `context` line is outside the example's fragment. */
  role: 'context' | 'fragment' | 'reported' | 'related' | 'removed' | 'added';
  /** The spans to underline, as offsets into the line. */
  marks: Span[];
  /** In a file with several examples: what is claimed about this line, or `unconfirmed` if that is not verified. */
  variant?: CheckedExample['outcome'] | 'unconfirmed';
}

export interface WhitespaceDisplay {
  /** Whether tabs, trailing spaces and marked spaces get a symbol. */
  showsWhitespace: boolean;
  /** Whether line terminators get a symbol. */
  showsLineEnds: boolean;
}

/** A file with at most this many lines is displayed in full. */
const maxShortFileLineCount = 12;
const contextLineCount = 2;
export const maxRowCount = 48;

/** Selects the lines to display, in order of priority: diagnostics, the fragment, enclosing lines and context lines. */
export function selectExcerptRows(
  lines: Lines,
  { fragment, findings }: Pick<CheckedExample, 'fragment' | 'findings'>,
): CodeRow[] {
  const { reported, related } = locateDiagnostics(lines, findings);
  const whole = fragment ? toLineInterval(lines, fragment) : { first: 1, last: lines.count };
  const anchors = [...reported, ...related].slice(0, maxRowCount);

  const { count } = lines;
  const selected = new Set<number>();
  const selectRange = (first: number, last = first): void => {
    for (let number = Math.max(first, 1); number <= Math.min(last, count) && selected.size < maxRowCount; number++)
      selected.add(number);
  };
  for (const { first } of anchors) selectRange(first);
  for (const { first } of anchors) selectRange(first - 1, first + contextLineCount);
  for (const { first } of [whole, ...anchors])
    for (const number of findEnclosingLines(lines, first)) selectRange(number);
  if (whole.last - whole.first < maxRowCount || anchors.length === 0) selectRange(whole.first, whole.last);
  for (const { first, last } of anchors) selectRange(first, last);
  selectRange(whole.first - contextLineCount, whole.first);
  selectRange(whole.last, whole.last + contextLineCount);
  if (count <= maxShortFileLineCount) selectRange(1, count);
  const numbers = [...selected].sort((a, b) => a - b);

  return fillSingleLineGaps(numbers).map((number) =>
    createRow(lines, number, reported, related, containsLine(whole, number)),
  );
}

/** Selects every line of a file that `examples` share. */
export function selectAllRows(lines: Lines, examples: readonly CheckedExample[]): CodeRow[] {
  const { reported, related } = locateDiagnostics(
    lines,
    examples.flatMap(({ findings }) => findings),
  );
  const regions = examples.map(({ fragment, outcome, verdict }) => ({
    interval: fragment ? toLineInterval(lines, fragment) : { first: 1, last: lines.count },
    variant: verdict === 'verified' ? outcome : ('unconfirmed' as const),
  }));
  return Array.from({ length: lines.count }, (_, index) => {
    const region = regions.find(({ interval }) => containsLine(interval, index + 1));
    const row = createRow(lines, index + 1, reported, related, region !== undefined);
    return examples.length > 1 ? { ...row, variant: region?.variant } : row;
  });
}

/** Returns the terminator of line `number`, which is empty at the end of a text without a final newline. */
export function getLineEnd(lines: Lines, number: number): string {
  return lines.text.slice(lines.span(number).end, lines.span(number + 1).start);
}

type MarkedInterval = LineInterval & { span: Span };

function locateDiagnostics(
  lines: Lines,
  findings: CheckedExample['findings'],
): Record<'reported' | 'related', MarkedInterval[]> {
  const inside = findings.filter((diagnostic) => diagnostic.inside);
  return {
    reported: inside.flatMap(({ span }) => (span ? toLineInterval(lines, span) : [])),
    related: inside.flatMap((diagnostic) => diagnostic.related.map((span) => toLineInterval(lines, span))),
  };
}

function createRow(
  lines: Lines,
  number: number,
  reported: MarkedInterval[],
  related: MarkedInterval[],
  isInFragment: boolean,
): CodeRow {
  const isHere = (interval: LineInterval): boolean => containsLine(interval, number);
  const role = reported.some(isHere) ? 'reported' : related.some(isHere) ? 'related' : undefined;
  if (!role) return { number, role: isInFragment ? 'fragment' : 'context', marks: [] };
  const { start, end } = lines.span(number);
  const marks = [...reported, ...related]
    .filter(({ first, last }) => first === number && last === number)
    .map(({ span }) => ({ start: Math.min(span.start, end) - start, end: Math.min(span.end, end) - start }));
  return { number, role, marks };
}

function containsLine({ first, last }: LineInterval, number: number): boolean {
  return first <= number && number <= last;
}

interface LineInterval {
  first: number;
  last: number;
}

export function toLineInterval(lines: Lines, span: Span): MarkedInterval {
  const getLineNumber = (offset: number) => Math.min(lines.getPosition(offset).line, lines.count);
  return { span, first: getLineNumber(span.start), last: getLineNumber(Math.max(span.start, span.end - 1)) };
}

/** Returns the preceding lines with smaller indentation: the members, functions or elements that enclose a line. */
function findEnclosingLines(lines: Lines, number: number): number[] {
  const getIndent = (line: number) => lines.line(line).search(/\S/);
  const found: number[] = [];
  let depth = getIndent(number);
  for (let line = number - 1; line >= Math.max(1, number - 500) && depth > 0 && found.length < 6; line--) {
    const indent = getIndent(line);
    if (indent < 0 || indent >= depth) continue;
    found.push(line);
    depth = indent;
  }
  return found;
}

/** Fills gaps of one line, because the gap marker also takes one line. */
function fillSingleLineGaps(numbers: number[]): number[] {
  const filled: number[] = [];
  for (const number of numbers) {
    if (number - (filled.at(-1) ?? 0) === 2) filled.push(number - 1);
    filled.push(number);
  }
  return filled;
}
