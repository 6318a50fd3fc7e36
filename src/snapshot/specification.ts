import type { Owner } from './snapshot.js';

/** The members of a config, snapshot or owner that locate a specification. */
export type SpecificationSource = Pick<Owner, 'specificationBaseUrl' | 'specificationFolder'>;

export interface LineRange {
  first: number;
  last: number;
}

/** Returns `owner` if it has a specification of its own, and otherwise `catalog`. */
export function selectSpecification(
  owner: SpecificationSource | undefined,
  catalog: SpecificationSource,
): SpecificationSource {
  return owner?.specificationBaseUrl || owner?.specificationFolder ? owner : catalog;
}

/** Parses a line anchor such as `L3`, `L3-L9` or `L3C5-L9C2`. Columns are ignored. */
export function parseLineAnchor(anchor = ''): LineRange | undefined {
  const [, first, last = first] = /^L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?$/.exec(anchor) ?? [];
  return first === undefined ? undefined : { first: Number(first), last: Number(last) };
}

/** Formats `range` as `3` or `3–9`. */
export function formatLineRange({ first, last }: LineRange): string {
  return first === last ? `${first}` : `${first}–${last}`;
}
