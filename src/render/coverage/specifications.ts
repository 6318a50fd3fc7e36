import type { Snapshot, SpecificationDocument } from '../../snapshot/snapshot.js';
import { compareText } from '../../support/text/format.js';
import { type CitationTarget, getDocumentKey, getRequirementKey, getRequirementLinks } from '../snapshot-view.js';

/** The requirements of one specification, by document. */
export interface SpecificationCoverage {
  name: string;
  /** True if its text is in the snapshot, so that all its requirements are known. Otherwise only the cited ones are. */
  isLocal: boolean;
  documents: DocumentRequirements[];
}

export interface DocumentRequirements {
  title: string;
  /** Set for a document of a local specification. */
  document?: SpecificationDocument;
  requirements: CitationTarget[];
}

/** Groups all requirements of `snapshot` by specification, the local ones first. */
export function groupBySpecification(snapshot: Snapshot): SpecificationCoverage[] {
  const localDocuments = snapshot.documents
    .filter(({ requirements }) => requirements.length > 0)
    .map((document) => ({
      title: document.title,
      document,
      requirements: [...new Set(document.requirements)].map((anchor) => ({ file: document.file, anchor })),
    }));
  const local = Map.groupBy(localDocuments, ({ document }) => findSpecificationName(document.file, snapshot));

  const localKeys = new Set(localDocuments.flatMap(({ requirements }) => requirements.map(getRequirementKey)));
  const links = [
    ...snapshot.rules.flatMap(getRequirementLinks),
    ...snapshot.uncheckedRequirements.map(({ link }) => link),
  ];
  const cited = [...new Map(links.map((link) => [getRequirementKey(link), link]))]
    .filter(([key]) => !localKeys.has(key))
    .sort(([a], [b]) => compareText(a, b))
    .map(([, link]) => link);
  const remote = Map.groupBy(Map.groupBy(cited, getDocumentKey), ([key]) => findSpecificationName(key, snapshot));

  return [
    ...Array.from(local, ([name, documents]) => ({
      name: documents.length === 1 ? (documents[0]?.title ?? name) : name,
      isLocal: true,
      documents,
    })),
    ...Array.from(remote, ([name, documents]) => ({
      name,
      isLocal: false,
      documents: documents.map(([key, requirements]) => ({
        title: key.split('/').findLast(Boolean) ?? key,
        requirements,
      })),
    })),
  ];
}

/** `location` is a document's URL, or its path relative to the catalog's root. */
function findSpecificationName(location: string, snapshot: Snapshot): string {
  const [source] = [...snapshot.owners, { ...snapshot, label: undefined }]
    .flatMap(({ label, specificationBaseUrl, specificationFolder }) => {
      const root = (specificationBaseUrl ?? specificationFolder)?.replace(/\/?$/, '/');
      return root && location.startsWith(root) ? { label, root } : [];
    })
    .sort((a, b) => b.root.length - a.root.length);
  if (source?.label) return source.label;

  const url = URL.parse(source?.root ?? location);
  if (!url) return snapshot.title;
  const [owner, repository, ...rest] = url.pathname.split('/').filter(Boolean);
  const name = url.host === 'github.com' && repository ? `${owner}/${repository}` : url.host;
  const version = source && [owner, repository, ...rest].findLast((segment) => /^v?\d+[.-]\d/.test(segment ?? ''));
  return version ? `${name} ${version}` : name;
}
