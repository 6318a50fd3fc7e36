import { getHeadingDepth, getTextContent, type MarkdownElement } from '../../support/markdown/nodes.js';
import type { RuleSection } from './sections.js';

/** The headings under which authors write what a generated section adds to. */
const headingPatterns = new Map(Object.entries({ examples: /^examples?$/, options: /^(rule )?options$/ }));
/** The headings of the links and release facts with which authors end a description. */
const appendixPattern =
  /^(further reading|implementation|references?|related( rules| to)?|resources|see also|version)$/;

/**
 * Interleaves a description with the generated sections. A section goes under the description's heading of the same
 * name, if there is one. Otherwise `examples` follows the introduction, `options` and `usage` precede the description's
 * appendices, and all others follow the description.
 * `descriptionIds` are the ids in the description, which take precedence.
 */
export function layOutSections(
  blocks: readonly MarkdownElement[],
  sections: readonly RuleSection[],
  descriptionIds: ReadonlySet<string>,
): RuleSection[] {
  const names = blocks.map(
    (block) => getHeadingDepth(block) > 0 && getTextContent(block.children, ['emoji']).toLowerCase(),
  );
  const findNextHeading = (after: number, maxDepth = 6) => {
    const isBoundary = (block: MarkdownElement) =>
      block.tag === 'footnotes' || (getHeadingDepth(block) || 7) <= maxDepth;
    const index = blocks.findIndex((block, position) => position > after && isBoundary(block));
    return index < 0 ? blocks.length : index;
  };

  const topHeadingIndexes = blocks.flatMap((block, index) => (getHeadingDepth(block) === 2 ? index : []));
  const lastBodyHeading = topHeadingIndexes.findLastIndex((index) => !appendixPattern.test(names[index] || ''));
  const appendixIndex = topHeadingIndexes[lastBodyHeading + 1] ?? blocks.length;
  const getDefaultIndex = ({ part, contents }: RuleSection): number => {
    // A note that there are no examples does not interrupt the description.
    if (part === 'examples') return contents.every(({ kind }) => kind === 'note') ? appendixIndex : findNextHeading(0);
    return part === 'options' || part === 'usage' ? appendixIndex : blocks.length;
  };

  const placements = sections.map((section) => {
    const { part, slug = part, title = '' } = section;
    const pattern = headingPatterns.get(part);
    // A subheading such as "Details" is about its parent section, not about the rule.
    const headingIndex = names.findIndex(
      (name, index) =>
        name &&
        (pattern?.test(name) || (name === title.toLowerCase() && (pattern || topHeadingIndexes.includes(index)))),
    );
    const isSlugTaken = descriptionIds.has(slug);
    if (headingIndex < 0) {
      const index = getDefaultIndex(section);
      return { index, isMerged: false, section: isSlugTaken ? { ...section, slug: `rule-${slug}` } : section };
    }
    // The options table summarizes the author's section, so it comes first. Other content comes last.
    const index =
      part === 'options' ? headingIndex + 1 : findNextHeading(headingIndex, getHeadingDepth(blocks[headingIndex]));
    return { index, isMerged: true, section: { ...section, title: undefined, slug: isSlugTaken ? undefined : slug } };
  });

  const result: RuleSection[] = [];
  let start = 0;
  const addDescription = (end: number) => {
    if (end > start)
      result.push({ part: 'description', contents: [{ kind: 'description', blocks: blocks.slice(start, end) }] });
    start = end;
  };
  for (const { index, section } of placements.sort(
    (a, b) => a.index - b.index || Number(b.isMerged) - Number(a.isMerged),
  )) {
    addDescription(index);
    result.push(section);
  }
  addDescription(blocks.length);
  return result;
}
