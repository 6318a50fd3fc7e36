import { createProblem, createWarning, type Problem, ProblemError } from '../../support/problem.js';
import type { CatalogRoot } from '../catalog-root.js';
import type { Config } from '../config/config-schema.js';
import type { ImportedRule } from '../importers/imported-rule.js';
import type { LinterCache } from '../linter-cache.js';
import type { Locate } from '../locate.js';
import { formatSuggestion } from '../yaml/schema-problems.js';
import { DocsDirectory } from './docs-directory.js';
import type { ParsedRecord } from './rule-file.js';

/**
 * Joins the records of the rule files with the rules of `config.rulesFrom`, and gives each its file in `config.docs`.
 * A record overrides the fields of the imported rule with the same id.
 */
export async function mergeRecords(
  records: ParsedRecord[],
  root: CatalogRoot,
  config: Config,
  locateInConfig: Locate,
  problems: Problem[],
  cache?: LinterCache,
): Promise<ParsedRecord[]> {
  const importedRules = cache?.importedRules ?? (await importConfiguredRules(root, config, locateInConfig, cache));
  if (cache) cache.importedRules = importedRules;
  const importedById = new Map(importedRules.map((imported) => [imported.record.id, imported]));
  const docs = config.docs === undefined ? undefined : new DocsDirectory(root, config.docs);
  if (docs?.isEmpty) {
    const hint = 'name the directory of rule docs, relative to the config.';
    problems.push(
      createProblem('no docs found', `"${config.docs}" contains no Markdown.`, hint, locateInConfig(['docs'])),
    );
  }
  const findDocsFile = ({ record, docsNames = [] }: ImportedRule): string | undefined =>
    docs?.findFile(record.id, [...docsNames, ...(record.aliases ?? [])]);

  const merged = records.map((rule): ParsedRecord => {
    const imported = importedById.get(rule.record.id);
    if (!imported && config.rulesFrom) problems.push(...checkUnimportedRecord(rule, importedById, config));
    const title = rule.lacksTitle && imported ? imported.record.title : rule.record.title;
    const record = { ...imported?.record, ...rule.record, title };
    const hasDescription = (rule.record.description ?? rule.record.descriptionFile) !== undefined;
    const descriptionFile = hasDescription ? rule.record.descriptionFile : findDocsFile({ ...imported, record });
    if (descriptionFile !== undefined) Object.assign(record, { descriptionFile, description: rule.record.description });
    // A description that the linter supplies is not written in the YAML record.
    const locate: Locate = (path) =>
      imported && !hasDescription && path?.[0] === 'description' ? locateInConfig(['rulesFrom']) : rule.locate(path);
    return { ...rule, record, locate, markdown: imported?.markdown, exampleFilename: imported?.exampleFilename };
  });

  const overriddenIds = new Set(records.map(({ record }) => record.id));
  for (const imported of importedRules) {
    if (overriddenIds.has(imported.record.id)) continue;
    const { record, markdown, exampleFilename } = imported;
    const descriptionFile = findDocsFile(imported);
    const { file = '', line = 1 } = descriptionFile ? { file: descriptionFile } : locateInConfig(['rulesFrom']);
    merged.push({
      record: descriptionFile ? { ...record, descriptionFile, description: undefined } : record,
      origin: { file, line },
      locate: () => ({ file, line }),
      fixtures: [],
      markdown,
      exampleFilename,
    });
  }
  return merged;
}

async function importConfiguredRules(
  root: CatalogRoot,
  config: Config,
  locateInConfig: Locate,
  cache: LinterCache | undefined,
): Promise<ImportedRule[]> {
  if (config.rulesFrom === undefined) return [];
  const { importRules } = await import('../importers/import-rules.js');
  try {
    return await importRules(config.rulesFrom, root, config, await cache?.pluginMetadata);
  } catch (error) {
    if (!(error instanceof ProblemError)) throw error;
    const located = error.problems.map((problem) =>
      problem.file ? problem : { ...problem, ...locateInConfig(['rulesFrom']) },
    );
    throw new ProblemError(located, error.exitCode);
  }
}

/** A SARIF log lists only some of a linter's rules, so a complete record that it lacks is not suspect. */
function checkUnimportedRecord(
  { record, locate, lacksTitle }: ParsedRecord,
  importedById: Map<string, ImportedRule>,
  { rulesFrom = '', strict }: Config,
): Problem[] {
  if (!lacksTitle && (record.status === 'retired' || /^sarif:/i.test(rulesFrom))) return [];
  const cause = `"${rulesFrom}" has no rule "${record.id}".`;
  const hint = formatSuggestion(
    record.id,
    importedById.keys(),
    'if the rule was removed, give it a "title" and "status: retired".',
  );
  const create = strict || lacksTitle ? createProblem : createWarning;
  return [{ ...create('rule is not in the linter', cause, hint, locate(['id'])), rule: record.id }];
}
