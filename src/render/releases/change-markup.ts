import { diffArrays } from 'diff';
import { type Change, groupChangesByKind } from '../../snapshot/change.js';
import type { Diff } from '../../snapshot/diff.js';
import { renderBadge } from '../html/badges.js';
import { type PageSection, renderOptionalLink } from '../html/elements.js';
import { type Html, type HtmlContent, html, renderCodeSpans } from '../html/html.js';
import type { Labels } from '../labels/labels.js';
import type { changeLabels } from '../labels/releases.js';

// A list of changes. The build renders one for each release, and the browser one for any pair of releases.

type ChangeLabels = Pick<Labels<typeof changeLabels>, 'format' | 'render'>;

const contextWordCount = 15;

/** One section for each kind of change. `getRuleUrl` returns the page of a rule id, if it has one. */
export function createChangeSections(
  labels: ChangeLabels,
  changes: readonly Change[],
  getRuleUrl: (id: string) => string | undefined,
): PageSection[] {
  const renderItem = (change: Change): Html =>
    html`<li><p>${renderOptionalLink(getRuleUrl(change.rule), html`<code>${change.rule}</code>`)}
      ${change.breaking && renderBadge(labels.format('changes.breaking'), 'error')}
      <span class="rc-quiet">${renderCodeSpans(change.title)}</span></p><p>${renderCodeSpans(change.summary)}</p>${renderWordDiff(change)}</li>`;
  return groupChangesByKind(changes).map(([kind, group]) => ({
    slug: kind,
    text: labels.format(`changes.kind.${kind}`),
    content: () => html`<ul class="rc-entries not-content">${group.map(renderItem)}</ul>`,
  }));
}

/** The totals of `diff`. Unless `isReplayed`, it adds that a stricter check may be missing from them. */
export function renderChangeTotals(labels: ChangeLabels, { from, to, changes }: Diff, isReplayed: boolean): Html {
  const breakingCount = changes.filter(({ breaking }) => breaking).length;
  const breakingTotal =
    breakingCount === 0
      ? labels.format('changes.noneBreaking')
      : html`<strong>${labels.format('changes.breakingTotal', { count: breakingCount })}</strong>`;
  const totals =
    changes.length === 0
      ? labels.format('changes.none', { from, to })
      : html`${labels.format('changes.total', { count: changes.length, from, to })} ${breakingTotal}`;
  return html`${totals} ${!isReplayed && labels.format('changes.notReplayed', { from })}`;
}

/** Long unchanged runs are shortened, and a rewrite of more than `maxEditLength` words shows no diff. */
function renderWordDiff({ kind, before = '', after = '' }: Change): HtmlContent {
  if (kind !== 'wording') return false;
  const parts = diffArrays(splitWords(before), splitWords(after), {
    maxEditLength: 300,
    comparator: (a, b) => a.trimStart() === b.trimStart(),
  });
  const markup = parts?.map(({ added, removed, value }) => {
    if (added) return html`<ins>${value.map(renderCodeSpans)}</ins>`;
    if (removed) return html`<del>${value.map(renderCodeSpans)}</del>`;
    const isLong = value.length > 3 * contextWordCount;
    const words = isLong ? [...value.slice(0, contextWordCount), ' …', ...value.slice(-contextWordCount)] : value;
    return words.map(renderCodeSpans);
  });
  return markup && html`<p class="rc-rewording">${markup}</p>`;
}

/** Splits `text` into code spans, words and single other characters, each with the whitespace before it. */
function splitWords(text: string): string[] {
  return (
    text.trim().match(/\s*(?:`[^`\n]+`|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{M}\p{N}_]+|\S)/gu) ?? []
  );
}
