import { distance } from 'fastest-levenshtein';
import type { RuleReference } from '../../render/html/index/rule-list.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import type { RuleIds } from './id-matches.js';
import { cleanQuery, splitWords } from './query.js';

/** Returns the rule whose id or alias `input` most likely misspells. */
export function findClosestRule<Rule extends RuleIds>(input: string, rules: readonly Rule[]): Rule | undefined {
  return findClosestByName(input, rules, ({ id, aliases }) => [id, ...aliases]);
}

/** Returns the rule that a URL with status 404 most likely refers to. `path` is decoded, and relative to the base. */
export function findRuleByPath<Rule extends RuleReference>(path: string, rules: readonly Rule[]): Rule | undefined {
  const segments = cleanQuery(path)
    .replace(/(\/index)?\.(html|md)$/, '')
    .split('/')
    .filter(Boolean);
  // An id may contain slashes, and a page's path may split it as `owner/rest`.
  const suffixes = segments.map((_, index) => segments.slice(index)).slice(-3);
  const spellings = suffixes.flatMap((suffix) => [suffix.join('/'), suffix.join('.')]);
  const getNames = ({ id, aliases, page }: Rule) => [id, ...aliases, page.slice(page.lastIndexOf('/') + 1)];

  for (const spelling of spellings) {
    const exactMatch = rules.find((rule) => getNames(rule).includes(spelling));
    if (exactMatch) return exactMatch;
  }
  const lastSegment = segments.at(-1) ?? '';
  return (
    rules.find(({ id }) => id.endsWith(`/${lastSegment}`)) ??
    findClosestByName(lastSegment, rules, getNames) ??
    findClosestRule(segments.slice(-2).join('.'), rules) ??
    // Mail clients and terminals truncate long links.
    rules.find(({ id }) => lastSegment.length * 2 >= id.length && id.startsWith(lastSegment))
  );
}

/**
 * Among the names within the edit distance of a typo, prefers the one with the same words. By characters alone,
 * `a.icon.b` is closer to `a.tool.b` than `a-long.tool.b` is.
 */
function findClosestByName<Rule>(
  input: string,
  rules: readonly Rule[],
  getNames: (rule: Rule) => string[],
): Rule | undefined {
  const candidates = rules.flatMap((rule) =>
    getNames(rule)
      .filter((name) => findClosestMatch(input, [name]) !== undefined)
      .map((name) => ({
        rule,
        wordDistance: sumWordDistances(input, name) + sumWordDistances(name, input),
        editDistance: distance(input.toLowerCase(), name.toLowerCase()),
      })),
  );
  return candidates.sort((a, b) => a.wordDistance - b.wordDistance || a.editDistance - b.editDistance)[0]?.rule;
}

/** Sums, over the words of `text`, the distance from 0 to 1 to the closest word of `other`. */
function sumWordDistances(text: string, other: string): number {
  const otherWords = splitWords(other).map((word) => word.toLowerCase());
  return splitWords(text).reduce(
    (sum, word) => sum + Math.min(1, ...otherWords.map((otherWord) => getWordDistance(word.toLowerCase(), otherWord))),
    0,
  );
}

function getWordDistance(a: string, b: string): number {
  const editRatio = distance(a, b) / Math.max(a.length, b.length);
  return a.startsWith(b) || b.startsWith(a) ? editRatio / 2 : editRatio;
}
