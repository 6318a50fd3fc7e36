import type { HistoryEntry } from '../../../snapshot/history.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { createHistoryItems, maxInlineHistoryLength } from '../../releases/version-data.js';
import { renderHistoryItem } from '../../releases/version-markup.js';
import type { RenderContext } from '../elements.js';
import { type Html, html } from '../html.js';
import { renderScriptAttributes } from '../versions.js';

/** Newest first. It is the same on every page of a rule, so that an old page shows what came after it. */
export function renderHistory({ site }: RenderContext, history: readonly HistoryEntry[]): Html {
  const items = createHistoryItems(site, history.slice(-maxInlineHistoryLength));
  const count = history.length - items.length;
  const changesUrl = buildUrl({ kind: 'changes', snapshot: history[count - 1]?.snapshot ?? '' }, site.base);
  // Without scripts, the link leads to the changes of the newest omitted version.
  const earlier =
    count > 0 &&
    html`<details data-pagefind-ignore data-rc-history="${history.at(-1)?.id}" data-count="${count}"${renderScriptAttributes(site)}>
      <summary>${site.labels.format('versions.earlier', { count })}</summary>
      <ol class="rc-history not-content" reversed><li><a href="${changesUrl}">${history[count - 1]?.snapshot}</a></li></ol></details>`;
  return html`<ol class="rc-history not-content" reversed start="${history.length}" data-pagefind-ignore>${items.map((item) => renderHistoryItem(site, item))}</ol>${earlier}`;
}
