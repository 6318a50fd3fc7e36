import { Option } from 'commander';
import { formatProblem } from '../support/problem.js';
import { addSubcommand, type CommandRegistration, type RootOption } from './command.js';
import { printJson } from './program.js';

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'link', 'print a SARIF log or result JSON with a link to each rule’s pinned page')
    .argument('[file]', 'the report; the default is standard input')
    // It has no default, because standard output is often redirected to a file, where a problem would go unseen.
    .addOption(new Option('--format <format>', 'print problems as JSON too').choices(['json']))
    .action(runLink);
};

async function runLink(file: string | undefined, { root }: RootOption): Promise<void> {
  const { linkReportFile } = await import('../commands/link.js');
  const { report, problems } = await linkReportFile(root, file);
  printJson(report);
  for (const problem of problems) console.error(formatProblem(problem));
}
