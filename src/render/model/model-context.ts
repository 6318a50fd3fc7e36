import type { Snapshot } from '../../snapshot/snapshot.js';
import type { SiteLabels } from '../labels/site-labels.js';

/** The input of the view model besides the rule. It holds no URLs: each output format resolves its own. */
export interface ModelContext {
  snapshot: Pick<Snapshot, 'name' | 'dimensions' | 'owners' | 'tiers' | 'texts'>;
  labels: SiteLabels;
}

export function getDimensionLabel({ snapshot }: ModelContext, key: string): string {
  return snapshot.dimensions.find((dimension) => dimension.key === key)?.label ?? key;
}

/** Formats `not-applicable` as `not applicable`. */
export function formatTerm(term: string): string {
  return term.replaceAll('-', ' ');
}

/** Delimits `text` as code within a model string. */
export function quoteCode(text: string): string {
  return `\`${text.replaceAll('`', '\\u0060').replaceAll('\n', '\\n')}\``;
}

export function truncateText(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength).toWellFormed()}…` : text;
}

const asideTypes = ['note', 'info', 'tip', 'important', 'warning', 'caution', 'danger'] as const;

/** Returns the default title of an aside: the word that its author used, or else the name of its variant. */
export function getAsideLabel(
  { labels }: Pick<ModelContext, 'labels'>,
  { type, variant }: Record<string, string>,
): string {
  const key = asideTypes.find((name) => name === type) ?? asideTypes.find((name) => name === variant) ?? 'note';
  return labels.format(`markdown.aside.${key}`);
}
