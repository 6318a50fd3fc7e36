import type { RuleRecord } from '../../snapshot/record.js';
import { escapeMarkdown, formatCodeSpan, formatMarkdownLink } from './syntax.js';

export interface RuleTableRow {
  record: RuleRecord;
  href: string | undefined;
}

const flagColumns = [
  { flag: 'fixable', symbol: '🔧', legend: 'Automatically fixable' },
  { flag: 'suggestions', symbol: '💡', legend: 'Offers suggestions' },
  { flag: 'deprecated', symbol: '❌', legend: 'Deprecated' },
] as const;

/** Renders a GitHub Flavored Markdown table of `rows`. A column that is empty for every rule is omitted. */
export function renderRuleTable(rows: RuleTableRow[]): string {
  const usedFlags = flagColumns.filter(({ flag }) => rows.some(({ record }) => record[flag]));
  const columns = [
    { heading: 'Rule', cells: rows.map(({ record, href }) => formatMarkdownLink(record.id, href)) },
    { heading: 'Description', cells: rows.map(({ record }) => formatDescription(record)) },
    { heading: 'Configs', cells: rows.map(({ record }) => formatConfigs(record)) },
    ...usedFlags.map(({ flag, symbol }) => ({
      heading: symbol,
      cells: rows.map(({ record }) => (record[flag] ? symbol : '')),
    })),
  ].filter(({ cells }) => cells.some(Boolean));
  const table = [
    columns.map(({ heading }) => heading),
    columns.map(() => ':--'),
    ...rows.map((_, index) => columns.map(({ cells }) => cells[index] ?? '')),
  ].map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`);
  const legend = usedFlags.map(({ symbol, legend }) => `${symbol} ${legend}.`).join(' ');
  return [legend, table.join('\n')].filter(Boolean).join('\n\n');
}

/** An importer uses the id as the title when the linter's description is too long for one. */
function formatDescription({ id, title, summary = '' }: RuleRecord): string {
  return escapeMarkdown(title === id ? summary : title);
}

/** Omits `all`, which enables every rule, and lists a config once if it has both a flat and a legacy form. */
function formatConfigs({ configs, recommended }: RuleRecord): string {
  const severitiesByName = new Map(recommended ? [['recommended', recommended]] : []);
  for (const [name, severity] of Object.entries(configs ?? {}))
    severitiesByName.set(name.replace(/^flat\//, ''), severity);
  severitiesByName.delete('all');
  return [...severitiesByName]
    .map(
      ([name, severity]) => formatCodeSpan(name) + (severity === true || severity === 'error' ? '' : ` (${severity})`),
    )
    .join(', ');
}
