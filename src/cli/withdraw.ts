import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { printIndexUpdate } from './reporters/catalog-index.js';

interface Options extends RootOption {
  reason: string;
  purge?: boolean;
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'withdraw', 'stop a published snapshot from being current or selected by a range')
    .argument('<snapshot>', 'the exact name of a published snapshot')
    .requiredOption('--reason <text>', 'why; the site and pin show it')
    .option('--purge', 'also delete its files, which breaks every lock that pins it')
    .addOption(createFormatOption('text', 'json'))
    .action(runWithdraw);
};

async function runWithdraw(name: string, { root, reason, purge, format }: Options): Promise<void> {
  const { withdrawSnapshot } = await import('../commands/withdraw.js');
  const report = await withdrawSnapshot({ root, name, reason, purge });
  if (format === 'json') return printJson(report);
  const summary = report.withdrawn.purged
    ? `Purged ${name}. Its files remain in the git history and in any cache that has them.`
    : `Withdrew ${name}. Existing locks still get its files.`;
  printIndexUpdate([summary], report);
}
