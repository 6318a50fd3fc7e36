import type { SnapshotRule } from '../../../snapshot/snapshot.js';
import { getPageUrl, type Site } from '../../site.js';
import { renderBadge } from '../badges.js';
import { type Html, html, renderCodeSpans } from '../html.js';
import type { IndexColumn } from './columns.js';

export interface RuleTableOptions {
  columns: IndexColumn[];
  /** The number of cells in a row of the matrix. */
  valueCount: number;
  /** If true, a row has only the rule's title and id, and the page's script adds the other cells. */
  isCompact: boolean;
}

/** Renders one table for both the list and the matrix. */
export function renderRuleTable(
  site: Site,
  rules: SnapshotRule[],
  { columns, valueCount, isCompact }: RuleTableOptions,
): Html {
  const { labels } = site;
  const retiredBadge = html` ${renderBadge(labels.format('field.status.retired'))}`;
  // The end tags of `th` and `tr` are optional, and would be 6% of a compact table.
  const renderRow = (rule: SnapshotRule): Html => {
    const { id, title, aliases, status } = rule.record;
    return html`<tr${aliases && html` data-aliases="${aliases.join('\n')}"`}><th${!isCompact && html` scope="row"`}>${[
      html`<a href="${getPageUrl(site, rule)}">${renderCodeSpans(title)}</a> <code${title === id && ' hidden'}>${id}</code>`,
      status === 'retired' && retiredBadge,
      !isCompact && columns.map(({ renderCells }) => renderCells(rule)),
    ]}`;
  };
  const groups = Array.from({ length: Math.ceil(rules.length / rowGroupSize) }, (_, index) =>
    rules.slice(index * rowGroupSize, (index + 1) * rowGroupSize),
  );
  const scrollAttributes =
    valueCount > maxValueCountOnPhone && html` tabindex="0" role="region" aria-label="${labels.format('index.table')}"`;
  const widths = columns.flatMap(({ width }) => width ?? []);
  const tracks = widths.map((width) => ` ${width}rem`).join('');
  const listWidth = widths.reduce((sum, width) => sum + width, minNameWidth);

  return html`<div class="rc-rules"${scrollAttributes} style="--values:${valueCount};--list-tracks:minmax(0,1fr)${tracks};--list-width:${listWidth}rem"><table>
    <thead><tr><th scope="col">${labels.format('index.field.rule')}</th>${columns.map(({ heading }) => heading)}</tr></thead>
    ${groups.map((group) => html`<tbody style="--rows:${group.length}">${group.map(renderRow)}</tbody>`)}
    </table></div>`;
}

/** The browser lays out only the row groups near the viewport. */
const rowGroupSize = 25;
/** In rem. */
const minNameWidth = 13;
const maxValueCountOnPhone = 5;
