import { findClosestMatch } from '../../support/text/suggestion.js';
import type { Decoded } from '../decode/format.js';
import { getChild } from '../json.js';
import type { Diagnostic } from '../result.js';

/** Returns `Did you mean …?` if a member name or value is within a small edit distance of an allowed one. */
export function suggestSpelling(
  { code, detail, path, relatedLocations }: Diagnostic,
  decoded: Decoded,
): string | undefined {
  let suggestion: string | undefined;
  if (detail?.kind === 'unexpected-member') suggestion = findClosestMatch(detail.member, detail.allowedMembers);
  // An unsupported `mcpdesc` version is not a typo, and changing the number would not convert the document.
  if (detail?.kind === 'invalid-value' && code !== 'unsupported-version' && decoded.ok) {
    const actual = (relatedLocations?.[0]?.path ?? path).reduce<unknown>(getChild, decoded.value);
    const words = detail.allowedValues.filter((value) => typeof value === 'string');
    suggestion = typeof actual === 'string' ? findClosestMatch(actual, words) : undefined;
  }
  return suggestion === undefined ? undefined : `Did you mean "${suggestion}"?`;
}
