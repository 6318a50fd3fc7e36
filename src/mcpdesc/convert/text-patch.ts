import { fromPointer, toPointer } from '../../support/text/pointer.js';
import { type LayoutEdit, TextLayout } from './layout.js';
import { createAddEdits, createMoveEdits } from './member-move.js';
import { createRemoveEdits } from './member-removal.js';
import type { PatchOperation } from './report.js';

/**
 * Applies a conversion's `patch` to its JSON or YAML `source`, preserving all other text. Operations of one kind never
 * overlap, so the text is parsed once for each kind.
 */
export function patchText(source: string, patch: PatchOperation[]): string {
  const moves = groupNamesByParent(patch.flatMap((operation) => (operation.op === 'move' ? operation.from : [])));
  const removals = groupNamesByParent(
    filterOutermost(patch.filter(({ op }) => op === 'remove').map(({ path }) => path)),
  );

  let text = applyChanges(source, patch, (layout, operation) => {
    const path = fromPointer(operation.path);
    if (operation.op === 'replace') return [createReplacement(layout, path, operation.value)];
    return operation.op === 'add' ? createAddEdits(layout, layout.getMapping(path.slice(0, -1)), 'experimental') : [];
  });
  text = applyChanges(text, moves, (layout, [path, names]) =>
    createMoveEdits(layout, layout.getMapping(path), layout.getMapping([...path, 'experimental']), names),
  );
  text = applyChanges(text, removals, (layout, [path, names]) =>
    createRemoveEdits(layout, layout.getMapping(path), names),
  );
  // Removing a last line that has no line ending would leave the previous line's ending behind.
  return /[\r\n]$/.test(source) ? text : text.replace(/(\r\n?|\n)$/, '');
}

function applyChanges<Change>(
  text: string,
  changes: Change[],
  createEdits: (layout: TextLayout, change: Change) => LayoutEdit[],
): string {
  if (changes.length === 0) return text;
  const layout = new TextLayout(text);
  return layout.applyEdits(changes.flatMap((change) => createEdits(layout, change)));
}

/** Preserves the quoting style. The values that a conversion writes need no escaping. */
function createReplacement(layout: TextLayout, path: string[], value: string): LayoutEdit {
  const span = layout.getOutline(path).value;
  const sourceText = layout.slice(span).trimEnd();
  const quote = /^["']/.exec(sourceText)?.[0] ?? '';
  const blockHeader = /^[|>]-.*\s+/.exec(sourceText)?.[0] ?? '';
  return { start: span.start, end: span.start + sourceText.length, text: `${blockHeader}${quote}${value}${quote}` };
}

function groupNamesByParent(pointers: string[]): [string[], Set<string>][] {
  const groups = new Map<string, Set<string>>();
  for (const path of pointers.map(fromPointer)) {
    const parent = toPointer(path.slice(0, -1));
    groups.set(parent, (groups.get(parent) ?? new Set<string>()).add(String(path.at(-1))));
  }
  return [...groups].map(([parent, names]) => [fromPointer(parent), names]);
}

/** Drops each pointer whose parent is removed too. */
function filterOutermost(pointers: string[]): string[] {
  const all = new Set(pointers);
  return pointers.filter((pointer) => !all.has(pointer.slice(0, pointer.lastIndexOf('/'))));
}
