import { posix } from 'node:path';
import { globSync } from 'tinyglobby';
import { createProblem, ProblemError } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';
import type { CatalogRoot } from '../catalog-root.js';
import type { Locate } from '../locate.js';
import { formatSuggestion } from '../yaml/schema-problems.js';
import { FixtureFileReader } from './fixture-file-reader.js';
import type { FixturePrefetcher } from './fixture-prefetcher.js';
import { SourceFile } from './source-file.js';

/** Limits the slow search for similar names. So many missing files mean a wrong directory, not typos. */
const maxSuggestionCount = 50;

/** Caches example files, and reports those that are missing. */
export class FixtureDirectories {
  readonly #files = new Map<string, SourceFile>();
  readonly #reader: FixtureFileReader;
  #allNames?: string[];
  #missingCount = 0;

  constructor(
    readonly root: CatalogRoot,
    readonly directories: string[],
    private readonly prefetcher?: FixturePrefetcher,
  ) {
    this.#reader = new FixtureFileReader(root, directories);
  }

  read(input: string, locateValue: Locate): SourceFile {
    const file = this.#files.get(input) ?? this.#readFile(input, locateValue);
    this.#files.set(input, file);
    return file;
  }

  #readFile(input: string, locateValue: Locate): SourceFile {
    const content = this.prefetcher?.findContent(input) ?? this.#reader.read(input, locateValue);
    if (content) {
      this.root.filesRead.add(content.realPath);
      return new SourceFile(content.path, content.text, false, content.mode);
    }
    const cause = `"${input}" is not in ${formatList(this.directories, 'or')}.`;
    throw new ProblemError([createProblem('missing fixture', cause, this.#getMissingFileHint(input), locateValue())]);
  }

  #getMissingFileHint(input: string): string {
    const plain = 'create the file, or correct the path. It is relative to the fixture directory.';
    if (++this.#missingCount > maxSuggestionCount) return plain;
    this.#allNames ??= this.#reader.realDirectories.flatMap((cwd) =>
      globSync('**', { cwd, ignore: '**/node_modules' }).sort(),
    );
    const sameBasename = this.#allNames.filter((name) => posix.basename(name) === posix.basename(input));
    return sameBasename.length === 1
      ? `did you mean "${sameBasename[0]}"?`
      : formatSuggestion(input, this.#allNames, plain);
  }
}
