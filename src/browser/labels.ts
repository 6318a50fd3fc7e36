import { siteWideLabels } from '../render/labels/browsing.js';
import { Labels, type LabelTable } from '../render/labels/labels.js';

/** Returns the labels of `table` in the page's language. `translations` is the output of `Labels.serialize`. */
export function createPageLabels<Table extends LabelTable>(table: Table, translations = '{}'): Labels<Table> {
  return new Labels(table, document.documentElement.lang || 'en', JSON.parse(translations));
}

/** These labels are needed on a host site's pages too, so their translations are in the head. */
export function createSiteWideLabels(): Labels<typeof siteWideLabels> {
  return createPageLabels(
    siteWideLabels,
    document.querySelector<HTMLMetaElement>('meta[name="rule-catalog-labels"]')?.content,
  );
}
