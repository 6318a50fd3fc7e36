import type { Guide } from '../snapshot/guide.js';
import type { Fixture, RuleRecord } from '../snapshot/record.js';
import type { Citation, Dimension, Snapshot, SnapshotRule, SpecificationDocument } from '../snapshot/snapshot.js';
import type { SourceLocation } from '../support/problem.js';
import type { Span } from '../support/text/lines.js';
import type { Baseline } from './baseline.js';
import type { Config } from './config/config-schema.js';
import type { LoadedImage } from './descriptions/images.js';
import type { RemoteCitation } from './evidence/evidence-lock.js';
import type { SourceFile } from './examples/source-file.js';
import type { Locate } from './locate.js';
import type { ThemeSettings } from './site/theme-settings.js';

/** A loaded catalog whose examples have not been run. */
export interface Catalog {
  /** Absolute, with symbolic links resolved. */
  root: string;
  config: Config;
  locateInConfig: Locate;
  /** True for an imported catalog: diagnostics of other rules do not affect an example. */
  judgesOwnRuleOnly: boolean;
  /** The examples that are known to fail. Undefined if there is no baseline file. */
  baseline?: Baseline;
  theme: ThemeSettings;
  guides: Guide[];
  dimensions: Dimension[];
  /** Sorted by id. */
  rules: LoadedRule[];
  documents: CatalogDocument[];
  uncheckedRequirements: Snapshot['uncheckedRequirements'];
  /** The cited files of other repositories, for the evidence lock. */
  remoteEvidence: RemoteCitation[];
  /** Every file that was read, relative to the root and sorted. */
  inputs: string[];
  /** The absolute package directory of the plugin that `rulesFrom` names. */
  pluginDirectory?: string;
}

export interface LoadedRule {
  /** Its `description` holds the text of a `descriptionFile`. */
  record: RuleRecord;
  origin: SnapshotRule['origin'];
  locate: Locate;
  examples: LoadedExample[];
  skippedBlocks?: SnapshotRule['skippedBlocks'];
  requiredBy: Citation[];
  basedOn: Citation[];
  /** Returns where a line of `record.description` is written. */
  locateDescriptionLine?: (line: number) => SourceLocation;
  linkCorrections?: SnapshotRule['linkCorrections'];
  images?: LoadedImage[];
}

export interface LoadedExample {
  fixture: Fixture;
  locate: Locate;
  /** Where the example is written. Unlike `locate`, this does not parse the rule file again. */
  source: { file: string; line: number };
  file: SourceFile;
  /** Undefined where the example is the whole file. */
  fragment?: Span;
  fixed?: SourceFile;
  /** Keyed by path relative to the directory of `file`. */
  companions: Map<string, SourceFile>;
  /** True if `fixture.outcome` claims only that the rule reports, at any severity. */
  acceptsAnySeverity?: boolean;
  /** Replaces `fixture.options` if they become arguments: numbers such as `3.10` keep their source text. */
  typedOptions?: unknown;
  /** Set for an example that was extracted from a rule's Markdown. */
  markdown?: MarkdownSource;
}

/**
 * Why a mismatch would not be evidence of a mistake in the docs: the claim or the options were inferred from prose, or
 * the docs say that the rule uses type information, which a JavaScript example may lack.
 */
export type ExampleUncertainty = 'claim' | 'options' | 'types';

export interface MarkdownSource {
  /** Lines of the rule's description, from the opening to the closing fence. */
  block: { startLine: number; endLine: number };
  uncertainty?: ExampleUncertainty;
  /** The line in its file of each line of the example's text. Undefined if the Markdown is not lines of a file. */
  fileLines?: number[];
}

export interface CatalogDocument extends Pick<SpecificationDocument, 'file' | 'title' | 'requirements'> {
  text: string;
}
