import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, posix, resolve } from 'node:path';
import { Document } from 'yaml';
import { baselineFileName } from '../../catalog/baseline.js';
import type { Catalog } from '../../catalog/catalog.js';
import { CatalogRoot } from '../../catalog/catalog-root.js';
import { configDefaults, type RawConfig } from '../../catalog/config/config-schema.js';
import { importRules } from '../../catalog/importers/import-rules.js';
import { findPackageDirectory, formatInstallCommand } from '../../catalog/importers/plugins/packages.js';
import { parseRuleSource, type RuleSource } from '../../catalog/importers/rule-source.js';
import { loadCatalog } from '../../catalog/load.js';
import type { VerificationSummary } from '../../snapshot/verification-summary.js';
import { readMarker } from '../../standalone/output/marker.js';
import { exitCodes, type Problem } from '../../support/problem.js';
import type { Progress } from '../../support/progress.js';
import { checkCatalog } from '../check.js';
import { findDocsDirectory, resolveDocsDirectory } from './docs-directory.js';
import { createLinterSetup } from './linter-setup.js';
import type { NewFiles } from './new-files.js';
import type { ExampleProfile } from './setup.js';

export interface ImportSummary {
  rules: number;
  /** How many rules have a Markdown file. */
  withDescriptionFile: number;
  /** Whether `validator.command` is only a guess, which the user must complete. */
  needsCommand: boolean;
  docs?: string;
  exampleCount: number;
  /** Installs the packages that some examples need and the project lacks. */
  installCommand?: string;
  /** Undefined if no example was run. */
  summary?: VerificationSummary;
  /** The examples for which the linter contradicts the docs. They are in the baseline. */
  mistakes: Problem[];
  /** How many examples the linter could not check, such as fragments that do not parse. They are in the baseline too. */
  uncheckedCount: number;
  /** The errors that the baseline does not cover. `check` and `build` fail until they are fixed. */
  errors: Problem[];
}

/** Writes the config of a catalog that imports its rules, the linter's config and the baseline. */
export async function importCatalog(
  files: NewFiles,
  { from, docs: docsInput, progress }: { from: string; docs?: string; progress?: Progress },
): Promise<ImportSummary> {
  const source = parseRuleSource(from, exitCodes.couldNotRun);
  files.assertAbsent([baselineFileName]);
  files.createDirectory('.');
  const root = new CatalogRoot(files.root);
  const givenDocs = docsInput === undefined ? undefined : resolveDocsDirectory(docsInput, root);
  const setup = await createLinterSetup(resolveSourcePath(source, root), root);
  const { title, validator, rulesFrom, exampleFilename } = setup;
  const rules = await importRules(rulesFrom, root, { validator });
  const docs = givenDocs ?? findDocsDirectory(rules, root, setup.packageDirectory);

  const needsCommand = validator.command !== undefined;
  const config: RawConfig = {
    title,
    validator,
    rulesFrom,
    docs,
    markdownExamples: true,
    // Many linters keep the code of their rules in `rules/`.
    rules: root.find(configDefaults.rules) && 'rule-records',
    exampleFilename,
    outputDirectory: usesDistDirectory(root) ? 'rule-site' : undefined,
  };
  const document = new Document(config);
  if (needsCommand)
    document.commentBefore = ' Complete `command`, so that it prints SARIF for the files appended to it.';
  files.write(new Map([['rule-catalog.yaml', document.toString()]]));
  files.createDirectory(config.rules ?? configDefaults.rules);

  const { catalog, problems } = await loadCatalog(root.path, { progress });
  const { files: configFiles, missingPackages } = setup.createConfigFiles(createExampleProfile(catalog));
  files.write(configFiles);

  const exampleCount = catalog.rules.reduce((count, { examples }) => count + examples.length, 0);
  const canRun = exampleCount > 0 && !needsCommand;
  const report = canRun ? await checkCatalog({ root: root.path, updateBaseline: true, progress }) : undefined;
  if (existsSync(join(root.path, baselineFileName))) files.track(baselineFileName);

  const isPlugin = source.kind !== 'ruff' && source.kind !== 'sarif' && source.path !== undefined;
  if (isPlugin && !canRun && !findPackageDirectory(source.kind, root.path)) missingPackages.unshift(source.kind);
  return {
    rules: catalog.rules.length,
    withDescriptionFile: catalog.rules.filter(({ record }) => record.descriptionFile).length,
    needsCommand,
    docs,
    exampleCount,
    installCommand: missingPackages.length > 0 ? formatInstallCommand(missingPackages, root.path) : undefined,
    summary: report?.summary,
    mistakes: report?.mistakes ?? [],
    uncheckedCount: report ? report.baselined.length - report.mistakes.length : 0,
    errors: (report?.problems ?? problems).filter(({ severity }) => severity === 'error'),
  };
}

/** A path is relative to the root. One that is absolute, or that a shell completed in another directory, is converted. */
function resolveSourcePath({ kind, path }: RuleSource, root: CatalogRoot): RuleSource {
  const isElsewhere = path && (isAbsolute(path) || (kind === 'sarif' && !root.find(path) && existsSync(path)));
  if (!isElsewhere) return { kind, path };
  const relativePath = root.getRelativePath(resolve(path));
  return { kind, path: kind === 'sarif' || relativePath.startsWith('../') ? relativePath : `./${relativePath}` };
}

/** Many plugins compile to `dist/`, which may not exist yet in a fresh clone. */
function usesDistDirectory(root: CatalogRoot): boolean {
  const directory = root.find('dist');
  if (directory && !readMarker(directory)) return true;
  const manifest = root.find('package.json');
  return manifest !== undefined && /"(\.\/)?dist["/]/.test(readFileSync(manifest, 'utf8'));
}

function createExampleProfile({ rules, config }: Catalog): ExampleProfile {
  const files = rules.flatMap(({ examples }) => examples.map(({ file }) => file));
  return {
    extensions: new Set(files.map(({ path }) => posix.extname(path).slice(1))),
    identifiers: new Set(files.flatMap(({ text }) => text.match(/[\w$]+/g) ?? [])),
    embedsTypeScript: files.some(({ text }) => /\blang=["']?(tsx?|typescript)\b/.test(text)),
    fixtureDirectory: config.fixtures[0],
  };
}
