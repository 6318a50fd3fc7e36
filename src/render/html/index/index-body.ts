import type { Dimension, Snapshot, SnapshotRule } from '../../../snapshot/snapshot.js';
import { indexScriptLabels } from '../../labels/browsing.js';
import type { SiteLabels } from '../../labels/site-labels.js';
import type { Site } from '../../site.js';
import { type Html, html } from '../html.js';
import { createColumns, getUsedDimensions, renderApplicabilityState } from './columns.js';
import { createFacets, type Facet } from './facets.js';
import { type EncodedColumn, encodeColumn, type IndexData } from './index-data.js';
import { renderRuleTable } from './rule-table.js';

export interface IndexOptions {
  /** The snapshots that the "Added since" filter offers, oldest first. */
  earlierSnapshots: readonly Snapshot[];
  /** Above this rule count, the markup has only each rule's title and id, and the script adds the other cells. */
  maxFullRowCount: number;
}

/** Renders all rules of `snapshot` as a table, with the controls that the `<rule-index>` script enables. */
export function renderIndexBody(site: Site, snapshot: Snapshot, options: IndexOptions): Html {
  const { labels, fileBase } = site;
  const { rules } = snapshot;
  const { earlierSnapshots, maxFullRowCount } = options;
  const isCompact = rules.length > maxFullRowCount;
  const facets = createFacets(snapshot, earlierSnapshots, labels);
  const columns = createColumns(snapshot, facets, labels);
  const dimensions = getUsedDimensions(snapshot);
  const valueCount = dimensions.flatMap(({ values }) => values).length;
  const data: IndexData = {
    fileBase,
    facets: encodeFacets(facets, rules),
    cells: isCompact
      ? columns.map(({ renderCells }) => encodeColumn(rules.map((rule) => renderCells(rule).markup)))
      : [],
  };
  const total = rules.length.toLocaleString(labels.language);

  return html`<rule-index class="not-content${isCompact && ' rc-compact'}" data-index="${JSON.stringify(data)}"
    data-labels="${labels.serialize(indexScriptLabels)}">
    <form class="rc-filters" role="search" aria-label="${labels.format('index.title')}" autocomplete="off">
      <input class="rc-search-input" type="search" name="q" aria-label="${labels.format('index.filter')}"
        placeholder="${labels.format('index.placeholder')}" autocapitalize="none" spellcheck="false" enterkeyhint="go">
      <div class="rc-facets">${facets.map(renderFacetMenu)}</div>
    </form>
    <div class="rc-tally">
      <p role="status">${labels.format('index.ruleCount', { count: rules.length, total })}</p>
      <button type="button" class="rc-clear" hidden>${labels.format('index.clear')}</button>
      ${dimensions.length > 0 && renderViewSwitch(labels)}
    </div>
    <p class="rc-hidden-match" aria-live="polite"></p>
    ${dimensions.length > 0 && renderLegend(dimensions, rules, labels)}
    ${renderRuleTable(site, rules, { columns, valueCount, isCompact })}
    <p class="rc-empty" hidden></p>
  </rule-index>`;
}

function encodeFacets(facets: Facet[], rules: SnapshotRule[]): EncodedColumn<number[]>[] {
  let checkboxIndex = 0;
  return facets.map(({ options }) => {
    const indexesByRule = new Map<SnapshotRule, number[]>();
    for (const option of options) {
      for (const rule of option.rules) indexesByRule.getOrInsert(rule, []).push(checkboxIndex);
      checkboxIndex += 1;
    }
    return encodeColumn(rules.map((rule) => indexesByRule.get(rule) ?? []));
  });
}

/** CSS switches the view, so it needs no script. */
function renderViewSwitch(labels: SiteLabels): Html {
  return html`<div class="rc-views" role="radiogroup" aria-label="${labels.format('index.view')}">
    <label><input type="radio" name="view" value="list" autocomplete="off" checked>${labels.format('index.view.list')}</label>
    <label><input type="radio" name="view" value="matrix" autocomplete="off">${labels.format('index.view.matrix')}</label>
  </div>`;
}

function renderFacetMenu({ name, label, options }: Facet): Html {
  const heading = label.charAt(0).toUpperCase() + label.slice(1);
  return html`<details name="facet"><summary>${heading}<span></span></summary>
    <div class="rc-menu" role="group" aria-label="${heading}">${options.map(
      (option) => html`<label><input type="checkbox" name="${name}" value="${option.value}">
        <span>${option.label}</span> <span class="rc-count">${option.rules.length}</span></label>`,
    )}</div></details>`;
}

/** An author's own state keeps its text in its cell, so it needs no legend entry. */
function renderLegend(dimensions: Dimension[], rules: SnapshotRule[], labels: SiteLabels): Html {
  const isMeasured = rules.some(({ applicability }) => applicability.some(({ measured }) => measured));
  const states = ['applies', 'not-applicable', ...(isMeasured ? ['not-reported', 'not-measured'] : [])];
  const names = new Intl.ListFormat(labels.language).format(dimensions.map(({ label }) => label));
  return html`<p class="rc-legend"><span>${labels.format('index.legend', { dimensions: names })}</span>
    ${states.map((state) => renderApplicabilityState(state, labels))}</p>`;
}
