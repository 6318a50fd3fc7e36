import type { Lines, Span } from '../support/text/lines.js';
import { followPath, getMemberSpan, type Outline } from '../support/text/outline.js';
import type { DiagnosticLocation } from './result.js';

export interface IndexedText {
  lines: Lines;
  /** Undefined unless the text is JSON or YAML. */
  outline: Outline | undefined;
}

/**
 * The text that a diagnostic or a related location points at, if it points at any. A path that runs past what is
 * written stops at the last value that is.
 */
export function resolveSpan(location: DiagnosticLocation, source: IndexedText): Span | undefined {
  const { path, line, column, endLine, endColumn } = location;
  if (line === undefined) return path && source.outline && getMemberSpan(followPath(source.outline, path).outline);
  const { lines } = source;
  if (line > lines.count + 1) return undefined;
  const start = lines.getOffset({ line, column: column ?? lines.line(line).search(/\S|$/) + 1 });
  const end = lines.getOffset({ line: endLine ?? line, column: endColumn ?? Number.POSITIVE_INFINITY });
  return { start, end: Math.max(start, end) };
}
