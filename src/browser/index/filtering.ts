import { cleanQuery, normalizeSearchText } from '../search/query.js';
import type { RuleMatch } from '../search/rule-matcher.js';

export interface FilterableRule {
  /** The text that the query's terms are looked up in, normalized by {@link normalizeSearchText}. */
  searchText: string;
  /** The indexes of the options that describe the rule. */
  optionIndexes: number[];
}

/** One value of one filter. Options of one filter combine with OR, and filters combine with AND. */
export interface FilterOption {
  name: string;
  checked: boolean;
}

export interface FilterResult<Rule> {
  visible: Set<Rule>;
  /** The matches that the filters keep. They are listed first. */
  visibleMatches: RuleMatch<Rule>[];
  /** The best match, if a filter hides it. */
  hiddenMatch?: RuleMatch<Rule>;
  /** For each option, the number of rules that it describes among those that the query and the other filters keep. */
  counts: number[];
}

/** Keeps the rules that pass `options`, and that either contain every term of `query` or are among `matches`. */
export function filterRules<Rule extends FilterableRule>(
  rules: readonly Rule[],
  query: string,
  options: readonly FilterOption[],
  matches: readonly RuleMatch<Rule>[] = [],
): FilterResult<Rule> {
  const matchedRules = new Set(matches.map(({ rule }) => rule));
  const terms = normalizeSearchText(cleanQuery(query)).split(/\s+/);
  const activeFilters = [...new Set(options.filter(({ checked }) => checked).map(({ name }) => name))];
  const counts = options.map(() => 0);
  const visible = new Set<Rule>();

  for (const rule of rules) {
    if (!matchedRules.has(rule) && !terms.every((term) => rule.searchText.includes(term))) continue;
    const failedFilters = activeFilters.filter(
      (name) => !rule.optionIndexes.some((index) => options[index]?.checked && options[index].name === name),
    );
    if (failedFilters.length === 0) visible.add(rule);
    for (const index of rule.optionIndexes) {
      if (failedFilters.every((name) => name === options[index]?.name)) counts[index] = (counts[index] ?? 0) + 1;
    }
  }
  const [bestMatch] = matches;
  return {
    visible,
    visibleMatches: matches.filter(({ rule }) => visible.has(rule)),
    hiddenMatch: bestMatch && !bestMatch.isAmbiguous && !visible.has(bestMatch.rule) ? bestMatch : undefined,
    counts,
  };
}
