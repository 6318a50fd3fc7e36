const maxQueryLength = 2000;

/** Removes what copying adds to a query: ANSI color codes, zero-width characters and surrounding white space. */
export function cleanQuery(query: string): string {
  return query
    .slice(0, maxQueryLength)
    .replace(/\p{Cc}?\[[\d;]+m|[\u00ad\u200b\u2060\ufeff]/gu, '')
    .trim();
}

/** Returns the message of a line of linter output, without its location and severity. Undefined if it has neither. */
export function extractMessage(query: string): string | undefined {
  const message = query.replace(locationPrefix, '').replace(severityPrefix, '');
  return message === query ? undefined : message;
}

/** Removes the differences in case and accents that a reader does not type. */
export function normalizeSearchText(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** Splits at punctuation and at camelCase boundaries. */
export function splitWords(text: string): string[] {
  return text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
}

/** `a.js:3:1`, `3:1`, `a.js:3`, `a.ts(3,1)`, `a.js: line 3, col 1` and `::error file=a.js::`, before any quote. */
const locationPrefix =
  /^(::\w+ .*?::|[^"'`]*?(\d*:\d+(:\d+)?|\(\d+,\d+\)|\bline \d+(, col(umn)? \d+)?)(?=[\s:,]))[\s:,-]*/i;
const severityPrefix =
  /^(\[?([Ee]rror|[Ww]arning|warn|[Ii]nfo|[Nn]ote|[Hh]int|ERROR|WARNING)\]?(?=:|\s\s|\s+[^\p{Ll}\s])|[✖×⚠ℹ])[\s:-]*/u;
