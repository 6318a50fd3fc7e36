import type { PinCheckReport } from '../commands/pin.js';
import { createProblem, createWarning, exitCodes, formatProblem, ProblemError } from '../support/problem.js';
import { formatCount } from '../support/text/format.js';
import { parseSeconds } from '../support/text/seconds-argument.js';
import { escapeTerminalText } from '../support/text/terminal.js';
import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';

interface Options extends RootOption {
  check?: boolean;
  timeout: number;
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'pin', 'select a published snapshot, verify it, and write rule-catalog.lock.json')
    .argument('[index-url]', 'the URL of a catalog’s index or site; without it, the lock’s URL and range are used')
    .argument('[range]', 'a SemVer range or a snapshot’s name; the default is the latest stable snapshot')
    .option('--check', 'check that the server still has every pinned byte, and write nothing')
    .option('--timeout <seconds>', 'the time limit of one download, including retries', parseSeconds, 60)
    .addOption(createFormatOption('text', 'json'))
    .action((target: string | undefined, range: string | undefined, options: Options) => {
      if (!options.check) return runPin(target, range, options);
      if (target === undefined) return runCheck(options);
      const details = 'It checks the snapshot that the lock names.';
      const problem = createProblem('--check takes no URL or range', details, 'run rule-catalog pin --check alone.');
      throw new ProblemError([problem], exitCodes.couldNotRun);
    });
};

async function runPin(
  target: string | undefined,
  range: string | undefined,
  { root, timeout, format }: Options,
): Promise<void> {
  const { pinCatalog } = await import('../commands/pin.js');
  const report = await runWithProgress((progress) => {
    progress('Downloading');
    return pinCatalog({ root, target, range, timeoutSeconds: timeout });
  });
  const { lock, previous, ruleCount, withdrawn } = report;
  if (format === 'json') return printJson({ ...lock, ruleCount, withdrawn });
  const replaced = previous && previous.snapshot !== lock.snapshot ? `, in place of ${previous.snapshot}` : '';
  const rules = formatCount(ruleCount, 'rule');
  printResult(
    `Pinned ${lock.snapshot} (${lock.status}) with ${rules}${replaced}. Commit rule-catalog.lock.json.`,
    report,
  );
}

async function runCheck({ root, timeout, format }: Options): Promise<void> {
  const { checkPin } = await import('../commands/pin.js');
  const report = await runWithProgress((progress) => {
    progress('Downloading');
    return checkPin({ root, timeoutSeconds: timeout });
  });
  const { lock, newer, withdrawn } = report;
  if (format === 'json') return printJson({ ok: true, ...lock, newer, withdrawn });
  const update = newer ? ` ${newer} is newer: rule-catalog pin moves to it.` : '';
  printResult(`The server has every byte of ${lock.snapshot} as it was pinned.${update}`, report);
}

function printResult(summary: string, { lock, withdrawn }: PinCheckReport): void {
  const hint = 'pin a range, which never selects a withdrawn snapshot.';
  if (withdrawn) console.error(formatProblem(createWarning(`${lock.snapshot} was withdrawn`, withdrawn.reason, hint)));
  console.log(
    escapeTerminalText([summary, `Manifest: ${lock.manifest.url}`, `SHA-256: ${lock.manifest.sha256}`].join('\n')),
  );
}
