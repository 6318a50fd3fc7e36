import { Option } from 'commander';
import { type Status, statuses } from '../snapshot/status.js';
import { formatCount } from '../support/text/format.js';
import {
  addSubcommand,
  type CommandRegistration,
  createFormatOption,
  createVerboseOption,
  type RootOption,
} from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';
import { printIndexUpdate } from './reporters/catalog-index.js';

interface Options extends RootOption {
  status?: Status;
  verbose?: boolean;
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'publish', 'check the working tree and publish it as an immutable snapshot')
    .argument('<snapshot>', 'a SemVer version such as 1.0.0 or 1.1.0-rc.1, or an erratum such as 1.0.0+docs.1')
    .addOption(new Option('--status <status>', 'the default follows from the name').choices(statuses))
    .addOption(createVerboseOption())
    .addOption(createFormatOption('text', 'json'))
    .action(runPublish);
};

async function runPublish(name: string, { root, status, format, verbose }: Options): Promise<void> {
  const { publishSnapshot } = await import('../commands/publish.js');
  const report = await runWithProgress((progress) => publishSnapshot({ root, name, status, progress }));
  if (format === 'json') return printJson(report);
  if (report.outcome === 'unchanged') {
    return printIndexUpdate([`${name} is already published with the same content. Nothing changed.`], report, {
      isChanged: false,
      verbose,
    });
  }
  const rules = formatCount(report.manifest.ruleCount, 'rule');
  const summary = `Published ${name} (${report.status}) with ${rules} in ${report.folder}/`;
  printIndexUpdate([summary, `Manifest SHA-256: ${report.sha256}`], report, { verbose });
}
