import type { CheckReport } from '../commands/check.js';
import { formatProblemList, formatProblemReport } from '../render/terminal/problem-report.js';
import { formatSummary } from '../render/terminal/summary.js';
import { exitCodes, hasErrors } from '../support/problem.js';
import {
  addSubcommand,
  type CommandRegistration,
  createFormatOption,
  createVerboseOption,
  type RootOption,
} from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';

interface Options extends RootOption {
  rule?: string;
  strict?: boolean;
  against?: string;
  updateBaseline?: boolean;
  verbose?: boolean;
  format: 'text' | 'json' | 'github' | 'sarif';
}

const maxListedMistakeCount = 10;

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'check', 'run every example against the validator, and check evidence and published snapshots')
    .option('--rule <id>', 'run the examples of one rule')
    .option('--strict', 'fail on what is unconfirmed or missing too')
    .option('--against <ref|url>', 'require every snapshot of a git ref or a live site to be here, unchanged')
    .option('--update-baseline', 'list every example that fails now in rule-catalog.baseline.json')
    .addOption(createVerboseOption())
    .addOption(createFormatOption('text', 'json', 'github', 'sarif'))
    .action(runCheck);
};

async function runCheck({ root, rule, strict, against, updateBaseline, verbose, format }: Options): Promise<void> {
  const { checkCatalog } = await import('../commands/check.js');
  const report = await runWithProgress((progress) => checkCatalog({ root, rule, strict, updateBaseline, progress }));
  const { summary, examples, baselined, mistakes, published } = report;
  const rewrites =
    against === undefined
      ? []
      : await (await import('../store/immutability.js')).checkAgainst(root, against, published);
  const problems = [...report.problems, ...rewrites];
  const ok = !hasErrors(problems);
  if (!ok) process.exitCode = exitCodes.invalidInput;

  if (format === 'json') return printJson({ ok, problems, summary, examples, baselined, mistakes });
  if (format === 'sarif') return console.log((await import('./reporters/sarif.js')).formatSarif(problems, root));
  const listing =
    format === 'github'
      ? [(await import('./reporters/github.js')).formatGithub(problems, root)]
      : [formatBaselined(report, verbose), formatProblemReport(problems, { verbose })];
  console.log([...listing, summary && formatSummary(summary)].filter(Boolean).join('\n\n'));
}

function formatBaselined({ baselined, mistakes }: CheckReport, verbose: boolean | undefined): string | undefined {
  if (verbose) return baselined.length > 0 ? formatProblemList('In the baseline', baselined) : undefined;
  return mistakes.length > 0
    ? formatProblemList('Wrong claims in the baseline', mistakes, maxListedMistakeCount)
    : undefined;
}
