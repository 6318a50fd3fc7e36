import type { Span } from '../../support/text/lines.js';
import type { LayoutEdit, MappingLayout, MemberLayout, TextLayout } from './layout.js';

/** Removes the members in `names`. Adjacent comments are kept, because they may refer to other members. */
export function createRemoveEdits(
  layout: TextLayout,
  mapping: MappingLayout,
  names: ReadonlySet<string>,
): LayoutEdit[] {
  if (mapping.isFlow) return createFlowRemoval(layout, mapping, names);
  const removed = mapping.members.filter(({ name }) => names.has(name));
  const edits = removed.map((member) => createBlockRemoval(layout, member));
  // A block with no members would read as null.
  return removed.length === mapping.members.length ? [createEmptyBraces(layout, mapping), ...edits] : edits;
}

/** The text between the braces and the members: gap `n` comes before member `n`, and one more follows the last. */
export function getMemberGaps({ outline, members }: MappingLayout): Span[] {
  return [...members.map(({ start }) => start), outline.value.end - 1].map((end, index) => ({
    start: members[index - 1]?.end ?? outline.value.start + 1,
    end,
  }));
}

/** Removes every line that the span touches. */
export function createLineRemoval(layout: TextLayout, { start, end }: Span): LayoutEdit {
  return { start: layout.getLineSpan(start).start, end: layout.getNextLineStart(end), text: '' };
}

function createBlockRemoval(layout: TextLayout, member: MemberLayout): LayoutEdit {
  const end = member.end + layout.matchAt(/[ \t]*/y, member.end).length;
  const hasComment = layout.text[end] === '#';
  if (hasComment) return { start: member.start, end, text: '' };
  if (layout.startsLine(member.start)) return createLineRemoval(layout, member);
  // The member follows a `- `, so the next member moves up to that line.
  return { start: member.start, end: end + layout.matchAt(/\s*/y, end).length, text: '' };
}

function createEmptyBraces(layout: TextLayout, { outline }: MappingLayout): LayoutEdit {
  const keyEnd = outline.key?.end ?? 0;
  const offset = keyEnd + layout.matchAt(/\s*:(?:\s+[&!]\S+)*/y, keyEnd).length;
  return { start: offset, end: offset, text: ' {}' };
}

/** Removes one comma with each member: the following one or, if no later member is kept, the preceding one. */
function createFlowRemoval(layout: TextLayout, mapping: MappingLayout, names: ReadonlySet<string>): LayoutEdit[] {
  const { members } = mapping;
  const kept = members.map(({ name }) => !names.has(name));
  const lastKept = kept.lastIndexOf(true);
  const gaps = getMemberGaps(mapping).filter((_, index) =>
    index === members.length ? lastKept < 0 : index > lastKept || kept[index - 1] === false,
  );
  return [
    ...members.filter(({ name }) => names.has(name)).map(({ start, end }) => ({ start, end, text: '' })),
    ...gaps.map((gap) => ({ ...gap, text: keepComments(layout.slice(gap)) })),
  ];
}

function keepComments(gap: string): string {
  return gap.includes('#') ? gap.replace(/(#.*)|,/g, '$1').replace(/^#/, ' #') : '';
}
