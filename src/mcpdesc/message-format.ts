import { formatList } from '../support/text/format.js';
import type { Path } from '../support/text/pointer.js';
import { findClosestMatch } from '../support/text/suggestion.js';
import { isObject } from './json.js';
import { type ProtocolVersionList, protocolVersions } from './protocol-versions.js';

const maxQuoteLength = 80;
/** A suggestion compares `input` with every candidate, which is too slow for many diagnostics in a large document. */
const maxCandidateCount = 200;

const typeNames: Record<string, string> = {
  object: 'an object',
  array: 'a list',
  string: 'a string',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
};

/** Returns `value` as JSON, truncated to `maxQuoteLength`. */
export function quoteValue(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > maxQuoteLength ? `${text.slice(0, maxQuoteLength)}…` : text;
}

export function quoteList(values: readonly unknown[], word: 'and' | 'or' = 'and', maxCount?: number): string {
  return formatList(values.map(quoteValue), word, maxCount);
}

export function formatTypeName(jsonType: string): string {
  return typeNames[jsonType] ?? jsonType;
}

/** `a list`, `the number 1.5`. */
export function describeValue(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isObject(value)) return 'an object';
  if (value === '') return 'empty';
  return typeof value === 'string' || typeof value === 'number'
    ? `the ${typeof value} ${quoteValue(value)}`
    : quoteValue(value);
}

/** Returns the name of the value at `path` for messages: `"name"`, `item 2 of "tools"`. */
export function describePath(path: Path): string {
  const last = path.at(-1);
  if (last === undefined) return 'the document';
  return typeof last === 'number' ? `item ${last + 1} of ${describePath(path.slice(0, -1))}` : quoteValue(last);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** `MCP 2024-11-05 and 2025-03-26`. */
export function formatMcpVersions(versions: ProtocolVersionList): string {
  return `MCP ${formatList(versions.toSorted())}`;
}

/** `from MCP 2025-06-18`, `only in MCP 2025-11-25`. */
export function formatAvailability(versions: ProtocolVersionList): string {
  if (versions.at(-1) === protocolVersions.at(-1)) return `from MCP ${versions[0]}`;
  return versions.length === 1 ? `only in ${formatMcpVersions(versions)}` : `until MCP ${versions.at(-1)}`;
}

/** Returns a suggestion with a leading space, or an empty string. */
export function formatDidYouMean(input: string, candidates: ReadonlySet<string>): string {
  const candidate = candidates.size > maxCandidateCount ? undefined : findClosestMatch(input, candidates);
  return candidate === undefined ? '' : ` Did you mean ${quoteValue(candidate)}?`;
}
