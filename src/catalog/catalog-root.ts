import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { createProblem, ProblemError, type SourceLocation } from '../support/problem.js';
import { formatMegabytes } from './limits.js';

/** A directory is a catalog's root if it contains one of these. */
export const configFileNames = ['rule-catalog.yaml', 'rule-catalog.yml', 'rule-catalog.json'];

/** The name of the config file in `directory`, or the default name if it has none. */
export function findConfigFile(directory: string): string {
  return configFileNames.find((name) => existsSync(resolve(directory, name))) ?? 'rule-catalog.yaml';
}

/** The root directory of a catalog. Resolves paths against it, and records which files were read. */
export class CatalogRoot {
  readonly path: string;
  readonly filesRead = new Set<string>();
  /** The package directory of the plugin that rules were imported from. */
  pluginDirectory?: string;

  constructor(path: string) {
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      throw new ProblemError([
        createProblem('directory not found', `"${path}" is not a directory.`, 'check the value of --root.'),
      ]);
    }
    this.path = realpathSync.native(path);
  }

  /** Joins `parts` into an absolute path. Either path separator is accepted on every platform. */
  resolve(...parts: string[]): string {
    return resolve(this.path, ...parts.map(toPosixPath));
  }

  /** Like {@link resolve}, with symbolic links resolved. Returns undefined if the path does not exist. */
  find(...parts: string[]): string | undefined {
    const path = this.resolve(...parts);
    return existsSync(path) ? realpathSync.native(path) : undefined;
  }

  /** `path` must be normalized, as the results of {@link resolve} are. */
  getRelativePath(path: string): string {
    const isBelow = path.startsWith(this.path + sep);
    return (isBelow ? path.slice(this.path.length + 1) : relative(this.path, path)).replaceAll(sep, '/');
  }

  /** Reads a UTF-8 file of at most `limit` bytes, with its byte-order mark and line endings unchanged. */
  read(path: string, limit: number, locateValue?: () => SourceLocation): string {
    return this.readWithMode(path, limit, locateValue).text;
  }

  /** Like {@link read}. `mode` has the file's permission bits. */
  readWithMode(path: string, limit: number, locateValue?: () => SourceLocation): { text: string; mode: number } {
    const name = this.getRelativePath(path);
    const createError = (title: string, cause: string, hint: string): ProblemError =>
      new ProblemError([createProblem(title, cause, hint, locateValue?.() ?? { file: name })]);
    const stats = statSync(path);
    if (!stats.isFile()) throw createError('not a file', `"${name}" is not a regular file.`, 'name a file.');
    if (stats.size > limit) {
      const cause = `"${name}" has ${formatMegabytes(stats.size)}, and the limit is ${formatMegabytes(limit)}.`;
      throw createError('file is too large', cause, 'split it, or make it smaller.');
    }
    const bytes = readFileSync(path);
    if (!isUtf8(bytes)) throw createError('file is not UTF-8', `"${name}" has another encoding.`, 'save it as UTF-8.');
    this.filesRead.add(name);
    return { text: bytes.toString(), mode: stats.mode & 0o777 };
  }

  /** Like {@link read}, but strips a byte-order mark and converts line endings to LF. */
  readNormalized(path: string, limit: number, locateValue?: () => SourceLocation): string {
    return this.read(path, limit, locateValue)
      .replace(/^\ufeff/, '')
      .replace(/\r\n?/g, '\n');
  }
}

export function isWithin(path: string, directory: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== '..' && !relativePath.startsWith(`..${sep}`) && !isAbsolute(relativePath);
}

/** Replaces the backslashes of a path from a catalog file, so that it means the same on every platform. */
export function toPosixPath(path: string): string {
  return path.replaceAll('\\', '/');
}
