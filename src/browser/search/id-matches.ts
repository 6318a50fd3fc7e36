import type { RuleReference } from '../../render/html/index/rule-list.js';
import { cleanQuery } from './query.js';

export type RuleIds = Pick<RuleReference, 'id' | 'aliases'>;

/** A rule whose id or alias `name` occurs in a query. */
export interface IdMatch<Rule> {
  rule: Rule;
  name: string;
  /** True if nothing marks `name` as an id: it is an ordinary word or a quoted value, and does not end the query. */
  isAmbiguous: boolean;
}

/** Returns the rules whose id or alias occurs in `query`, best match first. */
export function findIdMatches<Rule extends RuleIds>(query: string, rules: readonly Rule[]): IdMatch<Rule>[] {
  const text = cleanQuery(query);
  const folded = foldId(text);
  const occurrences: Occurrence<Rule>[] = [];
  for (const rule of rules) {
    for (const name of [rule.id, ...rule.aliases]) {
      const foldedName = foldId(name);
      for (let start = folded.indexOf(foldedName); start >= 0; start = folded.indexOf(foldedName, start + 1)) {
        const end = start + name.length;
        const score = scoreOccurrence(name, text.slice(0, start), text.slice(start, end), text.slice(end));
        if (score !== undefined) occurrences.push({ rule, name, start, end, score });
      }
    }
  }
  const ranked = occurrences
    .filter((occurrence) => !occurrences.some((other) => encloses(other, occurrence)))
    .sort((a, b) => b.score - a.score || a.start - b.start);
  // If one match is unambiguous, drop ordinary words and file names that happen to equal an id.
  const minScore = (ranked[0]?.score ?? 0) >= unambiguousScore ? unambiguousScore : Number.NEGATIVE_INFINITY;
  return ranked
    .filter(({ rule, score }, index) => score >= minScore && ranked.findIndex((first) => first.rule === rule) === index)
    .map(({ rule, name, end, score }) => ({ rule, name, isAmbiguous: score < unambiguousScore && end < text.length }));
}

interface Occurrence<Rule> extends Omit<IdMatch<Rule>, 'isAmbiguous'> {
  start: number;
  end: number;
  score: number;
}

const unambiguousScore = 3;

/** Scores an occurrence of `name` by its context. Returns undefined if it is part of a longer word. */
function scoreOccurrence(name: string, before: string, matchedText: string, after: string): number | undefined {
  const isNumber = /^\d+$/.test(name);
  // ShellCheck's `SC2086` and TypeScript's `TS2322` put letters before a numeric id.
  const hasPrefix = isNumber && /\b[a-z]{1,4}$/i.test(before.slice(-5));
  const joinsBefore = /([\p{L}\p{N}_]|[\p{L}\p{N}][.-])$/u.test(before.slice(-2));
  if ((joinsBefore && !hasPrefix) || /^[.-]?[\p{L}\p{N}_]/u.test(after)) return undefined;

  const isCodeLike = hasPrefix || /[^\p{L}\p{N}]|\p{L}\d|\p{Ll}\p{Lu}/u.test(name);
  const isBracketed = /[[(/]$/.test(before) && /^[\])]/.test(after);
  const isQuoted = /['"`]$/.test(before) && /^['"`]/.test(after);
  const isDirectory = /^[/\\]/.test(after);
  const isPosition = isNumber && !hasPrefix && /(:|line |col(umn)? )$/i.test(before.slice(-7));
  return (
    (isCodeLike ? unambiguousScore : 0) +
    (isBracketed ? unambiguousScore : 0) +
    (after === '' ? 1 : 0) +
    (matchedText === name ? 0.5 : 0) -
    (isQuoted ? 1 : 0) -
    (isDirectory || isPosition ? unambiguousScore : 0)
  );
}

/** True if `outer` contains `inner`, as `@scope/no-eval` contains `no-eval`. */
function encloses(outer: Occurrence<unknown>, inner: Occurrence<unknown>): boolean {
  return outer.start <= inner.start && inner.end <= outer.end && outer.name.length > inner.name.length;
}

/** Folds case, and `_` to `-`, since linters print both. Preserves offsets, which lowercasing `İ` would shift. */
function foldId(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase().replaceAll('_', '-');
}
