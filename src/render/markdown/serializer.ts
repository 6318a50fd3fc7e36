import {
  getHeadingDepth,
  getTextContent,
  hasTag,
  isBlock,
  listElements,
  type MarkdownElement,
  type MarkdownNode,
  wrapInlineRuns,
} from '../../support/markdown/nodes.js';
import type { SiteLabels } from '../labels/site-labels.js';
import type { LinkResolver } from '../links.js';
import { getAsideLabel } from '../model/model-context.js';
import {
  escapeLineStarts,
  escapeMarkdown,
  escapeText,
  formatCodeFence,
  formatCodeSpan,
  formatLinkDestination,
} from './syntax.js';

export interface SerializerOptions extends Omit<LinkResolver, 'resolveCode'> {
  labels: SiteLabels;
  /** For a terminal: nothing is escaped, and anchors are omitted. */
  isPlainText?: boolean;
  /** Overrides the text of a code block. */
  formatCode?: (block: MarkdownElement) => string | undefined;
}

const delimitersByTag = new Map(Object.entries({ em: '*', i: '*', strong: '**', b: '**', s: '~~', del: '~~' }));

/**
 * Writes a parsed tree as portable Markdown. Because it is written from the tree, every fence is closed, components are
 * resolved, and the only HTML is `<a id>`, `<br>`, `<sub>` and `<sup>`.
 */
export function serializeMarkdown(
  nodes: readonly MarkdownNode[],
  options: SerializerOptions,
  separator = '\n\n',
): string {
  return wrapInlineRuns(nodes, 0)
    .map((block) => serializeBlock(block, options))
    .filter(Boolean)
    .join(separator);
}

function serializeBlock(block: MarkdownElement, options: SerializerOptions): string {
  const { tag, attributes, children } = block;
  const formatTitle = (title: readonly MarkdownNode[]) => `**${serializeLine(title, options)}**`;
  const depth = getHeadingDepth(block);
  if (depth > 0) return `${'#'.repeat(depth)} ${serializeLine(children, options)}`;
  switch (tag) {
    case 'p': {
      const text = serializeInline(children, options).trim();
      return options.isPlainText ? text : escapeLineStarts(text);
    }
    case 'code-block':
      return options.formatCode?.(block) ?? formatCodeFence(children.join(''), attributes.language ?? '');
    case 'hr':
      return '***';
    case 'blockquote':
      return prefixLines(serializeMarkdown(children, options), '> ', '> ');
    case 'aside': {
      const title = hasTag(children[0], 'aside-title')
        ? ''
        : `${formatTitle([getAsideLabel(options, attributes)])}\n\n`;
      return prefixLines(title + serializeMarkdown(children, options), '> ', '> ');
    }
    case 'aside-title':
    case 'summary':
    case 'dt':
      return formatTitle(children);
    case 'tab':
      return `**${escapeMarkdown(attributes.label || '…')}**\n\n${serializeMarkdown(children, options)}`;
    case 'ul':
    case 'ol':
      return serializeList(block, options);
    case 'table':
      return serializeTable(block, options);
    case 'footnote':
      return `[^${attributes.number}]: ${serializeLine(children, options)}`;
    default:
      return serializeMarkdown(children, options);
  }
}

function serializeList({ tag, attributes, children }: MarkdownElement, options: SerializerOptions): string {
  const items = wrapInlineRuns(children, 0);
  const isLoose = items.some((item) => item.children.some((child) => isBlock(child) && !hasTag(child, 'ul')));
  const separator = isLoose ? '\n\n' : '\n';
  const start = Math.min(Math.abs(Number.parseInt(attributes.start ?? '1', 10)) || 1, 1e6);
  return items
    .map((item, index) => {
      const marker = tag === 'ol' ? `${start + index}. ` : '- ';
      const content = serializeMarkdown(item.tag === 'li' ? item.children : [item], options, separator);
      return prefixLines(content, marker, ' '.repeat(marker.length));
    })
    .join(separator);
}

function serializeTable({ children }: MarkdownElement, options: SerializerOptions): string {
  const rows = listElements(children)
    .filter(({ tag }) => tag === 'tr')
    .map((row) =>
      row.children.flatMap((cell) => (typeof cell === 'object' ? serializeLine(cell.children, options) : [])),
    );
  const [header, ...body] = rows;
  return header ? formatTable(header, body) : serializeMarkdown(children, options);
}

/** `header` and `rows` hold Markdown without line breaks. */
export function formatTable(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const formatRow = (cells: readonly string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...rows].map(formatRow).join('\n');
}

export function serializeLine(nodes: readonly MarkdownNode[], options: SerializerOptions): string {
  return serializeInline(nodes, options, true).replaceAll('\n', ' ').trim();
}

function serializeInline(nodes: readonly MarkdownNode[], options: SerializerOptions, isSingleLine = false): string {
  const parts: string[] = [];
  for (const node of nodes) {
    const part = serializeInlineNode(node, options, isSingleLine);
    // Adjacent backticks would merge into one delimiter, and the content of a code span would become markup.
    if (part.startsWith('`') && parts.at(-1)?.endsWith('`')) parts.push(' ');
    if (part !== '') parts.push(part);
  }
  return parts.join('');
}

function serializeInlineNode(node: MarkdownNode, options: SerializerOptions, isSingleLine: boolean): string {
  const { isPlainText } = options;
  if (typeof node === 'string') return isPlainText ? node : escapeText(node);
  const { tag, attributes, children } = node;
  const serializeChildren = () => serializeInline(children, options, isSingleLine);
  switch (tag) {
    case 'code':
    case 'code-block':
    case 'kbd':
    case 'samp': {
      const [text] = children;
      const code = children.length === 1 && typeof text === 'string' ? text : getTextContent(children);
      return code && formatCodeSpan(code);
    }
    case 'a': {
      const href = options.resolveLink(attributes.href ?? '');
      if (href === undefined) return serializeChildren();
      if (isPlainText && getTextContent(children) === href) return href;
      return `[${serializeChildren()}](${formatLinkDestination(href)})`;
    }
    case 'img': {
      const src = options.resolveImage(attributes.src ?? '');
      const href = src ?? options.resolveLink(attributes.src ?? '');
      const label = serializeLine([attributes.alt || options.labels.format('markdown.image')], options);
      return href === undefined ? label : `${src ? '!' : ''}[${label}](${formatLinkDestination(href)})`;
    }
    case 'br':
      return isPlainText ? '\n' : isSingleLine ? '<br>' : '\\\n';
    case 'anchor':
      return isPlainText ? '' : `<a id="${attributes.id}"></a>`;
    case 'checkbox':
      return 'checked' in attributes ? '[x]' : '[ ]';
    case 'footnote-reference':
      return `[^${attributes.number}]`;
    case 'sub':
    case 'sup':
      return isPlainText ? serializeChildren() : `<${tag}>${serializeLine(children, options)}</${tag}>`;
    default: {
      const content = serializeChildren();
      const delimiter = content.trim() ? (delimitersByTag.get(tag) ?? '') : '';
      return isBlock(node) ? ` ${content} ` : `${delimiter}${content}${delimiter}`;
    }
  }
}

function prefixLines(text: string, firstPrefix: string, prefix: string): string {
  return text
    .split('\n')
    .map((line, index) =>
      line ? `${index === 0 ? firstPrefix : prefix}${line}` : (index === 0 ? firstPrefix : prefix).trimEnd(),
    )
    .join('\n');
}
