import MiniSearch from 'minisearch';
import type { RuleListEntry } from '../../render/html/index/rule-list.js';
import { findClosestRule } from './closest-rule.js';
import { cleanQuery, extractMessage, normalizeSearchText, splitWords } from './query.js';
import { type RuleMatch, RuleMatcher, removeDuplicateRules } from './rule-matcher.js';

export interface RuleSearchResult<Rule> extends RuleMatch<Rule> {
  /** True if the query looks like a misspelling of the rule's id. */
  isSuggestion?: boolean;
}

/** Each term costs a pass over the rules that contain it. */
const maxTermCount = 16;

/** Ranks rules for the search dialog: by id or message, then by a similar id, then by words. */
export class RuleSearch<Rule extends RuleListEntry> {
  readonly #matcher: RuleMatcher<Rule>;
  readonly #wordIndex = new MiniSearch({
    idField: 'index',
    fields: ['id', 'aliases', 'title', 'keywords', 'summary', 'messages'],
    tokenize: splitWords,
    processTerm: (term) => normalizeSearchText(term).replace(/(?<=\p{L}{2}[^s])s$/u, ''),
    searchOptions: {
      boost: { id: 3, aliases: 2, title: 3, keywords: 4, messages: 0.5 },
      // Only the last term can be incomplete.
      prefix: (_term, index, terms) => index === terms.length - 1,
      combineWith: 'AND',
    },
  });

  constructor(private readonly rules: readonly Rule[]) {
    this.#matcher = new RuleMatcher(rules);
    this.#wordIndex.addAll(rules.map((rule, index) => ({ ...rule, index })));
  }

  /** Returns each matching rule once, best match first. */
  search(rawQuery: string): RuleSearchResult<Rule>[] {
    const query = cleanQuery(rawQuery);
    const matches = this.#matcher.match(query);
    const terms = splitWords(extractMessage(query) ?? query).slice(0, maxTermCount);
    const wordMatches = this.#wordIndex
      .search(terms.join(' '), { boostDocument: (index) => (this.#hasKeyword(index, query) ? 3 : 1) })
      .flatMap(({ id }) => this.rules[id] ?? [])
      .map((rule) => ({ rule }));
    const suggestion = matches.length === 0 && this.#findSuggestion(query, wordMatches.length > 0);
    // An id that is an ordinary word, such as `quotes`, does not outrank a rule that has all the terms.
    const { strong = [], weak = [] } = Object.groupBy(matches, ({ isAmbiguous }) => (isAmbiguous ? 'weak' : 'strong'));
    return removeDuplicateRules<RuleSearchResult<Rule>>([
      ...strong,
      ...(suggestion ? [{ rule: suggestion, isSuggestion: true }] : []),
      ...wordMatches,
      ...weak,
    ]);
  }

  #hasKeyword(ruleIndex: number, query: string): boolean {
    return this.rules[ruleIndex]?.keywords.some((keyword) => keyword.toLowerCase() === query.toLowerCase()) ?? false;
  }

  /** A word that some rule contains, or the part of an id that is typed so far, is not a misspelling. */
  #findSuggestion(query: string, hasWordMatches: boolean): Rule | undefined {
    const lowercaseQuery = query.toLowerCase();
    if (/\s/.test(query) || (hasWordMatches && splitWords(query).length < 2)) return undefined;
    if (this.rules.some(({ id }) => id.toLowerCase().includes(lowercaseQuery))) return undefined;
    return findClosestRule(query, this.rules);
  }
}
