import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { globSync } from 'tinyglobby';
import { configFileNames } from '../../catalog/catalog-root.js';
import { packageRoot } from '../../support/package-root.js';
import { createProblem, exitCodes, ProblemError } from '../../support/problem.js';
import type { Progress } from '../../support/progress.js';
import type { ImportSummary } from './import-catalog.js';
import { NewFiles } from './new-files.js';

export interface InitOptions {
  /** The rule source, as in `rulesFrom`. Without it, a starter catalog is written. */
  from?: string;
  /** The directory of the rule docs. The default is the one with Markdown for the most rules. */
  docs?: string;
  progress?: Progress;
}

export interface InitResult {
  /** Relative to the root. */
  files: string[];
  imported?: ImportSummary;
}

const starterDirectory = join(packageRoot, 'lib/commands/init/starter');

/** Writes a new catalog. If any step throws, removes all that it wrote. */
export async function initCatalog(directory: string, { from, docs, progress }: InitOptions = {}): Promise<InitResult> {
  if (from === undefined && docs !== undefined) {
    const problem = createProblem(
      '--docs needs --from',
      'Docs are matched to a linter’s rules.',
      'add --from KIND:PATH.',
    );
    throw new ProblemError([problem], exitCodes.couldNotRun);
  }
  const files = new NewFiles(existsSync(directory) ? realpathSync(directory) : resolve(directory));
  files.assertAbsent(configFileNames);
  try {
    let imported: ImportSummary | undefined;
    if (from === undefined) files.write(readStarterFiles());
    else imported = await (await import('./import-catalog.js')).importCatalog(files, { from, docs, progress });
    return { files: files.paths.toSorted(), imported };
  } catch (error) {
    files.rollBack();
    throw error;
  }
}

function readStarterFiles(): Map<string, string> {
  const paths = globSync('**', { cwd: starterDirectory });
  return new Map(paths.map((path) => [path, readFileSync(join(starterDirectory, path), 'utf8')]));
}
