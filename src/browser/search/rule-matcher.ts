import { groupByKeys } from '../../support/collections.js';
import { findIdMatches, type RuleIds } from './id-matches.js';
import { MessageIndex, type MessageMatch } from './message-index.js';
import { cleanQuery, extractMessage, splitWords } from './query.js';

export interface RuleMatch<Rule> {
  rule: Rule;
  /** The id or alias in the query. */
  name?: string;
  isAmbiguous?: boolean;
  /** The rule's message that resembles the query. */
  message?: string;
}

/** Identifies rules from an id, the last part of an id, or a line of linter output. */
export class RuleMatcher<Rule extends RuleIds & { messages: readonly string[] }> {
  readonly #messages: MessageIndex<Rule>;
  readonly #byIdSuffix: Map<string, Rule[]>;

  constructor(private readonly rules: readonly Rule[]) {
    this.#messages = new MessageIndex(rules);
    this.#byIdSuffix = groupByKeys(rules, ({ id, aliases }) =>
      [id, ...aliases].flatMap((name) =>
        name.split(/[/.:(]/).map((_, index, parts) => getSuffixKey(parts.slice(index).join(''))),
      ),
    );
    this.#byIdSuffix.delete('');
  }

  /** Returns each matching rule once, best match first. */
  match(rawQuery: string): RuleMatch<Rule>[] {
    const query = cleanQuery(rawQuery);
    const idMatches = findIdMatches(query, this.rules);
    const explicitMatches = idMatches.filter(({ isAmbiguous }) => !isAmbiguous);
    const isOneToken = !/\s/.test(query);
    const suffixMatches = isOneToken ? (this.#byIdSuffix.get(getSuffixKey(query)) ?? []) : [];
    const messageMatches = this.#matchMessage(query);
    // The message of one rule may mention the id of another.
    const quotingMatches = messageMatches.filter(
      ({ message, similarity }) => similarity > 0.8 && explicitMatches.every(({ name }) => message.includes(name)),
    );
    return removeDuplicateRules([
      ...(explicitMatches.length > 0 && !isOneToken ? quotingMatches : []),
      ...explicitMatches,
      ...suffixMatches.map((rule) => ({ rule })),
      ...(explicitMatches.length > 0 ? [] : messageMatches),
      ...idMatches,
    ]);
  }

  #matchMessage(query: string): MessageMatch<Rule>[] {
    const message = extractMessage(query);
    // Without a location or severity, the query may be ordinary search terms.
    const matches = this.#messages.search(message ?? query, message === undefined ? 0.55 : 0.2);
    const minSimilarity = (matches[0]?.similarity ?? 0) * 0.6;
    return matches.filter(({ similarity }) => similarity >= minSimilarity).slice(0, maxMessageMatchCount);
  }
}

/** Keeps the first match of each rule. */
export function removeDuplicateRules<Match extends { rule: unknown }>(matches: readonly Match[]): Match[] {
  const byRule = new Map<unknown, Match>();
  for (const match of matches) if (!byRule.has(match.rule)) byRule.set(match.rule, match);
  return [...byRule.values()];
}

const maxMessageMatchCount = 5;

/** `noVar`, `no-var` and `no_var` have the same key. */
function getSuffixKey(text: string): string {
  return splitWords(text).join('').toLowerCase();
}
