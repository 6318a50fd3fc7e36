import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { computeSha256 } from '../snapshot/digest.js';
import { cacheDirectoryName } from '../support/cache-directory.js';
import {
  matchesPrebuiltJob,
  type PrebuiltTemplates,
  readPrebuiltTemplates,
  selectPrebuiltTemplates,
} from './prebuilt-templates.js';
import { computeInputDigest } from './template-inputs.js';
import { type RenderedTemplates, type TemplateJob, TemplateRenderer } from './template-renderer.js';

const digestLength = 64;

/**
 * A `TemplateRenderer` that reuses the prebuilt templates, or else the output of the previous build of the catalog at
 * `root`, if the inputs are unchanged and there is a template for every shape. Otherwise Astro renders everything.
 */
export class CachingTemplateRenderer {
  readonly #cacheFile: string;
  readonly #prebuilt: Promise<PrebuiltTemplates> | undefined;
  #inputDigest: string | undefined;
  #cached: RenderedTemplates | undefined;
  #renderer: TemplateRenderer | undefined;

  constructor(
    root: string,
    private readonly tempDirectory: string,
    private readonly job: TemplateJob,
  ) {
    this.#cacheFile = join(root, cacheDirectoryName, 'templates');
    this.#prebuilt = matchesPrebuiltJob(job) ? readPrebuiltTemplates() : undefined;
    // `render` reports a rejection.
    if (this.#prebuilt) this.#prebuilt.catch(() => {});
    else this.#readEntry();
  }

  async render(shapes: readonly string[]): Promise<RenderedTemplates> {
    if (this.#prebuilt) {
      const prebuilt = selectPrebuiltTemplates(await this.#prebuilt, this.job, shapes);
      if (prebuilt) return prebuilt;
      this.#readEntry();
    }
    const cached = this.#cached;
    if (cached && shapes.every((shape) => cached.templates.has(shape))) return cached;
    const rendered = await this.#startRenderer().render(shapes);
    // An input that changed during the build may or may not be in the output.
    if (this.#inputDigest && this.#inputDigest === computeInputDigest(this.job))
      this.#writeEntry(rendered, this.#inputDigest);
    return rendered;
  }

  stop(): void {
    this.#renderer?.stop();
  }

  #startRenderer(): TemplateRenderer {
    this.#renderer ??= new TemplateRenderer(this.tempDirectory, this.job);
    return this.#renderer;
  }

  /** Starts Astro unless the cache file is current. */
  #readEntry(): void {
    const entry = existsSync(this.#cacheFile) ? readFileSync(this.#cacheFile) : undefined;
    // A cold build does not wait for the digest.
    if (!entry) this.#startRenderer();
    this.#inputDigest = computeInputDigest(this.job);
    this.#cached = entry && this.#inputDigest ? decodeEntry(entry, this.#inputDigest) : undefined;
    if (!this.#cached) this.#startRenderer();
  }

  #writeEntry(rendered: RenderedTemplates, inputDigest: string): void {
    // The temporary directory is elsewhere only if the catalog is read-only.
    if (join(this.tempDirectory, '../templates') !== this.#cacheFile) return;
    const payload = serialize(rendered);
    const tempFile = join(this.tempDirectory, 'templates');
    writeFileSync(tempFile, Buffer.concat([Buffer.from(computeEntryKey(inputDigest, payload)), payload]));
    renameSync(tempFile, this.#cacheFile);
  }
}

/** Returns undefined if `entry` is corrupt or was written for other inputs. */
function decodeEntry(entry: Buffer, inputDigest: string): RenderedTemplates | undefined {
  const payload = entry.subarray(digestLength);
  return entry.toString('latin1', 0, digestLength) === computeEntryKey(inputDigest, payload)
    ? deserialize(payload)
    : undefined;
}

function computeEntryKey(inputDigest: string, payload: Buffer): string {
  return computeSha256(`${inputDigest}${computeSha256(payload)}`);
}
