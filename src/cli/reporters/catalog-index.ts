import { formatProblemReport } from '../../render/terminal/problem-report.js';
import type { CurrentSnapshots } from '../../snapshot/catalog-index.js';
import type { Problem } from '../../support/problem.js';
import { escapeTerminalText } from '../../support/text/terminal.js';

/** Prints the result of a command that writes the index: its warnings, `summary`, and what is now current. */
export function printIndexUpdate(
  summary: string[],
  report: CurrentSnapshots & { problems: Problem[] },
  { isChanged = true, verbose }: { isChanged?: boolean; verbose?: boolean } = {},
): void {
  const { currentStable, currentDraft, problems } = report;
  if (problems.length > 0) console.error(`${formatProblemReport(problems, { verbose })}\n`);
  const footer = [
    `Current stable: ${currentStable ?? 'none'}. Current draft: ${currentDraft ?? 'none'}.`,
    'Next: commit the changes under public/, then build and deploy the site.',
  ];
  console.log(escapeTerminalText([...summary, ...(isChanged ? footer : [])].join('\n')));
}
