import { exitCodes, formatProblem, hasErrors } from '../support/problem.js';
import { formatCount } from '../support/text/format.js';
import { escapeTerminalLine } from '../support/text/terminal.js';
import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';

interface Options extends RootOption {
  check?: boolean;
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'sync', 'update the rule table in a README, and check each rule’s docs URL')
    .argument('[file]', 'the Markdown file, relative to the root; the default is README.md')
    .option('--check', 'fail if the table is out of date, and write nothing')
    .addOption(createFormatOption('text', 'json'))
    .action(runSync);
};

async function runSync(file: string | undefined, { root, check, format }: Options): Promise<void> {
  const { syncReadme } = await import('../commands/sync/sync.js');
  const report = await runWithProgress((progress) => syncReadme({ root, file, check, progress }));
  const ok = !hasErrors(report.problems);
  if (!ok) process.exitCode = exitCodes.invalidInput;
  if (format === 'json') return printJson({ ok, ...report });

  const { correct, wrong, unchecked } = report.docsUrls;
  const state = { current: 'is up to date', updated: 'was updated', stale: 'is out of date' }[report.table];
  const summary = [
    escapeTerminalLine(`${report.file}: the table of ${formatCount(report.ruleCount, 'rule')} ${state}.`),
    correct + wrong + unchecked > 0 &&
      `Docs URLs: ${correct} correct, ${wrong} to change${unchecked > 0 ? `, ${unchecked} not verifiable offline` : ''}.`,
  ];
  console.log([...report.problems.map(formatProblem), summary.filter(Boolean).join('\n')].join('\n\n'));
}
