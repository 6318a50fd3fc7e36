import { getDimensionValues, type Severity } from '../../snapshot/result.js';
import type { CheckedExample, ExampleDiagnostic } from '../../snapshot/snapshot.js';
import { formatList } from '../../support/text/format.js';
import type { Lines } from '../../support/text/lines.js';
import { toPointer } from '../../support/text/pointer.js';
import { describeDiagnosticDetail } from './diagnostic-detail.js';
import { formatTerm, type ModelContext, truncateText } from './model-context.js';

/** The diagnostics of one example that have the same severity and message. */
export interface DiagnosticGroup {
  severity: Severity;
  message: string;
  location: string;
  count: number;
}

const maxTextLength = 600;

/** Groups the diagnostics inside the fragment of `example`, so that each message is displayed once. */
export function groupDiagnostics(context: ModelContext, { findings }: CheckedExample, lines: Lines): DiagnosticGroup[] {
  const groups = Map.groupBy(
    findings.filter(({ inside }) => inside),
    (finding) => `${finding.diagnostic.severity} ${getMessage(finding)}`,
  );
  return Array.from(groups.values()).flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    return {
      severity: first.diagnostic.severity,
      message: truncateText(getMessage(first), maxTextLength),
      location: truncateText(describeLocations(context, group, lines).join(' · '), maxTextLength),
      count: group.length,
    };
  });
}

/** Describes the validator's result for an example without diagnostics. */
export function describeNoDiagnostics(
  { snapshot, labels }: ModelContext,
  { results, fragment }: CheckedExample,
): string {
  const statuses = Array.from(
    Map.groupBy(results, ({ status }) => status),
    ([status, entries]) => {
      const values = snapshot.dimensions.flatMap(({ resultKey }) =>
        entries.flatMap((entry) => (resultKey === undefined ? [] : getDimensionValues(entry, resultKey))),
      );
      const term = formatTerm(status);
      if (values.length === 0) return term;
      return labels.format('example.resultForValues', { status: term, values: formatList([...new Set(values)]) });
    },
  );
  const silence = labels.format(fragment ? 'example.silentFragment' : 'example.silentFile');
  const isInformative = statuses.some((status) => status !== 'passed' && status !== 'failed');
  return isInformative ? `${silence} ${labels.format('example.results', { results: statuses.join('; ') })}` : silence;
}

/** A `detail` states the same facts as the message, so it is used only where there is no message. */
function getMessage({ diagnostic }: ExampleDiagnostic): string {
  return diagnostic.message || describeDiagnosticDetail(diagnostic) || '';
}

function describeLocations({ snapshot, labels }: ModelContext, group: ExampleDiagnostic[], lines: Lines): string[] {
  const formatLines = (offsets: number[]) => {
    const numbers = [...new Set(offsets.map((offset) => String(lines.getPosition(offset).line)))];
    return numbers.length > 0
      ? labels.format('example.lines', { count: numbers.length, lines: formatList(numbers) })
      : '';
  };
  const collect = (getValues: (finding: ExampleDiagnostic) => string | string[]) =>
    [...new Set(group.flatMap(getValues))].join(', ');
  const starts = [...new Set(group.flatMap(({ span }) => span?.start ?? []))];
  const [start, secondStart] = starts;
  const relatedLines = formatLines(group.flatMap(({ related }) => related.map((span) => span.start)));
  return [
    start !== undefined && secondStart === undefined
      ? labels.format('example.position', { ...lines.getPosition(start) })
      : formatLines(starts),
    collect(({ diagnostic }) => (diagnostic.path ? toPointer(diagnostic.path) : [])),
    relatedLines && labels.format('example.relatedLines', { lines: relatedLines }),
    ...snapshot.dimensions.map(({ key, label }) => {
      const values = collect(({ diagnostic }) => getDimensionValues(diagnostic, key));
      return values && `${label} ${values}`;
    }),
    collect(({ diagnostic: { code, rule } }) => (code === undefined || code === rule ? [] : code)),
  ].filter(Boolean);
}
