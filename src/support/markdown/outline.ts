import Slugger from 'github-slugger';
import {
  createElement,
  getHeadingDepth,
  getTextContent,
  listElements,
  type MarkdownElement,
  type MarkdownNode,
} from './nodes.js';
import type { MarkdownDialect } from './parser.js';
import { parseMarkdown } from './tree.js';

export interface OutlineOptions extends MarkdownDialect {
  /** The depth of the outermost headings. Each nested heading is one level below its parent. */
  topHeading?: number;
  /** Ids that the page already uses. */
  reservedIds?: Iterable<string>;
  /** In a specification, `{#id}` is an anchor anywhere. In other text it only sets the id of a heading. */
  isSpecification?: boolean;
}

export interface MarkdownOutline {
  blocks: MarkdownElement[];
  headings: { depth: number; slug: string; text: string }[];
  /** The ids written as `<a id="x">`, `<a name="x">`, `<span id="x">` or `{#x}`. */
  anchors: string[];
}

const anchorMark = /\{#([\w.:-]+)\}/;

/** Parses `text` and gives each heading a unique `id`, derived as on GitHub. */
export function outlineMarkdown(text: string, options: OutlineOptions = { isSpecification: true }): MarkdownOutline {
  const blocks = parseMarkdown(text, options);
  if (text.includes('{#')) {
    for (const element of listElements(blocks)) {
      const allowsMarks = options.isSpecification ? !element.tag.startsWith('code') : getHeadingDepth(element) > 0;
      if (allowsMarks) element.children = convertAnchorMarks(element);
    }
  }
  const elements = listElements(blocks);
  const anchors = elements.flatMap(({ tag, attributes }) => (tag === 'anchor' ? (attributes.id ?? []) : []));
  const slugger = new Slugger();
  for (const id of [...(options.reservedIds ?? []), ...anchors]) slugger.slug(id);

  let ancestorDepths: number[] = [];
  const headings = elements.filter(getHeadingDepth).map((element) => {
    const writtenDepth = getHeadingDepth(element);
    ancestorDepths = [...ancestorDepths.filter((depth) => depth < writtenDepth), writtenDepth];
    const depth = options.topHeading ? Math.min(6, options.topHeading + ancestorDepths.length - 1) : writtenDepth;
    const slug = slugger.slug(getTextContent(element.children.map(restoreShortcode))) || slugger.slug('section');
    element.tag = `h${depth}`;
    element.attributes.id = slug;
    return { depth, slug, text: getTextContent(element.children) };
  });
  return { blocks, headings, anchors };
}

/** Removes a `{#id}` mark from a title. */
export function removeAnchorMark(title: string): string {
  return title.replace(anchorMark, '').trim();
}

function convertAnchorMarks({ children, line }: MarkdownElement): MarkdownNode[] {
  return children.flatMap((child): MarkdownNode[] => {
    if (typeof child !== 'string') return [child];
    return child.split(anchorMark).map((part, index, parts) => {
      if (index % 2) return createElement('anchor', line, [], { id: part });
      return index < parts.length - 1 ? part.trimEnd() : part;
    });
  });
}

/** GitHub and VitePress derive the id of `## :book: Details` from the shortcode: `book-details`. */
function restoreShortcode(node: MarkdownNode): MarkdownNode {
  return typeof node === 'object' && node.tag === 'emoji' ? (node.attributes.shortcode ?? '') : node;
}
