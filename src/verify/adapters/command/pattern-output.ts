import { stripVTControlCharacters } from 'node:util';
import { runInNewContext } from 'node:vm';
import type { CommandSettings } from '../../../catalog/config/command-settings.js';
import type { Severity } from '../../../snapshot/result.js';
import { convertLocation, type PositionEncoding } from '../../positions.js';
import type { LinterOutput, OutputEntry, ReportedFile } from './output-entry.js';

export interface PatternSettings extends PositionEncoding, Pick<CommandSettings, 'severities' | 'firstColumn'> {
  outputPattern: RegExp;
  ignoredLines: RegExp[];
  /** In seconds. */
  timeout: number;
}

type Groups = Partial<Record<(typeof patternGroups)[number], string>>;

export const patternGroups = ['file', 'line', 'column', 'endLine', 'endColumn', 'severity', 'rule', 'message'] as const;

const maxLineLength = 10_000;
const maxLineCount = 100_000;

const defaultSeverityWords: Record<Severity, string[]> = {
  error: ['error', 'err', 'e', 'fatal', 'f'],
  warning: ['warning', 'warn', 'w'],
  info: ['info', 'information', 'i', 'note', 'hint', 'style', 'convention', 'c', 'refactor', 'r'],
};

/**
 * Parses one diagnostic from each line that `outputPattern` matches. Any other line of stdout fails the call, since it
 * could be a diagnostic that the pattern misses. Returns a phrase that says what is wrong if the output is rejected.
 */
export function parsePatternOutput(stdout: string, stderr: string, settings: PatternSettings): LinterOutput | string {
  const streams = [stdout, stderr].map((text) => text.split(/\r?\n/, maxLineCount + 2));
  if (streams.some(({ length }) => length > maxLineCount + 1)) {
    return `printed more than the limit of ${maxLineCount} lines`;
  }
  if (streams.flat().some(({ length }) => length > maxLineLength)) {
    return `printed a line over the limit of ${maxLineLength} characters`;
  }

  const matched = runWithTimeout(settings.timeout, () => streams.map((lines) => matchLines(lines, settings)));
  if (!matched) return `printed lines that "outputPattern" did not finish matching in ${settings.timeout} s`;
  const [outputLines = [], errorLines = []] = matched;
  const entries: OutputEntry[] = [];
  for (const { text, groups } of [...outputLines, ...errorLines.filter((line) => line.groups)]) {
    if (!groups) return `printed a line that "outputPattern" does not match: ${JSON.stringify(text)}`;
    const entry = createEntry(groups, text, settings);
    if (typeof entry === 'string') return entry;
    entries.push(entry);
  }
  return { entries, listsCleanFiles: false };
}

/** Omits blank and ignored lines. `groups` is undefined for a line that `outputPattern` does not match. */
function matchLines(
  lines: string[],
  { outputPattern, ignoredLines }: PatternSettings,
): { text: string; groups?: Groups }[] {
  return lines.flatMap((line) => {
    // This is quadratic in unterminated escape sequences, so it gets one line at a time.
    const text = stripVTControlCharacters(line);
    if (text.trim() === '') return [];
    const groups = outputPattern.exec(text)?.groups;
    return !groups && ignoredLines.some((pattern) => text.search(pattern) >= 0) ? [] : { text, groups };
  });
}

/** Returns undefined on a timeout. Only a script's timeout can interrupt a pattern that backtracks exponentially. */
function runWithTimeout<Value>(timeoutSeconds: number, callback: () => Value): Value | undefined {
  try {
    return runInNewContext('callback()', { callback }, { timeout: Math.ceil(timeoutSeconds * 1000) });
  } catch (error) {
    if (Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') return undefined;
    throw error;
  }
}

function createEntry(groups: Groups, text: string, settings: PatternSettings): OutputEntry | string {
  const { file: uri, rule, message } = groups;
  if (!rule) return { kind: 'notification', uri, message: text };
  const severity = resolveSeverity(groups.severity, settings);
  if (!severity) return `printed the severity "${groups.severity}", which "severities" does not list`;

  const location: Record<string, number> = {};
  for (const name of ['line', 'column', 'endLine', 'endColumn'] as const) {
    const digits = groups[name];
    if (!digits) continue;
    if (!/^\d{1,9}$/.test(digits)) return `printed "${digits}" where "outputPattern" has the group "${name}"`;
    const value = Number(digits) + (/column/i.test(name) ? 1 - (settings.firstColumn ?? 1) : 0);
    // Linters print 0 for a diagnostic that has no position.
    if (value > 0 && (name === 'line' || location.line)) location[name] = value;
  }
  const encoding = { ...settings, lineEnds: settings.lineEnds ?? ['\r\n', '\n'] };
  const createDiagnostic = ({ lines }: ReportedFile) => ({
    rule,
    severity,
    ...(message && { message }),
    ...convertLocation(location, lines, encoding),
  });
  return { kind: 'diagnostic', uri, createDiagnostic };
}

function resolveSeverity(word: string | undefined, { severities = {} }: PatternSettings): Severity | undefined {
  if (!word) return 'error';
  if (Object.hasOwn(severities, word)) return severities[word];
  return (['error', 'warning', 'info'] as const).find((severity) =>
    defaultSeverityWords[severity].includes(word.toLowerCase()),
  );
}
