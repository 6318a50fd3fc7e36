import type { MarkdownNode } from './nodes.js';
import { convertTag, getAnchors, isVoidTag, type TagContext } from './tag-elements.js';
import { containerTagName, isBlockTagName, normalizeTagName, type ParsedTag } from './tag-syntax.js';

export interface TagMarker {
  marker: ParsedTag;
  line: number;
  /** Whether the tag stands between blocks, outside any paragraph. */
  isBetweenBlocks: boolean;
}

/** A sequence of siblings before its tags are paired. */
export type UnpairedNode = MarkdownNode | TagMarker;

interface OpenTag extends TagMarker {
  name: string;
  children: MarkdownNode[];
}

/** Bounds the depth of the tree. Deeper tags are text. */
const maxOpenTagCount = 16;

/** The open elements that each HTML start tag closes implicitly. */
const impliedEndTags = new Map(
  Object.entries({ li: 'li', p: 'p', dd: 'dd dt', dt: 'dd dt', td: 'td th', th: 'td th', tr: 'td th tr' }).map(
    ([name, closed]) => [name, closed.split(' ')],
  ),
);

/**
 * Builds elements from matching tags, so the result is always balanced. A tag without a match, as in `Array<string>`,
 * is text. With `unmatchedEndTags`, trailing block-level end tags without a match are collected there instead.
 */
export function pairTags(
  items: readonly UnpairedNode[],
  context: TagContext,
  unmatchedEndTags?: TagMarker[],
): MarkdownNode[] {
  const root: MarkdownNode[] = [];
  const stack: OpenTag[] = [];
  const append = (nodes: readonly MarkdownNode[]) => {
    const siblings = stack.at(-1)?.children ?? root;
    for (const node of nodes) siblings.push(node);
  };
  const closeTag = (isExplicit: boolean) => {
    const open = stack.pop();
    if (!open) return;
    const { marker, line, children, name, isBetweenBlocks } = open;
    const isMarkup =
      isExplicit ||
      name === containerTagName ||
      (isBlockTagName(name) && isBetweenBlocks) ||
      getAnchors(marker, line).length > 0;
    append(isMarkup ? convertTag(marker, children, line, context) : [marker.source, ...children]);
  };

  const contentEnd = items.findLastIndex((item) => (typeof item === 'string' ? item.trim() : !('marker' in item)));
  for (const [position, item] of items.entries()) {
    if (typeof item === 'string' || !('marker' in item)) {
      append([item]);
      continue;
    }
    const { marker, line, isBetweenBlocks } = item;
    const name = normalizeTagName(marker.name);
    if (marker.kind === 'close') {
      const index = stack.findLastIndex((open) => open.name === name);
      if (index >= 0) while (stack.length > index) closeTag(stack.length === index + 1);
      else if (unmatchedEndTags && position > contentEnd && isBlockTagName(name)) unmatchedEndTags.push(item);
      else if (!isBetweenBlocks) append([marker.source]);
    } else if (marker.kind === 'self-closing' || isVoidTag(name)) {
      // In a sentence of plain Markdown, `<Foo />` is more likely the subject than a component.
      const isProse = !context.isMdx && !isBetweenBlocks && /^[A-Z]/.test(name);
      append(isProse ? [marker.source] : convertTag(marker, [], line, context));
    } else {
      while (isBetweenBlocks && impliedEndTags.get(name)?.includes(stack.at(-1)?.name ?? '')) closeTag(true);
      if (stack.length < maxOpenTagCount) stack.push({ ...item, name, children: [] });
      else append([marker.source]);
    }
  }
  while (stack.length > 0) closeTag(false);
  return root;
}
