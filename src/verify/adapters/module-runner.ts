import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../support/package-root.js';
import { getErrorMessage } from '../../support/problem.js';

import { escapeTerminalText } from '../../support/text/terminal.js';
import type { AdapterFailure } from './adapter.js';
import { maxWorkerMegabytes, watchWorkerMemory } from './memory-limit.js';
import type { ModuleWorkerInput, ModuleWorkerMessage } from './module-worker.js';

/** What one call of a module returned, or why it did not. `isTimeout` includes calls skipped after earlier timeouts. */
export type ModuleOutput = { json: string | undefined } | (AdapterFailure & { isTimeout?: boolean });

export interface ModuleRunOptions {
  /** In seconds, for each example. */
  timeout: number;
  /** Whether to discard what the module prints. */
  isSilent?: boolean;
  onOutput?: () => void;
}

export class ModuleLoadError extends Error {}

/** A validator that hangs on every input would otherwise take the timeout once for each example. */
const maxTimeoutCount = 3;
/** Importing may compile the validator, so a shorter timeout for calls does not apply to it. */
const minLoadSeconds = 30;
const workerFile = join(packageRoot, 'lib/verify/adapters/module-worker.js');

/** Validates the examples in order in a new worker, and starts another after one hangs or exits. */
export async function runModule(input: ModuleWorkerInput, options: ModuleRunOptions): Promise<ModuleOutput[]> {
  const outputs: ModuleOutput[] = [];
  let timeoutCount = 0;
  const addOutput = (output: ModuleOutput): void => {
    outputs.push(output);
    if ('isTimeout' in output) timeoutCount++;
    options.onOutput?.();
  };
  while (outputs.length < input.examples.length) {
    if (timeoutCount < maxTimeoutCount) {
      await runWorker({ ...input, examples: input.examples.slice(outputs.length) }, options, addOutput);
    } else {
      const failure = `It was not run, since the validator had timed out ${maxTimeoutCount} times.`;
      addOutput({ failure, hint: 'fix those examples first.', isTimeout: true });
    }
  }
  return outputs;
}

async function runWorker(
  input: ModuleWorkerInput,
  { timeout, isSilent }: ModuleRunOptions,
  onOutput: (output: ModuleOutput) => void,
): Promise<void> {
  const resourceLimits = { maxOldGenerationSizeMb: maxWorkerMegabytes };
  const worker = new Worker(workerFile, { workerData: input, resourceLimits, execArgv: [] });
  const { promise, resolve, reject } = Promise.withResolvers<ModuleOutput | undefined>();
  let timer: NodeJS.Timeout | undefined;
  let isLoaded = false;
  let remainingCount = input.examples.length;
  let crash: string | undefined;

  const abort = (output: Extract<ModuleOutput, AdapterFailure>): void =>
    isLoaded ? resolve(output) : reject(new ModuleLoadError(output.failure));
  const restartTimer = (seconds: number): void => {
    clearTimeout(timer);
    const failure = `The validator did not return in ${seconds} s.`;
    const hint = 'look for an infinite loop, or raise "validator.timeout".';
    timer = setTimeout(abort, seconds * 1000, { failure, hint, isTimeout: true });
  };

  restartTimer(Math.max(timeout, minLoadSeconds));
  watchWorkerMemory(worker, () =>
    abort({
      failure: `The validator used more than the limit of ${maxWorkerMegabytes} MB of memory.`,
      hint: 'look for a loop that allocates, or use a smaller example.',
    }),
  );
  worker.on('message', (message: ModuleWorkerMessage) => {
    if (message.kind === 'printed') return void (isSilent || process.stderr.write(escapeTerminalText(message.text)));
    if (message.kind === 'unloadable') return reject(new ModuleLoadError(message.text));
    if (message.kind === 'ready') {
      isLoaded = true;
      restartTimer(timeout);
    } else {
      timer?.refresh();
      onOutput(message.kind === 'returned' ? { json: message.json } : createThrownFailure(message.text));
      if (--remainingCount === 0) resolve(undefined);
    }
  });
  // An error event can precede messages that are still queued. All of them arrive before the exit event.
  worker.on('error', (error) => {
    crash = `The validator crashed: ${getErrorMessage(error)}`;
  });
  worker.on('exit', (code) => {
    const failure = crash ?? `The validator exited with code ${code} before it returned.`;
    abort({ failure, hint: 'it must return its result, or a promise that settles, and never exit.' });
  });

  try {
    const failure = await promise;
    if (failure) onOutput(failure);
  } finally {
    clearTimeout(timer);
    worker.removeAllListeners('message');
    await worker.terminate();
  }
}

function createThrownFailure(message: string): AdapterFailure {
  return {
    failure: `The validator threw: ${message.slice(0, 2000)}`,
    hint: 'correct the example’s syntax, or the validator.',
  };
}
