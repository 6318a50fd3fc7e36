import { extname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { compareText } from '../../../support/text/format.js';
import type { AdapterResult } from '../adapter.js';
import type { LintTask, WorkerSettings } from './protocol.js';

/** Batches of tasks. Workers that get the same iterator share its batches. */
export type TaskQueue = Iterable<LintTask[]>;

/** Below this many tasks, another worker spends more time loading the linter than it saves. */
const minTasksPerWorker = 250;

/** Up to this many tasks of plugin rules, all of them are repeated. Above it, one for each rule is. */
const maxReversedTasks = 500;

const minBatchLength = 40;

/**
 * Returns a queue for each worker. A plugin may keep state from one file to the next, so its tasks are repeated after
 * other predecessors, for {@link findOrderDependentTasks} to compare.
 */
export function planQueues(
  tasks: LintTask[],
  linter: WorkerSettings['linter'],
  maxWorkers: number,
  maxTasksPerWorker?: number,
): TaskQueue[] {
  if (maxTasksPerWorker === 1) return tasks.map((task) => [[task]]);
  const isPluginTask = ({ rule = '' }: LintTask): boolean => !isBuiltInRule(rule, linter);
  const repeatsAll = tasks.filter(isPluginTask).length <= maxReversedTasks;
  const batches = createBatches(tasks, (task) => !repeatsAll && isPluginTask(task));
  const reversed = repeatsAll && tasks.length > 1 ? batches.flat().filter(isPluginTask).reverse() : [];
  if (maxTasksPerWorker !== undefined) {
    return [batches.flat(), reversed].flatMap((sequence) =>
      [...Map.groupBy(sequence, (_, index) => Math.floor(index / maxTasksPerWorker)).values()].map((batch) => [batch]),
    );
  }
  const sharedQueue = batches.values();
  const workerCount = Math.min(maxWorkers, Math.ceil(tasks.length / minTasksPerWorker));
  return [...Array.from({ length: workerCount }, () => sharedQueue), [reversed]];
}

/** All tasks of each rule that gave one task two different results. */
export function findOrderDependentTasks(results: Map<LintTask, AdapterResult[]>): LintTask[] {
  const rules = new Set<string | undefined>();
  for (const [{ rule }, [first, ...repeats]] of results) {
    if (repeats.some((repeat) => !isDeepStrictEqual(repeat, first))) rules.add(rule);
  }
  return [...results.keys()].filter(({ rule }) => rules.has(rule));
}

function isBuiltInRule(id: string, linter: WorkerSettings['linter']): boolean {
  return linter === 'markdownlint' ? /^MD\d+$/.test(id) : !id.includes('/');
}

/**
 * A rare file type forms one batch, so that only one worker loads its parser. If `isRepeated` holds for the first task
 * of a rule at a path, that task runs again after the others.
 */
function createBatches(tasks: LintTask[], isRepeated: (task: LintTask) => boolean): LintTask[][] {
  const sorted = tasks.toSorted((a, b) => compareText(a.path, b.path));
  const fileTypes = [...Map.groupBy(sorted, ({ path }) => extname(path)).values()].sort((a, b) => a.length - b.length);
  const batches: LintTask[][] = [];
  for (const fileType of fileTypes) {
    let batch: LintTask[] | undefined;
    for (const group of Map.groupBy(fileType, ({ path, rule }) => JSON.stringify([path, rule])).values()) {
      if (!batch || (fileType.length > minTasksPerWorker && batch.length >= minBatchLength)) {
        batch = [];
        batches.push(batch);
      }
      for (const task of [...group, ...group.slice(0, 1).filter(isRepeated)]) batch.push(task);
    }
  }
  return batches;
}
