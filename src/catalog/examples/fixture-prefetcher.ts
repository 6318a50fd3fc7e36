import { join } from 'node:path';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { packageRoot } from '../../support/package-root.js';
import type { FixtureContent } from './fixture-file-reader.js';

export interface PrefetchSettings {
  root: string;
  directories: string[];
  /** Receives lists of paths, and answers each with `[path, FixtureContent]` for those that it could read. */
  port: MessagePort;
}

const workerFile = join(packageRoot, 'lib/catalog/examples/prefetch-worker.js');
/** Fewer files than this are read in less time than a thread takes to start. */
const batchLength = 256;

/** Reads fixtures in a thread while rule files are parsed. Nothing waits for it: a file that is late is read again. */
export class FixturePrefetcher implements Disposable {
  readonly #channel = new MessageChannel();
  readonly #queuedPaths: string[] = [];
  readonly #contents = new Map<string, FixtureContent>();
  #worker: Worker | undefined;

  constructor(
    private readonly root: string,
    private readonly directories: string[],
  ) {}

  /** `path` is relative to one of the fixture directories. */
  request(path: string): void {
    if (this.#queuedPaths.push(path) < batchLength) return;
    const { port1, port2: port } = this.#channel;
    const workerData: PrefetchSettings = { root: this.root, directories: this.directories, port };
    this.#worker ??= new Worker(workerFile, { workerData, transferList: [port], execArgv: [] }).on('error', () => {});
    port1.postMessage(this.#queuedPaths.splice(0));
  }

  findContent(path: string): FixtureContent | undefined {
    while (!this.#contents.has(path)) {
      const batch: [string, FixtureContent][] | undefined = receiveMessageOnPort(this.#channel.port1)?.message;
      if (!batch) return undefined;
      for (const [name, content] of batch) this.#contents.set(name, content);
    }
    return this.#contents.get(path);
  }

  [Symbol.dispose](): void {
    this.#channel.port1.close();
    void this.#worker?.terminate();
  }
}
