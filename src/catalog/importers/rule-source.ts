import { createProblem, ProblemError } from '../../support/problem.js';

const kinds = ['eslint', 'ruff', 'stylelint', 'markdownlint', 'sarif'] as const;

/** The parsed value of `rulesFrom` or `--from`. Without `path`, it means the linter's built-in rules. */
export interface RuleSource {
  kind: (typeof kinds)[number];
  path?: string;
}

/** Parses `KIND` or `KIND:PATH`. `eslint:eslint` is the same as `eslint`. */
export function parseRuleSource(input: string, exitCode?: ProblemError['exitCode']): RuleSource {
  const [, name = '', path] = /^(\w+)(?::(.+))?$/.exec(input.trim()) ?? [];
  const kind = kinds.find((candidate) => candidate === name.toLowerCase());
  if (kind && !(kind === 'sarif' && !path) && !(kind === 'ruff' && path)) {
    return { kind, path: path === kind && kind !== 'sarif' ? undefined : path?.replaceAll('\\', '/') };
  }
  const hint =
    'write eslint:PLUGIN, stylelint:PLUGIN or markdownlint:RULES with a package name or a path; eslint, stylelint, markdownlint or ruff for the built-in rules; or sarif:LOG.';
  throw new ProblemError([createProblem('unknown rule source', `"${input}" is not a rule source.`, hint)], exitCode);
}
