import { escapeMarkdown, formatCodeSpan } from '../../render/markdown/syntax.js';
import { type Change, changeHeadings, groupChangesByKind } from '../../snapshot/change.js';
import type { Diff } from '../../snapshot/diff.js';
import { formatCount } from '../../support/text/format.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';

export function formatDiffText(diff: Diff): string {
  const sections = createSections(diff).map(({ heading, changes }) => [
    heading,
    ...changes.map((change) => `  ${change.rule}  ${describeChange(change)}${change.breaking ? ' [breaking]' : ''}`),
  ]);
  return [...sections, [formatTotals(diff)]].map((lines) => lines.map(escapeTerminalLine).join('\n')).join('\n\n');
}

/** For release notes or a comment on a pull request. */
export function formatDiffMarkdown(diff: Diff): string {
  const formatItem = (change: Change) =>
    `- ${change.breaking ? '**Breaking:** ' : ''}${formatCodeSpan(change.rule)}: ${escapeMarkdown(describeChange(change))}`;
  const sections = createSections(diff).flatMap(({ heading, changes }) => [
    [`### ${heading}`],
    changes.map(formatItem),
  ]);
  return [[`## Rule changes in ${escapeMarkdown(diff.to)}`], [escapeMarkdown(formatTotals(diff))], ...sections]
    .map((lines) => lines.map(escapeTerminalLine).join('\n'))
    .join('\n\n');
}

function createSections({ changes }: Diff): { heading: string; changes: Change[] }[] {
  return groupChangesByKind(changes).map(([kind, group]) => ({ heading: changeHeadings[kind], changes: group }));
}

/** Includes the title of an added rule, which the reader has not seen before. */
function describeChange({ kind, title, summary }: Change): string {
  return kind === 'added' ? `"${title}". ${summary}` : summary;
}

function formatTotals({ from, to, changes }: Diff): string {
  if (changes.length === 0) return `No rule changed from ${from} to ${to}.`;
  const rules = new Set(changes.map(({ rule }) => rule)).size;
  const breaking = changes.filter((change) => change.breaking).length;
  const breakingSummary =
    breaking > 0
      ? `${formatCount(breaking, 'is', 'are')} breaking, and can make valid input invalid`
      : 'None is breaking';
  return `${formatCount(changes.length, 'change')} to ${formatCount(rules, 'rule')} from ${from} to ${to}. ${breakingSummary}.`;
}
