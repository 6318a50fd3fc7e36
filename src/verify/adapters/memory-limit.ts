import type { Worker } from 'node:worker_threads';

export const maxWorkerMegabytes = 1024;

const pollIntervalMs = 50;

/**
 * Calls `onExceeded` if the worker's heap and Buffers together pass `maxWorkerMegabytes`. A worker's `resourceLimits`
 * cover only its heap. Stops when the worker exits.
 */
export function watchWorkerMemory(worker: Worker, onExceeded: () => void): void {
  const checkMemory = async (): Promise<void> => {
    // Rejects once the worker has stopped.
    const statistics = await worker.getHeapStatistics().catch(() => undefined);
    if (!statistics) return;
    if (statistics.used_heap_size + statistics.external_memory > maxWorkerMegabytes * 1024 * 1024) onExceeded();
  };
  const timer = setInterval(checkMemory, pollIntervalMs).unref();
  worker.once('exit', () => clearInterval(timer));
}
