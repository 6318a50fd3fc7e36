import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { isWithin } from '../../../catalog/catalog-root.js';
import { createProblem, exitCodes, getErrorMessage, ProblemError } from '../../../support/problem.js';
import type { AdapterFailure } from '../adapter.js';
import type { LintBatch } from './batches.js';
import { findProjectDirectory, isSystemDirectory, resolveArgumentPath } from './copy-scope.js';
import { formatFileArgument } from './invocation.js';
import type { LinterCommand } from './linter-command.js';
import { type ProcessResult, runProcess } from './process.js';
import { Sandbox } from './sandbox.js';

export interface CommandResult extends ProcessResult {
  /** The files of the batch that the linter changed or removed in the sandbox. */
  changedPaths: Set<string>;
  /** What the process wrote to the file that `RULE_CATALOG_LOG` names. */
  log: string | undefined;
}

/** Runs the linter in sandboxes: one for each concurrent call, reused while the linter leaves it intact. */
export class CommandRunner {
  readonly #idleSandboxes: Sandbox[] = [];
  readonly #projectDirectory: string;

  constructor(readonly linter: LinterCommand) {
    this.#projectDirectory = findProjectDirectory(linter.root);
  }

  /** Returns a failure if the files of `batch` cannot be written. The output has the paths of the originals. */
  async run(batch: LintBatch): Promise<CommandResult | AdapterFailure> {
    const sandbox = this.#takeSandbox();
    const texts = new Map(batch.jobs.flatMap(({ path, example, companions }) => [...companions, [path, example.text]]));
    try {
      for (const path of this.#listWritablePaths(batch)) sandbox.copyTree(path);
      sandbox.setFiles(texts, new Map(batch.jobs.flatMap(({ modes }) => [...modes])));
    } catch (error) {
      discardSandbox(sandbox);
      return {
        failure: `Its files could not be written to the sandbox.\n${sandbox.restorePaths(getErrorMessage(error))}`,
        hint: 'check the names in "filename", "files" and "args", and the free space in the temporary directory.',
      };
    }

    try {
      const logPath = sandbox.resolvePath('/rule-catalog.log');
      const { stdout, stderr, ...result } = await this.#startProcess(batch, sandbox, logPath);
      return {
        ...result,
        stdout: sandbox.restorePaths(stdout),
        stderr: sandbox.restorePaths(stripVTControlCharacters(stderr)),
        log: existsSync(logPath) ? sandbox.restorePaths(readFileSync(logPath, 'utf8')) : undefined,
        changedPaths: new Set(texts.keys().filter((path) => !hasText(sandbox.resolvePath(path), texts.get(path)))),
      };
    } finally {
      this.#idleSandboxes.push(sandbox);
    }
  }

  close(): void {
    for (const sandbox of this.#idleSandboxes.splice(0)) discardSandbox(sandbox);
  }

  #takeSandbox(): Sandbox {
    const sandbox = this.#idleSandboxes.pop();
    if (sandbox?.reset()) return sandbox;
    if (sandbox) discardSandbox(sandbox);
    return new Sandbox(this.linter.root);
  }

  /** A preset's command writes only to paths in its arguments. Any other command could write anywhere in the project. */
  #listWritablePaths({ invocation, jobs }: LintBatch): string[] {
    const { root, isPresetCommand } = this.linter;
    const named = invocation.args.flatMap((arg) => resolveArgumentPath(arg, root, this.#projectDirectory) ?? []);
    if (isPresetCommand) return named;
    if (!isSystemDirectory(this.#projectDirectory)) return [this.#projectDirectory, ...named];
    // A catalog directly in the home directory has no project, so only the directories of its examples are copied.
    return [...jobs.map(({ path }) => dirname(path)).filter((path) => !isSystemDirectory(path)), ...named];
  }

  async #startProcess({ invocation, jobs }: LintBatch, sandbox: Sandbox, logPath: string): Promise<ProcessResult> {
    const { root, program, timeout, install, configLocation } = this.linter;
    const redirectPath = (argument: string): string =>
      argument.replace(/^(-[\w.-]+=)?(.*)$/s, (_, flag = '', value: string) =>
        isAbsolute(value) && isWithin(value, this.#projectDirectory) ? flag + sandbox.resolvePath(value) : argument,
      );
    const args = [...invocation.args.map(redirectPath), ...jobs.map(({ example }) => formatFileArgument(example))];
    const cwd = sandbox.resolvePath(root);
    const env = { ...invocation.env, PWD: cwd, RULE_CATALOG_LOG: logPath };
    try {
      return await runProcess({ program: redirectPath(program), args, cwd, localDirectory: root, env, timeout });
    } catch (error) {
      const isMissing = Object(error).code === 'ENOENT';
      const cause = isMissing ? `"${program}" was not found, on PATH or in node_modules/.bin.` : getErrorMessage(error);
      const hint = install
        ? `install it: ${install}`
        : 'name an executable program first in "command", and each argument as an item of its own. No shell is used.';
      const problem = createProblem('validator could not start', cause, hint, configLocation);
      throw new ProblemError([problem], exitCodes.couldNotRun);
    }
  }
}

/** Does not wait for the removal. An exit handler removes whatever remains when the process ends. */
function discardSandbox(sandbox: Sandbox): void {
  void Promise.allSettled([sandbox.close()]);
}

function hasText(path: string, text = ''): boolean {
  try {
    return readFileSync(path).equals(Buffer.from(text));
  } catch {
    return false;
  }
}
