import type { Catalog } from '../../../catalog/catalog.js';
import type { Adapter, AdapterFailure, AdapterInput, AdapterResult } from '../adapter.js';
import { type BatchResult, evaluateCall } from './batch-result.js';
import { createBatches, createJob, type LintBatch, type LintJob } from './batches.js';
import { CommandRunner } from './command-runner.js';
import { assertNoCommonFailure, minCommonFailureCount } from './common-failure.js';
import { extractInlineConfig, resolveLinterCommand } from './linter-command.js';
import { queryRuffRules, selectRuleByConfig } from './ruff.js';
import { runBatches } from './scheduler.js';
import { addSpectralHook, requireSpectralStatuses } from './spectral.js';

/** Runs the config's `preset` or `command` on copies of the examples in a sandbox. */
export function createCommandAdapter(catalog: Catalog): Adapter {
  const linter = resolveLinterCommand(catalog);
  const { preset } = catalog.config.validator;
  const runner = new CommandRunner(linter);
  let hasRun = false;

  const prepareJob = (input: AdapterInput): LintJob => {
    const job = createJob(input, linter);
    if (preset === 'ruff') return selectRuleByConfig(job, linter);
    return preset === 'spectral' ? addSpectralHook(job) : job;
  };

  return {
    readsFiles: true,
    batchesFiles: linter.filesPerCall !== 1,
    needsRule: linter.args.some((argument) => argument.includes('{rule}')),
    suppressionComments: linter.suppressionComments,
    getInlineConfig: (text) => extractInlineConfig(text, linter),
    queryEnabledRules: preset === 'ruff' ? (inputs) => queryRuffRules(inputs, catalog, runner) : undefined,
    async run(inputs, onResult) {
      const jobs = inputs.map(prepareJob);
      const resultsByJob = new Map<LintJob, AdapterResult>();
      await runBatches(createBatches(jobs, linter), createBatchRunner(runner), (job, result) => {
        resultsByJob.set(job, result);
        onResult();
      });

      const results = jobs.map((job) => {
        const result = resultsByJob.get(job);
        if (!result) throw new Error(`${job.example.path} was never run.`);
        return preset === 'spectral' ? requireSpectralStatuses(result) : result;
      });
      // Later calls are controls and measurements, which may all fail in a working catalog.
      if (!hasRun) assertNoCommonFailure(results, linter);
      hasRun = true;
      return results;
    },
    close: () => runner.close(),
  };
}

/** The runner stops calling a linter that has only timed out so far, which would take the timeout for each example. */
function createBatchRunner(runner: CommandRunner): (batch: LintBatch) => Promise<BatchResult> {
  const timeouts: AdapterFailure[] = [];
  let hasFinishedOnce = false;
  return async (batch) => {
    const repeatedTimeout = timeouts[minCommonFailureCount - 1];
    if (repeatedTimeout && !hasFinishedOnce) return repeatedTimeout;
    const call = await runner.run(batch);
    if ('failure' in call) return call;
    const result = evaluateCall(call, batch.jobs, runner.linter);
    if (call.exceededLimit !== 'timeout') hasFinishedOnce = true;
    else if (batch.jobs.length === 1 && !(result instanceof Map)) timeouts.push(result);
    return result;
  };
}
