/** `1 rule`, `3,000 rules`. */
export function formatCount(amount: number, singular: string, plural = `${singular}s`): string {
  // Loading the locale's data takes longer than a small command does.
  return `${amount < 1000 ? amount : amount.toLocaleString('en')} ${amount === 1 ? singular : plural}`;
}

/** `a, b and c`. Items past `maxItemCount` are replaced by their count. */
export function formatList(items: readonly string[], conjunction: 'and' | 'or' = 'and', maxItemCount = 12): string {
  const visibleItems =
    items.length > maxItemCount ? [...items.slice(0, maxItemCount), `${items.length - maxItemCount} more`] : items;
  return visibleItems.length < 2
    ? visibleItems.join('')
    : `${visibleItems.slice(0, -1).join(', ')} ${conjunction} ${visibleItems.at(-1)}`;
}

/** An order that is the same in every locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
