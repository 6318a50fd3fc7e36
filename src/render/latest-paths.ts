import { hasSuffixedPage } from '../snapshot/page-collisions.js';
import { getRuleNames } from '../snapshot/record.js';
import type { SnapshotRule } from '../snapshot/snapshot.js';
import { buildUrl, createSlug, getSlugSuffix } from '../snapshot/urls.js';
import type { Site } from './site.js';

/** An id or alias, with the rule that it resolves to. */
interface RuleName {
  name: string;
  rule: SnapshotRule;
  /** The index of the oldest published snapshot that has the name. Infinity if none does. */
  firstReleaseIndex: number;
  /** True if some snapshot gave the name's page a suffix, so that its slug is not its own. */
  isSuffixed: boolean;
}

/**
 * Maps each path under `rules/latest/` to its rule. A name is served at its slug, at its own segments if it has
 * slashes, and at its suffixed slug if it collides. A path has several rules only if none of them owns it.
 */
export function getLatestPaths(site: Site): Map<string, SnapshotRule[]> {
  const namesByPath = new Map<string, RuleName[]>();
  const names = collectRuleNames(site);
  const namesBySlug = Map.groupBy(names, ({ name }) => createSlug(name));
  for (const [slug, group] of namesBySlug) {
    const collides = group.some(({ rule }) => rule !== group[0]?.rule);
    for (const ruleName of group) {
      const { name, isSuffixed } = ruleName;
      const slugs = new Set([slug]);
      if (name.includes('/') && name.split('/').every(isSafeSegment)) slugs.add(name);
      if (collides || isSuffixed) slugs.add(`${slug}${getSlugSuffix(name)}`);
      for (const each of slugs) {
        namesByPath.getOrInsert(buildUrl({ kind: 'latest', id: name, slug: each }), []).push(ruleName);
      }
    }
  }
  return new Map(Array.from(namesByPath, ([path, group]) => [path, selectRules(group)]));
}

function collectRuleNames(site: Site): RuleName[] {
  const names = new Map<string, RuleName>();
  for (const view of site.lookupOrder) {
    const releaseIndex = view.published ? site.snapshotViews.indexOf(view) : Number.POSITIVE_INFINITY;
    for (const rule of view.snapshot.rules) {
      for (const name of getRuleNames(rule.record)) {
        const entry = names.getOrInsertComputed(name, () => ({
          name,
          // A name that only an unreleased or older snapshot has still resolves to the rule in the default one.
          rule: site.defaultSnapshotView.findCounterpart(rule) ?? rule,
          firstReleaseIndex: releaseIndex,
          isSuffixed: false,
        }));
        entry.firstReleaseIndex = Math.min(entry.firstReleaseIndex, releaseIndex);
        entry.isSuffixed ||= name === rule.record.id && hasSuffixedPage(rule);
      }
    }
  }
  return [...names.values()];
}

/** The owner of a shared path is the name that was published first, else the name that equals its slug. */
function selectRules(group: RuleName[]): SnapshotRule[] {
  const eligible = group.filter(({ isSuffixed }) => !isSuffixed);
  const [firstPublished] = eligible
    .filter(({ firstReleaseIndex }) => Number.isFinite(firstReleaseIndex))
    .sort((a, b) => a.firstReleaseIndex - b.firstReleaseIndex);
  const owner = firstPublished ?? eligible.find(({ name }) => createSlug(name) === name);
  return owner ? [owner.rule] : [...new Set(group.map(({ rule }) => rule))];
}

/** An npm scope keeps its `@`. */
export function isSafeSegment(segment: string): boolean {
  return createSlug(segment) === segment.replace(/^@/, '');
}
