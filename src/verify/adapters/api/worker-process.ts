import { type ChildProcess, fork } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { getCompileCacheDir } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { onExit } from 'signal-exit';
import type { PluginMetadata } from '../../../catalog/importers/plugins/metadata.js';
import { packageRoot } from '../../../support/package-root.js';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import type { LintTask, WorkerMessage, WorkerSettings } from './protocol.js';
import { readResultJournal, sendIntervalMs } from './result-journal.js';

const workerFile = join(packageRoot, 'lib/verify/adapters/api/worker.js');
/** The first task also loads the config and its plugins, so a short `timeout` does not apply to it. */
const minLoadSeconds = 30;
const maxStderrLength = 2000;
/** A worker lives for seconds, in which neither early collections nor V8's highest compiler tier repay their cost. */
const v8Options = [
  '--min-semi-space-size=32',
  '--max-semi-space-size=32',
  '--initial-old-space-size=256',
  '--no-turbofan',
  // The other workers already use the other cores.
  '--no-parallel-scavenge',
];

/** A process that runs a linter. Unlike a thread, it has its own working directory, which plugins read. */
export class WorkerProcess {
  /** Holds the worker's sandbox, so that `stop` can remove that even after a crash. */
  readonly #directory = mkdtempSync(join(tmpdir(), 'rule-catalog-worker-'));
  readonly #journalFile = join(this.#directory, 'results.jsonl');
  readonly #removeExitHandler = onExit(() => this.stop());
  readonly #child: ChildProcess;
  readonly #exit: Promise<AdapterFailure>;
  #stderr = '';
  #isLoaded = false;
  #resultCount = 0;

  constructor(readonly settings: WorkerSettings) {
    // Node appends a directory for its version and options.
    const compileCache = getCompileCacheDir();
    this.#child = fork(workerFile, [JSON.stringify(settings), this.#journalFile], {
      execArgv: v8Options,
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
      env: {
        NODE_COMPILE_CACHE: compileCache && dirname(compileCache),
        ...process.env,
        TMPDIR: this.#directory,
        TEMP: this.#directory,
      },
    });
    this.#child.stderr?.setEncoding('utf8').on('data', (chunk: string) => {
      this.#stderr = (this.#stderr + chunk).slice(0, maxStderrLength);
    });
    this.#exit = new Promise((resolve) => {
      const fail = (status: string): void => {
        const failure = `${settings.linter} ${status}.\n${stripVTControlCharacters(this.#stderr)}`.trim();
        resolve({ failure, hint: 'a rule or the config exits the process, or runs out of memory.' });
      };
      this.#child.on('error', ({ message }) => fail(`could not start: ${message}`));
      this.#child.on('close', (code, signal) =>
        fail(code === null ? `was terminated by ${signal}` : `exited with code ${code}`),
      );
    });
  }

  /** Needs `sendsMetadata`. Resolves to undefined if the plugin throws, exits or is slow to load. */
  async receiveMetadata(): Promise<PluginMetadata | undefined> {
    const message = new Promise<WorkerMessage>((resolve) => this.#child.once('message', resolve));
    const outcome = await Promise.race([message, this.#exit, delay(minLoadSeconds * 1000, undefined, { ref: false })]);
    return outcome && 'json' in outcome && outcome.json ? JSON.parse(outcome.json) : undefined;
  }

  /** Calls `onResult` for each task in order. Unless it returns `done`, the worker must be stopped. */
  async run(
    tasks: LintTask[],
    timeoutSeconds: number,
    onResult: (result: AdapterResult) => void,
  ): Promise<'done' | 'restart' | AdapterFailure> {
    const { promise, resolve } = Promise.withResolvers<'done' | 'restart' | AdapterFailure>();
    const finalCount = this.#resultCount + tasks.length;
    let timer: NodeJS.Timeout | undefined;
    const resetTimer = (): void => {
      clearTimeout(timer);
      const seconds = this.#isLoaded ? timeoutSeconds : Math.max(timeoutSeconds, minLoadSeconds);
      const failure = `${this.settings.linter} did not finish in ${seconds} s.`;
      const hint = 'look for an infinite loop in a rule, or raise "validator.timeout".';
      timer = setTimeout(resolve, seconds * 1000 + sendIntervalMs, { failure, hint });
    };
    const handleMessage = (message: WorkerMessage): void => {
      this.#isLoaded = true;
      resetTimer();
      if (message.kind === 'restart') resolve('restart');
      if (message.kind !== 'results') return;
      this.#stderr = '';
      this.#resultCount += message.results.length;
      for (const result of message.results) onResult(result);
      if (this.#resultCount === finalCount) resolve('done');
    };

    resetTimer();
    this.#child.on('message', handleMessage);
    // A write to a worker that has died fails, and `#exit` reports why.
    this.#child.send(tasks, () => {});
    const outcome = await Promise.race([promise, this.#exit]);
    clearTimeout(timer);
    this.#child.off('message', handleMessage);
    if (typeof outcome === 'object')
      for (const result of readResultJournal(this.#journalFile, this.#resultCount)) onResult(result);
    return outcome;
  }

  stop(): void {
    this.#removeExitHandler();
    this.#child.kill('SIGKILL');
    this.#child.stderr?.destroy();
    rmSync(this.#directory, { recursive: true, force: true, maxRetries: 5 });
  }
}
