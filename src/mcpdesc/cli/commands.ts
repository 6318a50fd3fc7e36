import { Command, InvalidArgumentError, Option } from 'commander';
import { createFormatOption } from '../../cli/command.js';
import { packageRoot, readPackageVersion } from '../../support/package-root.js';
import { getErrorMessage } from '../../support/problem.js';
import { formatList } from '../../support/text/format.js';
import { parseSeconds } from '../../support/text/seconds-argument.js';
import { parseFixArgument } from '../convert/fix-argument.js';
import type { FixRequest } from '../convert/report.js';
import { type PrimitiveKind, parsePrimitiveKind, primitiveKinds } from '../operations/kinds.js';

/** Each action imports its module lazily, to keep start-up fast. */
export function createProgram(): Command {
  const version = readPackageVersion();
  const program = new Command('mcpdesc')
    .description('Validates, views, merges, projects and converts MCP Description documents.')
    .version(version);

  addInputCommand(program, 'validate', 'check documents against MCP Description 0.9.0 or 0.8.0')
    .argument('[files...]', 'JSON or YAML files; - or none for standard input')
    .addOption(createFormatOption('text', 'json', 'sarif'))
    .action(async (files, options) => (await import('./validate.js')).validateFiles(files, options, version));

  addInputCommand(program, 'view', 'print what one MCP version sees of a document')
    .argument('<file>', fileHelp)
    .addOption(createProtocolVersionOption())
    .addOption(createSerializationOption())
    .action(async (file, options) => (await import('./operations.js')).viewFile(file, options));

  addInputCommand(program, 'merge', 'combine descriptions of one server into one document')
    .argument('<files...>', 'JSON or YAML files; - for standard input')
    .addOption(createSerializationOption())
    .action(async (files, options) => (await import('./operations.js')).mergeFiles(files, options));

  addInputCommand(program, 'project', 'print declarations as the JSON values that an MCP server lists')
    .argument('<file>', fileHelp)
    .addOption(createProtocolVersionOption())
    .requiredOption('--kind <kind>', kinds, parseKind)
    .option('--id <name>', 'one name, uri or uriTemplate (default: a list of all)')
    .addOption(createFormatOption('text', 'json'))
    .action(async (file, options) => (await import('./operations.js')).projectFile(file, options));

  addInputCommand(program, 'convert', 'convert a document from 0.8.0 to 0.9.0, keeping its layout')
    .argument('<file>', fileHelp)
    .option('--fix <id[=pointer]>', 'apply a fix at one blocker, or wherever it is offered; repeatable', collectFix)
    .option('--write', 'replace the file, instead of printing it')
    .addOption(createFormatOption('text', 'json'))
    .action(async (file, options) => (await import('./convert.js')).convertFile(file, options));

  program
    .command('explain')
    .description('show a rule and its examples, offline')
    .argument('<id>', 'the rule’s id')
    .addOption(new Option('--root <dir>', 'the catalog’s directory').default(packageRoot, 'the bundled catalog'))
    .addOption(createFormatOption('text', 'json'))
    .action(async (id, options) => (await import('../../cli/explain-action.js')).printExplanation(id, options));

  return program;
}

const fileHelp = 'a JSON or YAML file; - for standard input';
const kinds = formatList(Object.keys(primitiveKinds), 'or');

function addInputCommand(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .option('--root <dir>', 'the directory that file names are relative to', '.')
    .option('--docs-url <url>', 'the site that rule links lead to (default: the catalog’s own)', parseHttpUrl)
    .option('--timeout <seconds>', 'the timeout for each document (default: 5, plus 30 per megabyte)', parseSeconds);
}

function createProtocolVersionOption(): Option {
  return new Option('--protocol-version <date>', 'an MCP version that the document covers').makeOptionMandatory();
}

function createSerializationOption(): Option {
  return new Option('--format <format>', 'how to print the document (default: as the input is)').choices([
    'yaml',
    'json',
  ]);
}

function parseKind(name: string): PrimitiveKind {
  const kind = parsePrimitiveKind(name);
  if (!kind) throw new InvalidArgumentError(`Give ${kinds}.`);
  return kind;
}

function collectFix(argument: string, previous: FixRequest[] = []): FixRequest[] {
  try {
    return [...previous, parseFixArgument(argument)];
  } catch (error) {
    throw new InvalidArgumentError(getErrorMessage(error));
  }
}

function parseHttpUrl(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) throw new InvalidArgumentError('Give an http or https URL.');
  return url.origin + url.pathname;
}
