import { formatList } from '../../support/text/format.js';
import { fromPointer, toPointer } from '../../support/text/pointer.js';
import { findClosestMatch } from '../../support/text/suggestion.js';
import { fixIds } from './profile.js';
import type { FixRequest } from './report.js';

/** Parses `ID` or `ID=POINTER`. Throws a `SyntaxError` for any other `argument`. */
export function parseFixArgument(argument: string): FixRequest {
  const [, id = '', pointer] = /^([^=]*)(?:=(.*))?$/s.exec(argument) ?? [];
  const fix = fixIds.find((known) => known === id.toLowerCase());
  if (!fix) {
    const suggestion = findClosestMatch(id, fixIds);
    throw new SyntaxError(suggestion ? `Did you mean ${suggestion}?` : `The fixes are ${formatList(fixIds)}.`);
  }
  if (pointer === undefined) return { fix };
  if (!pointer.startsWith('/'))
    throw new SyntaxError('A JSON Pointer must follow "=", such as /tools/0/annotations/tier.');
  return { fix, path: fromPointer(pointer) };
}

export function formatFixArgument({ fix, path }: Required<FixRequest>): string {
  return `${fix}=${toPointer(path)}`;
}
