import { Option } from 'commander';
import { exitCodes, formatProblem } from '../support/problem.js';
import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';

interface Options extends RootOption {
  failOn?: 'breaking' | 'any';
  format: 'text' | 'json' | 'markdown';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'diff', 'list what changed from one snapshot to another')
    .argument('<from>', 'a snapshot’s name, next for the working tree, or a manifest’s URL')
    .argument('[to]', 'the later snapshot, in the same forms', 'next')
    .addOption(
      new Option(
        '--fail-on <changes>',
        'exit with 1 on any change, or on one that can make valid input invalid',
      ).choices(['breaking', 'any']),
    )
    .addOption(createFormatOption('text', 'json', 'markdown'))
    .action(runDiff);
};

async function runDiff(from: string, to: string, { root, failOn, format }: Options): Promise<void> {
  const { compareSnapshots } = await import('../commands/diff.js');
  const { diff, problems } = await runWithProgress((progress) => compareSnapshots({ root, from, to, progress }));
  for (const problem of problems) console.error(formatProblem(problem));
  const isFailure = failOn === 'any' ? diff.changes.length > 0 : failOn === 'breaking' && diff.breaking;
  if (isFailure) process.exitCode = exitCodes.invalidInput;

  if (format === 'json') return printJson(diff);
  const { formatDiffMarkdown, formatDiffText } = await import('./reporters/diff.js');
  console.log(format === 'markdown' ? formatDiffMarkdown(diff) : formatDiffText(diff));
}
