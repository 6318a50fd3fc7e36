import { formatLinkLabel } from '../catalog/evidence/evidence-resolver.js';
import { parseRepositoryLink } from '../catalog/evidence/repository-link.js';
import type { Manifest } from '../snapshot/manifest.js';
import type { CitedLocation, RuleRecord, UncheckedRequirement } from '../snapshot/record.js';
import type { Applicability, Citation, Dimension, EvidenceLink, Snapshot } from '../snapshot/snapshot.js';
import { buildMcpdescPagePath } from '../snapshot/urls.js';

/** The display names that a records-only snapshot takes from the working tree. */
export type CatalogLabels = Pick<Snapshot, 'title' | 'description' | 'dimensions' | 'owners' | 'tiers'>;

/** Converts a snapshot in mcpdesc.org's format to one that the site can render. It has no examples. */
export function createRecordsOnlySnapshot(
  { snapshot: name, specificationBaseUrl }: Manifest,
  { rules = [], uncheckedRequirements = [] }: { rules?: RuleRecord[]; uncheckedRequirements?: UncheckedRequirement[] },
  labels: CatalogLabels = { title: 'Rules', dimensions: [], owners: [], tiers: {} },
): Snapshot {
  const dimensions = collectDimensions(rules, labels);
  const resolveCitations = (citations: RuleRecord['specification'] = []): Citation[] =>
    citations.map(({ locations, ...citation }) => ({
      ...citation,
      links: locations.map((location) => resolveLink(location, specificationBaseUrl)),
    }));
  return {
    name,
    title: labels.title,
    description: labels.description,
    specificationBaseUrl,
    dimensions,
    owners: [...new Set(rules.flatMap(({ owner }) => owner ?? []))].map((key) => {
      const { label = key, notice } = labels.owners.find((owner) => owner.key === key) ?? {};
      return { key, label, notice };
    }),
    tiers: labels.tiers,
    rules: rules.map((record) => ({
      record,
      page: buildMcpdescPagePath(name, record.id),
      // The format does not record which file defines a rule.
      origin: { file: '', line: 1 },
      examples: [],
      applicability: dimensions.flatMap((dimension) => getDeclaredApplicability(record, dimension) ?? []),
      requiredBy: resolveCitations(record.specification),
      basedOn: resolveCitations(record.sources),
    })),
    documents: [],
    uncheckedRequirements: uncheckedRequirements.map((requirement) => ({
      requirement,
      link: resolveLink(requirement.location, specificationBaseUrl),
    })),
    texts: {},
  };
}

/** Every key under which some record declares a table, with the values that the tables name. */
function collectDimensions(records: RuleRecord[], labels: CatalogLabels): Dimension[] {
  const tables = records.flatMap(({ applicability = {} }) =>
    Object.entries(applicability).filter(([, declared]) => typeof declared === 'object' && !Array.isArray(declared)),
  );
  return Array.from(
    Map.groupBy(tables, ([key]) => key),
    ([key, group]) => ({
      key,
      label: labels.dimensions.find((dimension) => dimension.key === key)?.label ?? key,
      values: [...new Set(group.flatMap(([, table]) => Object.keys(table)))],
    }),
  );
}

function getDeclaredApplicability(record: RuleRecord, { key, values }: Dimension): Applicability | undefined {
  const declared = record.applicability?.[key];
  if (declared === undefined || Array.isArray(declared)) return undefined;
  if (declared === 'independent') return { dimension: key };
  const cells = values.flatMap((value) => (declared[value] === undefined ? [] : { value, state: declared[value] }));
  return { dimension: key, cells };
}

/** Unlike the links of the working tree, these are not checked: a published record cannot be corrected. */
function resolveLink(location: CitedLocation, baseUrl: string | undefined): EvidenceLink {
  const { url: reference, label } = typeof location === 'string' ? { url: location, label: undefined } : location;
  const url = URL.parse(reference, baseUrl);
  if (!url || !/^https?:$/.test(url.protocol)) return { label: label ?? reference, status: 'linked' };
  const anchor = url.hash.slice(1) || undefined;
  const repositoryLink = parseRepositoryLink(url);
  return {
    label: label ?? formatLinkLabel(url.hostname + url.pathname, anchor),
    status: repositoryLink?.isPinned ? 'pinned' : 'linked',
    url: url.href,
    anchor,
  };
}
