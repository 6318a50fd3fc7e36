import type { Span } from '../../support/text/lines.js';
import type { LayoutEdit, MappingLayout, MemberLayout, TextLayout } from './layout.js';
import { createLineRemoval, createRemoveEdits, getMemberGaps } from './member-removal.js';

/** Appends `name: {}` to an object that has members, in the style of the last of them. */
export function createAddEdits(layout: TextLayout, mapping: MappingLayout, name: string): LayoutEdit[] {
  const last = mapping.members.at(-1);
  if (!last) return [];
  if (!mapping.isFlow) return [createBlockAppend(layout, last, [`${layout.getColumnPadding(last.start)}${name}: {}`])];
  const key = mapping.outline.children().get(last.name)?.key ?? last;
  const quote = layout.matchAt(/["']/y, key.start);
  const colon = layout.matchAt(/ *: ?/y, key.end) || ': ';
  return [createFlowAppend(layout, mapping, last, [`${quote}${name}${quote}${quote ? colon : ': '}{}`])];
}

/** Moves members of `parent` to the end of `target`, which is one of its other members. */
export function createMoveEdits(
  layout: TextLayout,
  parent: MappingLayout,
  target: MappingLayout,
  names: ReadonlySet<string>,
): LayoutEdit[] {
  const byName = new Map(parent.members.map((member) => [member.name, member]));
  const moved = [...names].flatMap((name) => byName.get(name) ?? []);
  if (parent.isFlow) return [...createRemoveEdits(layout, parent, names), appendToFlow(layout, parent, target, moved)];

  const fitsInBraces = (member: MemberLayout) => /^[\w"'][^\r\n,[\]{}]*: +\{.*\}$/.test(layout.slice(member));
  if (target.isFlow && target.members.length > 0 && moved.every(fitsInBraces)) {
    return [...createRemoveEdits(layout, parent, names), appendToFlow(layout, parent, target, moved)];
  }
  const spans = moved.map((member) => extendToComments(layout, member, parent));
  return [...spans.map((span) => createLineRemoval(layout, span)), appendToBlock(layout, parent, target, spans)];
}

function appendToFlow(
  layout: TextLayout,
  parent: MappingLayout,
  target: MappingLayout,
  moved: MemberLayout[],
): LayoutEdit {
  const last = target.members.at(-1);
  const { value, key = value } = target.outline;
  const outer = layout.getIndent(key.start);
  const isSpread = last ? layout.startsLine(last.start) : layout.startsLine(key.start);
  const inner = last ? layout.getIndent(last.start) : outer + getIndentUnit(layout, parent);
  const texts = moved.map((member) =>
    isSpread ? reindent(layout.slice(member), layout.getIndent(member.start), inner) : layout.slice(member),
  );
  if (last) return createFlowAppend(layout, target, last, texts);

  const padding = layout.matchAt(/ /y, parent.outline.value.start + 1);
  const [open, close] = isSpread ? [layout.lineEnd + inner, layout.lineEnd + outer] : [padding, padding];
  const text = `${open}${texts.join(`,${isSpread ? open : getSpacing(layout, parent)}`)}`;
  const inside = layout.text.slice(value.start + 1, value.end - 1);
  return { ...value, text: `{${text}${inside.includes('#') ? ` ${inside}` : close}}` };
}

/** Converts a flow `target` to a block mapping, which can contain any value and comments. */
function appendToBlock(layout: TextLayout, parent: MappingLayout, target: MappingLayout, spans: Span[]): LayoutEdit {
  const last = target.members.at(-1);
  const outer = layout.getColumnPadding(parent.members[0]?.start ?? 0);
  const inner = last && !target.isFlow ? layout.getColumnPadding(last.start) : outer + getIndentUnit(layout, parent);
  const line = (span: Span) => inner + reindent(layout.slice(span), outer, inner);
  if (last && !target.isFlow) return createBlockAppend(layout, last, spans.map(line));

  const { value } = target.outline;
  const present = getMemberGaps(target).flatMap((gap, index) => {
    const comments = (layout.slice(gap).match(/#.*/g) ?? []).map((comment) => inner + comment);
    const member = target.members[index];
    return member ? [...comments, line(member).replace(/^( *(?:"[^"]*"|'[^']*') *:)(?=\S)/, '$1 ')] : comments;
  });
  const { end } = layout.getLineSpan(value.end);
  const lines = [layout.text.slice(value.end, end), ...present, ...spans.map(line)];
  return { start: layout.text.slice(0, value.start).trimEnd().length, end, text: lines.join(layout.lineEnd) };
}

function createBlockAppend(layout: TextLayout, last: MemberLayout, lines: string[]): LayoutEdit {
  const { end } = layout.getLineSpan(last.end);
  return { start: end, end, text: ['', ...lines].join(layout.lineEnd) };
}

function createFlowAppend(
  layout: TextLayout,
  mapping: MappingLayout,
  last: MemberLayout,
  members: string[],
): LayoutEdit {
  const space = layout.startsLine(last.start)
    ? layout.lineEnd + layout.getIndent(last.start)
    : getSpacing(layout, mapping);
  return { start: last.end, end: last.end, text: ['', ...members].join(`,${space}`) };
}

/** Extends a block member's span to the comment lines directly above it and its trailing comment. */
function extendToComments(layout: TextLayout, member: MemberLayout, parent: MappingLayout): Span {
  const comment = `${layout.getColumnPadding(member.start)}#`;
  const minOffset = parent.outline.key?.end ?? 0;
  let { start } = member;
  for (;;) {
    const above = layout.getLineSpan(layout.getLineSpan(start).start - 1);
    if (above.start < minOffset || !layout.text.startsWith(comment, above.start)) break;
    start = above.start + comment.length - 1;
  }
  return { start, end: layout.getLineSpan(member.end).end };
}

/** Returns the indentation of an object's members relative to its key. */
function getIndentUnit(layout: TextLayout, { outline, members: [first], isFlow }: MappingLayout): string {
  const indent = (offset = 0) => (isFlow ? layout.getIndent(offset) : layout.getColumnPadding(offset));
  return indent(first?.start).slice(indent(outline.key?.start).length) || '  ';
}

/** Returns no space for a minified object, and otherwise one space. */
function getSpacing(layout: TextLayout, { outline }: MappingLayout): string {
  return layout.text[outline.value.start - 1] === ':' ? '' : ' ';
}

/** Shifts every line but the first. Empty lines stay empty. */
function reindent(text: string, from: string, to: string): string {
  return text.replace(/(?<=[\r\n])(?=[^\r\n])/g, to.slice(from.length));
}
