import { addSubcommand, type CommandRegistration } from './command.js';
import { addServerOptions, createBaseOption } from './site-options.js';

export const register: CommandRegistration = (program) => {
  addServerOptions(addSubcommand(program, 'dev', 'serve the site, and check again after each edit'))
    .addOption(createBaseOption())
    .action(async (options) => {
      await (await import('../starlight/servers.js')).startDevServer(options);
    });
};
