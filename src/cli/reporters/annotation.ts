import { toRepositoryPath } from '../../support/git.js';
import type { Problem } from '../../support/problem.js';
import { escapeTerminalLine, escapeTerminalText } from '../../support/text/terminal.js';

/** A problem as a code host shows it, next to a line. */
export interface Annotation extends Problem {
  /** The location, the details and the hint. */
  body: string;
}

/** `file` becomes relative to the repository. `body` repeats the location, which a job's log would otherwise omit. */
export function createAnnotations(problems: Problem[], root: string): Annotation[] {
  return problems.map((problem) => {
    const file = problem.file && toRepositoryPath(root, problem.file);
    const location = file ? [escapeTerminalLine([file, problem.line].filter(Boolean).join(':'))] : [];
    return {
      ...problem,
      file,
      body: escapeTerminalText([...location, ...problem.details, `Hint: ${problem.hint}`].join('\n')),
    };
  });
}
