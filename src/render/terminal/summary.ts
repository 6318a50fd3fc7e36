import type { VerificationSummary } from '../../snapshot/verification-summary.js';
import { formatCount, formatList } from '../../support/text/format.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';

export function formatSummary({
  rules,
  verified,
  unconfirmed,
  failed,
  baselined,
  missing,
  unknownIds,
}: VerificationSummary): string {
  const examples = `${verified} verified, ${unconfirmed} unconfirmed, ${failed} failed${baselined ? `, ${baselined} baselined` : ''}`;
  return [
    `${formatCount(rules, 'rule')}. Examples and fixes: ${examples}.`,
    ...(missing.length > 0 ? [`Missing an example (${missing.length}): ${formatList(missing)}.`] : []),
    ...(unknownIds.length > 0
      ? [`Reported, but not in the catalog (${unknownIds.length}): ${formatList(unknownIds)}.`]
      : []),
  ]
    .map(escapeTerminalLine)
    .join('\n');
}
