import type { Catalog, LoadedRule } from '../catalog/catalog.js';
import type { Diagnostic, Example, RuleResult } from '../snapshot/result.js';
import { indexRulesByName } from '../snapshot/snapshot.js';
import type { AdapterFailure, AdapterResult, AdapterSuccess } from './adapters/adapter.js';
import { createPathRemover, type PathRemover } from './machine-paths.js';

/** A validator's result by rule id, with aliases resolved, and without absolute paths or companions' diagnostics. */
export interface DiagnosticsByRule extends Pick<AdapterSuccess, 'inconclusive'> {
  diagnostics: Map<string, Diagnostic[]>;
  results: Map<string, RuleResult[]>;
  /** Has an entry only for rules that reported an error. */
  errorCounts: Map<string, number>;
  /** Reported ids that are not in the catalog. */
  unknownIds: string[];
  syntaxErrors: string[];
  /** The ids of the rules that have a suppressed diagnostic. */
  suppressedIds: string[];
}

export class ResultNormalizer {
  readonly #rules: Map<string, LoadedRule>;
  readonly #removePaths: PathRemover;
  readonly #judgesOwnRuleOnly: boolean;

  constructor({ rules, root, judgesOwnRuleOnly }: Catalog) {
    this.#rules = indexRulesByName(rules);
    this.#removePaths = createPathRemover(root);
    this.#judgesOwnRuleOnly = judgesOwnRuleOnly;
  }

  normalize(adapterResult: AdapterResult, input: Example): DiagnosticsByRule | AdapterFailure {
    if ('failure' in adapterResult) return adapterResult;
    const { result, suppressed = [], inconclusive } = adapterResult;
    const syntaxErrors = (adapterResult.syntaxErrors ?? []).map((id) => this.#resolveId(id));
    const isRelevant = ({ rule, companion }: Diagnostic): boolean => {
      const id = this.#resolveId(rule);
      // Either may have stopped the validator.
      if (!this.#rules.has(id) || syntaxErrors.includes(id)) return true;
      if (companion && Object.hasOwn(input.files ?? {}, companion.name)) return false;
      return !this.#judgesOwnRuleOnly || id === (input.rule ?? id);
    };

    const diagnostics = this.#groupByRule(result.diagnostics.filter(isRelevant), input.text);
    const errorCounts = new Map<string, number>();
    for (const [id, group] of diagnostics) {
      const errorCount = group.filter(({ severity }) => severity === 'error').length;
      if (errorCount > 0) errorCounts.set(id, errorCount);
    }
    return {
      diagnostics,
      results: this.#groupByRule(result.results ?? [], input.text),
      errorCounts,
      unknownIds: [...diagnostics.keys()].filter((id) => !this.#rules.has(id)),
      syntaxErrors,
      suppressedIds: suppressed.map(({ rule }) => this.#resolveId(rule)),
      inconclusive,
    };
  }

  #groupByRule<Entry extends { rule: string }>(entries: Entry[], exampleText: string): Map<string, Entry[]> {
    const groups = Map.groupBy(entries, ({ rule }) => this.#resolveId(rule));
    for (const entry of entries) this.#removePathsDeep(entry, exampleText);
    return groups;
  }

  #removePathsDeep(container: object, exampleText: string): void {
    for (const [name, value] of Object.entries(container)) {
      // A location's `path` lists keys of the example, which must match its pointer.
      if (name === 'path' && Array.isArray(value)) continue;
      if (typeof value === 'object' && value !== null) this.#removePathsDeep(value, exampleText);
      else if (typeof value === 'string' && /[/\\]/.test(value)) {
        Reflect.set(container, name, this.#removePaths(value, exampleText));
      }
    }
  }

  #resolveId(reportedId: string): string {
    return this.#rules.get(reportedId)?.record.id ?? reportedId;
  }
}
