import type { ApplicabilityRow, ApplicabilityTable } from '../../model/applicability.js';
import { getExampleSlug } from '../../model/example-card.js';
import { type RenderContext, renderScrollableTable } from '../elements.js';
import { type Html, html } from '../html.js';

/** The variant and symbol of each state. Only a state that a diagnostic proves gets a check mark. */
const stateStyles: Readonly<Record<ApplicabilityRow['state'], readonly [variant: string, symbol: string]>> = {
  reports: ['passes', '✓'],
  evaluated: ['info', '○'],
  applies: ['neutral', '●'],
  'not-applicable': ['not-applicable', '–'],
  silent: ['not-applicable', '–'],
  'not-measured': ['not-applicable', '?'],
  custom: ['warning', '◆'],
};

/** One row for each value, so that the table fits a phone however many values there are. */
export function renderApplicabilityTable(
  { site: { labels } }: RenderContext,
  { dimension, rows, notes }: ApplicabilityTable,
): Html {
  if (rows.length === 0) return html`<p>${notes}</p>`;
  const body = rows.map((row) => {
    const { value, basisLabel, exampleIndex } = row;
    const basis =
      exampleIndex === undefined
        ? html`<span class="rc-quiet">${basisLabel}</span>`
        : html`<a href="#${getExampleSlug(exampleIndex)}">${basisLabel}</a>`;
    return html`<tr><th scope="row">${value}</th><td>${renderState(row)}</td><td>${basis}</td></tr>`;
  });
  const columns = [dimension, labels.format('applicability.stateColumn'), labels.format('applicability.basisColumn')];
  const head = columns.map((name) => html`<th scope="col">${name}</th>`);
  const content = html`<thead><tr>${head}</tr></thead><tbody data-pagefind-ignore>${body}</tbody>`;
  return html`${renderScrollableTable(labels.format('section.applicability', { dimension }), content, 'rc-wrapped')}
    ${notes.length > 0 && html`<p class="rc-quiet">${notes.join(' ')}</p>`}`;
}

export function renderState({ state, stateLabel }: ApplicabilityRow): Html {
  const [variant, symbol] = stateStyles[state];
  return html`<span class="rc-state rc-${variant}"><span aria-hidden="true">${symbol}</span> <span>${stateLabel}</span></span>`;
}
