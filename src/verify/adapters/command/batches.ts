import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import { listAncestorDirectories } from '../../../support/directories.js';
import type { AdapterInput } from '../adapter.js';
import { createInvocation, type Invocation } from './invocation.js';
import type { LinterCommand } from './linter-command.js';

/** An example, with the paths that its files would have in the user's own tree. */
export interface LintJob {
  example: AdapterInput;
  /** Absolute. */
  path: string;
  /** Texts by absolute path. */
  companions: Map<string, string>;
  /** The permission bits of the example and its companions, by absolute path. */
  modes: Map<string, number | undefined>;
  invocation: Invocation;
}

/** Examples that one call can check without any of them changing what another sees. */
export interface LintBatch {
  invocation: Invocation;
  jobs: LintJob[];
}

/** How a job differs from the user's own tree, and whether it can observe such a difference in another job. */
interface JobEffects {
  /**
   * The companions that it adds or changes, serialized, for each directory from its own upward. One such as a config or
   * an `__init__.py` can affect every file in that directory and below.
   */
  directoryOverrides: Map<string, string>;
  /** Whether it changes a directory of the user's, which the other jobs can refer to. */
  changesSharedFiles: boolean;
  hasReferences: boolean;
}

/** The total length of file names in one call, well within each system's limit on a command line. */
const maxCommandLineLength = process.platform === 'win32' ? 6_000 : 200_000;

export function createJob(example: AdapterInput, linter: LinterCommand): LintJob {
  const path = resolve(linter.root, example.path);
  const resolveNames = <Value>(byName: Record<string, Value> = {}): [string, Value][] =>
    Object.entries(byName).map(([name, value]) => [join(dirname(path), name), value]);
  return {
    example,
    path,
    companions: new Map(resolveNames(example.files).filter(([companion]) => companion !== path)),
    modes: new Map([...resolveNames(example.companionModes), [path, example.mode]]),
    invocation: createInvocation(example, linter),
  };
}

/** Adds each job to the first batch that admits it. */
export function createBatches(jobs: LintJob[], linter: LinterCommand): LintBatch[] {
  if (linter.filesPerCall === 1) return jobs.map((job) => ({ invocation: job.invocation, jobs: [job] }));
  const batchesByInvocation = new Map<string, BatchBuilder[]>();
  for (const job of jobs) {
    const batches = batchesByInvocation.getOrInsert(JSON.stringify(job.invocation), []);
    const effects = getJobEffects(job, linter);
    const isIsolated = job.example.isolated || (effects.hasReferences && linter.isolatesReferences);
    let batch = isIsolated ? undefined : batches.find((candidate) => candidate.admitsJob(job, effects));
    if (!batch) {
      batch = new BatchBuilder(job.invocation, isIsolated ? 1 : linter.filesPerCall);
      batches.push(batch);
    }
    batch.addJob(job, effects);
  }
  return [...batchesByInvocation.values()].flat();
}

function getJobEffects({ example, path, companions }: LintJob, { referencePattern }: LinterCommand): JobEffects {
  const directories = listAncestorDirectories(path);
  const directoryOverrides = new Map(directories.map((directory) => [directory, '']));
  const changedCompanions = [...companions].filter(([companion, text]) => !isOnDisk(companion, text));
  for (const [companion, text] of changedCompanions) {
    const common = directories.find((directory) => companion.startsWith(join(directory, sep))) ?? dirname(path);
    directoryOverrides.set(common, directoryOverrides.get(common) + JSON.stringify([companion, text]));
  }
  if (!referencePattern) return { directoryOverrides, changesSharedFiles: false, hasReferences: false };
  return {
    directoryOverrides,
    changesSharedFiles: existsSync(path) && (changedCompanions.length > 0 || !isOnDisk(path, example.text)),
    hasReferences: [example.text, ...companions.values()].some((text) => referencePattern.test(text)),
  };
}

function isOnDisk(path: string, text: string): boolean {
  return existsSync(path) && statSync(path).isFile() && readFileSync(path, 'utf8') === text;
}

class BatchBuilder implements LintBatch {
  readonly jobs: LintJob[] = [];
  /** Paths are in lower case, since some file systems are case-insensitive. */
  readonly #examplePaths = new Set<string>();
  readonly #companions = new Map<string, string>();
  readonly #effects: JobEffects = { directoryOverrides: new Map(), changesSharedFiles: false, hasReferences: false };
  #commandLineLength = 0;

  constructor(
    readonly invocation: Invocation,
    readonly capacity = Number.POSITIVE_INFINITY,
  ) {}

  admitsJob({ path, companions }: LintJob, effects: JobEffects): boolean {
    if (this.jobs.length >= this.capacity || this.#commandLineLength > maxCommandLineLength) return false;
    if (this.#examplePaths.has(path.toLowerCase()) || this.#companions.has(path.toLowerCase())) return false;
    for (const [companion, text] of companions) {
      const key = companion.toLowerCase();
      if (this.#examplePaths.has(key) || (this.#companions.get(key) ?? text) !== text) return false;
    }
    const { directoryOverrides, changesSharedFiles, hasReferences } = this.#effects;
    if ((changesSharedFiles && effects.hasReferences) || (hasReferences && effects.changesSharedFiles)) return false;
    return effects.directoryOverrides
      .entries()
      .every(([directory, override]) => (directoryOverrides.get(directory) ?? override) === override);
  }

  addJob(job: LintJob, effects: JobEffects): void {
    this.jobs.push(job);
    this.#commandLineLength += job.example.path.length + 1;
    this.#examplePaths.add(job.path.toLowerCase());
    for (const [companion, text] of job.companions) this.#companions.set(companion.toLowerCase(), text);
    for (const entry of effects.directoryOverrides) this.#effects.directoryOverrides.set(...entry);
    this.#effects.changesSharedFiles ||= effects.changesSharedFiles;
    this.#effects.hasReferences ||= effects.hasReferences;
  }
}
