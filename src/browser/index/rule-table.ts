import { decodeRow, type EncodedColumn, type IndexData } from '../../render/html/index/index-data.js';
import type { RuleListEntry } from '../../render/html/index/rule-list.js';
import { getRequiredElement } from '../elements.js';
import type { RuleIds } from '../search/id-matches.js';
import { normalizeSearchText } from '../search/query.js';
import type { FilterableRule, FilterResult } from './filtering.js';

export interface RuleRow extends FilterableRule, RuleIds {
  element: HTMLTableRowElement;
  link: HTMLAnchorElement;
  messages: string[];
}

/** Hides and shows the table's rows in place, because moving thousands of them would be slow. */
export class RuleTable {
  readonly rows: RuleRow[];
  readonly #groups: { body: HTMLTableSectionElement; rows: RuleRow[] }[];
  /** Holds the rows that the query identifies, above all others. */
  readonly #matchBody = Object.assign(document.createElement('tbody'), { className: 'rc-mentioned' });

  constructor(table: HTMLTableElement, data: IndexData) {
    // Cloning a cell is faster than parsing it for each row.
    const cellTemplates = data.cells.map(({ values, codes }) => ({ values: values.map(parseCells), codes }));
    let rowIndex = 0;
    this.#groups = [...table.tBodies].map((body) => ({
      body,
      rows: [...body.rows].map((element) => initializeRow(element, data.facets, cellTemplates, rowIndex++)),
    }));
    this.rows = this.#groups.flatMap(({ rows }) => rows);
    table.tHead?.after(this.#matchBody);
  }

  /** Adds the summaries, keywords and messages, which the page's markup omits. */
  addSearchText(entries: readonly RuleListEntry[]): void {
    const entriesByName = new Map(
      entries.flatMap((entry) => [entry.id, ...entry.aliases].map((name) => [name, entry])),
    );
    for (const row of this.rows) {
      const entry = entriesByName.get(row.id);
      if (!entry) continue;
      row.searchText += normalizeSearchText(['', entry.summary, ...entry.keywords].join(' '));
      row.messages = entry.messages;
    }
  }

  show({ visible, visibleMatches }: FilterResult<RuleRow>): void {
    let precedingRowCount = 0;
    for (const { body, rows } of this.#groups) {
      if (body.childElementCount < rows.length) body.replaceChildren(...rows.map(({ element }) => element));
      for (const row of rows) row.element.toggleAttribute('hidden', !visible.has(row));
      const visibleRowCount = rows.filter((row) => visible.has(row)).length;
      body.toggleAttribute('hidden', visibleRowCount === 0);
      body.style.setProperty('--rows', String(visibleRowCount));
      body.classList.toggle('rc-waiting', precedingRowCount > viewportRowCount);
      precedingRowCount += visibleRowCount;
    }
    this.#matchBody.replaceChildren(...visibleMatches.map(({ rule }) => rule.element));
    this.#matchBody.hidden = visibleMatches.length === 0;
    this.#resumeLayoutAfterPaint();
  }

  /** Otherwise the browser lays out every group that was near the viewport before, however far down it now is. */
  #resumeLayoutAfterPaint(): void {
    requestAnimationFrame(() =>
      setTimeout(() => {
        for (const { body } of this.#groups) body.classList.remove('rc-waiting');
      }),
    );
  }
}

const viewportRowCount = 40;

function parseCells(markup: string): DocumentFragment {
  return document.importNode(Object.assign(document.createElement('template'), { innerHTML: markup }).content, true);
}

/** Reads a row, and completes it if the table is compact. */
function initializeRow(
  element: HTMLTableRowElement,
  facets: IndexData['facets'],
  cellTemplates: EncodedColumn<DocumentFragment>[],
  rowIndex: number,
): RuleRow {
  if (cellTemplates.length > 0) {
    element.cells[0]?.setAttribute('scope', 'row');
    element.append(...decodeRow(cellTemplates, rowIndex).map((cells) => cells.cloneNode(true)));
  }
  const link = getRequiredElement(element, 'a', HTMLAnchorElement);
  const id = getRequiredElement(element, 'th > code', HTMLElement).textContent;
  const { aliases } = element.dataset;
  return {
    element,
    link,
    id,
    aliases: aliases ? aliases.split('\n') : [],
    messages: [],
    searchText: normalizeSearchText([id, link.textContent, aliases].join(' ')),
    optionIndexes: decodeRow(facets, rowIndex).flat(),
  };
}
