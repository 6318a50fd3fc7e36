import { type BadgeVariant, renderBadge } from '../../render/html/badges.js';
import { type Html, type HtmlContent, html, renderCodeSpans } from '../../render/html/html.js';
import type { RuleReference } from '../../render/html/index/rule-list.js';
import type { PlaygroundConfig } from '../../render/html/playground/config.js';
import type { PlaygroundLabels } from '../../render/labels/playground.js';
import { describeDiagnosticDetail } from '../../render/model/diagnostic-detail.js';
import { type Diagnostic, getDimensionValues, severities } from '../../snapshot/result.js';
import { buildUrl } from '../../snapshot/urls.js';
import type { TextEdit } from '../../support/text/edits.js';
import { groupRulesByStatus, hasPendingChecks, type PlaygroundRuleStatus } from './rule-status.js';
import type { LocatedDiagnostic, PlaygroundResult } from './validator-worker.js';

/** Renders a validator's result, and links each rule of the catalog to its page. */
export class ResultRenderer {
  readonly #rules: Map<string, RuleReference>;

  constructor(
    private readonly config: PlaygroundConfig,
    private readonly labels: PlaygroundLabels,
  ) {
    this.#rules = new Map(config.rules.flatMap((rule) => [rule.id, ...rule.aliases].map((name) => [name, rule])));
  }

  formatSummary({ diagnostics }: PlaygroundResult): string {
    const counts = severities.flatMap((severity) => {
      const count = diagnostics.filter(({ diagnostic }) => diagnostic.severity === severity).length;
      return count > 0 ? [this.labels.format(`playground.count.${severity}`, { count })] : [];
    });
    return new Intl.ListFormat(this.labels.language).format(counts) || this.labels.format('playground.noDiagnostics');
  }

  /** If `selectedRule` is not empty, no other rule is listed as silent, since the others may not have run. */
  renderResult(result: PlaygroundResult, selectedRule: string): Html {
    const { labels } = this;
    const { diagnostics } = result;
    const rulesByStatus = groupRulesByStatus(result, this.#rules, this.config.dimensions, selectedRule);
    const unlistedCount = diagnostics.length - maxListedCount;
    return html`${hasPendingChecks(result, this.#rules) && html`<p class="rc-pending">${labels.format('playground.pendingChecks')}</p>`}
      <ol class="rc-diagnostics">${diagnostics.slice(0, maxListedCount).map((each, index) => this.#renderListItem(each, index))}</ol>
      ${unlistedCount > 0 && html`<p>${labels.format('playground.count.unlisted', { count: unlistedCount })}</p>`}
      <h3>${labels.format('playground.resultsByRule')}</h3>
      ${statusVariants.map(([status, variant]) => this.#renderGroup(status, variant, rulesByStatus.get(status)))}`;
  }

  renderDiagnostic(diagnostic: Diagnostic): Html {
    const { rule } = diagnostic;
    const message = diagnostic.message || describeDiagnosticDetail(diagnostic) || this.#rules.get(rule)?.title || '';
    const values = this.config.dimensions.flatMap(({ key }) => getDimensionValues(diagnostic, key));
    return html`<p class="rc-message">${renderCodeSpans(message)}</p><p>${this.#renderRuleLink(rule)} <small>${values.join(', ')}</small></p>`;
  }

  #renderGroup(status: PlaygroundRuleStatus, variant: BadgeVariant, rules?: Map<string, Set<string>>): HtmlContent {
    if (!rules) return false;
    const items = Array.from(
      rules,
      ([id, details]) => html`<li>${this.#renderRuleLink(id)} <small>${[...details].join(', ')}</small></li>`,
    );
    return html`<details id="rc-results-${status}"><summary>${renderBadge(this.labels.format(`playground.status.${status}`), variant)}
      ${this.labels.format('playground.count.rule', { count: rules.size })}</summary><ul>${items}</ul></details>`;
  }

  #renderListItem({ diagnostic, location, companionName: name }: LocatedDiagnostic, index: number): Html {
    const { labels } = this;
    const position =
      location &&
      labels.format(name === undefined ? 'playground.position' : 'playground.companionPosition', {
        name: name ?? '',
        line: location.line,
        column: location.column,
      });
    const fixButtons = getFixes(diagnostic).map(
      ({ description }, fixIndex) =>
        html`<button type="button" class="rc-fix" data-fix-index="${fixIndex}">${description ? renderCodeSpans(description) : labels.format('playground.applyFix')}</button>`,
    );
    return html`<li data-index="${index}"><p class="rc-where">${renderBadge(labels.format(`playground.severity.${diagnostic.severity}`), diagnostic.severity)}
      ${position && html`<button type="button">${position}</button>`}</p>${this.renderDiagnostic(diagnostic)}${fixButtons}</li>`;
  }

  #renderRuleLink(name: string): Html {
    const rule = this.#rules.get(name);
    if (!rule) return html`<code>${name}</code>`;
    return html`<a href="${buildUrl({ kind: 'page', page: rule.page }, this.config.base)}"><code>${rule.id}</code></a>`;
  }
}

/** Returns the automatic fix, which has no description, and then the suggestions. */
export function getFixes({ fix, suggestions = [] }: Diagnostic): { description?: string; edits: TextEdit[] }[] {
  return [...(fix ? [{ edits: fix.edits }] : []), ...suggestions];
}

const maxListedCount = 200;

const statusVariants: [PlaygroundRuleStatus, BadgeVariant][] = [
  ['failed', 'error'],
  ['warning', 'warning'],
  ['info', 'info'],
  ['passed', 'passes'],
  ['delegated', 'neutral'],
  ['not-evaluated', 'neutral'],
  ['not-applicable', 'not-applicable'],
  ['silent', 'neutral'],
];
