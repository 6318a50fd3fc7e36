import type { AdapterFailure, AdapterResult } from '../adapter.js';
import { minCommonFailureCount } from '../command/common-failure.js';
import type { LintTask } from './protocol.js';
import type { TaskQueue } from './task-queues.js';
import type { WorkerPool } from './worker-pool.js';
import type { WorkerProcess } from './worker-process.js';

export class QueueRunner {
  /** The tasks during which a worker hung or crashed. They are not repeated. */
  readonly #fatalTasks = new Map<LintTask, AdapterFailure>();
  #hasFinishedTask = false;

  constructor(
    readonly pool: WorkerPool,
    readonly timeoutSeconds: number,
  ) {}

  /** Runs the batches of `queue` in one worker, and starts another after it hangs, crashes or asks for a restart. */
  async run(queue: TaskQueue, onResult: (task: LintTask, result: AdapterResult) => void): Promise<void> {
    let worker: WorkerProcess | undefined;
    let pending: LintTask[] = [];
    const acceptResult = (result: AdapterResult): void => {
      const task = pending.pop();
      this.#hasFinishedTask = true;
      if (task) onResult(task, result);
    };
    const acceptFailure = (failure: AdapterFailure): void => {
      const task = pending.pop();
      if (!task) return;
      this.#fatalTasks.set(task, failure);
      onResult(task, failure);
    };

    for (const batch of queue) {
      pending = batch.filter((task) => !this.#fatalTasks.has(task)).reverse();
      while (pending.length > 0) {
        // A linter that has only hung or crashed so far would take the timeout for each remaining task.
        const [firstFailure] = this.#fatalTasks.values();
        if (firstFailure && !this.#hasFinishedTask && this.#fatalTasks.size >= minCommonFailureCount) {
          acceptFailure(firstFailure);
          continue;
        }
        worker ??= this.pool.acquire();
        const outcome = await worker.run(pending.toReversed(), this.timeoutSeconds, acceptResult);
        if (outcome === 'done') continue;
        worker.stop();
        worker = undefined;
        if (outcome !== 'restart') acceptFailure(outcome);
      }
    }
    worker?.stop();
  }
}
