import type { Token } from 'markdown-it';
import emojiByShortcode from 'markdown-it-emoji/lib/data/full.mjs';
import { createElement, hasTag, type MarkdownElement, type MarkdownNode, wrapInlineRuns } from './nodes.js';
import { getParsedTag, type MarkdownDialect, tokenizeMarkdown } from './parser.js';
import { createAside, type TagContext } from './tag-elements.js';
import { pairTags, type TagMarker, type UnpairedNode } from './tag-pairing.js';

/** An open Markdown element and the items that it has received so far. */
interface Frame {
  token?: Token;
  line: number;
  items: UnpairedNode[];
}

/** One line without markup, as most summaries and descriptions of options are. It needs no tokenizing. */
const plainSentencePattern = /^[A-Z][A-Za-z\d,.;'"() -]*[A-Za-z\d.]$/;

/**
 * Parses Markdown or MDX into block elements that are safe to render. Nothing in `text` is evaluated.
 * Inline content that does not match `inlineFilter` is left out.
 */
export function parseMarkdown(text: string, dialect: MarkdownDialect = {}, inlineFilter?: RegExp): MarkdownElement[] {
  if (plainSentencePattern.test(text)) return [createElement('p', 1, [text])];
  const context: TagContext = {
    ...dialect,
    parseTitle: (title) => parseMarkdown(`# ${title.replace(/\s+/g, ' ')}`, dialect)[0]?.children ?? [],
  };
  const root: Frame = { line: 1, items: [] };
  const stack = [root];
  let line = 1;

  const addToken = (token: Token, isBetweenBlocks: boolean): void => {
    if (token.map) line = token.map[0] + 1;
    const { items } = stack.at(-1) ?? root;
    const marker = getParsedTag(token);
    if (marker) items.push({ marker, line, isBetweenBlocks });
    else if (token.nesting === 1) stack.push({ token, line, items: [] });
    else if (token.nesting === -1) {
      const frame = stack.pop() ?? root;
      for (const item of closeFrame(frame, context)) stack.at(-1)?.items.push(item);
    } else if (token.type === 'inline') {
      const isBare = !/^(p|h\d|td|th)$/.test(stack.at(-1)?.token?.tag ?? '');
      for (const child of token.children ?? []) addToken(child, isBare && stack.at(-1)?.items === items);
      if (isBare) items.push('\n');
    } else for (const node of convertLeaf(token, line, stack.at(-1)?.token?.info === 'auto')) items.push(node);
    if (token.type === 'softbreak' || token.type === 'hardbreak') line++;
  };
  for (const token of tokenizeMarkdown(text, dialect, inlineFilter).tokens) addToken(token, true);
  return wrapInlineRuns(pairTags(root.items, context), 1);
}

function closeFrame({ token, line, items }: Frame, context: TagContext): UnpairedNode[] {
  if (!token) return items;
  if (token.type === 'paragraph_open') {
    const endTags: TagMarker[] = [];
    const children = removeUnresolvedBrackets(pairTags(items, context, endTags));
    const isEmpty = children.every((child) => typeof child === 'string' && child.trim() === '');
    return [...(isEmpty ? [] : token.hidden ? children : [createElement('p', line, children)]), ...endTags];
  }
  const children = pairTags(items, context);
  if (token.type === 'footnote_block_open') return [createElement('footnotes', line, children)];
  if (token.type === 'footnote_open') {
    return [createElement('footnote', line, children, { number: String(Number(token.meta?.id) + 1) })];
  }
  if (token.tag === 'blockquote') return [convertAlert(children, line) ?? createElement('blockquote', line, children)];
  if (token.tag === 'li') convertTaskMarker(children, line);
  const attributes = (token.attrs ?? []).map(([name, value]) =>
    name === 'style' ? ['align', String(value).replace('text-align:', '')] : [name, String(value)],
  );
  return [createElement(token.tag, line, children, Object.fromEntries(attributes))];
}

function convertLeaf(token: Token, line: number, isAutolink: boolean): MarkdownNode[] {
  switch (token.type) {
    case 'text':
      return isAutolink ? [token.content] : convertEmoji(token.content, line);
    case 'softbreak':
      return ['\n'];
    case 'hardbreak':
    case 'hr':
      return [createElement(token.tag, line)];
    case 'code_inline':
      return [createElement('code', line, [token.content])];
    case 'fence':
    case 'code_block': {
      const language = token.info.trim().split(/[\s{,:]/, 1)[0] ?? '';
      const title = /\btitle=(["'])(.*?)\1/.exec(token.info)?.[2] ?? '';
      return [createElement('code-block', line, [token.content], { language, title })];
    }
    case 'image': {
      const alt = (token.children ?? []).map(({ content }) => content).join('');
      return [createElement('img', line, [], { src: String(token.attrGet('src')), alt })];
    }
    case 'footnote_ref': {
      const [number, occurrence] = [String(Number(token.meta?.id) + 1), String(Number(token.meta?.subId) + 1)];
      return [createElement('footnote-reference', line, [], { number, occurrence })];
    }
    default:
      return [];
  }
}

/** A shortcode that touches a letter or digit, as in `a:link:hover`, is text. */
function convertEmoji(text: string, line: number): MarkdownNode[] {
  if (!text.includes(':')) return text === '' ? [] : [text];
  const nodes: MarkdownNode[] = [];
  let offset = 0;
  for (const { 0: source, 1: shortcode = '', index } of text.matchAll(/(?<!\w):([\w+-]{1,50}):(?!\w)/g)) {
    if (!Object.hasOwn(emojiByShortcode, shortcode)) continue;
    nodes.push(
      text.slice(offset, index),
      createElement('emoji', line, [emojiByShortcode[shortcode] ?? ''], { shortcode }),
    );
    offset = index + source.length;
  }
  return [...nodes, text.slice(offset)].filter((node) => node !== '');
}

/** Converts a GitHub alert: a block quote whose first line is a marker such as `[!NOTE]`. */
function convertAlert([first, ...rest]: MarkdownNode[], line: number): MarkdownElement | undefined {
  if (!hasTag(first, 'p')) return undefined;
  const [head, ...tail] = first.children;
  const [marker, type = ''] = (typeof head === 'string' && /^\[!(\w+)\]\s*/.exec(head)) || [];
  if (typeof head !== 'string' || marker === undefined) return undefined;
  const content = [head.slice(marker.length), ...(hasTag(tail[0], 'br') ? tail.slice(1) : tail), ...rest];
  // GitHub's `caution` is its most severe alert, which Starlight calls `danger`.
  const aside = createAside(type.toLowerCase(), [], content, line);
  if (aside?.attributes.type === 'caution') aside.attributes.variant = 'danger';
  return aside;
}

/** Replaces a leading `[ ]` or `[x]` of a list item by a checkbox. */
function convertTaskMarker(children: MarkdownNode[], line: number): void {
  const [first] = children;
  const siblings = hasTag(first, 'p') ? first.children : children;
  const [text] = siblings;
  if (typeof text !== 'string' || !/^\[[ xX]\] /.test(text)) return;
  siblings.splice(0, 1, createElement('checkbox', line, [], text[1] === ' ' ? {} : { checked: '' }), text.slice(3));
}

/** Some generators define references such as [`option`] only when they build their own site. Keeps the code span. */
function removeUnresolvedBrackets(nodes: MarkdownNode[]): MarkdownNode[] {
  for (const [index, node] of nodes.entries()) {
    const [before, after] = [nodes[index - 1], nodes[index + 1]];
    if (!hasTag(node, 'code') || typeof before !== 'string' || typeof after !== 'string') continue;
    const closingBracket = /^\](?:\[[\w.-]*\])?/.exec(after)?.[0];
    if (!closingBracket || !/(?:^|\W)\[$/.test(before.slice(-2))) continue;
    nodes[index - 1] = before.slice(0, -1);
    nodes[index + 1] = after.slice(closingBracket.length);
  }
  return nodes;
}
