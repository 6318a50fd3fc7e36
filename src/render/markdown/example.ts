import type { ExampleFile } from '../../snapshot/snapshot.js';
import { formatCodeLine } from '../../support/text/code-frame.js';
import type { Lines } from '../../support/text/lines.js';
import { type CodeRow, getLineEnd } from '../code/excerpt.js';
import type { ExampleCard, ExampleClaim, FileExcerpt } from '../model/example-card.js';
import type { FixModel } from '../model/fixes.js';
import type { VerdictModel } from '../model/verdict.js';
import { getPublicUrl, type Site } from '../site.js';
import { escapeMarkdown, formatCodeFence, formatMarkdownLink } from './syntax.js';

/** A longer file is reduced to the rows that its page displays. */
const maxWholeFileLength = 4000;

export function formatExampleMarkdown(site: Site, card: ExampleCard): string {
  const { claims, isInPlace, conditions } = card;
  const [claim, secondClaim] = claims;
  const { pointer, fragment } = claim.example;
  const fragmentLine = !secondClaim && fragment && card.lines.getPosition(fragment.start).line;
  const location = pointer ? `, at ${escapeMarkdown(pointer)}` : fragmentLine ? `, from line ${fragmentLine}` : '';
  const facts = [
    !secondClaim && formatClaim(site, claim, isInPlace),
    `File: ${formatFileLink(site, card.file)}${location}.`,
    conditions.length > 0 &&
      `${escapeMarkdown(site.labels.format('example.checkedWith', { conditions: conditions.join(', ') }))}.`,
    card.showsWhitespace && 'In the code, `·` is a space, `→` a tab and `↵` a line feed.',
  ];
  const blocks = [
    !isInPlace && `### ${claim.name}: ${escapeMarkdown(claim.title ?? '')}`,
    facts.filter(Boolean).join(' '),
    formatExcerpt(card, card),
    ...claims.flatMap((each) => [secondClaim && formatClaim(site, each, true), ...formatResult(each)]),
    ...card.companions.flatMap((companion) => [
      `${site.labels.format('example.companion', { file: formatFileLink(site, companion.file) })}:`,
      formatExcerpt(companion, card),
    ]),
    ...card.fixes.flatMap((fix) => formatFix(site, card, fix)),
  ];
  return blocks.filter(Boolean).join('\n\n');
}

function formatClaim(
  { labels }: Site,
  { name, title, region, outcome, verdict }: ExampleClaim,
  includesName: boolean,
): string {
  const heading = includesName ? `**${escapeMarkdown([name, region, title].filter(Boolean).join(', '))}:** ` : '';
  return `${heading}${labels.format(`outcome.${outcome}`)}, ${formatVerdict(verdict)}.`;
}

function formatVerdict({ label, reason }: VerdictModel): string {
  return `${label.toLowerCase()}${reason ? ` (${escapeMarkdown(reason)})` : ''}`;
}

function formatResult({ diagnostics, note }: ExampleClaim): (string | undefined)[] {
  const items = diagnostics.map(
    ({ severity, message, location }) =>
      `- ${severity}: ${escapeMarkdown(location ? `${message} (${location})` : message)}`,
  );
  return [items.join('\n'), note && escapeMarkdown(note)];
}

function formatExcerpt({ lines, rows, language }: FileExcerpt, card: ExampleCard): string {
  const isWhole = card.isInPlace || lines.text.length <= maxWholeFileLength;
  if (isWhole && !card.showsWhitespace && !/[^\t\n -~]/.test(lines.text)) return formatCodeFence(lines.text, language);
  const rowsByNumber = new Map(rows.map((row) => [row.number, row]));
  const numbers = isWhole ? Array.from({ length: lines.count }, (_, index) => index + 1) : [...rowsByNumber.keys()];
  const code = numbers.map((number, index) => {
    const gap = number > (numbers[index - 1] ?? 0) + 1 ? '…\n' : '';
    const row = rowsByNumber.get(number) ?? { number, marks: [] };
    return `${gap}${formatRow(lines, row, card, isWhole ? Number.POSITIVE_INFINITY : undefined)}\n`;
  });
  return formatCodeFence(code.join(''), language);
}

function formatFix(
  site: Site,
  card: ExampleCard,
  { title, diff, fixedLines, notes, file, verdict }: FixModel,
): string[] {
  const lines = diff.rows.map((row, index) => {
    if (row.role === 'removed') return `-${formatRow(card.lines, row, card)}`;
    const previous = diff.rows[index - 1];
    const gap = previous?.role === 'context' && row.role === 'context' && row.number > previous.number + 1 ? '…\n' : '';
    return `${gap}${row.role === 'added' ? '+' : ' '}${formatRow(fixedLines, row, card)}`;
  });
  return [
    `${escapeMarkdown(title)}${file && verdict ? `, ${formatVerdict(verdict)}: ${formatFileLink(site, file)}` : ''}`,
    ...(lines.length > 0 ? [formatCodeFence(`${lines.join('\n')}\n`, 'diff')] : []),
    ...notes,
  ];
}

function formatRow(
  lines: Lines,
  { number, marks }: Omit<CodeRow, 'role'>,
  card: ExampleCard,
  maxLineLength = 320,
): string {
  const lineEnd = card.showsLineEnds ? getLineEnd(lines, number) : '';
  return formatCodeLine(
    { text: lines.line(number), marks, lineEnd },
    { maxLineLength, showsWhitespace: card.showsWhitespace },
  ).text;
}

function formatFileLink(site: Site, { name, sha256 }: ExampleFile): string {
  return formatMarkdownLink(name, getPublicUrl(site, { kind: 'text', sha256 }));
}
