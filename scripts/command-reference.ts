import { type Argument, type Command, Help, type Option } from 'commander';
import { createRootCommand } from '../src/cli/root-command.js';

/** Replaces everything after `<!-- commands -->` in `page` with a section for each command of the program. */
export function updateCommandReference(page: string): string {
  return page.replace(/(?<=<!-- commands -->\n).*/s, () => createRootCommand().commands.map(renderCommand).join(''));
}

function renderCommand(command: Command): string {
  const help = new Help();
  const parameters: (Argument | Option)[] = [
    ...command.registeredArguments,
    ...command.options.filter(({ long, hidden }) => !hidden && long !== '--root'),
  ];
  const rows = parameters.map((parameter) => {
    const cells =
      'flags' in parameter
        ? [`\`${parameter.flags}\``, help.optionDescription(parameter)]
        : [`\`${parameter.name()}\``, help.argumentDescription(parameter)];
    return `| ${cells.map((cell) => capitalize(cell).replaceAll('|', '\\|')).join(' | ')} |\n`;
  });
  const usage = `\`rule-catalog ${help.subcommandTerm(command)}\`: ${command.description()}.`;
  return `\n## ${command.name()}\n\n${usage}\n\n| Parameter | Meaning |\n|---|---|\n${rows.join('')}`;
}

function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
