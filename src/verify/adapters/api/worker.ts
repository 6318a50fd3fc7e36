import { on } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { serializePluginMetadata } from '../../../catalog/importers/plugins/metadata-reader.js';
import { enableTypeScript } from '../../../catalog/importers/plugins/packages.js';
import { getErrorMessage } from '../../../support/problem.js';
import type { AdapterResult } from '../adapter.js';
import { Sandbox } from '../command/sandbox.js';
import { TaskEnvironment } from './environment.js';
import type { ApiLinter, LintTask, WorkerMessage, WorkerSettings } from './protocol.js';
import { openResultJournal, sendIntervalMs } from './result-journal.js';

const linterFactories = {
  eslint: async () => (await import('./eslint.js')).createEslintLinter(settings),
  stylelint: async () => (await import('./stylelint.js')).createStylelintLinter(settings),
  markdownlint: async () => (await import('./markdownlint.js')).createMarkdownlintLinter(settings),
};
const maxErrorLength = 2000;

const settings: WorkerSettings = JSON.parse(process.argv[2] ?? '');
const appendToJournal = openResultJournal(process.argv[3] ?? '');
const requests: AsyncIterable<LintTask[][]> = on(process, 'message');
const environment = new TaskEnvironment();
const sandbox = new Sandbox(settings.root);
const sandboxName = basename(sandbox.resolvePath(sep));
sandbox.setFiles(new Map());
process.chdir(sandbox.resolvePath(settings.root));
process.env.PWD = process.cwd();
// A plugin may pass these on to a thread, which rejects V8's options.
process.execArgv = [];
process.on('disconnect', () => process.exit());

await enableTypeScript(settings.pluginPath ?? '');
if (settings.sendsMetadata) {
  const source = { kind: settings.linter, path: settings.pluginPath, root: settings.root };
  await send({ kind: 'metadata', json: await serializePluginMetadata(source).catch(() => undefined) });
}
const linter: ApiLinter = await linterFactories[settings.linter]();
const loadsProjectByKey = new Map<string, boolean>();
/** Identifies the files that the sandbox held when the linter loaded the project. */
let projectLayout: string | undefined;
let isFirstTask = true;
/** The sandbox's file, if that is its only one and has the default mode. */
let movablePath: string | undefined;

if (settings.preloadArgs) {
  const task = { path: 'example.js', uniquePath: 'example.js', text: '', args: settings.preloadArgs, env: {} };
  // If this fails, the first task fails in the same way and reports it.
  await linter.loadsProject?.(task, resolve(task.path)).catch(() => {});
}
for await (const [tasks = []] of requests) {
  await runTasks(tasks);
  // Node would write the cache on exit, but a worker is killed.
  flushCompileCache();
}

async function runTasks(tasks: LintTask[]): Promise<void> {
  const results: AdapterResult[] = [];
  let sentAt = performance.now();
  const sendResults = async (): Promise<void> => {
    await send({ kind: 'results', results: results.splice(0) });
    sentAt = performance.now();
  };
  for (const task of tasks) {
    if (performance.now() - sentAt > sendIntervalMs) await sendResults();
    const result = await runTask(task).catch(createFailure);
    if (!result) {
      await sendResults();
      return void (await send({ kind: 'restart' }));
    }
    appendToJournal(result);
    results.push(result);
  }
  await sendResults();
}

/** Returns undefined if the task needs a new worker. */
async function runTask(task: LintTask): Promise<AdapterResult | undefined> {
  if (!environment.apply(task.env)) return undefined;
  const loadsProject = await checkLoadsProject(task);
  if (isFirstTask) await send({ kind: 'loaded' });
  isFirstTask = false;
  if (!loadsProject) return restorePaths(await linter.lint(task, writeFiles(task, task.uniquePath)));

  // A loaded project keeps every file that it has seen. Files that exist outside the sandbox can share one project.
  const originalPath = resolve(settings.root, task.path);
  const originalText = readOriginal(originalPath);
  const isOnDisk =
    originalText !== undefined &&
    Object.entries(task.files ?? {}).every(([name, text]) => readOriginal(join(dirname(originalPath), name)) === text);
  const layout = isOnDisk ? '' : JSON.stringify([task.path, task.files]);
  projectLayout ??= layout;
  if (projectLayout !== layout) return undefined;
  const path = writeFiles(task, task.path);
  try {
    return restorePaths(await linter.lint(task, path));
  } finally {
    if (isOnDisk && originalText !== task.text) await linter.lint({ ...task, text: originalText }, path);
  }
}

async function checkLoadsProject(task: LintTask): Promise<boolean> {
  if (!linter.loadsProject) return false;
  const key = JSON.stringify([task.path, task.files, task.args, task.languageOptions]);
  const loadsProject = loadsProjectByKey.get(key) ?? (await linter.loadsProject(task, writeFiles(task, task.path)));
  loadsProjectByKey.set(key, loadsProject);
  return loadsProject;
}

/** Replaces the sandbox's previous example with that of `task` at `path`, and returns its path in the sandbox. */
function writeFiles({ text, files, mode, companionModes }: LintTask, path: string): string {
  const originalPath = resolve(settings.root, path);
  const mapByPath = <Value>(own: Value, companions: Record<string, Value> = {}): Map<string, Value> =>
    new Map([
      ...Object.entries(companions).map(([name, value]) => [join(dirname(originalPath), name), value] as const),
      [originalPath, own],
    ]);
  const previousPath = movablePath;
  movablePath = undefined;
  const isMovable = files === undefined && mode === undefined;
  if (!(isMovable && previousPath && sandbox.moveFile(previousPath, originalPath, text)))
    sandbox.setFiles(mapByPath(text, files), mapByPath(mode, companionModes));
  if (isMovable) movablePath = originalPath;
  return sandbox.resolvePath(originalPath);
}

function readOriginal(path: string): string | undefined {
  return existsSync(path) && statSync(path).isFile() ? readFileSync(path, 'utf8') : undefined;
}

function restorePaths(result: AdapterResult): AdapterResult {
  const json = JSON.stringify(result);
  return json.includes(sandboxName) ? JSON.parse(sandbox.restorePaths(json)) : result;
}

function createFailure(error: unknown): AdapterResult {
  const message = sandbox.restorePaths(stripVTControlCharacters(getErrorMessage(error))).slice(0, maxErrorLength);
  return {
    failure: `${settings.linter} threw an error.\n${message.replace(/\n\s*\n/g, '\n').trim()}`,
    hint: 'check the example’s options, the linter’s config and the rule’s code.',
  };
}

/** Waits for the write, so that a later hang or crash cannot hold back this message. */
function send(message: WorkerMessage): Promise<unknown> {
  return new Promise((done) => process.send?.(message, done));
}
