import { readdirSync } from 'node:fs';
import { posix } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { CatalogRoot } from '../../catalog/catalog-root.js';
import { limits } from '../../catalog/limits.js';
import { loadCatalog } from '../../catalog/load.js';
import { renderRuleTable } from '../../render/markdown/rule-table.js';
import { createProblem, hasErrors, type Problem, ProblemError } from '../../support/problem.js';
import type { Progress } from '../../support/progress.js';
import { buildLatestUrls, checkDocsUrls, type DocsUrlCounts } from './docs-urls.js';
import { replaceRuleTables } from './markers.js';

export interface SyncOptions {
  root: string;
  /** The Markdown file, relative to `root`. The default is its README.md, in any letter case. */
  file?: string;
  /** Reports a stale table as a problem, and writes nothing. */
  check?: boolean;
  progress?: Progress;
}

export interface SyncReport {
  problems: Problem[];
  file: string;
  table: 'current' | 'updated' | 'stale';
  ruleCount: number;
  docsUrls: DocsUrlCounts;
}

/** Updates the rule table of a README, and checks each rule's docs URL. Runs no example. */
export async function syncReadme({
  root: directory,
  file: fileArgument,
  check,
  progress,
}: SyncOptions): Promise<SyncReport> {
  const root = new CatalogRoot(directory);
  const path = findReadme(root, fileArgument);
  const file = root.getRelativePath(path);
  const { catalog, problems: loadProblems } = await loadCatalog(root.path, { progress });
  // A rule that failed to load would silently drop out of the table.
  if (hasErrors(loadProblems)) throw new ProblemError(loadProblems);

  const rules = catalog.rules.filter(({ record }) => record.status !== 'retired');
  const latestUrls = buildLatestUrls(catalog);
  const buildFileLink = (target: string): string =>
    posix
      .relative(posix.dirname(posix.join(root.path, file)), posix.join(root.path, target))
      .replace(/[#?%]/g, encodeURIComponent);
  const table = renderRuleTable(
    rules.map(({ record }) => ({
      record,
      href:
        latestUrls.get(record.id) ?? (record.descriptionFile ? buildFileLink(record.descriptionFile) : record.docsUrl),
    })),
  );
  const { text, changedLine } = replaceRuleTables(root.read(path, limits.ruleFileBytes), table, file);
  const { problems, counts } = checkDocsUrls(catalog, rules);
  const report = { problems, file, ruleCount: rules.length, docsUrls: counts };
  if (changedLine === undefined) return { ...report, table: 'current' };
  if (!check) {
    await writeFileAtomic(path, text);
    return { ...report, table: 'updated' };
  }
  const hint = 'run rule-catalog sync without --check, and commit the result.';
  const stale = createProblem('rule table is out of date', 'It differs from the catalog’s rules.', hint, {
    file,
    line: changedLine,
  });
  return { ...report, problems: [stale, ...problems], table: 'stale' };
}

function findReadme(root: CatalogRoot, file?: string): string {
  const name = file ?? readdirSync(root.path).find((entry) => /^readme\.md$/i.test(entry)) ?? 'README.md';
  if (root.find(name)) return root.resolve(name);
  const hint = 'name the Markdown file that has the rule table, relative to the catalog’s root.';
  throw new ProblemError([createProblem('file not found', `"${name}" does not exist.`, hint)]);
}
