import { addSubcommand, type CommandRegistration, createFormatOption } from './command.js';
import type { ExplainOptions } from './explain-action.js';

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'explain', 'print a rule with its examples, from the pinned copy or this catalog')
    .argument('<id>', 'the rule’s id or an alias')
    .option('--snapshot <name>', 'look in this snapshot alone; next is the working tree')
    .addOption(createFormatOption('text', 'json'))
    .action(async (id: string, options: ExplainOptions) => {
      const { printExplanation } = await import('./explain-action.js');
      await printExplanation(id, options);
    });
};
