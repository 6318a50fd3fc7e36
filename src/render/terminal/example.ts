import { formatCodeFrame } from '../../support/text/code-frame.js';
import type { Lines } from '../../support/text/lines.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';
import { type CodeRow, getLineEnd } from '../code/excerpt.js';
import type { SiteLabels } from '../labels/site-labels.js';
import type { ExampleCard, ExampleClaim } from '../model/example-card.js';
import type { VerdictModel } from '../model/verdict.js';

const signsByRole: Partial<Record<CodeRow['role'], string>> = { reported: '>', related: '>', removed: '-', added: '+' };
const maxLineLength = 200;

export function formatExampleText(labels: SiteLabels, card: ExampleCard): string {
  const { file, claims, conditions, lines } = card;
  const [claim, secondClaim] = claims;
  const { pointer } = claim.example;
  const fileName = `${file.name}${pointer ? ` ${labels.format('example.pointer', { pointer })}` : ''}`;
  const body = [
    ...(secondClaim ? [] : [fileName]),
    ...(conditions.length > 0 ? [labels.format('example.checkedWith', { conditions: conditions.join(', ') })] : []),
    ...formatRows(card, card.rows, () => lines),
    ...claims.flatMap((each) => [...(secondClaim ? [formatClaim(each)] : []), ...formatDiagnostics(each)]),
    ...card.companions.flatMap((companion) => [
      labels.format('example.companion', { file: companion.file.name }),
      ...formatRows(card, companion.rows, () => companion.lines),
    ]),
    ...card.fixes.flatMap(({ title, verdict, diff, fixedLines, notes }) => [
      verdict ? `${title} (${formatVerdict(verdict)})` : title,
      ...formatRows(card, diff.rows, ({ role }) => (role === 'removed' ? lines : fixedLines)),
      ...notes,
    ]),
  ];
  const heading = secondClaim ? fileName : formatClaim(claim);
  return [heading, ...body.map((line) => `  ${line}`.trimEnd())].map(escapeTerminalLine).join('\n');
}

function formatClaim({ name, region, example, outcome, verdict }: ExampleClaim): string {
  return `${name}${region ? `, ${region}` : ''}${example.title ? `: ${example.title}` : ''} (${outcome}, ${formatVerdict(verdict)})`;
}

function formatVerdict({ label, reason }: VerdictModel): string {
  return `${label.toLowerCase()}${reason ? `: ${reason}` : ''}`;
}

function formatDiagnostics({ diagnostics, note }: ExampleClaim): string[] {
  const messages = diagnostics.flatMap(({ severity, message, count, location }) =>
    `${severity}: ${message}${count > 1 && location ? ` (${location})` : ''}`.split(/\r?\n/),
  );
  return messages.length > 0 && note ? [...messages, note] : messages;
}

function formatRows(card: ExampleCard, rows: readonly CodeRow[], getLines: (row: CodeRow) => Lines): string[] {
  const frameLines = rows.map((row, index) => {
    const previous = rows[index - 1];
    const lines = getLines(row);
    return {
      ...row,
      text: lines.line(row.number),
      sign: signsByRole[row.role],
      followsGap: previous && getLines(previous) === lines && row.number > previous.number + 1,
      lineEnd: card.showsLineEnds ? getLineEnd(lines, row.number) : '',
    };
  });
  return formatCodeFrame(frameLines, { maxLineLength, showsWhitespace: card.showsWhitespace });
}
