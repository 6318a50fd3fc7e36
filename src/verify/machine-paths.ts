import { homedir, tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot } from '../support/package-root.js';

/** Removes absolute paths from a validator's `message` about the example with `exampleText`. */
export type PathRemover = (message: string, exampleText: string) => string;

/**
 * Validators put absolute paths in their messages. One under the root becomes relative, and one under another directory
 * of this machine keeps its base name. A path that the example itself contains is kept. A JSON Pointer looks like a
 * path too, which is why only known directories count.
 */
export function createPathRemover(root: string): PathRemover {
  const knownDirectories = [root, packageRoot, process.execPath, process.cwd()].flatMap(listPathAndAncestors);
  const start = '(?<![\\w./-])';
  const rest = '[^\\s"\'`)]*';
  const inRoot = new RegExp(`${start}${createDirectoryPattern([root])}([/\\\\]|(?![\\w-]|\\.\\w))(?=(${rest}))`, 'g');
  const outside = new RegExp(
    `${start}${createDirectoryPattern([...knownDirectories, homedir(), tmpdir()])}(?![\\w-])([/\\\\]${rest})?`,
    'g',
  );

  return (message, exampleText) =>
    message
      .replace(inRoot, (prefix, separator: string, tail: string) =>
        exampleText.includes(prefix + tail) ? prefix : separator ? '' : '.',
      )
      .replace(outside, (path, tail = '') =>
        exampleText.includes(path) ? path : `…${/[/\\][^/\\]*$/.exec(tail)?.[0] ?? ''}`,
      );
}

/** Returns `path` and its ancestors that have at least two segments. */
function listPathAndAncestors(path: string): string[] {
  const parent = dirname(path);
  return dirname(parent) === parent ? [] : [path.replace(/[/\\]$/, ''), ...listPathAndAncestors(parent)];
}

/** Matches each spelling of `directories`, longest first. */
function createDirectoryPattern(directories: string[]): string {
  const spellings = directories
    .filter((directory) => dirname(directory) !== directory)
    .flatMap((directory) => [
      directory,
      directory.replaceAll('\\', '/'),
      `file://${directory}`,
      pathToFileURL(directory).href,
    ]);
  const longestFirst = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  return `(?:${longestFirst.map(RegExp.escape).join('|') || '(?!)'})`;
}
