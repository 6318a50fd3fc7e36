import { createProblem, ProblemError } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';
import { type CatalogRoot, isWithin } from '../catalog-root.js';
import { limits } from '../limits.js';
import type { Locate } from '../locate.js';

/** Both paths are relative to the catalog's root. */
export interface FixtureContent {
  path: string;
  /** `path` with symbolic links resolved. */
  realPath: string;
  text: string;
  mode: number;
}

/** Reads example files. Rejects paths outside the fixture directories. */
export class FixtureFileReader {
  readonly realDirectories: string[];

  constructor(
    private readonly root: CatalogRoot,
    private readonly directories: string[],
  ) {
    this.realDirectories = directories.flatMap((directory) => root.find(directory) ?? []);
  }

  /** Returns undefined if no directory has `input`. */
  read(input: string, locateValue: Locate): FixtureContent | undefined {
    const { root } = this;
    for (const directory of this.directories) {
      const real = root.find(directory, input);
      if (!real) continue;
      if (!this.realDirectories.some((allowed) => isWithin(real, allowed))) {
        const cause = `"${input}" leads outside ${formatList(this.directories)}, and the site would publish it.`;
        const hint = 'move the file there, or add its directory to "fixtures" in the config.';
        throw new ProblemError([
          createProblem('fixture is outside the fixture directories', cause, hint, locateValue()),
        ]);
      }
      const { text, mode } = root.readWithMode(real, limits.fixtureBytes, locateValue);
      return {
        path: root.getRelativePath(root.resolve(directory, input)),
        realPath: root.getRelativePath(real),
        text,
        mode,
      };
    }
    return undefined;
  }
}
