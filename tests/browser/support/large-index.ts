import { generateRules, versions } from '../../../scripts/bench/synthetic-rules.js';
import { renderIndexBody } from '../../../src/render/html/index/index-body.js';
import { createSiteLabels } from '../../../src/render/labels/site-labels.js';

/** Renders the index of the benchmark's synthetic catalog, without verifying or building its rules. */
export function renderLargeIndex(ruleCount, base) {
  const rules = [...generateRules(ruleCount, 1)];
  const snapshot = {
    owners: [],
    dimensions: [{ key: 'versions', label: 'Version', values: versions }],
    rules: rules.map(({ id, title, owner, kind, summary, examples, states }) => ({
      record: { id, title, owner, kind, summary },
      page: `rules/next/${id}`,
      examples,
      applicability: [
        { dimension: 'versions', cells: Object.entries(states).map(([value, state]) => ({ value, state })) },
      ],
    })),
  };
  const site = { base, fileBase: base, labels: createSiteLabels() };
  return { rules, markup: renderIndexBody(site, snapshot, { earlierSnapshots: [], maxFullRowCount: 1000 }).markup };
}
