import type { Problem } from '../../support/problem.js';
import { escapeTerminalLine } from '../../support/text/terminal.js';
import { createAnnotations } from './annotation.js';

/** One GitHub Actions workflow command for each problem. */
export function formatGithub(problems: Problem[], root: string): string {
  return createAnnotations(problems, root)
    .map(({ severity, title, body, file, line, column }) => {
      const properties = Object.entries({ file, line, col: column, title })
        .filter(([, value]) => value !== undefined)
        .map(([name, value]) => `${name}=${escapeTerminalLine(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
      return `::${severity} ${properties.join(',')}::${body.replace(/[%\n]/g, encodeURIComponent)}`;
    })
    .join('\n');
}
