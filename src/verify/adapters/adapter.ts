import type { Diagnostic, Example, Result } from '../../snapshot/result.js';

/** Runs one kind of validator. */
export interface Adapter {
  /**
   * Whether the validator resolves paths on disk. Inline examples then get a path in the fixture directory. Controls and
   * fixes run at the path of their example, so several inputs of one `run` can share a path.
   */
  readsFiles: boolean;
  /** Inline examples with equal file names and companions share a path. For adapters that never batch files. */
  sharesInlinePaths?: boolean;
  /** Several inputs share a call, in which a linter may not mention a file that it ignores. See `isolated`. */
  batchesFiles?: boolean;
  /** Every input gets `rule`. Otherwise rules that cite the same file share one run. */
  needsRule?: boolean;
  /** Patterns for the keyword of a suppression comment. Undefined if the validator's syntax for them is unknown. */
  suppressionComments?: RegExp[];
  /** Returns the configuration that comments in `text` set. A control or a fix must have that of its example. */
  getInlineConfig?(text: string): string;
  /** Asks the validator, for each input, whether its configuration includes the file and enables `rule` for it. */
  queryEnabledRules?(inputs: AdapterInput[]): Promise<boolean[]>;
  /**
   * Returns one result for each input, in order, and calls `onResult` as each completes.
   * Throws a `ProblemError` only if the validator cannot run at all.
   */
  run(inputs: AdapterInput[], onResult: () => void): Promise<AdapterResult[]>;
  /** Releases what the adapter keeps between calls of `run`. */
  close?(): void | Promise<void>;
}

export interface AdapterInput extends Example {
  /** Requests a call of its own. */
  isolated?: boolean;
  /** The permission bits of the file and of each companion, where they come from disk. Only with `readsFiles`. */
  mode?: number;
  companionModes?: Record<string, number | undefined>;
}

export type AdapterResult = AdapterSuccess | AdapterFailure;

export interface AdapterSuccess {
  /** Positions count UTF-16 code units, and lines end at LF, CRLF or CR. */
  result: Result;
  /** The ids in `result` that report a syntax error. Only an example of that same rule can be verified despite one. */
  syntaxErrors?: string[];
  /** Diagnostics that a comment or a suppressions file removed from `result`. */
  suppressed?: Diagnostic[];
  /** Why the absence of diagnostics proves nothing for this input, whatever a control shows. */
  inconclusive?: { reason: string; hint: string };
}

export interface AdapterFailure {
  /** One sentence, optionally followed by lines of the validator's output. */
  failure: string;
  hint: string;
}
