import { type Command, CommanderError } from 'commander';
import { formatProblemReport } from '../render/terminal/problem-report.js';
import { exitCodes, toProblemError } from '../support/problem.js';
import { escapeTerminalText } from '../support/text/terminal.js';

/** Parses the arguments and runs the command. Any error becomes a message and an exit code, never a stack trace. */
export async function runProgram(program: Command): Promise<void> {
  let format: unknown;
  let verbose: boolean | undefined;
  program.hook('preAction', (_, command) => {
    ({ format, verbose } = command.opts());
  });
  for (const command of [program, ...program.commands]) command.exitOverride();
  // A consumer such as `head` may close the pipe before the output ends.
  process.stdout.on('error', () => process.exit());

  try {
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? exitCodes.success : exitCodes.couldNotRun;
      return;
    }
    const { problems, exitCode } = toProblemError(error);
    if (format === 'json') printJson({ problems });
    else console.error(formatProblemReport(problems, { verbose }));
    process.exitCode = exitCode;
  }
}

/** Also escapes the control characters that `JSON.stringify` leaves literal. The parsed value is the same. */
export function printJson(value: unknown): void {
  console.log(escapeTerminalText(JSON.stringify(value, undefined, 2)));
}
