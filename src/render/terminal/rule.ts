import type { Citation, SnapshotRule } from '../../snapshot/snapshot.js';
import type { MarkdownElement } from '../../support/markdown/nodes.js';
import { parseMarkdown } from '../../support/markdown/tree.js';
import { formatList } from '../../support/text/format.js';
import { escapeTerminalLine, escapeTerminalText } from '../../support/text/terminal.js';
import { createSiteLabels } from '../labels/site-labels.js';
import { type SerializerOptions, serializeLine, serializeMarkdown } from '../markdown/serializer.js';
import { formatCodeFence } from '../markdown/syntax.js';
import type { ModelContext } from '../model/model-context.js';
import { createRuleModel } from '../model/rule-model.js';
import type { SectionContent } from '../model/sections.js';
import { formatExampleText } from './example.js';

export interface RuleTextOptions {
  snapshot: ModelContext['snapshot'];
  /** Names the snapshot, such as `1.0.0 of Package rules`. */
  snapshotLabel: string;
  pageUrl?: string;
  resolveLink: SerializerOptions['resolveLink'];
}

/** Some rules cite dozens of lines, which the page lays out better. */
const maxLinkCount = 3;

/** Formats a rule for a terminal. The result contains no control characters other than line feeds and tabs. */
export function formatRuleText(
  rule: SnapshotRule,
  { snapshot, snapshotLabel, pageUrl, resolveLink }: RuleTextOptions,
): string {
  const labels = createSiteLabels();
  const model = createRuleModel({ snapshot, labels }, rule);
  const formatCode = (block: MarkdownElement) => {
    const label = model.labelsByUnrunBlock.get(block);
    if (label) return `${label}\n${formatCodeFence(block.children.join(''), block.attributes.language ?? '')}`;
    return model
      .createBlockCards(block)
      ?.map((card) => formatExampleText(labels, card))
      .join('\n\n');
  };
  const options = { labels, resolveLink, resolveImage: () => undefined, isPlainText: true, formatCode };
  const { id, title, aliases = [] } = rule.record;
  const header = [
    `${id}: ${title}`,
    model.severities.length > 0 && `Severity: ${formatList(model.severities)}`,
    model.flags.map((flag) => labels.format(`flag.${flag}`)).join(', '),
    aliases.length > 0 && `Formerly: ${aliases.join(', ')}`,
    `Snapshot: ${snapshotLabel}`,
    pageUrl,
  ];
  const sections = model.sections.map(({ title: sectionTitle, contents }) => {
    const text = contents
      .map((content) => formatContent(content, options))
      .filter(Boolean)
      .join('\n\n');
    // Each example has a heading of its own.
    return text && sectionTitle && contents[0]?.kind !== 'examples' ? `${sectionTitle}\n${indent(text)}` : text;
  });
  const paragraphs = [
    header.flatMap((line) => (line ? escapeTerminalLine(line) : [])).join('\n'),
    ...model.notices.map(({ markdown }) => formatContent({ kind: 'markdown', text: markdown }, options)),
    ...sections,
  ];
  return escapeTerminalText(paragraphs.filter(Boolean).join('\n\n'));
}

function formatContent(content: SectionContent, options: SerializerOptions): string {
  switch (content.kind) {
    case 'description':
      return serializeMarkdown(content.blocks, options);
    case 'markdown':
      return serializeMarkdown(parseMarkdown(content.text), options);
    case 'note':
      return content.text;
    case 'code':
      return content.code.trimEnd();
    case 'examples':
      return content
        .createCards()
        .map((card) => formatExampleText(options.labels, card))
        .join('\n\n');
    case 'fields':
      return content.fields.map(({ term, values }) => `${term}: ${values.join(', ').trimEnd()}`).join('\n');
    case 'options':
      return content.rows
        .flatMap(({ name, type, defaultValue, description }) => [
          `${name}: ${type}${defaultValue ? `, default ${defaultValue}` : ''}`,
          ...(description ? [indent(serializeLine(parseMarkdown(description), options))] : []),
        ])
        .join('\n');
    case 'applicability':
      return [content.table.summary, ...content.table.notes].filter(Boolean).join('\n');
    case 'citations':
      return [content.title, ...content.citations.map(formatCitation)].filter(Boolean).join('\n');
  }
}

function formatCitation({ reference, links }: Citation): string {
  const lines = links.slice(0, maxLinkCount).map(({ url, label }) => url ?? label);
  if (links.length > maxLinkCount) lines.push(`and ${links.length - maxLinkCount} more`);
  return `${reference}\n${indent(lines.join('\n'))}`;
}

function indent(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}
