import { getRuleSeverities, type RuleFlag, ruleFlags } from '../../../snapshot/rule-metadata.js';
import type { Dimension, Snapshot, SnapshotRule } from '../../../snapshot/snapshot.js';
import type { SiteLabels } from '../../labels/site-labels.js';
import { formatTerm } from '../../model/model-context.js';
import { renderBadge } from '../badges.js';
import { type Html, type HtmlContent, html, joinHtml } from '../html.js';
import { type Facet, getFieldLabel } from './facets.js';

/** The cells after a rule's name. Those of class `rc-list` show in the list, and those of `rc-grid` in the matrix. */
export interface IndexColumn {
  heading: Html;
  /** The width in the list, in rem. Undefined for a dimension, which has one cell per value. */
  width?: number;
  renderCells(rule: SnapshotRule): Html;
}

/** Returns the list's columns that some rule has a value for, then one entry for each dimension in use. */
export function createColumns(snapshot: Snapshot, facets: Facet[], labels: SiteLabels): IndexColumn[] {
  const ownerLabels = new Map(snapshot.owners.map(({ key, label }) => [key, label]));
  const defineColumn = (
    name: RuleFlag | 'severity' | 'owner' | 'kind',
    width: number,
    renderContent: (rule: SnapshotRule) => HtmlContent,
    className = 'rc-list',
  ): IndexColumn[] => {
    if (!facets.some((facet) => facet.name === name)) return [];
    const heading = html`<th scope="col" class="${className}">${getFieldLabel(name, labels)}</th>`;
    return [{ heading, width, renderCells: (rule) => html`<td class="${className}">${renderContent(rule)}</td>` }];
  };
  const defineFlagColumn = (flag: RuleFlag): IndexColumn[] => {
    const label = getFieldLabel(flag, labels);
    const content = html`<span>${label}</span>`;
    return defineColumn(flag, label.length * 0.5 + 1, ({ record }) => !!record[flag] && content, 'rc-list rc-flag');
  };
  const dimensions = getUsedDimensions(snapshot);
  return [
    ...defineColumn('severity', 6.5, (rule) =>
      joinHtml(
        getRuleSeverities(rule).map((each) => renderBadge(labels.format(`outcome.${each}`), each)),
        ' ',
      ),
    ),
    ...ruleFlags.flatMap(defineFlagColumn),
    ...defineColumn('owner', 8, ({ record: { owner } }) => owner && (ownerLabels.get(owner) ?? owner)),
    ...defineColumn('kind', 6.5, ({ record }) => record.kind),
    ...dimensions.map((dimension) => defineDimensionColumn(dimension, dimensions.length > 1, labels)),
  ];
}

/** Returns the dimensions that some rule has an applicability table for. */
export function getUsedDimensions({ dimensions, rules }: Snapshot): Dimension[] {
  return dimensions.filter(({ key }) =>
    rules.some(({ applicability }) => applicability.some(({ dimension }) => dimension === key)),
  );
}

/** Shows a state by its symbol and its text as well as by color. An author's own state keeps its words. */
export function renderApplicabilityState(state: string, labels: SiteLabels): Html {
  const render = (variant: string, symbol: string, text: string): Html =>
    html`<span class="rc-state rc-${variant}"><span aria-hidden="true">${symbol}</span> <span>${text}</span></span>`;
  if (state === 'applies') return render('passes', '✓', labels.format('applicability.applies'));
  if (state === 'not-applicable') return render('not-applicable', '–', labels.format('applicability.not-applicable'));
  if (state === 'not-reported') return render('not-applicable', '○', labels.format('applicability.silent'));
  if (state === 'not-measured') return render('not-applicable', '?', labels.format('applicability.not-measured'));
  return render('warning', '◆', formatTerm(state));
}

function defineDimensionColumn(
  { key, label, values }: Dimension,
  isLabelVisible: boolean,
  labels: SiteLabels,
): IndexColumn {
  const prefix = html`<small${!isLabelVisible && html` class="sr-only"`}>${label} </small>`;
  return {
    heading: html`${values.map((value) => html`<th scope="col" class="rc-grid">${prefix}${value}</th>`)}`,
    renderCells({ applicability }) {
      const table = applicability.find(({ dimension }) => dimension === key);
      if (table?.cells) {
        return html`${table.cells.map(({ state }) => html`<td class="rc-grid">${renderApplicabilityState(state, labels)}</td>`)}`;
      }
      const text = labels.format(table ? 'index.anyValue' : 'index.notStated');
      return html`<td class="rc-grid rc-whole" colspan="${values.length}" style="--span:${values.length}">${text}</td>`;
    },
  };
}
