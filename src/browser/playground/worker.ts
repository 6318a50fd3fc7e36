import type { Example, Validator } from '../../snapshot/result.js';
import { runValidator } from './validation.js';
import type { PlaygroundMessage } from './validator-worker.js';

/** Runs in a Web Worker, and responds to each posted example with the result of `validate`. */
export function serveValidator(validate: Validator): void {
  addEventListener('message', async ({ data }: MessageEvent<Example>) => send(await runValidator(validate, data)));
  send('ready');
}

function send(message: PlaygroundMessage): void {
  postMessage(message);
}
