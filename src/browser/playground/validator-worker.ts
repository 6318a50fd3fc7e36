import type { PlaygroundFailure } from '../../render/labels/playground.js';
import type { Diagnostic, Example, RuleResult } from '../../snapshot/result.js';
import type { Position, Span } from '../../support/text/lines.js';

/** A diagnostic with its resolved location, if it has one. */
export interface LocatedDiagnostic {
  diagnostic: Diagnostic;
  /** The companion file that `location` is in. Undefined for the main file. */
  companionName?: string;
  location?: Span & Position;
}

export interface PlaygroundResult {
  diagnostics: LocatedDiagnostic[];
  results: RuleResult[];
}

/** The worker posts `ready` once, then one response for each example. */
export type PlaygroundResponse = PlaygroundResult | { failure: PlaygroundFailure };
export type PlaygroundMessage = 'ready' | PlaygroundResponse;

/** Validates one example at a time in a web worker. Replaces the worker after a timeout or a crash. */
export class ValidatorWorker {
  #worker: Worker | undefined;

  constructor(private readonly startWorker: () => Worker) {}

  async run(example: Example): Promise<PlaygroundResponse> {
    if (!this.#worker) {
      this.#worker = this.startWorker();
      const firstMessage = await this.#waitForMessage(this.#worker, loadTimeoutSeconds);
      if (firstMessage !== 'ready') return firstMessage;
    }
    this.#worker.postMessage(example);
    const response = await this.#waitForMessage(this.#worker, validationTimeoutSeconds);
    return response === 'ready' ? { failure: { key: 'playground.error.crashed', values: { reason: '' } } } : response;
  }

  #waitForMessage(worker: Worker, timeoutSeconds: number): Promise<PlaygroundMessage> {
    return new Promise((resolve) => {
      const terminate = (failure: PlaygroundFailure): void => {
        clearTimeout(timer);
        worker.terminate();
        this.#worker = undefined;
        resolve({ failure });
      };
      const timer = setTimeout(terminate, timeoutSeconds * 1000, {
        key: 'playground.error.timeout',
        values: { seconds: timeoutSeconds },
      } satisfies PlaygroundFailure);
      worker.onerror = ({ message }) =>
        terminate({ key: 'playground.error.crashed', values: { reason: message ?? 'Its script did not load.' } });
      worker.onmessage = ({ data }: MessageEvent<PlaygroundMessage>) => {
        clearTimeout(timer);
        resolve(data);
      };
    });
  }
}

const validationTimeoutSeconds = 5;
/** Longer than the validation timeout, because it includes the download of the bundle. */
const loadTimeoutSeconds = 60;
