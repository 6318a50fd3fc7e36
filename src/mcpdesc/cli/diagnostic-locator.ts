import { Lines, type Span } from '../../support/text/lines.js';
import { followPath, type Outline, parseOutline } from '../../support/text/outline.js';
import type { Path } from '../../support/text/pointer.js';
import type { Diagnostic } from '../result.js';

/** Maps diagnostics to spans of one text. */
export class DiagnosticLocator {
  readonly lines: Lines;
  #outline: Outline | undefined;

  constructor(text: string) {
    this.lines = new Lines(text);
  }

  getDiagnosticSpan({ path, line, column = 1, detail, relatedLocations }: Diagnostic): Span {
    if (line === undefined) return this.getPathSpan(path, relatedLocations ? undefined : detail);
    const start = this.lines.getOffset({ line, column });
    return { start, end: Math.min(start + 1, this.lines.span(line).end) };
  }

  /** Returns the span of a scalar value, or of the key for an array, an object or an unexpected member. */
  getPathSpan(path: Path, detail?: Diagnostic['detail']): Span {
    this.#outline ??= parseOutline(this.lines.text);
    if (!this.#outline) return { start: 0, end: 0 };
    const { outline } = followPath(this.#outline, path);
    const { key, value } = outline;
    const isAboutName = detail?.kind === 'unexpected-member' || detail?.kind === 'invalid-member-name';
    return key && (isAboutName || value.start === value.end || outline.children().size > 0) ? key : value;
  }
}
