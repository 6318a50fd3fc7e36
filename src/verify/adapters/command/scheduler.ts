import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import type { AdapterFailure, AdapterResult } from '../adapter.js';
import type { BatchResult } from './batch-result.js';
import type { LintBatch, LintJob } from './batches.js';

type BatchRunner = (batch: LintBatch) => Promise<BatchResult>;

/** More than two, since each round that contains a hanging file takes a whole timeout. */
const splitCount = 8;
const sampleCount = 5;

/** Runs the batches in parallel. A batch that fails is split and repeated, until each failing file is alone. */
export async function runBatches(
  batches: LintBatch[],
  runBatch: BatchRunner,
  onResult: (job: LintJob, result: AdapterResult) => void,
): Promise<void> {
  const runOrSplit = async (batch: LintBatch, isFirstRound: boolean): Promise<LintBatch[]> => {
    const result = await runBatch(batch);
    const results = result instanceof Map ? result : await attributeBatchFailure(result, batch, isFirstRound, runBatch);
    for (const [job, jobResult] of results) onResult(job, jobResult);
    return results.size === 0 ? splitBatch(batch) : [];
  };

  const concurrency = availableParallelism();
  for (let [pending, isFirstRound] = [batches, true]; pending.length > 0; isFirstRound = false) {
    pending = (await pMap(pending, (batch) => runOrSplit(batch, isFirstRound), { concurrency })).flat();
  }
}

/** Returns the failure of each job, or an empty map if the batch must be split to find it. */
async function attributeBatchFailure(
  failure: AdapterFailure,
  batch: LintBatch,
  isFirstRound: boolean,
  runBatch: BatchRunner,
): Promise<Map<LintJob, AdapterFailure>> {
  const { jobs } = batch;
  const shouldSample = isFirstRound && jobs.length > splitCount;
  const common = jobs.length === 1 ? failure : shouldSample && (await findCommonFailure(batch, runBatch));
  return new Map(common ? jobs.map((job) => [job, common]) : []);
}

/** An invalid config fails every file with the same message. Sampling detects that without a call for each file. */
async function findCommonFailure(
  { invocation, jobs }: LintBatch,
  runBatch: BatchRunner,
): Promise<AdapterFailure | undefined> {
  let common: AdapterFailure | undefined;
  for (let sample = 0; sample < sampleCount; sample++) {
    const index = Math.round((sample * (jobs.length - 1)) / (sampleCount - 1));
    const result = await runBatch({ invocation, jobs: jobs.slice(index, index + 1) });
    if (result instanceof Map || (common && common.failure !== result.failure)) return undefined;
    common = result;
  }
  return common;
}

function splitBatch({ invocation, jobs }: LintBatch): LintBatch[] {
  const size = Math.ceil(jobs.length / splitCount);
  return Array.from({ length: Math.ceil(jobs.length / size) }, (_, index) => ({
    invocation,
    jobs: jobs.slice(index * size, (index + 1) * size),
  }));
}
