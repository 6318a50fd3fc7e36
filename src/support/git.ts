import { execFile } from 'node:child_process';
import { relative, resolve, sep } from 'node:path';
import { promisify } from 'node:util';
import { findDirectoryContaining } from './directories.js';

/** Runs git in `directory` and returns its stdout. Paths in `args` are literal, never patterns. */
export async function runGitBinary(directory: string, ...args: string[]): Promise<Buffer> {
  const { stdout } = await promisify(execFile)('git', ['--literal-pathspecs', '--no-optional-locks', ...args], {
    cwd: directory,
    env: { ...process.env, LC_ALL: 'C' },
    encoding: 'buffer',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return stdout;
}

export async function runGit(directory: string, ...args: string[]): Promise<string> {
  return (await runGitBinary(directory, ...args)).toString();
}

/** Returns git's trimmed stdout, or undefined if it is empty or git fails, as it does outside a repository. */
export async function tryGit(directory: string, ...args: string[]): Promise<string | undefined> {
  const output = await runGit(directory, ...args).catch(() => '');
  return output.trimEnd() || undefined;
}

/** Converts `file`, relative to `root`, to the path by which a code host knows it: relative to the repository. */
export function toRepositoryPath(root: string, file: string): string {
  const repositoryRoot = findDirectoryContaining('.git', resolve(root)) ?? process.cwd();
  return relative(repositoryRoot, resolve(root, file)).replaceAll(sep, '/');
}
