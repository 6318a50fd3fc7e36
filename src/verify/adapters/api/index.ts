import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { posix, resolve } from 'node:path';
import pMap from 'p-map';
import type { Catalog } from '../../../catalog/catalog.js';
import { findLinterDirectory } from '../../../catalog/importers/plugins/packages.js';
import type { Adapter, AdapterInput, AdapterResult } from '../adapter.js';
import { assertNoCommonFailure } from '../command/common-failure.js';
import { createInvocation } from '../command/invocation.js';
import { extractInlineConfig, type LinterCommand, resolveLinterCommand } from '../command/linter-command.js';
import type { LintTask } from './protocol.js';
import { QueueRunner } from './queue-runner.js';
import { findOrderDependentTasks, planQueues, type TaskQueue } from './task-queues.js';
import type { WorkerPool } from './worker-pool.js';

/** Runs ESLint, stylelint or markdownlint through its API, from the user's install, in worker processes. */
export function createApiAdapter(catalog: Catalog, pool: WorkerPool): Adapter {
  const { linter, root } = pool.settings;
  const { validator } = catalog.config;
  const command = { ...resolveLinterCommand(catalog), args: validator.args ?? [] };
  const linterIds = new Map(Object.entries(validator.ruleIds ?? {}).map(([linterId, id]) => [id, linterId]));
  const runner = new QueueRunner(pool, command.timeout);
  let hasRun = false;

  const runQueues = async (queues: TaskQueue[], onFirstResult?: () => void) => {
    const results = new Map<LintTask, AdapterResult[]>();
    const record = (task: LintTask, result: AdapterResult): void => {
      if (results.getOrInsert(task, []).push(result) === 1) onFirstResult?.();
    };
    await pMap(queues, (queue) => runner.run(queue, record), { concurrency: availableParallelism() });
    return results;
  };

  return {
    readsFiles: true,
    sharesInlinePaths: true,
    needsRule: true,
    // The workers report what the linter's own comments suppress.
    suppressionComments: (validator.suppressionComments && command.suppressionComments) ?? [],
    getInlineConfig: (text) => extractInlineConfig(text, command),
    async run(inputs, onResult) {
      findLinterDirectory(linter, root);
      const tasks = inputs.map((input) => {
        const task = { ...input, rule: linterIds.get(input.rule ?? '') ?? input.rule };
        return { ...task, ...createInvocation(task, command), uniquePath: getUniquePath(input, catalog) };
      });
      const queues = planQueues(tasks, linter, availableParallelism(), validator.filesPerCall);
      const shared = await runQueues(queues, onResult);
      const isolated = await runQueues(findOrderDependentTasks(shared).map((task) => [[task]]));
      const results = tasks.map((task) => {
        const [result] = isolated.get(task) ?? shared.get(task) ?? [];
        if (!result) throw new Error(`${task.path} was never run.`);
        return applySettings(result, command);
      });
      // Later calls are measurements, which may all fail in a working catalog.
      if (!hasRun) assertNoCommonFailure(results, command);
      hasRun = true;
      return results;
    },
  };
}

function getUniquePath({ path, text }: AdapterInput, { root, config }: Catalog): string {
  const [fixtureDirectory] = config.fixtures;
  const [digest = '', ...rest] = posix.relative(fixtureDirectory, path).split('/');
  const isInline = /^[0-9a-f]{10}$/.test(digest) && !existsSync(resolve(root, path));
  return isInline ? posix.join(fixtureDirectory, hash('sha256', digest + text).slice(0, 10), ...rest) : path;
}

/** Applies `fatalIds`, `fatalMessages`, `syntaxErrorIds` and `ruleIds` from the config. */
function applySettings(outcome: AdapterResult, command: LinterCommand): AdapterResult {
  if ('failure' in outcome) return outcome;
  const { fatalIdPattern, fatalMessages, syntaxErrorIdPattern, ruleIds = {} } = command;
  const { result, suppressed = [] } = outcome;
  const fatal = result.diagnostics.find(
    ({ rule, message = '' }) =>
      fatalIdPattern.test(rule) || fatalMessages.some((pattern) => message.search(pattern) >= 0),
  );
  if (fatal) {
    const failure = `The linter did not check the file in full.\n${fatal.rule}: ${fatal.message}`;
    return { failure, hint: 'correct the example, or the linter’s config.' };
  }
  const mapId = (id: string): string => (Object.hasOwn(ruleIds, id) && ruleIds[id]) || id;
  const mapEntry = <Entry extends { rule: string }>(entry: Entry): Entry => ({ ...entry, rule: mapId(entry.rule) });
  return {
    ...outcome,
    result: { diagnostics: result.diagnostics.map(mapEntry), results: result.results?.map(mapEntry) },
    suppressed: suppressed.map(mapEntry),
    syntaxErrors: result.diagnostics.flatMap(({ rule }) => (syntaxErrorIdPattern.test(rule) ? [mapId(rule)] : [])),
  };
}
