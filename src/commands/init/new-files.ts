import { lstatSync, mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createProblem, ProblemError } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';

/** File contents by path, relative to the root. */
export type FileContents = Map<string, string>;

/** Creates files under `root` without overwriting any, and can remove all that it created. */
export class NewFiles {
  /** Relative to the root. */
  readonly paths: string[] = [];
  readonly #created: string[] = [];

  constructor(readonly root: string) {}

  assertAbsent(paths: readonly string[]): void {
    const conflictingParents = [...new Set(paths.map((path) => dirname(path)))].filter((directory) =>
      statSync(join(this.root, directory), { throwIfNoEntry: false })?.isFile(),
    );
    const exists = (path: string) => lstatSync(join(this.root, path), { throwIfNoEntry: false });
    const existing = conflictingParents.length > 0 ? conflictingParents : paths.filter(exists);
    if (existing.length === 0) return;
    const cause = `${formatList(existing)} already ${existing.length === 1 ? 'exists' : 'exist'}, so nothing was written.`;
    const hint = 'move or delete what exists, or choose another directory with --root DIR.';
    throw new ProblemError([createProblem('init never overwrites', cause, hint)]);
  }

  createDirectory(path: string): void {
    const firstCreated = mkdirSync(join(this.root, path), { recursive: true });
    if (firstCreated) this.#created.push(firstCreated);
  }

  write(files: FileContents): void {
    this.assertAbsent([...files.keys()]);
    for (const [path, text] of files) {
      this.createDirectory(dirname(path));
      writeFileSync(join(this.root, path), text, { flag: 'wx' });
      this.track(path);
    }
  }

  /** Records a file that another step creates. */
  track(path: string): void {
    this.paths.push(path);
    this.#created.push(join(this.root, path));
  }

  rollBack(): void {
    for (const path of this.#created) rmSync(path, { recursive: true, force: true });
  }
}
