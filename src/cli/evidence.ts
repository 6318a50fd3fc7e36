import { InvalidArgumentError } from 'commander';
import type { Checkout } from '../catalog/evidence/update-lock.js';
import { formatCount } from '../support/text/format.js';
import { escapeTerminalLine } from '../support/text/terminal.js';
import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';

interface Options extends RootOption {
  checkout?: Checkout[];
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'evidence', 'check cited files against local clones, and write evidence.lock.json')
    .option('--checkout <url=dir>', 'a cited repository and its clone; repeat for each', parseCheckoutOption)
    .addOption(createFormatOption('text', 'json'))
    .action(runEvidence);
};

async function runEvidence({ root, checkout = [], format }: Options): Promise<void> {
  const { writeEvidenceLock } = await import('../catalog/evidence/update-lock.js');
  const { lock, unlocked } = await runWithProgress((progress) => writeEvidenceLock(root, checkout, progress));
  if (format === 'json') return printJson({ files: lock.files, unlocked });
  console.log(`Locked ${formatCount(lock.files.length, 'cited file')}.`);
  for (const repository of unlocked)
    console.log(escapeTerminalLine(`Pinned but not checked. To check, add: --checkout ${repository}=DIR`));
}

function parseCheckoutOption(argument: string, previous: Checkout[] = []): Checkout[] {
  const [, repository, directory] = /^([^=]+)=(.+)$/.exec(argument) ?? [];
  if (!repository || !directory) throw new InvalidArgumentError('Write it as https://github.com/owner/name=../clone.');
  return [...previous, { repository, directory }];
}
