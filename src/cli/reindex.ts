import { formatCount } from '../support/text/format.js';
import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { printIndexUpdate } from './reporters/catalog-index.js';

interface Options extends RootOption {
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'reindex', 'rebuild the index from the snapshots on disk, as after a merge')
    .addOption(createFormatOption('text', 'json'))
    .action(runReindex);
};

async function runReindex({ root, format }: Options): Promise<void> {
  const { rebuildIndex } = await import('../commands/reindex.js');
  const report = await rebuildIndex(root);
  if (format === 'json') return printJson(report);
  const snapshots = formatCount(report.snapshots.length, 'snapshot');
  const isChanged = report.outcome === 'rebuilt';
  const summary = isChanged
    ? `Rebuilt the index with ${snapshots}.`
    : `The index already lists ${snapshots}. Nothing changed.`;
  printIndexUpdate([summary], report, { isChanged });
}
