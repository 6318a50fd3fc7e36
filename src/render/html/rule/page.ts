import type { SnapshotRule } from '../../../snapshot/snapshot.js';
import { buildSourceUrl } from '../../../snapshot/source-url.js';
import { buildUrl } from '../../../snapshot/urls.js';
import { getHeadingDepth, getTextContent, listElements } from '../../../support/markdown/nodes.js';
import type { RuleModel } from '../../model/rule-model.js';
import type { RuleSection } from '../../model/sections.js';
import type { Heading, PagePart, PageRoute, RulePartName } from '../../route.js';
import { getRuleModel } from '../../rule-models.js';
import { getPageUrl } from '../../site.js';
import { toPlainText } from '../description.js';
import {
  getSectionHeadings,
  type PageSection,
  type RenderContext,
  renderOptionalLink,
  renderRuleLink,
  renderSections,
} from '../elements.js';
import { type Html, type HtmlContent, html, joinHtml, removeCodeDelimiters, renderCodeSpans } from '../html.js';
import { sliceAround } from '../sidebar.js';
import { renderRuleHeader } from './header.js';
import { renderHistory } from './history.js';
import { findRelatedRules } from './related.js';
import { getRuleSearchText } from './search-text.js';
import { SectionRenderer } from './section.js';

/** `index` is the rule's index in its snapshot. */
export function createRulePage(context: RenderContext, rule: SnapshotRule, index: number): PageRoute {
  const { site, snapshotView } = context;
  const { snapshot } = snapshotView;
  const { record } = rule;
  let outline: { description: string; headings: Heading[]; siteSections: SiteSection[] } | undefined;
  // Lazy, because `dev` creates every route after each edit and renders one.
  const getOutline = () => {
    if (outline) return outline;
    const model = getRuleModel(context, rule);
    const siteSections = createSiteSections(context, rule, index, model.ids);
    const headings = [...model.sections.flatMap(getHeadings), ...getSectionHeadings(siteSections)];
    outline = { description: summarizeRule(model) || title, headings, siteSections };
    return outline;
  };
  const canonicalRule = site.lookupOrder.map((other) => other.findCounterpart(rule)).find(Boolean) ?? rule;
  const nearbyRules = sliceAround(snapshot.rules, index);
  const title = removeCodeDelimiters(record.title);
  const renderParts = () => renderRuleParts(context, getRuleModel(context, rule), getOutline().siteSections);

  return {
    kind: 'page',
    path: buildUrl({ kind: 'page', page: rule.page }),
    title,
    titleHtml: title === record.title ? undefined : renderCodeSpans(record.title),
    get description() {
      return getOutline().description;
    },
    snapshot,
    rule,
    get headings() {
      return getOutline().headings;
    },
    nearby: {
      label: site.labels.format(nearbyRules.length < snapshot.rules.length ? 'rule.nearby' : 'rule.nearbyAll'),
      links: nearbyRules.map((other) => ({ label: other.record.id, href: getPageUrl(site, other) })),
    },
    canonical: buildUrl({ kind: 'page', page: canonicalRule.page }),
    markdownPath: buildUrl({ kind: 'markdown', page: rule.page }),
    searchText: canonicalRule === rule ? () => getRuleSearchText(getRuleModel(context, rule)) : undefined,
    sourceFile: getSourceFile(site.snapshotViews.at(-1)?.findCounterpart(rule)),
    parts: renderParts,
    body: () => html`${renderParts().map((part) => part.html)}`,
  };
}

/** `rule` is from the working tree, since a published snapshot cannot be edited. */
function getSourceFile(rule: SnapshotRule | undefined): string | undefined {
  return rule && (rule.record.descriptionFile ?? (hasOwnFile(rule.origin) ? rule.origin.file : undefined));
}

/** A snapshot in mcpdesc.org's format records no file, and a rule that only the linter defines is located in the config. */
function hasOwnFile({ file }: SnapshotRule['origin']): boolean {
  return file !== '' && !/^rule-catalog\.(json|ya?ml)$/.test(file);
}

/** A section that exists only on the site, because it depends on other rules or snapshots. */
type SiteSection = PageSection & { part: RulePartName };

function renderRuleParts(context: RenderContext, model: RuleModel, siteSections: readonly SiteSection[]): PagePart[] {
  const { summary, description } = model.rule.record;
  const renderer = new SectionRenderer(context, model);
  // Without a description, the summary takes its place and is also the requirement.
  const requirementAnchor = summary && !description && html`<span id="requirement"></span>`;
  return [
    { name: 'header', html: html`${renderRuleHeader(context, model)}${requirementAnchor}` },
    ...model.sections.map((section) => ({ name: section.part, html: renderer.render(section) })),
    ...siteSections.map((section) => ({ name: section.part, html: html`${renderSections([section])}` })),
  ];
}

function getHeadings({ slug, title, contents }: RuleSection): Heading[] {
  if (slug && title) return [{ depth: 2, slug, text: title }];
  const elements = listElements(contents.flatMap((content) => (content.kind === 'description' ? content.blocks : [])));
  return elements.filter(getHeadingDepth).map((heading) => ({
    depth: getHeadingDepth(heading),
    slug: heading.attributes.id ?? '',
    text: getTextContent(heading.children),
  }));
}

function summarizeRule({ rule: { record }, sections }: RuleModel): string {
  const blocks = sections.flatMap(({ contents: [content] }) => (content?.kind === 'description' ? content.blocks : []));
  const paragraphs = blocks.filter(({ tag }) => tag === 'p').slice(0, 3);
  return toPlainText(record.summary && record.description ? record.summary : paragraphs, 200);
}

function createSiteSections(
  context: RenderContext,
  rule: SnapshotRule,
  index: number,
  usedIds: ReadonlySet<string>,
): SiteSection[] {
  const { site, snapshotView } = context;
  const history = site.snapshotViews.length > 1 ? (site.history.get(rule.record.id) ?? []) : [];
  // A description with its own list of related rules needs no second one.
  const hasOwnRelatedRules = [...usedIds].some((id) => id.endsWith('related-rules'));
  const relatedRules = hasOwnRelatedRules ? [] : findRelatedRules(snapshotView, rule, index);
  const createSection = (
    part: 'history' | 'related-rules' | 'rule-source-code',
    content: () => HtmlContent,
  ): SiteSection => ({
    part,
    slug: usedIds.has(part) ? `rule-${part}` : part,
    text: site.labels.format(`section.${part}`),
    content,
  });
  return [
    ...(history.length > 0 ? [createSection('history', () => renderHistory(context, history))] : []),
    ...(relatedRules.length > 0
      ? [createSection('related-rules', () => renderRelatedRules(context, relatedRules))]
      : []),
    createSection('rule-source-code', () => renderOrigin(context, rule)),
  ];
}

function renderRelatedRules({ site }: RenderContext, rules: readonly SnapshotRule[]): Html {
  const items = rules.map(
    (rule) => html`<li>${renderRuleLink(site, rule)} <span>${renderCodeSpans(rule.record.title)}</span></li>`,
  );
  return html`<ul class="rc-related not-content" data-pagefind-ignore>${items}</ul>`;
}

function renderOrigin({ site, snapshotView }: RenderContext, { origin, page }: SnapshotRule): Html {
  const { labels, fileBase } = site;
  const { source, published, name } = snapshotView;
  const { tag, commit } = (published && source) || {};
  const file = renderOptionalLink(buildSourceUrl(source, origin.file, origin.line), html`<code>${origin.file}</code>`);
  const key = tag ? 'rule.originAtTag' : commit ? 'rule.originAtCommit' : 'rule.origin';
  const manifestUrl =
    published && buildUrl({ kind: 'published', snapshot: published.name, file: 'manifest.json' }, fileBase);
  const links = [
    html`<a href="${buildUrl({ kind: 'markdown', page }, fileBase)}">${labels.format('rule.markdownLink')}</a>`,
    manifestUrl && html`<a href="${manifestUrl}">${labels.format('rule.manifestLink', { snapshot: name })}</a>`,
  ];
  const location =
    hasOwnFile(origin) &&
    html`${labels.render(key, { file, line: origin.line, tag, commit: commit?.slice(0, 12) })}<br>`;
  return html`<p data-pagefind-ignore>${location}${joinHtml(links, ' · ')}</p>`;
}
