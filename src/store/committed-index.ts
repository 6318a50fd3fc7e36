import type { CatalogIndex } from '../snapshot/catalog-index.js';
import { readIndex } from '../snapshot/storage-format.js';
import { runGit, runGitBinary, tryGit } from '../support/git.js';
import { indexPath } from './snapshot-directory.js';

/** The commit id of `ref`. Undefined if it names no commit, or `directory` is not in a git repository. */
export function resolveCommit(directory: string, ref: string): Promise<string | undefined> {
  return tryGit(directory, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
}

/** Reads `file`, relative to `directory`, as of `commit`. Undefined if the commit has no such file. */
export async function readCommittedFile(directory: string, commit: string, file: string): Promise<Buffer | undefined> {
  if (!(await runGit(directory, 'ls-tree', commit, '--', file))) return undefined;
  return runGitBinary(directory, 'cat-file', 'blob', `${commit}:./${file}`);
}

/** Reads the index at `file` as of `commit`. Undefined if nothing was published there. */
export async function readCommittedIndex(
  directory: string,
  commit: string,
  file = indexPath,
): Promise<CatalogIndex | undefined> {
  const bytes = await readCommittedFile(directory, commit, file);
  return bytes && readIndex(bytes, `${commit.slice(0, 12)}:${file}`);
}
