import { formatProblem, type Problem } from '../../support/problem.js';
import { formatCount } from '../../support/text/format.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';

export interface ReportOptions {
  /** Lists every problem of a group, however many there are. */
  verbose?: boolean;
}

/** Fewer problems of one kind than this are printed in full. */
const minGroupSize = 4;
const maxListedCounts = { warning: 5, error: 50 };
/** The part of a hint that differs between rules, and that a group therefore omits. */
const rerunSuffix = / Rerun with: .*/s;

/** Formats `problems` for a terminal: warnings, then errors, with repeats of one kind grouped, and then a count. */
export function formatProblemReport(problems: Problem[], { verbose = false }: ReportOptions = {}): string {
  const { warning: warnings = [], error: errors = [] } = Object.groupBy(problems, ({ severity }) => severity);
  const sections = [...formatGroups(warnings, verbose), ...formatGroups(errors, verbose)];
  const count = `${formatCount(errors.length, 'error')}, ${formatCount(warnings.length, 'warning')}.`;
  return (problems.length > 1 ? [...sections, count] : sections).join('\n\n');
}

/** Formats at most `limit` of `problems` under `heading`, with each distinct hint once. */
export function formatProblemList(heading: string, problems: Problem[], limit: number = problems.length): string {
  const listed = problems.slice(0, limit);
  const lines = [...Map.groupBy(listed, ({ hint }) => hint.replace(rerunSuffix, ''))].flatMap(([hint, sameHint]) => [
    ...sameHint.flatMap(formatEntry),
    `Hint: ${hint}`,
  ]);
  const omittedCount = problems.length - listed.length;
  if (omittedCount > 0)
    lines.push(`${formatCount(omittedCount, 'more is', 'more are')} not shown. --verbose lists all.`);
  const body = lines.flatMap((line) => line.split(/\r?\n/)).map((line) => `  ${escapeTerminalLine(line)}`);
  return [escapeTerminalLine(`${heading} (${problems.length.toLocaleString('en')})`), ...body].join('\n');
}

function formatGroups(problems: Problem[], verbose: boolean): string[] {
  const groups = Map.groupBy(problems, ({ title }) => title);
  const isRepeated = ({ title }: Problem): boolean => (groups.get(title)?.length ?? 0) >= minGroupSize;
  const lists = [...groups].flatMap(([title, group]) => {
    const [first] = group;
    if (!first || !isRepeated(first)) return [];
    const heading = first.severity === 'warning' ? `warning: ${title}` : title;
    return formatProblemList(heading, group, verbose ? group.length : maxListedCounts[first.severity]);
  });
  return [...lists, ...problems.filter((problem) => !isRepeated(problem)).map(formatProblem)];
}

function formatEntry({ file, line, column, details }: Problem): string[] {
  const location = [file, line, column].filter((part) => part !== undefined).join(':');
  const [first = '', ...rest] = details.flatMap((detail) => detail.split(/\r?\n/));
  return [location ? `${location}  ${first}` : first, ...rest.map((detail) => `  ${detail}`)];
}
