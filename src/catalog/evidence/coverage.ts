import type { EvidenceLink } from '../../snapshot/snapshot.js';
import { createProblem, createWarning, type Problem } from '../../support/problem.js';
import { Lines } from '../../support/text/lines.js';
import type { Catalog } from '../catalog.js';
import type { Locate } from '../locate.js';

/** Reports each requirement that is both cited and listed as unchecked, and each local requirement that is neither. */
export function checkRequirementCoverage(
  { rules, documents }: Pick<Catalog, 'rules' | 'documents'>,
  unchecked: { link: EvidenceLink; locate: Locate }[],
  strict: boolean,
): Problem[] {
  const getLinkKey = ({ url, file, anchor }: Partial<EvidenceLink>): string => url ?? `${file}#${anchor}`;
  const citedBy = new Map<string, string>();
  for (const { record, requiredBy } of rules) {
    if (record.status === 'retired') continue;
    for (const link of requiredBy.flatMap(({ links }) => links)) citedBy.set(getLinkKey(link), record.id);
  }

  const problems: Problem[] = [];
  for (const { link, locate } of unchecked) {
    const rule = citedBy.get(getLinkKey(link));
    if (rule === undefined) continue;
    const cause = `${rule} cites ${link.anchor ?? link.label}.`;
    problems.push(
      createProblem('requirement is both checked and unchecked', cause, 'remove one of the two.', locate(['location'])),
    );
  }

  const uncheckedKeys = new Set(unchecked.map(({ link }) => getLinkKey(link)));
  for (const { file, text, requirements } of documents) {
    const lines = new Lines(text);
    for (const anchor of requirements) {
      if (citedBy.has(getLinkKey({ file, anchor })) || uncheckedKeys.has(getLinkKey({ file, anchor }))) continue;
      const offset = text.search(new RegExp(`(?<=(id|name)=["']|\\{#)${anchor}["'}]`));
      const hint = 'cite it in a rule’s "specification", or list it under "uncheckedRequirements" with a reason.';
      const location = { file, ...lines.getPosition(Math.max(0, offset)) };
      problems.push(
        (strict ? createProblem : createWarning)('uncovered requirement', `No rule checks ${anchor}.`, hint, location),
      );
    }
  }
  return problems;
}
