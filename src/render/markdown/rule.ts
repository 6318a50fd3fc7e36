import { type Citation, type SnapshotRule, type SpecificationDocument, textOf } from '../../snapshot/snapshot.js';
import type { MarkdownElement } from '../../support/markdown/nodes.js';
import { outlineMarkdown } from '../../support/markdown/outline.js';
import { splitFrontMatter } from '../../support/text/front-matter.js';
import { escapeTerminalText } from '../../support/text/terminal.js';
import { getEvidenceUrl, type RenderContext } from '../html/elements.js';
import { createLinkResolver, getRuleOrigin, type MarkdownOrigin } from '../links.js';
import type { SectionContent } from '../model/sections.js';
import { getRuleModel, releaseRuleModel } from '../rule-models.js';
import { formatExampleMarkdown } from './example.js';
import { formatTable, type SerializerOptions, serializeLine, serializeMarkdown } from './serializer.js';
import { escapeMarkdown, formatCodeFence, formatCodeSpan, formatMarkdownLink } from './syntax.js';

/** Renders a rule's page as Markdown, for programs and language models. */
export function renderRuleMarkdown(context: RenderContext, rule: SnapshotRule): string {
  const { site, snapshotView } = context;
  const { labels } = site;
  const { snapshot } = snapshotView;
  const model = getRuleModel(context, rule);
  // A build renders this after the rule's page.
  releaseRuleModel(context, rule);
  const formatCode = (block: MarkdownElement) => {
    const label = model.labelsByUnrunBlock.get(block);
    if (label)
      return `*${escapeMarkdown(label)}*\n\n${formatCodeFence(block.children.join(''), block.attributes.language ?? '')}`;
    return model
      .createBlockCards(block)
      ?.map((card) => formatExampleMarkdown(site, card))
      .join('\n\n');
  };
  const options = { ...createSerializerOptions(context, getRuleOrigin(rule)), formatCode };
  const facts = [
    `Rule ${formatCodeSpan(rule.record.id)} of ${escapeMarkdown(snapshot.title)}, snapshot ${snapshot.name}.`,
    ...(model.severities.length > 0 ? [`Severity: ${model.severities.join(', ')}.`] : []),
    ...model.flags.map((flag) => `${labels.format(`flag.${flag}`)}.`),
    ...model.applicabilitySummaries.map(({ dimension, summary }) => escapeMarkdown(`${dimension}: ${summary}.`)),
  ];
  const blocks = [
    `# ${escapeMarkdown(rule.record.title)}`,
    facts.join(' '),
    ...model.notices.map(({ markdown }) => formatContent(context, { kind: 'markdown', text: markdown }, options)),
    ...model.sections.flatMap(({ title, contents }) => [
      title && `## ${escapeMarkdown(title)}`,
      ...contents.map((content) => formatContent(context, content, options)),
    ]),
  ];
  return `${escapeTerminalText(blocks.filter(Boolean).join('\n\n'))}\n`;
}

/** Renders a specification document as Markdown, with resolved links and without comments or unsafe HTML. */
export function renderDocumentMarkdown(context: RenderContext, document: SpecificationDocument): string {
  const { body } = splitFrontMatter(textOf(context.snapshotView.snapshot, document));
  const { blocks } = outlineMarkdown(body);
  const title = blocks[0]?.tag === 'h1' ? '' : `# ${escapeMarkdown(document.title)}\n\n`;
  const options = createSerializerOptions(context, { document: document.file });
  return `${escapeTerminalText(title + serializeMarkdown(blocks, options))}\n`;
}

function createSerializerOptions(context: RenderContext, origin: MarkdownOrigin): SerializerOptions {
  const { resolveLink, resolveImage } = createLinkResolver(context, origin);
  return {
    labels: context.site.labels,
    resolveLink: (href) => addOrigin(context, resolveLink(href)),
    resolveImage: (src) => addOrigin(context, resolveImage(src)),
  };
}

function formatContent(context: RenderContext, content: SectionContent, options: SerializerOptions): string {
  const { labels } = context.site;
  switch (content.kind) {
    case 'description':
      return serializeMarkdown(content.blocks, options);
    case 'markdown':
      return serializeMarkdown(outlineMarkdown(content.text, { topHeading: 3 }).blocks, options);
    case 'note':
      return escapeMarkdown(content.text);
    case 'code':
      return formatCodeFence(content.code, content.language);
    case 'examples':
      return content
        .createCards()
        .map((card) => formatExampleMarkdown(context.site, card))
        .join('\n\n');
    case 'fields':
      return [...(content.identityFields ?? []), ...content.fields]
        .map(({ term, values }) => `- ${escapeMarkdown(term)}: ${values.map(escapeMarkdown).join(', ')}`)
        .join('\n');
    case 'options':
      return formatTable(
        (['name', 'type', 'default', 'description'] as const).map((column) => labels.format(`options.${column}`)),
        content.rows.map(({ name, type, defaultValue = '', description = '' }) => [
          ...[name, type, defaultValue].map(escapeMarkdown),
          serializeLine(outlineMarkdown(description, {}).blocks, options),
        ]),
      );
    case 'applicability': {
      const { rows, notes } = content.table;
      const items = rows.map(
        ({ value, stateLabel, basisLabel }) => `- ${escapeMarkdown(`${value}: ${stateLabel} (${basisLabel})`)}`,
      );
      return [items.join('\n'), escapeMarkdown(notes.join(' '))].filter(Boolean).join('\n\n');
    }
    case 'citations':
      return `${content.title ? `### ${escapeMarkdown(content.title)}\n\n` : ''}${formatCitations(context, content.citations)}`;
  }
}

function formatCitations(context: RenderContext, citations: readonly Citation[]): string {
  return citations
    .flatMap(({ reference, links }) => [
      `- ${escapeMarkdown(reference)}`,
      ...links.map((link) => {
        const status = context.site.labels.format(`evidence.${link.status}`);
        return `  - ${formatMarkdownLink(link.label, addOrigin(context, getEvidenceUrl(context, link)))} (${status})`;
      }),
    ])
    .join('\n');
}

/** Markdown output is read outside the site, so a path becomes a whole URL where the origin is known. */
function addOrigin({ site }: RenderContext, url: string | undefined): string | undefined {
  return url && /^\/(?!\/)/.test(url) ? `${site.origin ?? ''}${url}` : url;
}
