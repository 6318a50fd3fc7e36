import {
  getSarifDiagnostics,
  getSarifNotifications,
  getSarifStatuses,
  type SarifDiagnostic,
  type SarifFix,
  type SarifStatus,
} from '../../../sarif/diagnostics.js';
import type { SarifRun } from '../../../sarif/log.js';
import type { Diagnostic } from '../../../snapshot/result.js';
import type { TextEdit } from '../../../support/text/edits.js';
import { convertRegion, convertRegionToSpan, type PositionEncoding } from '../../positions.js';
import type { OutputEntry, ReportedFile } from './output-entry.js';

/** Converts a run to entries. What `configured` sets takes precedence over what the log declares. */
export function convertSarifRun(run: SarifRun, configured: PositionEncoding): OutputEntry[] {
  const encoding: PositionEncoding = {
    skipsByteOrderMark: configured.skipsByteOrderMark,
    columnUnit: configured.columnUnit ?? (run.columnKind === 'unicodeCodePoints' ? 'code-points' : 'utf-16'),
    lineEnds: configured.lineEnds ?? run.newlineSequences ?? ['\r\n', '\n'],
  };

  const notifications = getSarifNotifications(run).map((entry): OutputEntry => ({ kind: 'notification', ...entry }));
  const statuses = getSarifStatuses(run).flatMap((entry): OutputEntry[] => {
    const { rule, status, region } = entry;
    if (!rule) return [];
    const createResults = ({ lines }: ReportedFile) => [{ rule, status, ...convertRegion(region, lines, encoding) }];
    return [{ kind: 'results', ...getOrigin(entry), createResults }];
  });
  const diagnostics = getSarifDiagnostics(run).map((entry): OutputEntry => {
    const { rule, message, suppressed } = entry;
    if (!rule) return { kind: 'notification', ...getOrigin(entry), message };
    const createDiagnostic = (file: ReportedFile) => convertDiagnostic(rule, entry, file, encoding);
    return { kind: 'diagnostic', ...getOrigin(entry), suppressed, createDiagnostic };
  });
  return [...notifications, ...statuses, ...diagnostics];
}

function getOrigin({ uri, targetUri, rule, reportedRule = '', hasDescriptor }: SarifDiagnostic | SarifStatus) {
  // Without a descriptor, only the catalog can tell whether the last component of the id is a sub-id.
  const alternativeId = hasDescriptor ? reportedRule : reportedRule.replace(/\/[^/]*$/, '');
  return { uri, targetUri, alternativeIds: alternativeId === rule ? [] : [alternativeId] };
}

function convertDiagnostic(
  rule: string,
  { reportedRule, severity, message, region, related, fixes }: SarifDiagnostic,
  file: ReportedFile,
  encoding: PositionEncoding,
): Diagnostic {
  const relatedLocations = related
    .filter(({ uri, region }) => uri && region && file.matchesUri(uri))
    .map((location) => convertRegion(location.region, file.lines, encoding));
  const [fix, ...suggestions] = fixes.flatMap((candidate) => {
    const edits = convertReplacements(candidate, file, encoding);
    return edits ? [{ description: candidate.description, edits }] : [];
  });
  return {
    rule,
    ...(reportedRule !== rule && { code: reportedRule }),
    severity,
    message,
    ...convertRegion(region, file.lines, encoding),
    ...(relatedLocations.length > 0 && { relatedLocations }),
    ...(fix && { fix: { edits: fix.edits } }),
    ...(suggestions.length > 0 && { suggestions }),
  };
}

/** Returns undefined unless the whole fix consists of text edits to `file`. */
function convertReplacements(
  { replacements }: SarifFix,
  file: ReportedFile,
  encoding: PositionEncoding,
): TextEdit[] | undefined {
  const edits = replacements.flatMap(({ uri, region, text }) => {
    const span = uri && region && file.matchesUri(uri) && convertRegionToSpan(region, file.lines, encoding);
    return span && text !== undefined ? [{ ...span, text }] : [];
  });
  return edits.length > 0 && edits.length === replacements.length ? edits : undefined;
}
