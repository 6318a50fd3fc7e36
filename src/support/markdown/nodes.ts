/** A string is plain text. */
export type MarkdownNode = string | MarkdownElement;

/**
 * An element of a parsed Markdown text. `tag` is a sanitized HTML element name, or one of these:
 *
 * | Tag | Attributes | Children |
 * |---|---|---|
 * | `code-block` | `language`, `title` | The code |
 * | `aside` | `variant` | An optional `aside-title`, then the content |
 * | `tabs`, `tab` | `label` on each `tab` | |
 * | `claim` | `claim`: `correct` or `incorrect` | The content of a `::: correct` or `::: incorrect` container |
 * | `anchor` | `id` | |
 * | `emoji` | `shortcode` | The character |
 * | `checkbox` | `checked` | |
 * | `footnote-reference`, `footnote` | `number`, and `occurrence` on a reference | |
 * | `footnotes` | | All `footnote` elements |
 */
export interface MarkdownElement {
  tag: string;
  attributes: Record<string, string>;
  children: MarkdownNode[];
  /** The 1-based line on which the element starts. */
  line: number;
}

const blockTags = new Set(
  `aside aside-title blockquote caption claim code-block dd details div dl dt figcaption figure footnote footnotes
   h1 h2 h3 h4 h5 h6 hr li ol p summary tab table tabs tbody td tfoot th thead tr ul`.split(/\s+/),
);

export function createElement(
  tag: string,
  line: number,
  children: MarkdownNode[] = [],
  attributes: Record<string, string> = {},
): MarkdownElement {
  return { tag, attributes, children, line };
}

export function hasTag<Tag extends string>(
  node: MarkdownNode | undefined,
  tag: Tag,
): node is MarkdownElement & { tag: Tag } {
  return typeof node === 'object' && node.tag === tag;
}

export function isBlock(node: MarkdownNode): boolean {
  return typeof node === 'object' && blockTags.has(node.tag);
}

/** Returns 1 to 6 for a heading, and 0 for any other node. */
export function getHeadingDepth(node: MarkdownNode | undefined): number {
  return typeof node === 'object' && /^h[1-6]$/.test(node.tag) ? Number(node.tag[1]) : 0;
}

/** Returns the elements of `nodes` and all their descendants, in document order. */
export function listElements(nodes: readonly MarkdownNode[], elements: MarkdownElement[] = []): MarkdownElement[] {
  for (const node of nodes) {
    if (typeof node === 'string') continue;
    elements.push(node);
    listElements(node.children, elements);
  }
  return elements;
}

/** Returns the text of `nodes` on one line, without the elements whose tag is in `excludedTags`. */
export function getTextContent(nodes: readonly MarkdownNode[], excludedTags: readonly string[] = []): string {
  const collectText = (node: MarkdownNode): string => {
    if (typeof node === 'string') return node;
    if (excludedTags.includes(node.tag)) return ' ';
    const text = node.tag === 'img' ? (node.attributes.alt ?? '') : node.children.map(collectText).join('');
    return isBlock(node) || node.tag === 'br' ? ` ${text} ` : text;
  };
  return nodes.map(collectText).join('').replace(/\s+/g, ' ').trim();
}

/** Wraps each run of inline nodes in a paragraph, and drops runs that are only whitespace. */
export function wrapInlineRuns(nodes: readonly MarkdownNode[], line: number): MarkdownElement[] {
  const blocks: MarkdownElement[] = [];
  let paragraph: MarkdownElement | undefined;
  for (const node of nodes) {
    if (typeof node === 'object' && isBlock(node)) {
      paragraph = undefined;
      blocks.push(node);
    } else if (paragraph) paragraph.children.push(node);
    else if (typeof node === 'object' || node.trim() !== '') {
      paragraph = createElement('p', line, [node]);
      blocks.push(paragraph);
    }
  }
  return blocks;
}
