import { availableParallelism } from 'node:os';
import type { Config } from '../../../catalog/config/config-schema.js';
import type { PluginMetadata } from '../../../catalog/importers/plugins/metadata.js';
import { parseRuleSource } from '../../../catalog/importers/rule-source.js';
import { collectProblems } from '../../../support/problem.js';
import type { WorkerSettings } from './protocol.js';
import { WorkerProcess } from './worker-process.js';

const maxPreloadedWorkers = 2;

/** Starts workers for one catalog. A worker is never reused after it has been acquired. */
export class WorkerPool {
  readonly #preloaded: WorkerProcess[] = [];

  /** `importsRules` is true if the catalog's rules come from this linter or one of its plugins. */
  constructor(
    readonly settings: WorkerSettings,
    private readonly importsRules: boolean,
  ) {}

  /**
   * Starts workers that load the linter, its config and its plugins while the catalog is still being read. The first
   * also returns the metadata of the rules, which saves loading the plugin once more.
   */
  async preload(preloadArgs: string[]): Promise<PluginMetadata | undefined> {
    for (let index = 0; index < Math.min(availableParallelism(), maxPreloadedWorkers); index++) {
      const sendsMetadata = this.importsRules && index === 0;
      this.#preloaded.push(new WorkerProcess({ ...this.settings, preloadArgs, sendsMetadata }));
    }
    return this.importsRules ? this.#preloaded[0]?.receiveMetadata() : undefined;
  }

  acquire(): WorkerProcess {
    return this.#preloaded.shift() ?? new WorkerProcess(this.settings);
  }

  /** Stops the workers that were never acquired. */
  close(): void {
    for (const worker of this.#preloaded.splice(0)) worker.stop();
  }
}

/** Returns undefined unless the config's validator runs through its API. */
export function createWorkerPool(root: string, { validator, rulesFrom }: Config): WorkerPool | undefined {
  const { preset: linter, command } = validator;
  if (command || (linter !== 'eslint' && linter !== 'stylelint' && linter !== 'markdownlint')) return undefined;
  // The loader reports an invalid `rulesFrom`, with its location.
  const source = rulesFrom === undefined ? undefined : collectProblems([], () => parseRuleSource(rulesFrom));
  const pluginPath = source?.kind === linter ? source.path : undefined;
  return new WorkerPool({ linter, root, pluginPath, ownRuleOnly: source !== undefined }, source?.kind === linter);
}
