import { type Command, Option } from 'commander';

/** Adds one command to the program. Its action imports what it needs, so that other commands start quickly. */
export type CommandRegistration = (program: Command) => void;

export interface RootOption {
  root: string;
}

/** Adds a subcommand with the common `--root` option. */
export function addSubcommand(program: Command, signature: string, description: string): Command {
  return program
    .command(signature)
    .description(description)
    .option('--root <dir>', 'the directory of the catalog, or of the lock file', '.');
}

/** The first format is the default. */
export function createFormatOption(...formats: [string, ...string[]]): Option {
  return new Option('--format <format>', 'how to print the result').choices(formats).default(formats[0]);
}

export function createVerboseOption(): Option {
  return new Option('--verbose', 'list every problem, however often it repeats');
}
