import { parentPort, workerData } from 'node:worker_threads';
import { ProblemError } from '../../../support/problem.js';
import type { MetadataMessage } from './metadata.js';
import { serializePluginMetadata } from './metadata-reader.js';
import type { PluginSource } from './plugin-module.js';

const source: PluginSource = workerData;
try {
  send({ json: await serializePluginMetadata(source) });
} catch (error) {
  if (!(error instanceof ProblemError)) throw error;
  send({ problems: error.problems, exitCode: error.exitCode });
}

function send(message: MetadataMessage): void {
  parentPort?.postMessage(message);
}
