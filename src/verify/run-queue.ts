import { posix } from 'node:path';
import { stringify } from 'safe-stable-stringify';
import type { Catalog, LoadedExample } from '../catalog/catalog.js';
import type { SourceFile } from '../catalog/examples/source-file.js';
import { computeSha256 } from '../snapshot/digest.js';
import type { Progress } from '../support/progress.js';
import type { Adapter, AdapterFailure, AdapterInput } from './adapters/adapter.js';
import { type DiagnosticsByRule, ResultNormalizer } from './result-normalizer.js';

export interface ValidatorRun {
  input: AdapterInput;
  /** Set by `RunQueue.flush`. */
  outcome?: DiagnosticsByRule | AdapterFailure;
}

/** Collects validator runs, and executes each distinct input once. */
export class RunQueue {
  readonly #runs = new Map<string, ValidatorRun>();
  readonly #normalizer: ResultNormalizer;
  #pending: ValidatorRun[] = [];

  constructor(
    readonly adapter: Adapter,
    readonly catalog: Catalog,
  ) {
    this.#normalizer = new ResultNormalizer(catalog);
  }

  /**
   * Queues the content of `file` at the path of `example`, with its companions and options. Using that path keeps a
   * file that the validator skips from being mistaken for one that it checked.
   */
  enqueue(
    example: LoadedExample,
    file: SourceFile = example.file,
    { rule, under = example.fixture.under, isolated }: Pick<AdapterInput, 'rule' | 'under' | 'isolated'> = {},
  ): ValidatorRun {
    const { adapter } = this;
    const { fixture, typedOptions } = example;
    const { ruleOptions, languageOptions, settings } = fixture;
    const needsRule = adapter.needsRule || this.catalog.judgesOwnRuleOnly || ruleOptions !== undefined;
    const companions = [...example.companions];
    const mapCompanions = <Value>(getValue: (companion: SourceFile) => Value): Record<string, Value> | undefined =>
      companions.length > 0 ? Object.fromEntries(companions.map(([name, each]) => [name, getValue(each)])) : undefined;

    const parameters = {
      path: adapter.readsFiles ? this.#getDiskPath(example) : example.file.path,
      options: typedOptions ?? fixture.options,
      under,
      rule: needsRule ? rule : undefined,
      ruleOptions,
      languageOptions,
      settings,
      isolated,
      ...(adapter.readsFiles && { mode: file.mode, companionModes: mapCompanions(({ mode }) => mode) }),
    };
    const key = stringify([file.sha256, parameters, mapCompanions(({ sha256 }) => sha256)]);
    return this.#runs.getOrInsertComputed(key, () => {
      const run = { input: { ...parameters, text: file.text, files: mapCompanions(({ text }) => text) } };
      this.#pending.push(run);
      return run;
    });
  }

  /** Executes the runs that were queued since the last call. */
  async flush(activity: string, progress?: Progress): Promise<void> {
    const pending = this.#pending;
    if (pending.length === 0) return;
    this.#pending = [];
    let doneCount = 0;
    const inputs = pending.map(({ input }) => input);
    const results = await this.adapter.run(inputs, () => progress?.(activity, ++doneCount, pending.length));
    for (const [index, result] of results.entries()) {
      const run = pending[index];
      if (run) run.outcome = this.#normalizer.normalize(result, run.input);
    }
  }

  /** Each inline example gets its own directory, so that examples with one file name can share a batch. */
  #getDiskPath({ file, companions }: LoadedExample): string {
    if (!file.inline) return file.path;
    const parts = [file, ...companions.values()].map((part) =>
      part === file && this.adapter.sharesInlinePaths ? part.path : `${part.path} ${part.sha256}`,
    );
    return posix.join(this.catalog.config.fixtures[0], computeSha256(parts.join()).slice(0, 10), file.path);
  }
}

export function getRunOutcome({ outcome }: ValidatorRun): DiagnosticsByRule | AdapterFailure {
  return outcome ?? { failure: 'The validator returned no result for it.', hint: 'run the check again.' };
}

/** Returns undefined if the run failed. */
export function getRunReport(run: ValidatorRun): DiagnosticsByRule | undefined {
  const outcome = getRunOutcome(run);
  return 'failure' in outcome ? undefined : outcome;
}

/** Returns undefined if the run failed, or a rule other than `ruleId` reported a syntax error. */
export function getParsedReport(run: ValidatorRun, ruleId: string): DiagnosticsByRule | undefined {
  const report = getRunReport(run);
  return report?.syntaxErrors.every((id) => id === ruleId) ? report : undefined;
}
