import {
  getHeadingDepth,
  getTextContent,
  hasTag,
  isBlock,
  listElements,
  type MarkdownNode,
} from '../../support/markdown/nodes.js';
import { outlineMarkdown } from '../../support/markdown/outline.js';

/**
 * Returns the inline nodes that state each of `anchors`: the block that contains the anchor or, if the block has several
 * anchors, the part up to the next one. An anchor that is alone, or in a heading, refers to the next block with text.
 */
export function extractRequirementTexts(markdown: string, anchors: readonly string[]): Map<string, MarkdownNode[]> {
  const anchorSet = new Set(anchors);
  const findAnchors = (node: MarkdownNode): string[] =>
    listElements([node]).flatMap((element) =>
      hasTag(element, 'anchor') && anchorSet.has(element.attributes.id ?? '') ? (element.attributes.id ?? []) : [],
    );
  const texts = new Map<string, MarkdownNode[]>();
  let pendingAnchors: string[] = [];

  for (const block of listElements(outlineMarkdown(markdown).blocks).filter(isBlock)) {
    if (block.tag === 'code-block') continue;
    const nodes = block.children.filter((child) => !isBlock(child));
    const marks = nodes.flatMap((node, index) => findAnchors(node).map((anchor) => ({ anchor, index })));
    const isText = getTextContent(nodes) !== '';
    if (isText) for (const anchor of pendingAnchors) texts.set(anchor, nodes);
    if (isText) pendingAnchors = [];

    // The anchors of a block either all precede or all follow their text.
    const isLeading = getTextContent(nodes.slice(marks.at(-1)?.index)) !== '';
    for (const [markIndex, { anchor, index }] of marks.entries()) {
      const part = isLeading
        ? nodes.slice(index, marks[markIndex + 1]?.index)
        : nodes.slice(marks[markIndex - 1]?.index, index);
      texts.set(anchor, marks.length > 1 && getTextContent(part) ? part : nodes);
      if (!isText || getHeadingDepth(block) > 0) pendingAnchors.push(anchor);
    }
  }
  return texts;
}
