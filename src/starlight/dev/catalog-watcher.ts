import { fstatSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroConfig, HookParameters } from 'astro';
import { isWithin } from '../../catalog/catalog-root.js';
import { markerFileName } from '../../standalone/output/marker.js';
import { findDirectoryContaining } from '../../support/directories.js';
import type { LiveCatalog } from './live-catalog.js';

type Watcher = HookParameters<'astro:server:setup'>['server']['watcher'];

/** Refreshes `catalog` when Vite's watcher reports a change to one of its files. */
export class CatalogWatcher {
  readonly #imports = new Set<string>();
  readonly #astroDirectories: string[];

  constructor(
    private readonly watcher: Watcher,
    private readonly catalog: LiveCatalog,
    private readonly root: string,
    { outDir, srcDir }: AstroConfig,
  ) {
    this.#astroDirectories = [
      join(root, 'dist'),
      fileURLToPath(outDir),
      fileURLToPath(new URL('content/docs', srcDir)),
    ];
    watcher.add(root).on('all', (_event, path) => {
      if (this.#mayBeInput(path)) catalog.refresh(path);
    });
  }

  /** Also watches `files`, since a validator may import from outside the catalog's directory. */
  addImports(files: readonly string[]): void {
    for (const file of files) this.#imports.add(file);
    // The watcher drops a deleted file. Adding it again detects its recreation.
    this.watcher.add([...this.#imports]);
  }

  /**
   * Detects an edit made after `path` was read and before it was watched, which emits no event. Waiting for the
   * watcher's `ready` event is not enough: it precedes the scan of an added directory.
   */
  detectMissedEdit(path: string, stats: Stats): void {
    if (stats.isDirectory() && basename(path).startsWith('.')) return;
    // A file with a future mtime would count as edited after every check.
    const isNew = stats.mtimeMs >= this.catalog.refreshedAt && Math.floor(stats.mtimeMs) <= Date.now();
    if (isNew && this.#mayBeInput(path)) this.catalog.refresh(path);
  }

  /** A validator may read any file. Hidden directories are excluded, because tools keep their caches there. */
  #mayBeInput(path: string): boolean {
    if (this.#imports.has(path)) return true;
    const isHidden = relative(this.root, dirname(path))
      .split(sep)
      .some((name) => name.startsWith('.'));
    const isAstroFile = this.#astroDirectories.some((directory) => isWithin(path, directory));
    if (!isWithin(path, this.root) || isHidden || isAstroFile || this.#isLog(path)) return false;
    const siteDirectory = findDirectoryContaining(markerFileName, dirname(path));
    return siteDirectory === undefined || isWithin(this.root, siteDirectory);
  }

  /** Each check writes to the log, so checking after each write would never end. A pipe hides the log's name. */
  #isLog(path: string): boolean {
    return (dirname(path) === this.root && extname(path) === '.log') || isOwnOutput(path);
  }
}

/** Whether this process's stdout or stderr is redirected to `path`. */
function isOwnOutput(path: string): boolean {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    const outputs = [1, 2].map((descriptor) => fstatSync(descriptor, { bigint: true }));
    return outputs.some((output) => output.isFile() && output.dev === dev && output.ino === ino);
  } catch {
    // The event may be the deletion of `path`, or of a parent directory.
    return false;
  }
}
