import { type Schema, sanitize } from 'hast-util-sanitize';
import { createElement, hasTag, type MarkdownElement, type MarkdownNode, wrapInlineRuns } from './nodes.js';
import { decodeEntities, type MarkdownDialect } from './parser.js';
import { containerTagName, normalizeTagName, type ParsedTag } from './tag-syntax.js';

export interface TagContext extends MarkdownDialect {
  /** Parses the title of an aside. */
  parseTitle: (text: string) => MarkdownNode[];
}

/** Without `class` and `style`, authored markup cannot imitate the site's own, such as a verdict. */
const safeHtmlSchema = {
  tagNames: `a abbr b blockquote br caption cite code dd del details dfn div dl dt em figcaption figure h1 h2 h3 h4 h5
    h6 hr i img ins kbd li mark ol p q rp rt ruby s samp small strong sub summary sup table tbody td tfoot th thead tr
    u ul var wbr`.split(/\s+/),
  attributes: {
    '*': ['title', 'lang'],
    a: ['href'],
    details: ['open'],
    img: ['src', 'alt', 'width', 'height'],
    ol: ['start'],
    td: ['colspan', 'rowspan', 'align'],
    th: ['colspan', 'rowspan', 'align', 'scope'],
  },
  protocols: { href: ['http', 'https', 'mailto'], src: ['http', 'https'] },
  ancestors: {},
  strip: [],
} satisfies Schema;

/** Elements that run or load something, or take input. They are displayed as source text. */
const unsafeTagNames = new Set(
  `applet audio base body button canvas embed form frame frameset head html iframe input link math meta noscript object
   option script select style svg template textarea title video`.split(/\s+/),
);
const tagAliases = new Map(Object.entries({ center: 'div', section: 'div', pre: 'code', strike: 's', tt: 'code' }));

const asideVariants = new Map(
  Object.entries({
    note: ['note', 'info'],
    tip: ['tip', 'hint', 'important'],
    caution: ['warning', 'caution', 'attention'],
    danger: ['danger', 'error'],
  }).flatMap(([variant, types]) => types.map((type) => [type, variant])),
);

/** Converts a tag and its content. An unknown component or container is replaced by its content. */
export function convertTag(
  tag: ParsedTag,
  children: MarkdownNode[],
  line: number,
  context: TagContext,
): MarkdownNode[] {
  const name = normalizeTagName(tag.name);
  const getAttribute = (key: string) => decodeEntities(tag.attributes.get(key) ?? '');
  if (name === containerTagName || name === 'Aside' || name === 'Admonition') {
    const title = tag.attributes.get('title');
    return convertContainer(getAttribute('type') || 'note', title ? context.parseTitle(title) : [], children, line);
  }
  if (name === 'TabItem' || name === 'Tab') {
    const label = getAttribute('label') || getAttribute('title') || getAttribute('value');
    return [createElement('tab', line, wrapInlineRuns(children, line), { label })];
  }
  if (name === 'Tabs') {
    const blocks = wrapInlineRuns(children, line);
    const tabs = blocks.filter((node) => node.tag === 'tab');
    return [...blocks.filter((node) => node.tag !== 'tab'), createElement('tabs', line, tabs)];
  }
  if (unsafeTagNames.has(name)) {
    return [tag.source, ...children, ...(tag.kind === 'open' && !isVoidTag(name) ? [`</${tag.name}>`] : [])];
  }
  const element = sanitizeElement(tagAliases.get(name) ?? name, tag, children, line);
  const isPlainAnchor = hasTag(element, 'a') && element.attributes.href === undefined;
  return [...getAnchors(tag, line), ...(element && !isPlainAnchor ? [element] : children)];
}

/** Returns an `anchor` element for the tag's `id`, or for the `name` of an `<a>`. */
export function getAnchors({ name, attributes }: ParsedTag, line: number): MarkdownElement[] {
  const id = attributes.get('id') ?? (name === 'a' ? attributes.get('name') : undefined);
  return id !== undefined && /^[\p{L}\p{M}\p{N}_.:+@/-]+$/u.test(id) ? [createElement('anchor', line, [], { id })] : [];
}

/** `type` is the word that the author wrote, such as `warning`. Returns undefined if it names no aside. */
export function createAside(
  type: string,
  title: MarkdownNode[],
  children: MarkdownNode[],
  line: number,
): MarkdownElement | undefined {
  const variant = asideVariants.get(type);
  const heading = createElement('aside-title', line, title);
  const content = [...(title.length > 0 ? [heading] : []), ...wrapInlineRuns(children, line)];
  return variant === undefined ? undefined : createElement('aside', line, content, { variant, type });
}

export function isVoidTag(name: string): boolean {
  return /^(br|col|hr|img|input|link|meta|source|wbr)$/.test(name);
}

function convertContainer(type: string, title: MarkdownNode[], children: MarkdownNode[], line: number): MarkdownNode[] {
  if (type === 'correct' || type === 'incorrect') return [createElement('claim', line, children, { claim: type })];
  if (type === 'details') {
    const summary = title.length > 0 ? [createElement('summary', line, title)] : [];
    return [createElement('details', line, [...summary, ...children])];
  }
  const aside = createAside(type, title, children, line);
  return aside ? [aside] : children;
}

function sanitizeElement(
  tagName: string,
  { attributes }: ParsedTag,
  children: MarkdownNode[],
  line: number,
): MarkdownElement | undefined {
  const properties = Object.fromEntries(Array.from(attributes, ([key, value]) => [key, decodeEntities(value).trim()]));
  const safe = sanitize({ type: 'element', tagName, properties, children: [] }, safeHtmlSchema);
  if (safe.type !== 'element') return undefined;
  const safeAttributes = Object.entries(safe.properties).map(([key, value]) => [key, String(value)]);
  return createElement(safe.tagName, line, children, Object.fromEntries(safeAttributes));
}
