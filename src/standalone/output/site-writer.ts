import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../../support/package-root.js';
import { readFileSizes } from './host-limits.js';
import type { FileBatch, WriterSettings } from './writer-thread.js';

/** An array is concatenated. */
export type FileContent = string | Uint8Array | readonly (string | Uint8Array)[];

const workerFile = join(packageRoot, 'lib/standalone/output/writer-thread.js');
const batchByteLength = 1024 * 1024;
const maxBatchFileCount = 512;
/** Bounds the memory of content that is rendered faster than it is written. */
const maxPendingBatchCount = 48;

/** Adds files to a site, in a thread of its own. An existing file, such as one from `public/`, is kept. */
export class SiteWriter implements AsyncDisposable {
  /** The size in bytes of each file in `directory` or queued for it, by relative path. */
  readonly fileSizes = new Map<string, number>();
  readonly #worker: Worker;
  /** The thread returns each batch's buffer for reuse. */
  readonly #spareBuffers: ArrayBuffer[] = [];
  #buffer = Buffer.allocUnsafeSlow(batchByteLength);
  #files: FileBatch['files'] = [];
  #pendingBatchCount = 0;
  #error: unknown;

  /** `previousDirectory` contains the site that this one will replace. */
  constructor(
    readonly directory: string,
    previousDirectory?: string,
  ) {
    const workerData: WriterSettings = { directory, previousDirectory };
    this.#worker = new Worker(workerFile, { workerData, execArgv: [] })
      .on('message', (buffer: ArrayBuffer) => {
        this.#pendingBatchCount--;
        if (buffer.byteLength === batchByteLength) this.#spareBuffers.push(buffer);
      })
      .on('error', (error) => {
        this.#error = error;
      });
    this.registerExistingFiles();
  }

  /** Must be called after other code has added files to `directory`. */
  registerExistingFiles(): void {
    for (const [name, size] of readFileSizes(this.directory, this.fileSizes)) this.fileSizes.set(name, size);
  }

  /**
   * Queues a file, or returns false if it already exists. A `path` with a trailing slash names that directory's
   * `index.html`. With `isRepeated`, files of equal content may share their disk blocks.
   */
  write(path: string, content: FileContent, isRepeated?: boolean): boolean {
    const name = path === '' || path.endsWith('/') ? `${path}index.html` : path;
    if (this.fileSizes.has(name)) return false;
    const chunks = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    // A UTF-16 code unit takes at most three bytes.
    const maxByteLength = chunks.reduce((sum, chunk) => sum + chunk.length * (typeof chunk === 'string' ? 3 : 1), 0);
    const usedByteLength = this.#files.at(-1)?.end ?? 0;
    if (this.#files.length === maxBatchFileCount || usedByteLength + maxByteLength > this.#buffer.length)
      this.#sendBatch(maxByteLength);
    const start = this.#files.at(-1)?.end ?? 0;
    let end = start;
    for (const chunk of chunks) {
      if (typeof chunk === 'string') end += this.#buffer.write(chunk, end);
      else {
        this.#buffer.set(chunk, end);
        end += chunk.length;
      }
    }
    this.#files.push({ name, start, end, isRepeated });
    this.fileSizes.set(name, end - start);
    return true;
  }

  /** Creates or overwrites the top-level file `name` at once. */
  replace(name: string, text: string): void {
    writeFileSync(join(this.directory, name), text);
    this.fileSizes.set(name, Buffer.byteLength(text));
  }

  /** Resolves when the queue has room. Rejects if a write has failed. */
  waitForCapacity(): Promise<void> {
    return this.#waitForBatches(maxPendingBatchCount);
  }

  /** Resolves when every queued file is written. */
  flush(): Promise<void> {
    this.#sendBatch();
    return this.#waitForBatches(0);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#worker.terminate();
  }

  /** Transfers the queued files to the thread, and starts a batch of at least `minByteLength`. */
  #sendBatch(minByteLength = 0): void {
    const batch: FileBatch = { buffer: this.#buffer.buffer, files: this.#files };
    this.#worker.postMessage(batch, [batch.buffer]);
    this.#pendingBatchCount++;
    const spareBuffer = minByteLength <= batchByteLength && this.#spareBuffers.pop();
    this.#buffer = spareBuffer
      ? Buffer.from(spareBuffer)
      : Buffer.allocUnsafeSlow(Math.max(minByteLength, batchByteLength));
    this.#files = [];
  }

  async #waitForBatches(maxCount: number): Promise<void> {
    while (this.#pendingBatchCount > maxCount && !this.#error) await once(this.#worker, 'message');
    if (this.#error) throw this.#error;
  }
}
