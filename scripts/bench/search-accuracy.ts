import { RuleSearch } from '../../src/browser/search/rule-search.js';
import { createRuleList } from '../../src/render/html/index/rule-list-builder.js';
import type { Snapshot } from '../../src/snapshot/snapshot.js';

export interface SearchAccuracy {
  /** Rules with at least one message that no other rule has. */
  ruleCount: number;
  queryCount: number;
  /** Messages that are excluded because several rules have them, values aside. */
  sharedMessageCount: number;
  /** The share of queries that rank the rule first, averaged over rules so that each rule has the same weight. */
  topOneRate: number;
  topThreeRate: number;
  misses: { id: string; query: string; results: string[] }[];
}

/**
 * Searches for each distinct message of each rule, as a line of linter output with no id, another file name and other
 * values. Each message is searched in every format of `lineFormats`.
 */
export function measureSearchAccuracy(snapshot: Pick<Snapshot, 'rules'>): SearchAccuracy {
  const search = new RuleSearch(createRuleList([snapshot]));
  const messagesByRule = snapshot.rules.map(({ record, examples }) => {
    const messages = examples.flatMap(({ findings }) => findings.flatMap(({ diagnostic }) => diagnostic.message || []));
    return { id: record.id, messages: [...new Set(messages.map(replaceValues))] };
  });
  const occurrences = Map.groupBy(
    messagesByRule.flatMap(({ messages }) => messages),
    (message) => message,
  );

  const rankings = messagesByRule
    .map(({ id, messages }) =>
      messages
        .filter((message) => occurrences.get(message)?.length === 1)
        .flatMap((message) => lineFormats.map((format) => format(message)))
        .map((query) => ({
          id,
          query,
          results: search
            .search(query)
            .slice(0, 3)
            .map(({ rule }) => rule.id),
        })),
    )
    .filter((queries) => queries.length > 0);
  const getRate = (rank: number): number =>
    getMean(
      rankings.map((queries) => getMean(queries.map(({ id, results }) => Number(results.slice(0, rank).includes(id))))),
    );

  return {
    ruleCount: rankings.length,
    queryCount: rankings.flat().length,
    sharedMessageCount: [...occurrences.values()].filter(({ length }) => length > 1).length,
    topOneRate: getRate(1),
    topThreeRate: getRate(3),
    misses: rankings.flat().filter(({ id, results }) => results[0] !== id),
  };
}

/** The stylish, GCC and Visual Studio formats. */
const lineFormats: ((message: string) => string)[] = [
  (message) => `weather.yaml:8:7  error  ${message}`,
  (message) => `  214:19  warning  ${message.replace(/\.$/, '')}`,
  (message) => `src/tools/schema names.js:31:2: error: ${message}`,
  (message) => `C:\\work\\client\\index.ts(5,11): warning: ${message}`,
];

/** Replaces every number and all quoted text, even where that text is a constant of the message. */
function replaceValues(message: string): string {
  return message.replace(/\d+/g, '47').replace(/(?<!\w)(["'`]).*?\1(?!\w)/g, '$1zephyr$1');
}

function getMean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
