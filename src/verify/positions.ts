import type { CommandSettings } from '../catalog/config/command-settings.js';
import type { SarifRegion } from '../sarif/log.js';
import type { DiagnosticLocation } from '../snapshot/result.js';
import { Lines, type Span } from '../support/text/lines.js';

/** How a linter counts lines and columns. */
export type PositionEncoding = Pick<CommandSettings, 'columnUnit' | 'skipsByteOrderMark' | 'lineEnds'>;

const linterLinesCache = new WeakMap<Lines, Map<string, Lines>>();

/** Converts a linter's location to the lines of `lines` and to columns in UTF-16 code units. */
export function convertLocation<Located extends DiagnosticLocation>(
  location: Located,
  lines: Lines,
  encoding: PositionEncoding,
): Located {
  const { line, column, endLine = line, endColumn } = location;
  if (line === undefined || endLine === undefined) return location;
  const linterLines = getLinterLines(lines, encoding);
  const convertColumn = (lineNumber: number, reported: number): number =>
    getColumnOffset(linterLines, lineNumber, reported, encoding) + 1;
  if (linterLines === lines) {
    return {
      ...location,
      ...(column !== undefined && { column: convertColumn(line, column) }),
      ...(endColumn !== undefined && { endColumn: convertColumn(endLine, endColumn) }),
    };
  }

  const convertPosition = (lineNumber: number, reported: number) =>
    lines.getPosition(linterLines.getOffset({ line: lineNumber, column: convertColumn(lineNumber, reported) }));
  const start = convertPosition(line, column ?? 1);
  const end = convertPosition(endLine, endColumn ?? Number.POSITIVE_INFINITY);
  return { ...location, ...start, endLine: end.line, endColumn: end.column };
}

/** Converts a region that has lines and columns, a character offset or a byte offset. */
export function convertRegion(
  region: SarifRegion | undefined,
  lines: Lines,
  encoding: PositionEncoding,
): DiagnosticLocation {
  const { startLine = 0, startColumn, endLine, endColumn } = region ?? {};
  if (startLine > 0) {
    const members = Object.entries({ line: startLine, column: startColumn, endLine, endColumn });
    return convertLocation(Object.fromEntries(members.filter(([, value = 0]) => value > 0)), lines, encoding);
  }
  const span = region && convertRegionToSpan(region, lines, encoding);
  if (!span) return {};
  const end = lines.getPosition(span.end);
  return { ...lines.getPosition(span.start), endLine: end.line, endColumn: end.column };
}

/** Returns exact offsets, as a replacement needs them: a column may be after its line's terminator. */
export function convertRegionToSpan(region: SarifRegion, lines: Lines, encoding: PositionEncoding): Span | undefined {
  const { startLine = 0, startColumn = 1, endLine = startLine, endColumn, charOffset = -1, byteOffset = -1 } = region;
  const { text } = lines;
  const createSpan = (start: number, end: number): Span => {
    const clamp = (offset: number, minimum: number): number => Math.min(Math.max(offset, minimum), text.length);
    return { start: clamp(start, 0), end: clamp(end, clamp(start, 0)) };
  };
  if (startLine > 0) {
    const linterLines = getLinterLines(lines, encoding);
    const getOffset = (line: number, column: number): number =>
      linterLines.span(line).start + getColumnOffset(linterLines, line, column, encoding);
    const end = endColumn === undefined ? linterLines.span(endLine).end : getOffset(endLine, endColumn);
    return createSpan(getOffset(startLine, startColumn), end);
  }

  const convertRange = (offset: number, length = 0, unit: PositionEncoding['columnUnit'], skipped = 0): Span => {
    const getOffset = (count: number): number => skipped + getUtf16Length(text.slice(skipped), count, unit);
    return createSpan(getOffset(offset), getOffset(offset + length));
  };
  if (charOffset >= 0) {
    return convertRange(charOffset, region.charLength, encoding.columnUnit, getSkippedLength(text, encoding));
  }
  return byteOffset >= 0 ? convertRange(byteOffset, region.byteLength, 'bytes') : undefined;
}

/** Returns the lines of the text as the linter divides it: `lines` itself, if they start at the same offsets. */
function getLinterLines(lines: Lines, { lineEnds }: PositionEncoding): Lines {
  if (!lineEnds?.some(Boolean)) return lines;
  const source = lineEnds.filter(Boolean).map(RegExp.escape).join('|');
  return linterLinesCache.getOrInsert(lines, new Map()).getOrInsertComputed(source, () => {
    const linterLines = new Lines(lines.text, new RegExp(source, 'g'));
    const listStarts = (each: Lines) =>
      Array.from({ length: each.count + 1 }, (_, index) => each.span(index + 1).start);
    return listStarts(linterLines).join() === listStarts(lines).join() ? lines : linterLines;
  });
}

function getColumnOffset(lines: Lines, line: number, column: number, encoding: PositionEncoding): number {
  const text = lines.line(line);
  const skipped = line === 1 ? getSkippedLength(text, encoding) : 0;
  return skipped + getUtf16Length(text.slice(skipped), column - 1, encoding.columnUnit);
}

function getSkippedLength(text: string, { skipsByteOrderMark }: PositionEncoding): number {
  return Number(skipsByteOrderMark === true && text.startsWith('\ufeff'));
}

/** Returns the UTF-16 length of the first `count` units of `text`. Each unit past its end counts as one. */
function getUtf16Length(text: string, count: number, unit: PositionEncoding['columnUnit'] = 'utf-16'): number {
  if (unit === 'utf-16') return count;
  let [length, remaining] = [0, count];
  for (const character of text) {
    if (remaining <= 0) break;
    remaining -= unit === 'bytes' ? Buffer.byteLength(character) : 1;
    length += character.length;
  }
  return length + Math.max(remaining, 0);
}
