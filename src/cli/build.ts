import { relative } from 'node:path';
import type { BuildOptions } from '../commands/build.js';
import { formatProblemReport } from '../render/terminal/problem-report.js';
import { formatSummary } from '../render/terminal/summary.js';
import { escapeTerminalLine } from '../support/text/terminal.js';
import { addSubcommand, type CommandRegistration, createFormatOption, createVerboseOption } from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';
import { createBaseOption, createOutOption, createSiteOption } from './site-options.js';

interface BuildFlags extends Omit<BuildOptions, 'progress'> {
  verbose?: boolean;
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'build', 'check the catalog, then build its site')
    .addOption(createOutOption())
    .addOption(createSiteOption())
    .addOption(createBaseOption())
    .addOption(createVerboseOption())
    .addOption(createFormatOption('text', 'json'))
    .action(runBuild);
};

async function runBuild({ format, verbose, ...options }: BuildFlags): Promise<void> {
  const workingDirectory = process.cwd();
  const { buildSite } = await import('../commands/build.js');
  const { outputDirectory, warnings, summary } = await runWithProgress((progress) =>
    buildSite({ ...options, progress }),
  );
  if (format === 'json') return printJson({ ok: true, folder: outputDirectory, problems: warnings, summary });
  const message = escapeTerminalLine(`Built the site in ${relative(workingDirectory, outputDirectory) || '.'}.`);
  console.log(
    [formatProblemReport(warnings, { verbose }), `${formatSummary(summary)}\n${message}`].filter(Boolean).join('\n\n'),
  );
}
