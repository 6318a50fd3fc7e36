import { globSync } from 'tinyglobby';
import { collectProblems, createProblem, type Problem, ProblemError } from '../../support/problem.js';
import type { Progress } from '../../support/progress.js';
import { formatCount } from '../../support/text/format.js';
import type { CatalogRoot } from '../catalog-root.js';
import { configFileNames } from '../catalog-root.js';
import type { Config } from '../config/config-schema.js';
import type { FixturePrefetcher } from '../examples/fixture-prefetcher.js';
import { limits } from '../limits.js';
import { YamlFile } from '../yaml/yaml-file.js';
import { type RuleFile, readRuleFile } from './rule-file.js';

/** Parsed rule files by path. An entry is reused only if the file's text is unchanged. */
export type RuleFileCache = Map<string, RuleFile>;

/** Parses every rule file below `config.rules`, in the order of their paths. */
export function readRuleFiles(
  root: CatalogRoot,
  config: Config,
  options: { ruleFileCache?: RuleFileCache; prefetcher?: FixturePrefetcher; progress?: Progress },
  problems: Problem[],
): RuleFile[] {
  const directory = config.rules;
  const cwd = root.resolve(directory);
  const fixtures = config.fixtures.map((name) => `${root.resolve(name)}/`);
  const paths = globSync('**/*.{yaml,yml,json}', {
    cwd,
    absolute: true,
    caseSensitiveMatch: false,
    ignore: '**/node_modules',
  })
    // The config file or a fixture directory may be inside the rule directory.
    .filter((path) => !configFileNames.includes(root.getRelativePath(path)))
    .filter((path) => !fixtures.some((inner) => inner.length > cwd.length + 1 && path.startsWith(inner)))
    .sort();

  const files: RuleFile[] = [];
  let total = 0;
  for (const [index, path] of paths.entries()) {
    options.progress?.('Reading rules', index, paths.length);
    const name = root.getRelativePath(path);
    const text = collectProblems(problems, () => root.readNormalized(path, limits.ruleFileBytes));
    if (text === undefined) continue;
    const known = options.ruleFileCache?.get(name);
    const allowsOverrides = config.rulesFrom !== undefined;
    const isCurrent = known?.text === text && known.allowsOverrides === allowsOverrides;
    const file = isCurrent ? known : readRuleFile(new YamlFile(name, text), allowsOverrides);
    options.ruleFileCache?.set(name, file);
    files.push(file);
    for (const { fixture } of isCurrent ? [] : file.records.flatMap(({ fixtures }) => fixtures))
      if (fixture.path !== undefined) options.prefetcher?.request(fixture.path);
    for (const problem of file.problems) problems.push(problem);
    total += file.records.length;
    if (total > limits.rules) {
      const cause = `With this file the catalog passes the limit of ${formatCount(limits.rules, 'rule')}.`;
      throw new ProblemError([createProblem('too many rules', cause, 'split the catalog.', { file: name })]);
    }
  }
  return files;
}
