import { findDuplicates, getChild } from '../json.js';
import { formatDidYouMean, quoteValue } from '../message-format.js';
import type { RawDiagnostic } from '../result-collector.js';
import { defineCheck } from './check.js';
import { addContext, selectItems, selectMember } from './subject.js';

const uniqueTags = defineCheck(
  'mcpdesc.tags.references',
  ({ root }) => selectMember(root, 'tags'),
  ({ value: tags }, report) => {
    for (const { name, index } of findDuplicates(tags.map((tag) => tag.name))) {
      report.error([index, 'name'], 'duplicate-tag', `The tag ${quoteValue(name)} is declared twice.`);
    }
  },
);

const declaredTags = defineCheck(
  'mcpdesc.tags.references',
  ({ document: { tags }, primitives }) =>
    addContext(
      primitives.flatMap((primitive) => selectMember(primitive, 'tags').flatMap(selectItems)),
      { declared: tags && new Set(tags.map(({ name }) => name)) },
    ),
  ({ value: tag, declared }, report) => {
    if (!declared || declared.has(tag)) return;
    report.error(
      [],
      'unknown-tag',
      `The tag ${quoteValue(tag)} is not declared in the root "tags".${formatDidYouMean(tag, declared)}`,
    );
  },
);

export const tagChecks = [uniqueTags, declaredTags];

/**
 * A duplicate tag violates both the tag rule and the document schema, and the schema error skips the checks above.
 * Returns one diagnostic for each duplicate in the list at `path`.
 */
export function findDuplicateTagReferences(document: unknown, { path, detail }: RawDiagnostic): RawDiagnostic[] {
  if (detail?.kind !== 'constraint' || detail.keyword !== 'uniqueItems' || path.length !== 3 || path[2] !== 'tags')
    return [];
  const tags = path.reduce<unknown>(getChild, document);
  if (path[0] === 'security' || !Array.isArray(tags)) return [];
  return findDuplicates(tags.map((tag) => JSON.stringify(tag))).map(({ index }) => ({
    rule: 'mcpdesc.tags.references',
    severity: 'error',
    path: [...path, index],
    code: 'duplicate-tag-reference',
    message: `The tag ${quoteValue(tags[index])} is already in this list.`,
  }));
}
