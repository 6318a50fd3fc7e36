import type { Catalog } from '../../catalog/catalog.js';
import { createProblem, getErrorMessage, ProblemError, type SourceLocation } from '../../support/problem.js';

/** Compiles the regular expressions of the `validator` setting `name`, with the flags `g` and `m`. */
export function compilePatterns(sources: string[], name: string, { locateInConfig }: Catalog): RegExp[] {
  return sources.map((source, index) => compilePattern(source, 'gm', locateInConfig(['validator', name, index])));
}

export function compilePattern(source: string, flags: string, location: SourceLocation): RegExp {
  try {
    return new RegExp(source, flags);
  } catch (error) {
    const hint = 'write a JavaScript regular expression, with a backslash before any literal ( [ { * + or ?.';
    throw new ProblemError([createProblem('pattern is not valid', getErrorMessage(error), hint, location)]);
  }
}
