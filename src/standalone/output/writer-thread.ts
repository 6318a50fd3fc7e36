import { linkSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';

// The thread of `SiteWriter`. It answers each batch of files by returning its buffer.

export interface WriterSettings {
  directory: string;
  previousDirectory?: string;
}

export interface FileBatch {
  buffer: ArrayBuffer;
  /** `name` is relative to the site's directory. `start` and `end` are offsets into `buffer`. */
  files: { name: string; start: number; end: number; isRepeated?: boolean }[];
}

const { directory, previousDirectory }: WriterSettings = workerData;
const existingDirectories = new Set(['.']);
const filesByContent = new Map<string, string>();

parentPort?.on('message', ({ buffer, files }: FileBatch) => {
  for (const { name, start, end, isRepeated } of files)
    writeFile(name, Buffer.from(buffer, start, end - start), isRepeated);
  parentPort?.postMessage(buffer, [buffer]);
});

/** Hard-links an equal file where there is one: it takes no disk block, and an unchanged mtime avoids an upload. */
function writeFile(name: string, content: Buffer, isRepeated?: boolean): void {
  createDirectory(posix.dirname(name));
  const file = `${directory}/${name}`;
  const contentKey = isRepeated ? content.toString('latin1') : '';
  const equalFile = isRepeated ? filesByContent.get(contentKey) : findUnchangedFile(name, content);
  if (equalFile && tryLink(equalFile, file)) return;
  ignoreExisting(() => writeFileSync(file, content, { flag: 'wx' }));
  if (isRepeated) filesByContent.set(contentKey, file);
}

/** Never creates `directory` itself, so that a build that is interrupted can remove it. */
function createDirectory(name: string): void {
  if (existingDirectories.has(name)) return;
  createDirectory(posix.dirname(name));
  ignoreExisting(() => mkdirSync(`${directory}/${name}`));
  existingDirectories.add(name);
}

function findUnchangedFile(name: string, content: Buffer): string | undefined {
  if (previousDirectory === undefined) return undefined;
  const file = `${previousDirectory}/${name}`;
  try {
    const isFile = lstatSync(file, { throwIfNoEntry: false })?.isFile();
    return isFile && readFileSync(file).equals(content) ? file : undefined;
  } catch {
    return undefined;
  }
}

/** Returns false on a file system that has no hard links, or no more for this file. */
function tryLink(existingFile: string, file: string): boolean {
  try {
    linkSync(existingFile, file);
    return true;
  } catch {
    return false;
  }
}

/** A file system that ignores case may already have the entry under another spelling. */
function ignoreExisting(create: () => void): void {
  try {
    create();
  } catch (error) {
    if (Object(error).code !== 'EEXIST') throw error;
  }
}
