import type { Diagnostic, RuleResult } from '../../../snapshot/result.js';
import type { Lines } from '../../../support/text/lines.js';

/** The parsed output of one call, in any format, before it is attributed to examples. */
export interface LinterOutput {
  entries: OutputEntry[];
  /** Result JSON has an entry for each file. The other formats omit files without diagnostics. */
  listsCleanFiles: boolean;
}

export type OutputEntry = EntryOrigin &
  (
    | { kind: 'diagnostic'; suppressed?: boolean; createDiagnostic: (file: ReportedFile) => Diagnostic }
    | { kind: 'results'; createResults: (file: ReportedFile) => RuleResult[] }
    | { kind: 'notification'; message: string }
  );

interface EntryOrigin {
  /** The file that the entry is located in, as the linter wrote it. */
  uri?: string;
  /** The file whose analysis produced the entry, if the linter says so. */
  targetUri?: string;
  /** Further ids that the entry may have in the catalog, if its id is hierarchical. */
  alternativeIds?: string[];
}

/** The example that an entry is attributed to. Positions can be converted only once its text is known. */
export interface ReportedFile {
  lines: Lines;
  matchesUri: (uri: string) => boolean;
}
