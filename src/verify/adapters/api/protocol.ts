import type { PluginSource } from '../../../catalog/importers/plugins/plugin-module.js';
import type { AdapterInput, AdapterResult } from '../adapter.js';

/** What all workers of one run share. */
export interface WorkerSettings {
  linter: PluginSource['kind'];
  /** The catalog's root, outside the sandbox. */
  root: string;
  /** The plugin that `rulesFrom` names. It is registered if the linter's config does not register it. */
  pluginPath?: string;
  /** Enables each example's own rule, and reports no other. */
  ownRuleOnly: boolean;
  /** Loads the linter's config with these arguments before the first task arrives. */
  preloadArgs?: string[];
  /** Sends a `metadata` message first. */
  sendsMetadata?: boolean;
}

export interface LintTask extends AdapterInput {
  /**
   * For an inline example, `path` in a directory that depends on its text, since plugins cache by file name. Examples
   * share `path` only if they load a project, which would have to be loaded again for each new path.
   */
  uniquePath: string;
  /** `validator.args` and the example's `options`, as command-line arguments. */
  args: string[];
  env: Record<string, string | undefined>;
}

export type WorkerMessage =
  /** The `PluginMetadata` of `pluginPath`, or of the linter itself. Without `json`, it could not be read. */
  | { kind: 'metadata'; json?: string }
  | { kind: 'loaded' }
  | { kind: 'results'; results: AdapterResult[] }
  /** The worker holds state that the next task must not see. */
  | { kind: 'restart' };

/** A linter that is loaded in a worker. `path` is the absolute path of the task's file in the sandbox. */
export interface ApiLinter {
  lint(task: LintTask, path: string): Promise<AdapterResult>;
  /** Whether linting `path` builds a model of the whole project that stays in memory, as type information does. */
  loadsProject?(task: LintTask, path: string): Promise<boolean>;
}
