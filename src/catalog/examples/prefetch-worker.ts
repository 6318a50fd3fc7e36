import { workerData } from 'node:worker_threads';
import { collectProblems } from '../../support/problem.js';
import { CatalogRoot } from '../catalog-root.js';
import { FixtureFileReader } from './fixture-file-reader.js';
import type { PrefetchSettings } from './fixture-prefetcher.js';

// The thread of `FixturePrefetcher`.

const { root, directories, port }: PrefetchSettings = workerData;
const reader = new FixtureFileReader(new CatalogRoot(root), directories);

port.on('message', (paths: string[]) => {
  // The main thread reads an omitted file itself, and reports the problem with its location.
  const entries = paths.map((path) => [path, collectProblems([], () => reader.read(path, () => ({})))]);
  port.postMessage(entries.filter(([, content]) => content));
});
