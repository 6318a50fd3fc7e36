import type { Dimension, EvidenceLink } from '../../../snapshot/snapshot.js';
import { formatLineRange, parseLineAnchor } from '../../../snapshot/specification.js';
import { groupByKeys } from '../../../support/collections.js';

/** Evidence links arranged with one row for each cited item and one column for each version. */
export interface EvidenceGrid {
  columns: string[];
  rows: { name: string; cells: EvidenceLink[][] }[];
  /** The links whose path contains no version. */
  rest: EvidenceLink[];
}

/** Returns undefined unless the paths of `links` contain at least two values of one dimension. */
export function createEvidenceGrid(
  links: readonly EvidenceLink[],
  dimensions: readonly Dimension[],
): EvidenceGrid | undefined {
  for (const { values } of dimensions) {
    const valuesByLink = new Map(links.map((link) => [link, values.find((value) => isInPath(value, link))]));
    if (new Set([...valuesByLink.values()].filter(Boolean)).size < 2) continue;
    const byName = groupByKeys(links, (link) => {
      const value = valuesByLink.get(link);
      return value === undefined ? [] : [getRowName(link, value)];
    });
    const columns = values.filter((value) => links.some((link) => valuesByLink.get(link) === value));
    const rows = Array.from(byName, ([name, named]) => ({
      name,
      cells: columns.map((value) => named.filter((link) => valuesByLink.get(link) === value)),
    }));
    return { columns, rows, rest: links.filter((link) => valuesByLink.get(link) === undefined) };
  }
  return undefined;
}

/** Formats the anchor `L3-L9` as `3–9`. */
export function formatCitedLines({ anchor }: EvidenceLink): string | undefined {
  const range = parseLineAnchor(anchor);
  return range && formatLineRange(range);
}

/** A short path segment such as `8` is more likely an issue or chapter number than a version. */
function isInPath(value: string, { url, file }: EvidenceLink): boolean {
  const segments = (file ?? url ?? '').split(/[/#]/);
  return segments.includes(`v${value}`) || (value.length > 2 && segments.includes(value));
}

/** Removes the version and the line numbers from a label, because the cells display them. */
function getRowName({ label }: EvidenceLink, value: string): string {
  const bare = label
    .replace(`v${value}`, '')
    .replace(value, '')
    .replace(/\blines? \d+(?:[–-]\d+)?|\(\s*\)/g, '');
  return bare.replace(/^[\s,:/]+|[\s,:/]+$/g, '').replace(/\s+/g, ' ') || 'Source';
}
