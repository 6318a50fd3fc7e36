import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import pMap from 'p-map';
import type { Catalog } from '../../../catalog/catalog.js';
import { indexRulesByName } from '../../../snapshot/snapshot.js';
import type { AdapterInput } from '../adapter.js';
import { createJob, type LintJob } from './batches.js';
import type { CommandRunner } from './command-runner.js';
import type { LinterCommand } from './linter-command.js';

/**
 * `--isolated --select=RULE` takes a call for each rule. For an inline example, a `ruff.toml` in its own directory has
 * the same effect and lets all rules share a call. Returns `job` unchanged if the two could differ.
 */
export function selectRuleByConfig(job: LintJob, { root }: LinterCommand): LintJob {
  const { example, path, companions, invocation } = job;
  const replacedArgs = ['--isolated', `--select=${example.rule}`];
  const args = invocation.args.filter((argument) => !replacedArgs.includes(argument));
  const directory = dirname(path);
  const isEquivalent =
    replacedArgs.every((argument) => invocation.args.includes(argument)) &&
    !args.some((argument) => /select|ignore|\.toml$/.test(argument)) &&
    ![path, ...companions.keys()].some((name) => name.endsWith('.toml')) &&
    !existsSync(directory);
  if (!isEquivalent) return job;

  // Without a config, first-party imports are resolved from the working directory.
  const sourceRoots = [root, join(root, 'src')].map((sourceRoot) => relative(directory, sourceRoot));
  const config = `src = ${JSON.stringify(sourceRoots)}\nlint.select = ${JSON.stringify([example.rule])}\n`;
  return {
    ...job,
    companions: new Map([...companions, [join(directory, 'ruff.toml'), config]]),
    invocation: { ...invocation, args },
  };
}

/** Returns, for each input, whether Ruff checks the file with its rule enabled and no per-file ignore for it. */
export function queryRuffRules(inputs: AdapterInput[], catalog: Catalog, runner: CommandRunner): Promise<boolean[]> {
  const rules = indexRulesByName(catalog.rules);
  const queryRule = async (input: AdapterInput): Promise<boolean> => {
    const job = createJob(input, runner.linter);
    const runWithFlag = async (flag: string) => {
      const call = await runner.run({
        jobs: [job],
        invocation: { ...job.invocation, args: [...job.invocation.args, flag] },
      });
      return 'failure' in call ? { stdout: '', stderr: '' } : call;
    };

    const settings = (await runWithFlag('--show-settings')).stdout;
    const enabledRules = /^linter\.rules\.enabled = \[$([^\]]*)/m.exec(settings)?.[1] ?? '';
    const [, name] =
      enabledRules
        .matchAll(/([\w-]+) \((\w+)\)/g)
        .find(([, ...ids]) => ids.some((id) => rules.get(id)?.record.id === input.rule)) ?? [];
    if (name === undefined) return false;

    // The debug log names ignored rules by identifiers that can differ from their names, so any match counts.
    const debugLog = (await runWithFlag('--verbose')).stderr;
    const perFileIgnores = /^linter\.per_file_ignores = \{(.*?)^\}/ms.exec(settings)?.[1] ?? '';
    const mayBeIgnored = perFileIgnores.includes(`\t${name} (`) && debugLog.includes('Adding per-file ignores');
    return debugLog.includes(`Checking: ${job.path}\n`) && !mayBeIgnored;
  };
  return pMap(inputs, queryRule, { concurrency: availableParallelism() });
}
