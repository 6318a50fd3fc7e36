import { addSubcommand, type CommandRegistration } from './command.js';
import { addServerOptions, createOutOption } from './site-options.js';

export const register: CommandRegistration = (program) => {
  addServerOptions(addSubcommand(program, 'preview', 'serve the site that build wrote'))
    .addOption(createOutOption())
    .action(async (options) => {
      await (await import('../starlight/servers.js')).startPreviewServer(options);
    });
};
