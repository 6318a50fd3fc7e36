import type { Severity } from '../../snapshot/result.js';
import { getRuleFlags, getRuleSeverities, type RuleFlag } from '../../snapshot/rule-metadata.js';
import type { SnapshotRule } from '../../snapshot/snapshot.js';
import type { MarkdownElement } from '../../support/markdown/nodes.js';
import { outlineMarkdown } from '../../support/markdown/outline.js';
import { getDialect } from '../../support/markdown/parser.js';
import type { WhitespaceDisplay } from '../code/excerpt.js';
import { assignCodeBlocks, type CodeBlockAssignment } from './code-blocks.js';
import { createExampleCard, type ExampleCard, getExampleSlug, type IndexedExample } from './example-card.js';
import { createFields } from './fields.js';
import { removeRedundantIntroduction } from './introduction.js';
import type { ModelContext } from './model-context.js';
import { createNotices, type RuleNotice } from './notices.js';
import { layOutSections } from './section-layout.js';
import { createReferenceSections, type RuleSection, type SectionContent } from './sections.js';
import { selectWhitespaceDisplay } from './whitespace.js';

/** Everything that is said about a rule, in reading order. HTML, Markdown and the terminal only format it. */
export interface RuleModel {
  rule: SnapshotRule;
  severities: Severity[];
  flags: RuleFlag[];
  notices: RuleNotice[];
  /** One line for each applicability table. `slug` is that of its section. */
  applicabilitySummaries: { dimension: string; summary: string; slug?: string }[];
  /** The description, or else the summary, before it is divided among `sections`. */
  descriptionBlocks: MarkdownElement[];
  sections: RuleSection[];
  /** The ids of the description's headings and anchors, of the sections and of the examples. */
  ids: ReadonlySet<string>;
  /** Returns the cards that replace a code block of the description, or undefined if the block was not run. */
  createBlockCards: (block: MarkdownElement) => ExampleCard[] | undefined;
  labelsByUnrunBlock: ReadonlyMap<MarkdownElement, string>;
}

export function createRuleModel(context: ModelContext, rule: SnapshotRule): RuleModel {
  const { record, examples } = rule;
  const exampleSlugs = examples.map((_, index) => getExampleSlug(index));
  const options = { ...getDialect(record.descriptionFile), topHeading: 2, reservedIds: exampleSlugs };
  const outline = outlineMarkdown(record.description ?? record.summary ?? '', options);
  const blocks = removeRedundantIntroduction(outline.blocks, record);
  const assignment = assignCodeBlocks(context, rule, blocks);

  const cardsByIndex = new Map<number, ExampleCard>();
  let whitespaceDisplay: WhitespaceDisplay | undefined;
  const createCard = (entries: [IndexedExample, ...IndexedExample[]], isInPlace: boolean) => {
    whitespaceDisplay ??= selectWhitespaceDisplay(context, examples);
    const cardOptions = { ...whitespaceDisplay, isInPlace, ruleId: record.id };
    return cardsByIndex.getOrInsertComputed(entries[0].index, () => createExampleCard(context, entries, cardOptions));
  };
  const exampleContents: SectionContent[] =
    assignment.standaloneExamples.length > 0
      ? [
          {
            kind: 'examples',
            createCards: () => assignment.standaloneExamples.map((entry) => createCard([entry], false)),
          },
        ]
      : describeMissingExamples(context, rule, assignment);
  const exampleSection = {
    part: 'examples' as const,
    slug: 'examples',
    title: context.labels.format('section.examples'),
  };

  const descriptionIds = new Set([...outline.headings.map(({ slug }) => slug), ...outline.anchors]);
  const sections = layOutSections(
    blocks,
    [
      ...(exampleContents.length > 0 ? [{ ...exampleSection, contents: exampleContents }] : []),
      ...createReferenceSections(context, rule),
    ],
    descriptionIds,
  );
  return {
    rule,
    severities: getRuleSeverities(rule),
    flags: getRuleFlags(record),
    notices: createNotices(context, record, examples.length === 0 && assignment.labelsByUnrunBlock.size > 0),
    applicabilitySummaries: sections.flatMap(({ slug, contents: [content] }) =>
      content?.kind === 'applicability' && content.table.summary
        ? { dimension: content.table.dimension, summary: content.table.summary, slug }
        : [],
    ),
    descriptionBlocks: outline.blocks,
    sections,
    ids: new Set([...descriptionIds, ...exampleSlugs, ...sections.flatMap(({ slug }) => slug ?? [])]),
    createBlockCards: (block) => assignment.examplesByBlock.get(block)?.map((entries) => createCard(entries, true)),
    labelsByUnrunBlock: assignment.labelsByUnrunBlock,
  };
}

function describeMissingExamples(
  { labels }: ModelContext,
  { record, examples }: SnapshotRule,
  { labelsByUnrunBlock }: CodeBlockAssignment,
): SectionContent[] {
  if (examples.length > 0) return [];
  // A catalog in mcpdesc.org's format lists its fixtures and does not publish them.
  if (record.fixtures?.length) {
    const fields = createFields(
      record.fixtures.map(({ outcome, path, pointer }) => [
        labels.format(`outcome.${outcome}`),
        [path, pointer && labels.format('example.pointer', { pointer })].filter(Boolean).join(' '),
      ]),
    );
    return [
      { kind: 'note', text: labels.format('rule.citedExamplesNotice') },
      { kind: 'fields', fields },
    ];
  }
  if (record.status === 'retired' || labelsByUnrunBlock.size > 0) return [];
  return [{ kind: 'note', text: labels.format('rule.noExamplesNotice') }];
}
