import type { Change } from './change.js';
import { type ComparedSnapshot, diffSnapshots } from './diff.js';
import { getRuleNames } from './record.js';

/** The changes to one rule in one snapshot. */
export interface HistoryEntry {
  snapshot: string;
  /** The rule's id in that snapshot. */
  id: string;
  /** The most significant of the changes. */
  kind: (typeof lifecycleKinds)[number] | 'changed';
  breaking: boolean;
  changes: Change[];
}

const lifecycleKinds = ['added', 'removed', 'retired', 'restored', 'renamed'] as const;

/**
 * Builds each rule's history, oldest first, under every id and alias that it ever had. A snapshot that did not change
 * the rule has no entry. A rule that was merged into another keeps its own history, which ends with the merge.
 *
 * @param snapshots Lowest version first, with `next` last.
 */
export function buildRuleHistories(snapshots: readonly ComparedSnapshot[]): Map<string, HistoryEntry[]> {
  const histories = new Map<string, HistoryEntry[]>();
  const mergedHistories = new Set<HistoryEntry[]>();
  for (const [index, snapshot] of snapshots.entries()) {
    for (const { record } of snapshot.rules) {
      const names = getRuleNames(record);
      const known = names.flatMap((name) =>
        histories.has(name) ? [{ name, entries: histories.get(name) ?? [] }] : [],
      );
      const history =
        known.find(({ name, entries }) => name === record.id || !mergedHistories.has(entries))?.entries ?? [];
      mergedHistories.delete(history);
      for (const name of names) if (!histories.has(name)) histories.set(name, history);
      for (const { name, entries } of known) {
        if (entries === history || mergedHistories.has(entries)) continue;
        mergedHistories.add(entries);
        entries.push(createMergeEntry(snapshot.name, name, record));
      }
    }

    const previous = snapshots[index - 1];
    const diff = diffSnapshots(previous ?? { name: '', rules: [] }, snapshot);
    // Before the first snapshot there was no valid input to break.
    const allChanges = diff.changes.map((change) => (previous ? change : { ...change, breaking: false }));
    for (const [id, changes] of Map.groupBy(allChanges, ({ rule }) => rule)) {
      const kind = lifecycleKinds.find((candidate) => changes.some((change) => change.kind === candidate)) ?? 'changed';
      const breaking = changes.some((change) => change.breaking);
      histories.get(id)?.push({ snapshot: snapshot.name, id, kind, breaking, changes });
    }
  }
  return histories;
}

function createMergeEntry(
  snapshot: string,
  before: string,
  { id, title }: { id: string; title: string },
): HistoryEntry {
  const summary = `Merged into ${id}.`;
  const change: Change = { rule: id, title, kind: 'renamed', breaking: false, summary, before, after: id };
  return { snapshot, id, kind: 'renamed', breaking: false, changes: [change] };
}
