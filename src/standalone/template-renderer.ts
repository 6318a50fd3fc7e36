import { type ChildProcess, fork } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onExit } from 'signal-exit';
import { globSync } from 'tinyglobby';
import type { ThemeSettings } from '../catalog/site/theme-settings.js';
import { packageRoot } from '../support/package-root.js';
import { createProblem, exitCodes, ProblemError } from '../support/problem.js';
import { PageDataStore } from './page-data-store.js';
import { createTemplateData } from './page-templates.js';
import { findPeerPackages } from './peer-packages.js';

/** The input of the child process. */
export interface TemplateJob {
  theme: ThemeSettings;
  site?: string;
  base?: string;
  /** The absolute path of the validator module that the playground runs, or true for a prebuilt worker. */
  playground?: string | true;
}

/** The child process's only message. `problems` is empty if the templates were rendered. */
export type TemplateResult = Pick<ProblemError, 'problems' | 'exitCode'>;

export interface RenderedTemplates {
  /** Markup by shape. */
  templates: Map<string, string>;
  /** The rest of Astro's output, by path: styles, scripts and the 404 page. */
  assets: Map<string, Uint8Array>;
}

export const jobFileName = 'job.json';
const templateDirectory = 'rule-catalog-templates';

/** Runs Astro in a child process in the empty `directory`, so that it bundles while the catalog is checked. */
export class TemplateRenderer {
  readonly #child: ChildProcess;
  readonly #result: Promise<TemplateResult>;

  constructor(
    private readonly directory: string,
    job: TemplateJob,
  ) {
    findPeerPackages();
    writeFileSync(join(directory, jobFileName), JSON.stringify(job));
    const entry = join(packageRoot, 'lib/starlight/template-process.js');
    this.#child = fork(entry, {
      cwd: directory,
      execArgv: [],
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    this.#result = new Promise((resolve) => {
      this.#child.once('message', resolve);
      this.#child.on('error', (error) => resolve(createCrashResult(error.message)));
      this.#child.once('close', (code, signal) => resolve(createCrashResult(signal ?? `exit code ${code}`)));
    });
    onExit(() => this.stop());
  }

  async render(shapes: readonly string[]): Promise<RenderedTemplates> {
    const store = new PageDataStore(this.directory);
    const getPath = (index: number): string => `${templateDirectory}/${index}/`;
    store.writePaths(shapes.map((_, index) => getPath(index)));
    for (const [index, shape] of shapes.entries()) {
      store.writePage({ ...createTemplateData(shape), path: getPath(index), catalogIndex: 0 });
    }
    // If the process has already exited, `#result` has the cause.
    this.#child.send('render', () => {});
    const { problems, exitCode } = await this.#result;
    if (problems.length > 0) throw new ProblemError(problems, exitCode);

    const outputDirectory = join(this.directory, 'dist');
    const templates = new Map(
      shapes.map((shape, index) => [shape, readFileSync(join(outputDirectory, getPath(index), 'index.html'), 'utf8')]),
    );
    const assetPaths = globSync('**', { cwd: outputDirectory, dot: true, ignore: templateDirectory });
    return { templates, assets: new Map(assetPaths.map((path) => [path, readFileSync(join(outputDirectory, path))])) };
  }

  stop(): void {
    this.#child.kill('SIGKILL');
  }
}

function createCrashResult(cause: string): TemplateResult {
  const hint = 'check that enough memory is available, and build again.';
  return {
    problems: [createProblem('Astro stopped', `Its process ended with ${cause}.`, hint)],
    exitCode: exitCodes.couldNotRun,
  };
}
