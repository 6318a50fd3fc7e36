import type { ImportSummary } from '../commands/init/import-catalog.js';
import { formatProblemList, formatProblemReport } from '../render/terminal/problem-report.js';
import { formatSummary } from '../render/terminal/summary.js';
import { exitCodes } from '../support/problem.js';
import { formatCount, formatList } from '../support/text/format.js';
import { addSubcommand, type CommandRegistration, createFormatOption, type RootOption } from './command.js';
import { printJson } from './program.js';
import { runWithProgress } from './progress.js';

interface Options extends RootOption {
  from?: string;
  docs?: string;
  format: 'text' | 'json';
}

export const register: CommandRegistration = (program) => {
  addSubcommand(program, 'init', 'write a new catalog; never overwrites')
    .option(
      '--from <kind:path>',
      'import rules and verify their docs: eslint:PLUGIN, stylelint[:PLUGIN], markdownlint[:RULES], ruff or sarif:LOG',
    )
    .option('--docs <dir>', 'the directory of the rule docs (default: the one with Markdown for the most rules)')
    .addOption(createFormatOption('text', 'json'))
    .action(runInit);
};

async function runInit({ root, from, docs, format }: Options): Promise<void> {
  const { initCatalog } = await import('../commands/init/init.js');
  const result = await runWithProgress((progress) => initCatalog(root, { from, docs, progress }));
  const { files, imported } = result;
  if (imported?.errors.length) process.exitCode = exitCodes.invalidInput;
  if (format === 'json') return printJson(result);

  const written = `Wrote ${formatList([...new Set(files.map((file) => file.replace(/\/.*/, '/')))])}.`;
  const details = imported
    ? formatImport(imported)
    : 'Next: rule-catalog check, then rule-catalog dev to see the site.';
  console.log(`${written}\n${details}`);
}

function formatImport(imported: ImportSummary): string {
  const { rules, docs, withDescriptionFile, exampleCount, summary, mistakes, errors } = imported;
  const documented = docs ? `, ${withDescriptionFile} with Markdown in ${docs},` : '';
  const found = [`Found ${formatCount(rules, 'rule')}${documented} and ${formatCount(exampleCount, 'example')}.`];
  if (summary) found.push(formatSummary(summary));
  const sections = [
    found.join('\n'),
    mistakes.length > 0 && formatProblemList('Examples that the linter contradicts', mistakes),
    formatProblemReport(errors),
    [...formatBaselineNotes(imported), formatNextStep(imported)].join('\n'),
  ];
  return sections.filter(Boolean).join('\n\n');
}

function* formatBaselineNotes({ summary, mistakes, uncheckedCount, installCommand }: ImportSummary): Generator<string> {
  if (mistakes.length + uncheckedCount > 0) {
    const parts = [
      ...(mistakes.length > 0 ? [`${formatCount(mistakes.length, 'example')} listed above`] : []),
      ...(uncheckedCount > 0 ? [`${formatCount(uncheckedCount, 'example')} that could not be checked`] : []),
    ];
    yield `The baseline holds ${formatList(parts)}. The site labels each as not verified.`;
  }
  if (installCommand) {
    const update = summary ? ' && rule-catalog check --update-baseline' : '';
    yield `Some rules or examples need packages that are not installed. Run: ${installCommand}${update}`;
  }
}

function formatNextStep({ needsCommand, errors, exampleCount, docs, withDescriptionFile }: ImportSummary): string {
  if (needsCommand) {
    return 'Next: complete "command" and set "exampleFilename" in rule-catalog.yaml, then run rule-catalog check --update-baseline.';
  }
  if (errors.length > 0) return 'Next: fix the errors above, then run rule-catalog check --update-baseline.';
  if (exampleCount > 0) return 'Next: rule-catalog build, or rule-catalog dev to see the site as you edit.';
  const step =
    withDescriptionFile > 0
      ? `Next: mark a code block in ${docs} like this, and run rule-catalog check.`
      : 'Next: set "docs" in rule-catalog.yaml to a directory with a NAME.md for each rule, and mark its code blocks like this.';
  return [step, '', '```js outcome=error', '(code that violates the rule)', '```'].join('\n');
}
