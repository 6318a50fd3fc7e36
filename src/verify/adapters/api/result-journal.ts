import { existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import type { AdapterResult } from '../adapter.js';

// A message for each result would take a twentieth of a check, so a worker sends its results in groups. It also appends
// each to a file at once. After a hang or a crash, that file has the unsent results, and so identifies the failed task.

/** A worker sends its results before it starts a task, if the oldest of them was started this long ago. */
export const sendIntervalMs = 50;

/** Returns a function that appends a result to the journal at `path`. */
export function openResultJournal(path: string): (result: AdapterResult) => void {
  const descriptor = openSync(path, 'ax');
  return (result) => writeFileSync(descriptor, `${JSON.stringify(result)}\n`);
}

/** Returns the results after the first `skippedCount`, without one that is only partly written. */
export function readResultJournal(path: string, skippedCount: number): AdapterResult[] {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  return lines.slice(skippedCount, -1).map((line) => JSON.parse(line));
}
