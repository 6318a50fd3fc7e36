import { getDimensionValues } from '../../snapshot/result.js';
import type { Applicability, SnapshotRule } from '../../snapshot/snapshot.js';
import { formatTerm, getDimensionLabel, type ModelContext } from './model-context.js';

type StoredCell = NonNullable<Applicability['cells']>[number];

export interface ApplicabilityRow {
  value: string;
  /** Only `reports` is backed by a diagnostic. `applies` is a declaration, and `custom` a word of the author's. */
  state: 'reports' | 'evaluated' | 'applies' | 'not-applicable' | 'silent' | 'not-measured' | 'custom';
  stateLabel: string;
  /** What shows the state: an example's name, "measured" or "declared". */
  basisLabel: string;
  exampleIndex?: number;
}

export interface ApplicabilityTable {
  dimension: string;
  /** Empty if the rule is independent of the dimension. */
  rows: ApplicabilityRow[];
  /** The table in one line. Undefined if it has no rows. */
  summary?: string;
  notes: string[];
}

export function createApplicabilityTable(
  context: ModelContext,
  rule: SnapshotRule,
  { dimension: key, cells = [], measured }: Applicability,
): ApplicabilityTable {
  const { labels } = context;
  const dimension = getDimensionLabel(context, key);
  if (cells.length === 0) {
    return { dimension, rows: [], notes: [labels.format('applicability.independent', { dimension })] };
  }
  const rows = cells.map((cell): ApplicabilityRow => {
    const state = getState(cell, cell.basis ?? inferBasis(rule, key, cell));
    const stateLabel = state === 'custom' ? formatTerm(cell.state) : labels.format(`applicability.${state}`);
    let basisLabel = labels.format(cell.basis === 'silent' ? 'applicability.measured' : 'applicability.declared');
    if (cell.example !== undefined) basisLabel = labels.format('example.number', { number: cell.example + 1 });
    else if (state === 'not-measured') basisLabel = '–';
    return { value: cell.value, state, stateLabel, basisLabel, exampleIndex: cell.example };
  });
  const notes = [
    measured && labels.format('applicability.note.undeclared'),
    rows.some(({ state }) => state === 'evaluated') && labels.format('applicability.note.evaluated'),
    !measured && cells.some(({ basis }) => basis === 'silent') && labels.format('applicability.note.measured'),
    !measured &&
      cells.some(({ basis, example }) => !basis && example === undefined) &&
      labels.format('applicability.note.declared'),
  ];
  return { dimension, rows, summary: summarizeRows(context, rows), notes: notes.flatMap((note) => note || []) };
}

function getState({ state }: StoredCell, basis: StoredCell['basis']): ApplicabilityRow['state'] {
  if (state === 'not-applicable' || state === 'not-measured') return state;
  if (state === 'not-reported') return 'silent';
  if (state !== 'applies') return 'custom';
  return basis === undefined || basis === 'not-applicable' ? 'applies' : basis;
}

/** Snapshots that were published without `basis` link an example both for a diagnostic and for a mere result. */
function inferBasis({ examples }: SnapshotRule, key: string, { value, example }: StoredCell): StoredCell['basis'] {
  if (example === undefined) return undefined;
  const findings = examples[example]?.findings ?? [];
  return findings.some(({ diagnostic }) => getDimensionValues(diagnostic, key).includes(value))
    ? 'reports'
    : 'evaluated';
}

/** Lists the values of each state. Three or more consecutive values become a range. */
function summarizeRows({ labels }: ModelContext, rows: readonly ApplicabilityRow[]): string {
  const runs: { state: string; values: string[] }[] = [];
  for (const { stateLabel, value } of rows) {
    const run = runs.at(-1);
    if (run?.state === stateLabel) run.values.push(value);
    else runs.push({ state: stateLabel, values: [value] });
  }
  const formatRun = ({ values }: { values: string[] }) =>
    values.length < 3
      ? values
      : labels.format('applicability.range', { first: values[0] ?? '', last: values.at(-1) ?? '' });
  return Array.from(
    Map.groupBy(runs, ({ state }) => state),
    ([state, stateRuns]) =>
      labels.format('applicability.summaryGroup', { state, values: stateRuns.flatMap(formatRun).join(', ') }),
  ).join('; ');
}
