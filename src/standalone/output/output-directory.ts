import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { isWithin } from '../../catalog/catalog-root.js';
import { createProblem, ProblemError } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';
import { markerFileName, readMarker, writeMarker } from './marker.js';
import { swapEntries } from './swap.js';

/** The absolute paths that a build reads. */
export interface BuildInputs {
  root: string;
  /** Directories that are read in full. */
  scanned: readonly string[];
  /** Directories in which only referenced files are read. One that contains `root` may also contain the output. */
  referenced: readonly string[];
}

/** Present if the directory is a checkout of a deployment branch, or the root of a mounted volume. */
const foreignNames = ['.git', 'lost+found'];
/** A host or its user adds these to a deployed directory. */
const deploymentFileNames = ['CNAME', '.nojekyll'];

/** The destination of a site. The site is built elsewhere, so a failed or interrupted build leaves the old one. */
export class OutputDirectory {
  readonly path: string;

  /** Throws a `ProblemError` if replacing `path` would delete an input or a file that no build wrote. */
  constructor(path: string, { root, scanned, referenced }: BuildInputs) {
    this.path = resolveRealPath(resolve(path));
    const inputs = [...scanned, ...referenced.filter((directory) => !isWithin(root, resolveRealPath(directory)))];
    const overlap = isWithin(root, this.path)
      ? root
      : inputs.map(resolveRealPath).find((input) => isWithin(this.path, input) || isWithin(input, this.path));
    if (overlap) this.#throwNotReplaceable(`It overlaps ${overlap}, which the build reads.`);
    this.#assertReplaceable();
  }

  /** Moves the site in `stagingDirectory` here. Keeps `.git`, and any deployment file that no build wrote. */
  replaceWith(stagingDirectory: string): void {
    this.#assertReplaceable();
    const deploymentFiles = deploymentFileNames.filter((name) => existsSync(join(stagingDirectory, name)));
    const { base = '/' } = readMarker(stagingDirectory) ?? {};
    if (deploymentFiles.length > 0) writeMarker(stagingDirectory, { base, deploymentFiles });

    const generatedNames = [...deploymentFiles, ...(readMarker(this.path)?.deploymentFiles ?? [])];
    const preservedNames = [...foreignNames, ...deploymentFileNames.filter((name) => !generatedNames.includes(name))];
    swapEntries(stagingDirectory, this.path, preservedNames);
  }

  #assertReplaceable(): void {
    if (!existsSync(this.path)) return;
    if (!statSync(this.path).isDirectory()) this.#throwNotReplaceable('It is a file.');
    const names = readdirSync(this.path).sort();
    const unknownNames = names.filter((name) => ![...foreignNames, ...deploymentFileNames].includes(name));
    if (unknownNames.length > 0 && !names.includes(markerFileName)) {
      const list = formatList(unknownNames, 'and', 3);
      this.#throwNotReplaceable(`It contains ${list}, and is not a site that this command built.`);
    }
  }

  #throwNotReplaceable(cause: string): never {
    const hint = 'name a new or empty directory with --out or "outputDirectory" in the config, or move its contents.';
    throw new ProblemError([
      createProblem('output directory cannot be replaced', [`A build would replace ${this.path}.`, cause], hint),
    ]);
  }
}

/** Resolves the symbolic links in the part of `path` that exists. */
function resolveRealPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : join(resolveRealPath(dirname(path)), basename(path));
}
