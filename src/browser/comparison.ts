import { renderSections } from '../render/html/elements.js';
import { html } from '../render/html/html.js';
import type { ComparableRelease } from '../render/html/pages/comparison.js';
import { Labels } from '../render/labels/labels.js';
import { changeLabels } from '../render/labels/releases.js';
import { createChangeSections, renderChangeTotals } from '../render/releases/change-markup.js';
import { diffSnapshots } from '../snapshot/diff.js';
import type { ComparedRule } from '../snapshot/example-fixtures.js';
import type { RuleRecord } from '../snapshot/record.js';
import { collectReplays } from '../snapshot/release-comparison.js';
import { indexRulesByName, type SnapshotRule } from '../snapshot/snapshot.js';
import { buildMcpdescPagePath, buildUrl } from '../snapshot/urls.js';
import { getErrorMessage } from '../support/problem.js';

interface LoadedRelease {
  name: string;
  rules: (ComparedRule & { page: string })[];
}

/** Shows the changes between the two selected releases, and keeps the selection in the URL's query. */
export function startComparison(root: HTMLElement): void {
  const releases: ComparableRelease[] = JSON.parse(root.dataset.rcComparison ?? '[]');
  const labels = new Labels(changeLabels, document.documentElement.lang, JSON.parse(root.dataset.labels ?? '{}'));
  const [fromSelect, toSelect] = root.querySelectorAll('select');
  const [status, output] = root.querySelectorAll('[role=status], [data-changes]');
  if (!fromSelect || !toSelect || !status || !output) return;
  const findRelease = (version: string | null) => releases.find((release) => release.version === version);

  const query = new URLSearchParams(location.search);
  toSelect.value = findRelease(query.get('to'))?.version ?? toSelect.value;
  fromSelect.value = findRelease(query.get('from'))?.version ?? findRelease(toSelect.value)?.previous ?? toSelect.value;

  let latestRequestId = 0;
  const update = async (): Promise<void> => {
    const requestId = ++latestRequestId;
    const [from, to] = [findRelease(fromSelect.value), findRelease(toSelect.value)];
    if (!from || !to) return;
    history.replaceState(
      history.state,
      '',
      `?${new URLSearchParams({ from: from.version, to: to.version })}${location.hash}`,
    );
    status.textContent = labels.format('compare.loading');
    output.replaceChildren();
    try {
      const [earlier, later] = await Promise.all([loadRelease(from), loadRelease(to)]);
      if (requestId !== latestRequestId) return;
      const replays = collectReplays(from.version, to.version, (version) => findRelease(version)?.replays);
      const diff = diffSnapshots(earlier, later, replays);
      const rules = indexRulesByName([...earlier.rules, ...later.rules]);
      const getRuleUrl = (id: string) => {
        const page = rules.get(id)?.page;
        return page && buildUrl({ kind: 'page', page }, root.dataset.base);
      };
      status.innerHTML = renderChangeTotals(labels, diff, from === to || replays[0]?.snapshot === from.version).markup;
      output.innerHTML = html`${renderSections(createChangeSections(labels, diff.changes, getRuleUrl))}`.markup;
    } catch (error) {
      if (requestId !== latestRequestId) return;
      status.textContent = labels.format('compare.failed', { message: getErrorMessage(error) });
    }
  };
  root.addEventListener('change', update);
  void update();
}

/** The build verified these files and serves them from the page's own origin, so they are not validated again. */
async function loadRelease({ version, recordsUrl, detailsUrl }: ComparableRelease): Promise<LoadedRelease> {
  const [{ rules: records }, details] = await Promise.all([
    fetchJson<{ rules: RuleRecord[] }>(recordsUrl),
    detailsUrl === undefined ? undefined : fetchJson<{ rules: Omit<SnapshotRule, 'record'>[] }>(detailsUrl),
  ]);
  const rules = records.map((record, index) => {
    const { examples, page = buildMcpdescPagePath(version, record.id) } = details?.rules[index] ?? {};
    return { record, examples, page };
  });
  return { name: version, rules };
}

async function fetchJson<Value>(url: string): Promise<Value> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} responded with HTTP status ${response.status}.`);
  return response.json();
}
