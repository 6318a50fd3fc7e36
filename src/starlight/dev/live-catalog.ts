import { setTimeout as delay } from 'node:timers/promises';
import type { AstroConfig } from 'astro';
import { createRuleFileCache } from '../../commands/check.js';
import { CheckCache } from '../../commands/check-cache.js';
import { loadSiteContents } from '../../commands/site-contents.js';
import { Highlighter } from '../../render/code/highlighter.js';
import { createSiteLabels, type SiteLabels } from '../../render/labels/site-labels.js';
import type { VerificationSummary } from '../../snapshot/verification-summary.js';
import { type Problem, toProblemError } from '../../support/problem.js';
import type { MountedCatalog } from '../plugin-options.js';
import { createRouteTable, type RouteTable } from '../route-table.js';

export interface CatalogState {
  /** Undefined if any problem is an error. */
  table?: RouteTable;
  summary?: VerificationSummary;
  problems: Problem[];
}

/** The watcher drops a file's `change` events for 50 ms after each one, and an editor may save in two writes. */
const debounceMs = 60;

/** The checked state of a catalog that is being edited. One check runs at a time, and edits during it cause one more. */
export class LiveCatalog {
  /** The labels of the last state without errors. A catalog with errors cannot load its translations. */
  labels: SiteLabels = createSiteLabels();
  readonly #ruleFileCache = createRuleFileCache();
  readonly #editedPaths = new Set<string>();
  #checkCache = new CheckCache();
  readonly #bundleCache = {};
  readonly #highlighter = new Highlighter();
  #isRefreshPending = false;
  #refreshedAt = 0;
  #latestState: Promise<CatalogState> = Promise.resolve({ problems: [] });

  constructor(
    readonly catalog: MountedCatalog,
    private readonly config: AstroConfig,
    private readonly onStateChange: (state: CatalogState) => void,
  ) {}

  /** Includes every edit for which `refresh` was called. */
  get state(): Promise<CatalogState> {
    return this.#latestState;
  }

  /** The files that the validator imports, as far as the last check found them. */
  get importedFiles(): readonly string[] {
    return this.#checkCache.importedFiles ?? [];
  }

  /** The `Date.now()` of the last `refresh`. `state` includes every earlier edit. */
  get refreshedAt(): number {
    return this.#refreshedAt;
  }

  /** `editedPath` is the absolute path of the file or directory that changed. */
  refresh(editedPath: string): void {
    this.#editedPaths.add(editedPath);
    this.#refreshedAt = Date.now();
    if (this.#isRefreshPending) return;
    this.#isRefreshPending = true;
    this.#latestState = this.#latestState.then(async () => {
      await delay(debounceMs);
      this.#isRefreshPending = false;
      const state = await this.#loadState();
      this.onStateChange(state);
      return state;
    });
  }

  async #loadState(): Promise<CatalogState> {
    if (!this.#editedPaths.isSubsetOf(this.#checkCache.descriptionFiles)) this.#checkCache = new CheckCache();
    this.#editedPaths.clear();
    try {
      const root = this.catalog.root.path;
      const { contents, warnings, summary } = await loadSiteContents({
        root,
        ruleFileCache: this.#ruleFileCache,
        cache: this.#checkCache,
        bundleCache: this.#bundleCache,
      });
      const table = await createRouteTable(contents, this.config, this.#highlighter, this.catalog);
      this.labels = table.site.labels;
      return { table, summary, problems: warnings };
    } catch (error) {
      return { problems: toProblemError(error).problems };
    }
  }
}
