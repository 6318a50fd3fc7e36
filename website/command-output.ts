import { spawnSync } from 'node:child_process';
import { basename, dirname, resolve } from 'node:path';

// The home page runs the commands that it quotes, so it shows nothing that they would not print.

export interface CapturedDiagnostic {
  command: string;
  /** What the command printed, up to its link. */
  report: string;
  rule: string;
}

/** Runs `mcpdesc validate` on `fixture`. */
export function captureDiagnostic(fixture: string): CapturedDiagnostic {
  const args = ['validate', basename(fixture)];
  const stdout = runCommand('lib/mcpdesc/cli/main.js', args, dirname(fixture));
  const [, report, rule] = /^(\S+ {2}\w+ {2}(\S+).*?) {2}(?:Run: |https?:)/s.exec(stdout) ?? [];
  if (!report || !rule) throw new Error(`mcpdesc reports nothing for ${fixture}, which the home page shows.`);
  return { command: ['mcpdesc', ...args].join(' '), report, rule };
}

/** Runs `rule-catalog check` in `directory`, and returns its report without the hints. */
export function captureCheckReport(directory: string): string {
  const stdout = runCommand('lib/cli/main.js', ['check'], directory);
  if (!stdout.includes('1 failed')) throw new Error(`The home page expects one failed example in ${directory}.`);
  return stdout.replace(/^ +Hint: .*\n/gm, '').trim();
}

function runCommand(entry: string, args: string[], cwd: string): string {
  return spawnSync(process.execPath, [resolve(entry), ...args], { cwd, encoding: 'utf8' }).stdout;
}
