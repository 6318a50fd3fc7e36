import type { CatalogRule } from '../client/catalog.js';
import { lockFileName } from '../client/lock.js';
import { indexRulesByName, nextName } from '../snapshot/snapshot.js';
import { findProjectRoot } from '../store/project-root.js';
import { createProblem, type Problem, ProblemError } from '../support/problem.js';
import { formatList } from '../support/text/format.js';
import { quoteShellArgument } from '../support/text/shell.js';
import { findClosestMatch } from '../support/text/suggestion.js';
import {
  createResolvedSnapshot,
  iteratePublishedSnapshots,
  type ResolvedSnapshot,
  resolveSnapshot,
} from './resolve-snapshot.js';

export interface ExplainedRule {
  resolved: ResolvedSnapshot;
  rule: CatalogRule;
}

/**
 * Finds a rule by id or alias in `snapshot`. Without `snapshot`, it searches the pinned snapshot, the current published
 * one and the working tree, in that order. `directory` may be any directory inside the project.
 */
export async function lookUpRule(directory: string, id: string, snapshot?: string): Promise<ExplainedRule> {
  const root = findProjectRoot(directory);
  const searched = new Map<string, Iterable<string>>();
  if (snapshot !== nextName) {
    const candidates =
      snapshot === undefined ? iteratePublishedSnapshots(root) : [await resolveSnapshot(root, snapshot)];
    for await (const resolved of candidates) {
      const rule = resolved.byId.get(id);
      if (rule) return { resolved, rule };
      searched.set(resolved.name, resolved.byId.keys());
    }
  }

  if (snapshot === undefined || snapshot === nextName) {
    const { checkCatalog } = await import('./check.js');
    const report = await checkCatalog({ root, rule: id });
    const resolved = report.snapshot && createResolvedSnapshot(report.snapshot);
    const rule = resolved?.byId.get(id);
    if (resolved && rule) return { resolved, rule };

    const loaded = indexRulesByName(report.catalog?.rules ?? []);
    if (loaded.has(id)) throw new ProblemError(report.problems);
    // The rule may be defined in a file that did not load.
    const fileErrors = report.problems.filter(({ severity, file }) => severity === 'error' && file !== undefined);
    if (fileErrors.length > 0) throw new ProblemError(fileErrors);
    if (loaded.size > 0) searched.set('the working tree', loaded.keys());
    if (searched.size === 0) throw new ProblemError([createNoRulesProblem(), ...report.problems]);
  }

  const names = [...searched.values()].flatMap((ids) => [...ids]);
  const closest = findClosestMatch(id, names) ?? names.find((name) => name.toLowerCase().includes(id.toLowerCase()));
  const hint = closest ? `did you mean ${quoteShellArgument(closest)}?` : 'give the id as the diagnostic spells it.';
  const details = `No rule in ${formatList([...searched.keys()], 'or')} has the id or alias "${id}".`;
  throw new ProblemError([createProblem('unknown rule', details, hint)]);
}

function createNoRulesProblem(): Problem {
  const details = `No ${lockFileName} or readable catalog is in this directory or above it.`;
  return createProblem('no rules to look in', details, 'pin a catalog with rule-catalog pin INDEX_URL.');
}
