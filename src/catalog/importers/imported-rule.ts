import type { RuleRecord } from '../../snapshot/record.js';

/** A rule as its linter declares it. */
export interface ImportedRule {
  record: RuleRecord;
  /** File name stems to look for in the `docs` directory, besides the id with and without its namespace. */
  docsNames?: string[];
  /** Documentation that the linter itself supplies. A file in the `docs` directory takes precedence. */
  markdown?: string;
  /** The file name of this rule's examples whose code block names no language. */
  exampleFilename?: string;
}
