import type { RawConfig } from '../../catalog/config/config-schema.js';
import type { FileContents } from './new-files.js';

/** What `init` writes for one linter. */
export interface LinterSetup extends Pick<RawConfig, 'title' | 'validator' | 'exampleFilename'> {
  rulesFrom: string;
  /** The directory of the plugin's package, which may hold its docs. */
  packageDirectory?: string;
  /** Creates the linter's own config, for the examples that the docs turned out to have. */
  createConfigFiles(examples: ExampleProfile): { files: FileContents; missingPackages: string[] };
}

export interface ExampleProfile {
  /** The file extensions of the examples, without the dot. */
  extensions: Set<string>;
  /** Every word in the examples that could be an identifier. */
  identifiers: Set<string>;
  /** Whether an example has a `<script lang="ts">` block. */
  embedsTypeScript: boolean;
  /** The directory in which examples are linted. */
  fixtureDirectory: string;
}
