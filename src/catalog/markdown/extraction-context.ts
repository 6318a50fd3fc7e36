import type { RuleRecord } from '../../snapshot/record.js';
import type { MarkdownDialect } from '../../support/markdown/parser.js';
import type { SourceLocation } from '../../support/problem.js';
import type { ExampleConvention } from '../config/config-schema.js';
import type { DocsDialect } from './options/docs-dialects.js';

/** What extraction needs to know besides the Markdown text. */
export interface ExtractionContext {
  record: RuleRecord;
  conventions: ReadonlySet<ExampleConvention>;
  docsDialect: DocsDialect;
  markdownDialect: MarkdownDialect;
  /** The file name of an example whose block names no language, or names this file's. */
  exampleFilename?: string;
  /** Converts a line of the Markdown text to a location for a problem. */
  locateLine(line: number): SourceLocation;
}
