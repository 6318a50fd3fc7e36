/** Measures how often a pasted diagnostic finds its rule. Takes catalog roots, and `--misses` to list each miss. */
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkCatalog } from '../../src/commands/check.js';
import { packageRoot } from '../../src/support/package-root.js';
import { ProblemError } from '../../src/support/problem.js';
import { measureSearchAccuracy } from './search-accuracy.js';

const { positionals, values } = parseArgs({ allowPositionals: true, options: { misses: { type: 'boolean' } } });
const formatPercentage = (rate: number): string => `${(rate * 100).toFixed(1)}%`;

const rows = [];
for (const root of positionals.length > 0 ? positionals.map((path) => resolve(path)) : [packageRoot]) {
  const { snapshot, problems } = await checkCatalog({ root });
  if (!snapshot) throw new ProblemError(problems);
  const { ruleCount, queryCount, sharedMessageCount, topOneRate, topThreeRate, misses } =
    measureSearchAccuracy(snapshot);
  if (values.misses)
    for (const { id, query, results } of misses) console.log(`${id}: ${query} -> ${results.join(', ')}`);
  rows.push({
    catalog: basename(root),
    rules: ruleCount,
    queries: queryCount,
    'shared messages': sharedMessageCount,
    first: formatPercentage(topOneRate),
    'first three': formatPercentage(topThreeRate),
  });
}
console.table(rows);
