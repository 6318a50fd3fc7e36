import type { Snapshot, SnapshotRule, SpecificationDocument } from '../../snapshot/snapshot.js';
import { groupByKeys } from '../../support/collections.js';
import { toPagePattern } from './version-table.js';

/**
 * Makes published snapshots share each distinct revision of a rule or a specification document, so that the site
 * renders it once. A revision keeps the page of the first snapshot passed to `share` that contains it.
 */
export class RevisionPool {
  readonly #idsByObject = new WeakMap<object, number>();
  readonly #idsByJson = new Map<string, number>();
  readonly #rules = new Map<string, SnapshotRule>();
  readonly #documents = new Map<string, SpecificationDocument>();

  /** Returns `snapshot` with each rule and document replaced by the pool's revision of it. */
  share(snapshot: Snapshot): Snapshot {
    const { name, dimensions, owners, tiers, specificationBaseUrl, specificationFolder } = snapshot;
    const intern = <Item extends { page: string }>(pool: Map<string, Item>, item: Item, parts: unknown[]): Item => {
      // The version table locates a page by the snapshot's name in its path.
      const pattern = toPagePattern(item.page, name);
      if (pattern === item.page) return item;
      return pool.getOrInsert(`${pattern} ${parts.map((part) => this.#getId(part))}`, item);
    };

    const settings = { dimensions, tiers, specificationBaseUrl, specificationFolder };
    const rules = snapshot.rules.map((rule) => {
      const { page: _page, origin: _origin, ...content } = rule;
      const owner = owners.find(({ key }) => key === rule.record.owner);
      const members = Object.entries(content).filter(([, value]) => value !== undefined);
      return intern(this.#rules, rule, [settings, owner, ...members.flat()]);
    });

    // A document's page lists the rules that check each of its requirements.
    const rulesByFile =
      snapshot.documents.length > 0
        ? groupByKeys(rules, ({ requiredBy }) =>
            requiredBy.flatMap(({ links }) => links.flatMap(({ file }) => file ?? [])),
          )
        : undefined;
    const documents = snapshot.documents.map((document) => {
      const citations = rulesByFile
        ?.get(document.file)
        ?.map(({ record, requiredBy }) => [record.id, record.status, this.#getId(requiredBy)]);
      const unchecked = snapshot.uncheckedRequirements.filter(({ link }) => link.file === document.file);
      return intern(this.#documents, document, [[document.sha256, citations, unchecked]]);
    });
    return { ...snapshot, rules, documents };
  }

  /** Returns the same number for equal values. An example that only moved within its source file is equal. */
  #getId(value: unknown): number {
    const computeId = (): number => {
      const json = JSON.stringify(Array.isArray(value) ? value.map(omitSource) : value) ?? '';
      return this.#idsByJson.getOrInsert(json, this.#idsByJson.size);
    };
    return value instanceof Object ? this.#idsByObject.getOrInsertComputed(value, computeId) : computeId();
  }
}

function omitSource(item: unknown): unknown {
  return item instanceof Object && 'source' in item ? { ...item, source: undefined } : item;
}
