import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';
import type { Example } from '../../snapshot/result.js';
import { getErrorMessage } from '../../support/problem.js';
import { createValidatorContext } from './validator-context.js';

export interface ModuleWorkerInput {
  root: string;
  module: string;
  examples: Example[];
}

export type ModuleWorkerMessage =
  | { kind: 'ready' }
  | { kind: 'unloadable' | 'thrown' | 'printed'; text: string }
  /** Serialized, since a snapshot can hold only JSON. Undefined if the validator returned nothing. */
  | { kind: 'returned'; json?: string };

/** Output past this length is dropped in the worker, so that it cannot accumulate in the message queue. */
let remainingOutputLength = 20_000;

const { root, module, examples }: ModuleWorkerInput = workerData;
process.stdout.write = process.stderr.write = forwardOutput;
// With a top-level await, Node would print a warning about this file if the validator never settles.
void validateExamples();

async function validateExamples(): Promise<void> {
  let validate: unknown;
  try {
    // Which of the two loads a TypeScript file depends on the `type` of the nearest package.json.
    if (/\.[cm]?tsx?$/.test(module)) {
      for (const { register } of await Promise.all([import('tsx/esm/api'), import('tsx/cjs/api')])) register();
    }
    const exported = (await import(pathToFileURL(module).href)).default;
    // Compiled to CommonJS, a default export is a member of the exports.
    validate = exported?.default ?? exported;
  } catch (error) {
    return postMessage({ kind: 'unloadable', text: getErrorMessage(error) });
  }
  if (typeof validate !== 'function')
    return postMessage({ kind: 'unloadable', text: 'Its default export is not a function.' });

  postMessage({ kind: 'ready' });
  for (const example of examples) {
    try {
      postMessage({ kind: 'returned', json: JSON.stringify(await validate(example, createValidatorContext(root))) });
    } catch (error) {
      postMessage({ kind: 'thrown', text: getErrorMessage(error) });
    }
  }
}

function forwardOutput(chunk: string | Uint8Array): boolean {
  if (remainingOutputLength > 0)
    postMessage({ kind: 'printed', text: Buffer.from(chunk).toString('utf8', 0, remainingOutputLength) });
  remainingOutputLength -= chunk.length;
  return true;
}

function postMessage(message: ModuleWorkerMessage): void {
  parentPort?.postMessage(message);
}
