import type { SnapshotRule } from './snapshot.js';
import { buildRulePagePath, createSlug, getSlugSuffix } from './urls.js';

type PagedRule = Pick<SnapshotRule, 'record' | 'page'>;

/**
 * Gives each rule a distinct page. Among ids with the same slug or page, ignoring case, at most one keeps it: the one
 * that was published with it, else the one that equals its slug. Every other id gets a suffix that depends on the id alone.
 *
 * @param getPublishedRules Called only if there is a collision, since it parses every published snapshot.
 */
export function resolvePageCollisions<Rule extends PagedRule>(
  { name, rules }: { name: string; rules: Rule[] },
  pagePath: string,
  getPublishedRules: () => readonly PagedRule[],
): Rule[] {
  const collisions = [
    ...Map.groupBy(rules, ({ record }) => createSlug(record.id).toLowerCase()).values(),
    ...Map.groupBy(rules, ({ page }) => page.toLowerCase()).values(),
  ].filter((group) => group.length > 1);
  if (collisions.length === 0) return rules;

  const publishedById = Map.groupBy(getPublishedRules(), ({ record }) => record.id);
  const suffixedRules = new Set(
    collisions.flatMap((group) => {
      const eligible = group.filter(({ record }) => !publishedById.get(record.id)?.some(hasSuffixedPage));
      const published = eligible.filter(({ record }) => publishedById.has(record.id));
      const candidates =
        published.length > 0 ? published : eligible.filter(({ record }) => createSlug(record.id) === record.id);
      return group.filter((rule) => candidates.length !== 1 || rule !== candidates[0]);
    }),
  );
  return rules.map((rule) =>
    suffixedRules.has(rule)
      ? { ...rule, page: buildRulePagePath(pagePath, name, rule.record, getSlugSuffix(rule.record.id)) }
      : rule,
  );
}

/** True if {@link resolvePageCollisions} gave `page` its suffix. */
export function hasSuffixedPage({ record: { id }, page }: PagedRule): boolean {
  // The pattern spares nearly every rule the digest.
  if (!/-[0-9a-f]{8}(\/|$)/.test(page)) return false;
  const suffix = getSlugSuffix(id);
  return page.includes(suffix) && !createSlug(id).endsWith(suffix);
}
