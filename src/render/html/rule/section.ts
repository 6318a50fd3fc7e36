import type { MarkdownElement } from '../../../support/markdown/nodes.js';
import { outlineMarkdown } from '../../../support/markdown/outline.js';
import { renderCodeBlock } from '../../code/listing.js';
import { createLinkResolver, getRuleOrigin } from '../../links.js';
import type { DetailField } from '../../model/fields.js';
import type { OptionRow } from '../../model/options-table.js';
import type { RuleModel } from '../../model/rule-model.js';
import type { RuleSection, SectionContent } from '../../model/sections.js';
import {
  type RenderContext,
  renderDefinitionList,
  renderOptionalLink,
  renderScrollableTable,
  toHttpUrl,
} from '../elements.js';
import { type Html, type HtmlContent, html, joinHtml, renderCodeSpans } from '../html.js';
import { type MarkdownHtmlOptions, renderCodeFigure, renderMarkdownNodes } from '../markdown-html.js';
import { renderApplicabilityTable } from './applicability.js';
import { renderCitations } from './evidence.js';
import { renderExampleCard } from './example.js';

/** Renders the sections of one rule's model as HTML. */
export class SectionRenderer {
  readonly #markdownOptions: MarkdownHtmlOptions;
  readonly #usedIds: Set<string>;

  constructor(
    private readonly context: RenderContext,
    private readonly model: RuleModel,
  ) {
    this.#markdownOptions = { ...createLinkResolver(context, getRuleOrigin(model.rule)), site: context.site };
    this.#usedIds = new Set(model.ids);
  }

  render({ part, slug, title, contents }: RuleSection): Html {
    const anchor = slug && html`<span id="${slug}"></span>`;
    const heading = title ? html`<h2 id="${slug}"><a class="rc-anchor" href="#${slug}">${title}</a></h2>` : anchor;
    return html`${heading}${contents.map((content) => this.#renderContent(content, part))}`;
  }

  #renderContent(content: SectionContent, part: string): HtmlContent {
    const { context } = this;
    switch (content.kind) {
      case 'description':
        return renderMarkdownNodes(content.blocks, {
          ...this.#markdownOptions,
          renderCode: (block) => this.#renderCode(block),
        });
      case 'markdown':
        return this.#renderMarkdown(content.text, `${part}-`);
      case 'note':
        return html`<p class="rc-quiet">${content.text}</p>`;
      case 'code':
        return renderCodeBlock(content.code, { highlighter: context.site.highlighter, language: content.language });
      case 'examples':
        return content.createCards().map((card) => renderExampleCard(context, this.model.rule, card));
      case 'fields':
        return renderFields([...(content.identityFields ?? []), ...content.fields]);
      case 'options':
        return this.#renderOptions(content.rows);
      case 'applicability':
        return renderApplicabilityTable(context, content.table);
      case 'citations':
        return html`${content.title && html`<h3 class="rc-tier">${content.title}</h3>`}${renderCitations(context, content.citations)}`;
    }
  }

  #renderMarkdown(text: string, idPrefix: string): Html {
    const { blocks, headings } = outlineMarkdown(text, { topHeading: 3, reservedIds: this.#usedIds });
    for (const { slug } of headings) this.#usedIds.add(slug);
    return renderMarkdownNodes(blocks, { ...this.#markdownOptions, idPrefix });
  }

  #renderCode(block: MarkdownElement): HtmlContent {
    const { context, model } = this;
    const label = model.labelsByUnrunBlock.get(block);
    if (label === undefined) {
      return model.createBlockCards(block)?.map((card) => renderExampleCard(context, this.model.rule, card));
    }
    const hint = context.site.labels.format('example.notRun.hint');
    return renderCodeFigure(
      block,
      context.site,
      html`<span class="rc-not-run" title="${hint}">${renderCodeSpans(label)}</span>`,
    );
  }

  /** A description goes below its option's name, where it has the most room. Without defaults, that column is omitted. */
  #renderOptions(rows: readonly OptionRow[]): Html {
    const { labels } = this.context.site;
    const [typeLabel, defaultLabel] = [labels.format('options.type'), labels.format('options.default')];
    const hasDefaults = rows.some(({ defaultValue }) => defaultValue);
    const head = [labels.format('options.name'), typeLabel, ...(hasDefaults ? [defaultLabel] : [])];
    const renderCell = (label: string, text = '') => html`<td data-label="${label}">${renderCodeSpans(text)}</td>`;
    const body = rows.map(
      ({ name, type, defaultValue, description }, index) =>
        html`<tr><th scope="row">${renderCodeSpans(name)}${description && this.#renderMarkdown(description, `option-${index}-`)}</th>
          ${renderCell(typeLabel, type)}${hasDefaults && renderCell(defaultLabel, defaultValue)}</tr>`,
    );
    const content = html`<thead><tr>${head.map((label) => html`<th scope="col">${label}</th>`)}</tr></thead><tbody>${body}</tbody>`;
    return renderScrollableTable(labels.format('section.options'), content, 'rc-options rc-wrapped rc-stacked');
  }
}

function renderFields(fields: readonly DetailField[]): Html {
  const renderValue = (value: string) => renderOptionalLink(toHttpUrl(value), renderCodeSpans(value));
  return renderDefinitionList(fields.map(({ term, values }) => [term, joinHtml(values.map(renderValue), ', ')]));
}
