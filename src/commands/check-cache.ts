import { readdirSync } from 'node:fs';
import type { Catalog } from '../catalog/catalog.js';
import { CatalogRoot } from '../catalog/catalog-root.js';
import type { LinterCache } from '../catalog/linter-cache.js';
import { findImportedFiles, findValidatorFiles, isScript } from '../catalog/validator-files.js';
import { RunCache } from '../verify/run-cache.js';

/** What a check may reuse from the previous one, provided that only `descriptionFiles` were edited since. */
export class CheckCache {
  readonly runs = new RunCache();
  readonly linter: LinterCache = { extractions: new Map() };
  /** Absolute paths. Empty until `recordInputs` has run, and if the validator's inputs are unknown. */
  descriptionFiles: ReadonlySet<string> = new Set();

  /** The files that the validator imports, which the owner must watch. Undefined until `recordInputs` has run. */
  importedFiles: string[] | undefined;

  async recordInputs({ root: directory, config, rules, inputs }: Catalog): Promise<void> {
    if (this.importedFiles) return;
    this.importedFiles = [];
    const root = new CatalogRoot(directory);
    const { validator } = config;
    const isLibrary = !validator.command && ['eslint', 'stylelint', 'markdownlint'].includes(validator.preset ?? '');
    // An executable can be replaced without an event from the watcher.
    if (validator.module === undefined && !isLibrary) return;

    const candidates = readdirSync(directory).map((name) => root.resolve(name));
    const namedFiles = await findValidatorFiles(root, validator, candidates);
    const entryPoints = isLibrary ? [...namedFiles, ...inputs.map((file) => root.resolve(file))].filter(isScript) : [];
    const importedFiles = [
      ...(isLibrary ? [] : namedFiles),
      ...(await Promise.all(entryPoints.map(findImportedFiles))).flat(),
    ];

    // The validator also reads a Markdown file that it imports, or that is a fixture.
    const exampleFiles = rules
      .flatMap(({ examples }) => examples)
      .flatMap(({ file, companions }) => [file, ...companions.values()])
      .flatMap(({ inline, path }) => (inline ? [] : root.resolve(path)));
    const descriptionFiles = rules.flatMap(({ record }) =>
      record.descriptionFile ? root.resolve(record.descriptionFile) : [],
    );
    this.descriptionFiles = new Set(descriptionFiles).difference(new Set([...importedFiles, ...exampleFiles]));
    this.importedFiles = importedFiles;
  }
}
