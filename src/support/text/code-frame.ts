import { findInvisibleCharacters, formatInvisibleCharacter } from './invisible-characters.js';
import type { Lines, Span } from './lines.js';

export interface CodeFrameLine {
  number: number;
  text: string;
  /** The spans to underline, as offsets into `text`. */
  marks: readonly Span[];
  /** One character before the line number, such as `>`. */
  sign?: string;
  /** Whether lines are omitted before this one. */
  followsGap?: boolean;
  /** The line terminator, if it should be visible. */
  lineEnd?: string;
}

export interface CodeFrameOptions {
  /** A longer line is cut to the part around its first mark. */
  maxLineLength: number;
  showsWhitespace?: boolean;
}

/** Formats numbered lines with carets under their marks. The result contains no control character other than tabs. */
export function formatCodeFrame(lines: readonly CodeFrameLine[], options: CodeFrameOptions): string[] {
  const numberWidth = Math.max(0, ...lines.map(({ number }) => String(number).length));
  const formatGutter = (sign = ' ', number: string | number = '') =>
    `${sign} ${String(number).padStart(numberWidth)} |`;
  return lines.flatMap((line) => {
    const { text, underline } = formatCodeLine(line, options);
    return [
      ...(line.followsGap ? [`${formatGutter()} …`] : []),
      `${formatGutter(line.sign, line.number)}${text && ` ${text}`}`,
      ...(underline ? [`${formatGutter()} ${underline}`] : []),
    ];
  });
}

/** Formats the first line of `span`, underlined, below the two lines before it. */
export function formatSpanFrame(lines: Lines, span: Span): string[] {
  const { line: markedLine } = lines.getPosition(span.start);
  const frameLines = [markedLine - 2, markedLine - 1, markedLine]
    .filter((number) => number >= 1)
    .map((number): CodeFrameLine => {
      const { start: lineStart, end } = lines.span(number);
      const start = lineStart === 0 && lines.text.startsWith('\ufeff') ? 1 : lineStart;
      const text = lines.text.slice(start, end);
      if (number < markedLine) return { number, text, marks: [] };
      return { number, text, sign: '>', marks: [{ start: Math.max(0, span.start - start), end: span.end - start }] };
    });
  return formatCodeFrame(frameLines, { maxLineLength: 100 });
}

/** Returns the displayed text of `line`, and the carets that align with it. An empty mark gets one caret. */
export function formatCodeLine(
  { text: line, marks, lineEnd = '' }: Pick<CodeFrameLine, 'text' | 'marks' | 'lineEnd'>,
  { maxLineLength, showsWhitespace }: CodeFrameOptions,
): { text: string; underline: string } {
  const { start, end } = selectLineWindow(line.length, marks, maxLineLength);
  const invisibleCharacters = findInvisibleCharacters(line, marks, showsWhitespace);
  if (marks.length === 0 && invisibleCharacters.size === 0 && end === line.length && !lineEnd) {
    return { text: line, underline: '' };
  }
  let text = start > 0 ? '…' : '';
  let underline = start > 0 ? ' ' : '';
  let offset = start;
  const isMarked = () => marks.some((mark) => mark.start === offset || (mark.start < offset && offset < mark.end));
  for (const character of line.slice(start, end)) {
    const symbol = invisibleCharacters.has(offset) ? formatInvisibleCharacter(character) : character;
    text += symbol;
    underline += symbol === '\t' ? symbol : (isMarked() ? '^' : ' ').repeat(symbol.length);
    offset += character.length;
  }
  if (marks.some((mark) => mark.start === offset)) underline += '^';
  text += end < line.length ? '…' : Array.from(lineEnd, formatInvisibleCharacter).join('');
  return { text, underline: underline.trimEnd() };
}

/** Selects at most `maxLength` characters of a line, such that its first mark starts among them. */
export function selectLineWindow(length: number, marks: readonly Span[], maxLength: number): Span {
  const markStart = marks[0]?.start ?? 0;
  const start = length > maxLength && markStart > maxLength * 0.75 ? markStart - Math.floor(maxLength / 2) : 0;
  return { start, end: Math.min(length, start + maxLength) };
}
