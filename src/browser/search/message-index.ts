import { tokenizeMessage, valuePlaceholder } from '../../render/html/index/message-tokens.js';
import { groupByKeys } from '../../support/collections.js';

export interface MessageMatch<Rule> {
  rule: Rule;
  /** The rule's message that is most similar to the query. */
  message: string;
  /** The cosine similarity, from 0 to 1. */
  similarity: number;
}

interface IndexedMessage<Rule> {
  rule: Rule;
  message: string;
  features: string[];
  norm: number;
}

/**
 * Finds rules by the messages that their examples produced. A message is a TF-IDF vector of the words and word pairs of
 * its template. Interpolated values have little weight, so they decide only between equal templates.
 */
export class MessageIndex<Rule extends { messages: readonly string[] }> {
  readonly #messagesByFeature: Map<string, IndexedMessage<Rule>[]>;
  readonly #weights = new Map<string, number>();

  constructor(rules: readonly Rule[]) {
    const messages = rules.flatMap((rule) =>
      rule.messages.map((message) => ({ rule, message, features: getFeatures(message), norm: 0 })),
    );
    this.#messagesByFeature = groupByKeys(messages, ({ features }) => features);
    for (const [feature, group] of this.#messagesByFeature) {
      const ruleCount = new Set(group.map(({ rule }) => rule)).size;
      this.#weights.set(feature, 1 + Math.log(1 + rules.length / ruleCount) / 2);
    }
    for (const message of messages) message.norm = this.#getNorm(message.features);
  }

  /** Returns each rule whose similarity to `message` is at least `minSimilarity`, most similar first. */
  search(message: string, minSimilarity: number): MessageMatch<Rule>[] {
    const features = getFeatures(message);
    const dotProducts = new Map<IndexedMessage<Rule>, number>();
    for (const feature of features) {
      const product = this.#getWeight(feature) ** 2;
      for (const candidate of this.#messagesByFeature.get(feature) ?? []) {
        dotProducts.set(candidate, (dotProducts.get(candidate) ?? 0) + product);
      }
    }

    const queryNorm = this.#getNorm(features);
    const bestByRule = new Map<Rule, MessageMatch<Rule>>();
    for (const [{ rule, message, norm }, dotProduct] of dotProducts) {
      const similarity = dotProduct / (norm * queryNorm);
      if (similarity >= minSimilarity && similarity > (bestByRule.get(rule)?.similarity ?? 0)) {
        bestByRule.set(rule, { rule, message, similarity });
      }
    }
    return [...bestByRule.values()].sort((a, b) => b.similarity - a.similarity);
  }

  #getWeight(feature: string): number {
    return (this.#weights.get(feature) ?? 1) * (feature.startsWith(valuePrefix) ? valueWeight : 1);
  }

  #getNorm(features: string[]): number {
    return Math.hypot(...features.map((feature) => this.#getWeight(feature)));
  }
}

const valuePrefix = 'value:';
const valueWeight = 0.3;

function getFeatures(message: string): string[] {
  const { words, values } = tokenizeMessage(message);
  return [
    ...new Set([
      ...words.filter((word) => word !== valuePlaceholder),
      ...words.map((word, index) => `${words[index - 1] ?? 'start:'} ${word}`),
      `${valuePrefix}count:${values.length}`,
      ...values.map((value) => `${valuePrefix}${value}`),
    ]),
  ];
}
