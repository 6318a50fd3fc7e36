import * as fs from 'node:fs';
import { rm, rmdir, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, dirname, join, parse, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onExit } from 'signal-exit';
import { cacheDirectoryName } from '../../../support/cache-directory.js';
import { findDirectoryContaining, listAncestorDirectories } from '../../../support/directories.js';
import { isGeneratedDirectory, isSystemDirectory, listEntries } from './copy-scope.js';

const maxConfigBytes = 1024 * 1024;
const removeOptions = { recursive: true, force: true, maxRetries: 3 };

/** How a path can appear in output: literally, in a URL, and in JSON with or without escaped slashes. */
const pathEncoders: ((path: string) => string)[] = [
  (path) => path,
  (path) => pathToFileURL(path).href,
  (path) => JSON.stringify(path).slice(1, -1),
  (path) => path.replaceAll('/', '\\/'),
];

/**
 * A temporary mirror of the file system in which some files have other texts. Each directory above such a file is
 * recreated, and its other entries are links to the originals, or copies where `copyTree` asks for them. So a linter
 * finds configs, ignore files and `node_modules` at their usual relative paths, above the catalog too.
 *
 * All paths are the absolute paths of the originals, except those that `resolvePath` returns.
 */
export class Sandbox {
  readonly #top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'rule-catalog-sandbox-')));
  readonly #removeExitHandler = onExit(() => fs.rmSync(this.#top, removeOptions));
  /** Files here are always copied, since a linked JavaScript config would resolve paths from its original directory. */
  readonly #configDirectories: string[];

  /** The recreated directories. This class writes nowhere else, so it never writes through a link. */
  readonly #directories = new Set<string>();
  /** The recreated directories whose entries are copied. */
  readonly #copiedDirectories = new Set<string>();
  readonly #links = new Set<string>();
  /** The signature of each copy when it was made. */
  readonly #copies = new Map<string, string>();
  /** The files of `setFiles`, and the directories that exist only for them, in the order of their creation. */
  readonly #added = new Set<string>();

  constructor(readonly root: string) {
    const repository = findDirectoryContaining('.git', root) ?? root;
    this.#configDirectories = [root, ...listAncestorDirectories(root).filter((path) => path.startsWith(repository))];
  }

  resolvePath(original: string): string {
    return join(this.#top, original.slice(parse(original).root.length));
  }

  /** Replaces the files of the previous call. Everything else stays, so its size does not add to the cost. */
  setFiles(texts: ReadonlyMap<string, string>, modes?: ReadonlyMap<string, number | undefined>): void {
    this.#removeAdded();
    for (const directory of new Set([this.root, ...texts.keys().map(dirname)])) this.#openDirectory(directory);
    for (const [path, text] of texts) {
      const mode = modes?.get(path);
      fs.writeFileSync(this.#vacatePath(path), text, { flag: 'wx' });
      this.#added.add(path);
      if (mode !== undefined) fs.chmodSync(this.resolvePath(path), mode);
    }
  }

  /**
   * Has the effect of `setFiles` for one file at `path`, if the previous call set one file at `previousPath`. Renames
   * that file's directory and overwrites the file, since creating and removing both can take longer than linting it.
   * Returns false, and changes nothing, unless the paths differ only in a directory that has no original.
   */
  moveFile(previousPath: string, path: string, text: string): boolean {
    const [source, target] = [dirname(previousPath), dirname(path)];
    const name = basename(path);
    if (join(dirname(target), basename(source), name) !== previousPath) return false;
    if (!this.#added.has(source) || fs.existsSync(target)) return false;
    const sandboxedSource = this.resolvePath(source);
    const [entry, ...otherEntries] = listEntries(sandboxedSource);
    if (entry?.name !== name || !entry.isFile() || otherEntries.length > 0) return false;

    const sandboxedTarget = this.#vacatePath(target);
    fs.renameSync(sandboxedSource, sandboxedTarget);
    this.#directories.delete(source);
    this.#directories.add(target);
    for (const removed of [source, previousPath]) this.#added.delete(removed);
    this.#added.add(target).add(path);
    // ext4 flushes a file that is truncated to zero and written again.
    const descriptor = fs.openSync(`${sandboxedTarget}${sep}${name}`, 'r+');
    fs.writeFileSync(descriptor, text);
    fs.ftruncateSync(descriptor, Buffer.byteLength(text));
    fs.closeSync(descriptor);
    return true;
  }

  /** Makes writes at and below `path` stay in the sandbox. `path` need not exist. Call it before `setFiles`. */
  copyTree(path: string): void {
    if (this.#copiedDirectories.has(path) || this.#copies.has(path)) return;
    this.#removeAdded();
    const parent = listAncestorDirectories(path).find((directory) => isDirectory(directory));
    if (parent) this.#openDirectory(parent);
    if (!isDirectory(path)) {
      if (fs.existsSync(path)) this.#copyEntry(path);
      return;
    }
    if (isSystemDirectory(path)) throw new Error(`${path} is too large to copy.`);
    this.#copiedDirectories.add(path);
    this.#openDirectory(path);
    for (const { name } of listEntries(path)) this.#copyEntry(join(path, name));
  }

  /** Removes the files that a linter created. Returns false if it changed anything else: the sandbox is then unusable. */
  reset(): boolean {
    let entryCount = 0;
    for (const directory of this.#directories) {
      for (const entry of listEntries(this.resolvePath(directory))) {
        const path = join(directory, entry.name);
        if (this.#links.has(path) && !entry.isSymbolicLink()) return false;
        if (this.#directories.has(path) && !entry.isDirectory()) return false;
        if ([this.#links, this.#copies, this.#directories, this.#added].some((paths) => paths.has(path))) entryCount++;
        else fs.rmSync(this.resolvePath(path), removeOptions);
      }
    }
    const expectedCount = this.#links.size + this.#copies.size + this.#directories.union(this.#added).size - 1;
    return (
      entryCount === expectedCount &&
      this.#copies.entries().every(([path, signature]) => getSignature(this.resolvePath(path)) === signature)
    );
  }

  /** Replaces each sandbox path in a linter's output with its original. */
  restorePaths(output: string): string {
    const [sandboxed, original] = [join(this.#top, sep), parse(this.root).root];
    return pathEncoders.reduce((text, encode) => text.replaceAll(encode(sandboxed), encode(original)), output);
  }

  /** Removes the known entries in parallel on the thread pool first, since a recursive removal is sequential. */
  async close(): Promise<void> {
    const listAdded = (areDirectories: boolean): string[] =>
      [...this.#added]
        .filter((path) => this.#directories.has(path) === areDirectories)
        .map((path) => this.resolvePath(path));
    await Promise.allSettled(listAdded(false).map((path) => unlink(path)));
    await Promise.allSettled(listAdded(true).map((path) => rmdir(path)));
    await rm(this.#top, removeOptions);
    this.#removeExitHandler();
  }

  #removeAdded(): void {
    for (const path of [...this.#added].reverse()) {
      fs.rmSync(this.resolvePath(path), removeOptions);
      this.#directories.delete(path);
      this.#added.delete(path);
      if (fs.existsSync(path)) this.#mirrorEntry(path, isDirectory(path));
    }
  }

  #openDirectory(directory: string): void {
    if (this.#directories.has(directory)) return;
    if (dirname(directory) !== directory) {
      this.#openDirectory(dirname(directory));
      fs.mkdirSync(this.#vacatePath(directory));
    }
    this.#directories.add(directory);
    if (this.#added.has(dirname(directory)) || !isDirectory(directory)) this.#added.add(directory);
    else if (!this.#copiedDirectories.has(directory)) {
      for (const entry of listEntries(directory)) this.#mirrorEntry(join(directory, entry.name), entry.isDirectory());
    }
  }

  #mirrorEntry(path: string, isDirectoryEntry: boolean): void {
    if (this.#copiedDirectories.has(dirname(path))) this.#copyEntry(path);
    else if (
      isDirectoryEntry ||
      !this.#configDirectories.includes(dirname(path)) ||
      !this.#copyFile(path, maxConfigBytes)
    ) {
      this.#createLink(path, path, isDirectoryEntry);
    }
  }

  #copyEntry(path: string): void {
    if (!isDirectory(path)) {
      if (!this.#copies.has(path) && !this.#copyFile(path, Number.POSITIVE_INFINITY)) this.#vacatePath(path);
    } else if (basename(path) === cacheDirectoryName) {
      // A build writes the new site there while the check runs.
      this.#vacatePath(path);
    } else if (basename(path) === 'node_modules') {
      // The packages are linked, and the caches that tools keep among them start empty.
      this.#openDirectory(path);
      this.#vacatePath(join(path, '.cache'));
    } else if (isGeneratedDirectory(path) || isSystemDirectory(path)) {
      if (!this.#directories.has(path)) this.#createLink(path, path, true);
    } else if (!fs.lstatSync(path).isSymbolicLink() || this.#directories.has(path)) this.copyTree(path);
    else {
      const target = fs.realpathSync(path);
      if (isSystemDirectory(target)) this.#openDirectory(target);
      else this.copyTree(target);
      this.#createLink(path, this.resolvePath(target), true);
    }
  }

  /** Returns false unless `path` is a readable regular file of at most `maxBytes`. */
  #copyFile(path: string, maxBytes: number): boolean {
    try {
      const stats = fs.statSync(path);
      if (!stats.isFile() || stats.size > maxBytes) return false;
      const copy = this.#vacatePath(path);
      fs.copyFileSync(path, copy, fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE);
      // With the original's older time, a write is detectable even within the clock's resolution.
      fs.utimesSync(copy, stats.atime, stats.mtime);
      this.#copies.set(path, getSignature(copy));
      return true;
    } catch (error) {
      if (['ENOENT', 'EACCES', 'EPERM', 'ELOOP'].includes(Object(error).code)) return false;
      throw error;
    }
  }

  #createLink(path: string, target: string, isDirectoryLink: boolean): void {
    fs.symlinkSync(target, this.#vacatePath(path), isDirectoryLink ? 'junction' : 'file');
    this.#links.add(path);
  }

  /** Removes the link or copy of `path`, and returns its sandbox path. */
  #vacatePath(path: string): string {
    const sandboxed = this.resolvePath(path);
    if (this.#links.delete(path) || this.#copies.delete(path)) fs.unlinkSync(sandboxed);
    return sandboxed;
  }
}

function isDirectory(path: string): boolean {
  return fs.existsSync(join(path, sep)) && fs.statSync(path).isDirectory();
}

function getSignature(path: string): string {
  const { mtimeMs, size, mode } = fs.lstatSync(path);
  return `${mtimeMs} ${size} ${mode}`;
}
