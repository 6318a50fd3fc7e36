import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import type { CatalogRoot } from '../catalog-root.js';

/** Finds the Markdown file of each rule in the `docs` directory: `NAME.md`, `NAME.mdx` or `NAME/README.md`. */
export class DocsDirectory {
  readonly #byStem = new Map<string, string[]>();
  readonly #byBasename = new Map<string, string[]>();

  constructor(root: CatalogRoot, directory: string) {
    const cwd = root.resolve(directory);
    const names = globSync('**/*.{md,mdx,markdown}', { cwd, caseSensitiveMatch: false, ignore: '**/node_modules' });
    for (const name of names.sort()) {
      const stem = name.replace(/(?:\/(?:readme|index))?\.\w+$/i, '').toLowerCase();
      const file = root.getRelativePath(root.resolve(directory, name));
      this.#byStem.getOrInsert(stem, []).push(file);
      this.#byBasename.getOrInsert(posix.basename(stem), []).push(file);
    }
  }

  get isEmpty(): boolean {
    return this.#byStem.size === 0;
  }

  /**
   * Returns a path relative to the root. Tries `id` with fewer and fewer leading segments, then `otherNames`, and last
   * a file of that name in any subdirectory, if there is only one.
   */
  findFile(id: string, otherNames: string[]): string | undefined {
    const segments = id.split('/');
    const names = [...segments.map((_, index) => segments.slice(index).join('/')), ...otherNames];
    for (const name of names) {
      const files = this.#byStem.get(name.toLowerCase());
      if (files) return files.find((file) => file.includes(name)) ?? files[0];
    }
    const [nested, other] = this.#byBasename.get(posix.basename(id).toLowerCase()) ?? [];
    return other === undefined ? nested : undefined;
  }
}
