import { styleText } from 'node:util';
import { formatSpanFrame } from '../../support/text/code-frame.js';
import { formatCount, formatList } from '../../support/text/format.js';
import type { Span } from '../../support/text/lines.js';
import { quoteShellArgument } from '../../support/text/shell.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';
import { formatFixArgument } from '../convert/fix-argument.js';
import type { ConversionDiagnostic } from '../convert/report.js';
import { DiagnosticLocator } from './diagnostic-locator.js';
import { createRuleUrlBuilder } from './docs-url.js';
import type { InputDocument, InputOptions } from './input.js';
import { suggestSpelling } from './spelling.js';

const maxListedPositionCount = 20;

/** Prints `diagnostics` in source order, each after its causes. Those that differ only in location are one entry. */
export async function printDiagnostics(
  stream: NodeJS.WriteStream,
  input: InputDocument,
  diagnostics: ConversionDiagnostic[],
  options: InputOptions,
): Promise<void> {
  const report = new TextReport(input, await createRuleUrlBuilder(options), stream.isTTY && stream.hasColors());
  stream.write(report.format(diagnostics));
}

interface ReportEntry {
  diagnostic: ConversionDiagnostic;
  /** Undefined for a diagnostic that only summarizes its `causes`. */
  span: Span | undefined;
  hints: string[];
}

class TextReport {
  readonly #locator: DiagnosticLocator;

  constructor(
    private readonly input: InputDocument,
    private readonly buildRuleUrl: (rule: string) => string | undefined,
    private readonly hasColor: boolean,
  ) {
    this.#locator = new DiagnosticLocator(input.text);
  }

  format(diagnostics: ConversionDiagnostic[]): string {
    const entries = diagnostics
      .map((diagnostic) => ({ diagnostic, span: this.#getSpan(diagnostic), hints: this.#getHints(diagnostic) }))
      .sort((a, b) => (a.span?.start ?? 0) - (b.span?.start ?? 0));
    const groups = Map.groupBy(
      entries,
      ({ diagnostic: { rule, severity, message, relatedLocations, causes }, hints }) =>
        JSON.stringify([rule, severity, message, relatedLocations, causes, hints]),
    );
    return [...groups.values()].map(([first, ...repeats]) => (first ? this.#formatGroup(first, repeats) : '')).join('');
  }

  #getSpan(diagnostic: ConversionDiagnostic): Span | undefined {
    if (diagnostic.causes || this.input.text === '') return undefined;
    return this.#locator.getDiagnosticSpan({ ...diagnostic, detail: diagnostic.detail ?? diagnostic.cause?.detail });
  }

  #getHints(diagnostic: ConversionDiagnostic): string[] {
    const { message, path, protocolVersions = [], fixes = [] } = diagnostic;
    const suggestion = suggestSpelling(diagnostic.cause ?? diagnostic, this.input.decoded);
    const isVersionNamed = protocolVersions.every((version) => message.includes(version));
    return [
      ...(isVersionNamed ? [] : [`Concerns MCP ${formatList(protocolVersions)}.`]),
      ...(suggestion && !message.includes('Did you mean') ? [suggestion] : []),
      ...fixes.map((fix) => `Available fix: --fix ${quoteShellArgument(formatFixArgument({ fix, path }))}`),
    ];
  }

  #formatGroup({ diagnostic, span, hints }: ReportEntry, repeats: ReportEntry[]): string {
    const { rule, severity, message, detail, relatedLocations = [], causes = [] } = diagnostic;
    const label = this.hasColor ? styleText(severity === 'error' ? 'red' : 'yellow', severity) : severity;
    const [summary = '', ...listItems] = message.split(/\n(?=- )/);
    const notes = [
      ...listItems,
      ...(span ? this.#formatFrame(span) : []),
      ...relatedLocations.flatMap(({ path }) => {
        const definition = this.#locator.getPathSpan(path, detail);
        return [`The component is defined at ${this.#formatLocation(definition)}`, ...this.#formatFrame(definition)];
      }),
      ...this.#formatRepeats(repeats),
      ...hints,
      this.buildRuleUrl(rule) ?? `Run: mcpdesc explain ${rule}`,
    ];
    const heading = [escapeTerminalLine(this.#formatLocation(span)), label, rule, escapeTerminalLine(summary)].join(
      '  ',
    );
    return `${this.format(causes)}${[heading, ...notes.map(escapeTerminalLine)].join('\n  ')}\n\n`;
  }

  #formatRepeats(repeats: ReportEntry[]): string[] {
    if (repeats.length === 0) return [];
    const positions = repeats
      .slice(0, maxListedPositionCount)
      .flatMap(({ span }) => (span ? this.#formatPosition(span) : []));
    const rest = repeats.length > positions.length ? ', … (--format json lists all)' : '';
    return [`Repeated ${formatCount(repeats.length, 'more time')}, at ${positions.join(', ')}${rest}`];
  }

  #formatLocation(span: Span | undefined): string {
    return span ? `${this.input.name}:${this.#formatPosition(span)}` : this.input.name;
  }

  #formatPosition({ start }: Span): string {
    const { line, column } = this.#locator.lines.getPosition(start);
    return `${line}:${column}`;
  }

  #formatFrame(span: Span): string[] {
    return formatSpanFrame(this.#locator.lines, span);
  }
}
