import type { RuleRecord } from '../../snapshot/record.js';
import { getTextContent, hasTag, type MarkdownElement, type MarkdownNode } from '../../support/markdown/nodes.js';

/** The emoji with which generated notices start, and the field from which the page states the same fact. */
const fieldsByShortcode = new Map<string, keyof RuleRecord>([
  ['gear', 'configs'],
  ['wrench', 'fixable'],
  ['bulb', 'suggestions'],
]);

/** Removes what the page's header already says from the start of a description. */
export function removeRedundantIntroduction(blocks: MarkdownElement[], record: RuleRecord): MarkdownElement[] {
  const content = blocks.length > 1 && repeatsHeader(blocks[0], record) ? blocks.slice(1) : blocks;
  const [list, ...rest] = content;
  if (!hasTag(list, 'ul')) return content;
  const children = list.children.filter((item) => !isRedundantNotice(item, record));
  return children.length > 0 ? [{ ...list, children }, ...rest] : rest;
}

/** Whether `block` repeats the title, or is a quotation that only refers the reader to the rule's `docsUrl`. */
function repeatsHeader(block: MarkdownElement | undefined, { title, docsUrl }: RuleRecord): boolean {
  if (block?.tag !== 'blockquote' && block?.tag !== 'p') return false;
  const normalize = (text: string) => text.toLowerCase().replace(/`|\.$/g, '');
  const text = getTextContent(block.children);
  const isReferral =
    block.tag === 'blockquote' && text.length < 250 && text.split(' ').some((word) => word === docsUrl);
  return isReferral || normalize(text) === normalize(title);
}

function isRedundantNotice(item: MarkdownNode, record: RuleRecord): boolean {
  const [emoji] = hasTag(item, 'li') ? item.children : [];
  const field = hasTag(emoji, 'emoji') && fieldsByShortcode.get(emoji.attributes.shortcode ?? '');
  return Boolean(field && record[field] && /\bthis rule\b/i.test(getTextContent([item])));
}
