import { realpathSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { type CatalogRoot, isWithin } from '../../catalog/catalog-root.js';
import type { ImportedRule } from '../../catalog/importers/imported-rule.js';
import { createProblem, ProblemError } from '../../support/problem.js';
import { compareText } from '../../support/text/format.js';

/** Validates the value of `--docs`, and returns it relative to the root. */
export function resolveDocsDirectory(input: string, root: CatalogRoot): string {
  const path = root.find(input);
  if (path && isWithin(path, root.path) && statSync(path).isDirectory()) return root.getRelativePath(path) || '.';
  const cause = `--docs is "${input}", which is not a directory under the catalog’s root.`;
  throw new ProblemError([createProblem('docs directory not found', cause, 'give a path such as docs/rules.')]);
}

/** Finds the directory with Markdown for the most rules: under the root, or else in the plugin's installed package. */
export function findDocsDirectory(
  rules: ImportedRule[],
  root: CatalogRoot,
  packageDirectory?: string,
): string | undefined {
  const names = new Set(
    rules
      .flatMap(({ record: { id }, docsNames = [] }) => [id, posix.basename(id), ...docsNames])
      .map((name) => name.toLowerCase()),
  );
  for (const start of [root.path, ...(packageDirectory ? [realpathSync(packageDirectory)] : [])]) {
    if (!isWithin(start, root.path)) continue;
    const files = globSync('**/*.{md,mdx}', {
      cwd: start,
      ignore: ['**/node_modules', 'dist'],
      followSymbolicLinks: false,
    });
    const stems = files
      .map((file) => posix.join(root.getRelativePath(start), file).replace(/(\/(readme|index))?\.mdx?$/i, ''))
      .filter((stem) => names.has(posix.basename(stem).toLowerCase()));
    // One match elsewhere, such as SECURITY.md for a rule `security`, is more likely a coincidence.
    const [best] = [...Map.groupBy(stems, (stem) => posix.dirname(stem))]
      .filter(([directory, { length }]) => length > 1 || /(^|\/)(rules|docs?|documentation)(\/|$)/.test(directory))
      .sort(([a, aStems], [b, bStems]) => bStems.length - aStems.length || a.length - b.length || compareText(a, b));
    if (best) return best[0];
  }
  return undefined;
}
