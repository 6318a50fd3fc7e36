import { posix } from 'node:path';
import type { RepositorySource } from '../snapshot/manifest.js';
import type { PublishedSnapshot } from '../snapshot/published.js';
import type { UncheckedRequirement } from '../snapshot/record.js';
import {
  type EvidenceLink,
  indexRulesByName,
  type Snapshot,
  type SnapshotRule,
  type SpecificationDocument,
} from '../snapshot/snapshot.js';
import { groupByKeys } from '../support/collections.js';

/** A snapshot as the site shows it, with the look-ups that keep the cost of a page independent of its size. */
export class SnapshotView {
  readonly #ownItems: Set<SnapshotRule | SpecificationDocument>;
  readonly #byName: Map<string, SnapshotRule>;
  readonly #documents: Map<string, SpecificationDocument>;
  readonly #byRequirement: Map<string, SnapshotRule[]>;
  readonly #bySuccessor: Map<string, SnapshotRule[]>;
  readonly #byDescriptionFile: Map<string, SnapshotRule[]>;
  readonly #uncheckedRequirements: Map<string, UncheckedRequirement>;

  constructor(
    readonly snapshot: Snapshot,
    readonly source: RepositorySource | undefined,
    /** Undefined for the working tree. */
    readonly published?: PublishedSnapshot,
    /** `snapshot` before its rules and documents were replaced by shared revisions. */
    readonly recordedSnapshot: Snapshot = snapshot,
  ) {
    this.#ownItems = new Set([
      ...snapshot.rules.filter((rule, index) => rule === recordedSnapshot.rules[index]),
      ...snapshot.documents.filter((document, index) => document === recordedSnapshot.documents[index]),
    ]);
    this.#byName = indexRulesByName(snapshot.rules);
    this.#documents = new Map(snapshot.documents.map((document) => [document.file, document]));
    this.#byRequirement = groupByKeys(snapshot.rules, (rule) => getRequirementLinks(rule).map(getRequirementKey));
    this.#bySuccessor = groupByKeys(snapshot.rules, ({ record: { replacedBy } }) =>
      replacedBy === undefined ? [] : [this.findRule(replacedBy)?.record.id ?? replacedBy],
    );
    this.#byDescriptionFile = groupByKeys(snapshot.rules, ({ record: { descriptionFile } }) =>
      descriptionFile === undefined ? [] : [posix.normalize(descriptionFile.replaceAll('\\', '/'))],
    );
    this.#uncheckedRequirements = new Map(
      snapshot.uncheckedRequirements.map((each) => [getRequirementKey(each.link), each.requirement]),
    );
  }

  get name(): string {
    return this.snapshot.name;
  }

  /** Whether the page of `item` is rendered under this snapshot, and not shared with another. */
  ownsPage(item: SnapshotRule | SpecificationDocument): boolean {
    return this.#ownItems.has(item);
  }

  /** By id or former id. */
  findRule(name: string): SnapshotRule | undefined {
    return this.#byName.get(name);
  }

  /** The same rule in this snapshot, under whichever name it has here. */
  findCounterpart({ record: { id, aliases = [] } }: SnapshotRule): SnapshotRule | undefined {
    return this.findRule(id) ?? aliases.map((alias) => this.findRule(alias)).find(Boolean);
  }

  findDocument(file: string | undefined): SpecificationDocument | undefined {
    return file === undefined ? undefined : this.#documents.get(file);
  }

  /** The rules that cite `requirement` and are not retired. */
  findRulesByRequirement(requirement: CitationTarget): readonly SnapshotRule[] {
    return this.#byRequirement.get(getRequirementKey(requirement)) ?? [];
  }

  /** Why no rule checks a requirement, where the catalog says so. */
  findUncheckedRequirement(requirement: CitationTarget): UncheckedRequirement | undefined {
    return this.#uncheckedRequirements.get(getRequirementKey(requirement));
  }

  findRuleByDescriptionFile(file: string): SnapshotRule | undefined {
    return this.#byDescriptionFile.get(file)?.[0];
  }

  findPredecessors({ record }: SnapshotRule): readonly SnapshotRule[] {
    return this.#bySuccessor.get(record.id) ?? [];
  }

  get hasRequirements(): boolean {
    const { documents, uncheckedRequirements } = this.snapshot;
    return this.#byRequirement.size + documents.length + uncheckedRequirements.length > 0;
  }
}

export type CitationTarget = Pick<EvidenceLink, 'url' | 'file' | 'anchor'>;

/** A retired rule checks nothing. */
export function getRequirementLinks({ record, requiredBy }: SnapshotRule): EvidenceLink[] {
  return record.status === 'retired' ? [] : requiredBy.flatMap(({ links }) => links);
}

export function getRequirementKey(cited: CitationTarget): string {
  return `${getDocumentKey(cited)}#${cited.anchor ?? ''}`;
}

export function getDocumentKey({ url, file }: CitationTarget): string {
  return file ?? url?.replace(/#.*/s, '') ?? '';
}
