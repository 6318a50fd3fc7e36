import type { CitedLocation } from '../snapshot/record.js';
import { selectSpecification } from '../snapshot/specification.js';
import { buildUrl } from '../snapshot/urls.js';
import type { CatalogRule, RuleCatalog } from './catalog.js';

/** A rule's id or alias, or a diagnostic that names one. */
export type RuleName = string | { rule: string };

/** The inputs for building a rule's URL. */
export type RulePages = Pick<RuleCatalog, 'siteUrl' | 'byId'>;

/** The inputs for resolving evidence URLs. A local specification has no URL without `siteUrl`. */
type EvidenceBases = Pick<RuleCatalog, 'byId' | 'snapshot'> & Partial<Pick<RuleCatalog, 'manifest' | 'siteUrl'>>;

export function findRule({ byId }: Pick<RuleCatalog, 'byId'>, name: RuleName): CatalogRule | undefined {
  return byId.get(typeof name === 'string' ? name : name.rule);
}

/** The rule's page in the pinned snapshot. Undefined for a rule that the snapshot does not have. */
export function ruleUrl(catalog: RulePages, name: RuleName): string | undefined {
  const rule = findRule(catalog, name);
  return rule && buildUrl({ kind: 'page', page: rule.page }, catalog.siteUrl);
}

/**
 * Resolves a location that a record cites, or a link in its description, to an HTTP URL. Returns undefined if the
 * catalog has no base URL for it. `citedBy` names the citing rule, whose owner may have its own specification.
 */
export function specificationUrl(
  catalog: EvidenceBases,
  location: CitedLocation,
  citedBy?: RuleName,
): string | undefined {
  const reference = typeof location === 'string' ? location : location.url;
  const rule = citedBy === undefined ? undefined : findRule(catalog, citedBy);
  const { snapshot, manifest, siteUrl } = catalog;
  const owner = snapshot?.owners.find(({ key }) => key === rule?.record.owner);
  const { specificationBaseUrl, specificationFolder } = selectSpecification(owner, { ...snapshot, ...manifest });

  // As in `check`, a path that is not in the specification directory is resolved from the catalog root.
  for (const directory of specificationFolder === undefined ? [] : [`${specificationFolder}/`, '']) {
    const [file, anchor] = resolveUrl(reference, toFileUrl(directory))?.split('#') ?? [];
    const document = snapshot?.documents.find((candidate) => toFileUrl(candidate.file) === file);
    if (document && siteUrl)
      return buildUrl({ kind: 'page', page: document.page }, siteUrl) + (anchor ? `#${anchor}` : '');
  }
  const url = resolveUrl(reference, specificationBaseUrl?.replace(/\/?$/, '/'));
  return url && /^https?:/.test(url) ? url : undefined;
}

function resolveUrl(reference: string, base: string | undefined): string | undefined {
  return URL.parse(reference, base)?.href;
}

/** Converts a root-relative `path` to a file URL, so that `..` and percent escapes in links follow URL semantics. */
function toFileUrl(path: string): string {
  return new URL(`file:///${path.replace(/[%#?]/g, encodeURIComponent)}`).href;
}
