import type { LoadedExample } from '../catalog/catalog.js';
import type { Diagnostic, DiagnosticLocation } from '../snapshot/result.js';
import { resolveSpan } from '../snapshot/spans.js';
import type { Span } from '../support/text/lines.js';
import { fromPointer, isAtOrBelow, toPointer } from '../support/text/pointer.js';

/** `unclear`: the diagnostic has no location, or it encloses or straddles the fragment. */
export type FragmentRelation = 'inside' | 'outside' | 'unclear';

/** Compares a diagnostic with the example's fragment, by its own location or a related one. */
export function getFragmentRelation(
  diagnostic: DiagnosticLocation & Pick<Diagnostic, 'relatedLocations'>,
  example: LoadedExample,
): FragmentRelation {
  const { fragment } = example;
  if (!fragment) return 'inside';
  const [own, ...related] = [diagnostic, ...(diagnostic.relatedLocations ?? [])].map((location) =>
    compareLocation(location, example, fragment),
  );
  return related.includes('inside') ? 'inside' : (own ?? 'unclear');
}

/** Formats a location in the notation of the example's fragment: `/tools/1`, or `line 3`. */
export function describeLocation(location: DiagnosticLocation, { fixture, file }: LoadedExample): string | undefined {
  const { path, line, column } = location;
  if (path && (fixture.lines === undefined || !file.outline)) return toPointer(path) || 'the root';
  if (line !== undefined) return `line ${line}${fixture.pointer && column ? `, column ${column}` : ''}`;
  const span = resolveSpan(location, file);
  return span && (path?.length === 0 ? 'the root' : `line ${file.lines.getPosition(span.start).line}`);
}

function compareLocation(
  location: DiagnosticLocation,
  { fixture, file }: LoadedExample,
  fragment: Span,
): FragmentRelation {
  const { path } = location;
  if (path && fixture.pointer) {
    const cited = fromPointer(fixture.pointer);
    if (isAtOrBelow(path, cited)) return 'inside';
    return isAtOrBelow(cited, path) ? 'unclear' : 'outside';
  }

  const reported = resolveSpan(location, file);
  if (!reported) return 'unclear';
  const isWholeDocument = path?.length === 0 && location.line === undefined;
  if (fixture.lines !== undefined && !isWholeDocument) {
    // Linters identify a diagnostic by its start, so `lines` may cite only the first line of a longer one.
    return reported.start >= fragment.start && reported.start <= fragment.end
      ? 'inside'
      : classifyOverlap(reported, fragment);
  }
  const span = trimSpan(reported, location, file.text);
  return span.start >= fragment.start && span.end <= fragment.end ? 'inside' : classifyOverlap(span, fragment);
}

/** Removes the indentation, list dash and comma around a value. A column with no end stands for one character. */
function trimSpan({ start, end }: Span, { column, endLine, endColumn }: DiagnosticLocation, text: string): Span {
  const covered = text.slice(start, end);
  const first = start + covered.length - covered.replace(/^\s*(-\s+)?/, '').length;
  if (column !== undefined && endLine === undefined && endColumn === undefined)
    return { start: first, end: Math.min(first + 1, end) };
  return { start: first, end: Math.max(first, start + covered.trimEnd().replace(/,$/, '').length) };
}

function classifyOverlap(span: Span, fragment: Span): FragmentRelation {
  return span.start < fragment.end && span.end > fragment.start ? 'unclear' : 'outside';
}
