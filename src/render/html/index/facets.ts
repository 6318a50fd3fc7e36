import { severities } from '../../../snapshot/result.js';
import { getRuleSeverities, type RuleFlag, ruleFlags } from '../../../snapshot/rule-metadata.js';
import type { Dimension, Snapshot, SnapshotRule } from '../../../snapshot/snapshot.js';
import { compareText } from '../../../support/text/format.js';
import type { SiteLabels } from '../../labels/site-labels.js';

/** One filter of the index. */
export interface Facet {
  /** The name of its query parameter. */
  name: string;
  label: string;
  options: FacetOption[];
}

export interface FacetOption {
  value: string;
  label: string;
  rules: SnapshotRule[];
}

/** Returns the filters and values that some rule of `snapshot` uses. `earlierSnapshots` is oldest first. */
export function createFacets(snapshot: Snapshot, earlierSnapshots: readonly Snapshot[], labels: SiteLabels): Facet[] {
  const { rules, owners, dimensions } = snapshot;
  const defineField = (name: FieldName, getValues: FacetDefinition['getValues']): FacetDefinition => ({
    name,
    label: getFieldLabel(name, labels),
    getValues,
  });
  const defineFlag = (flag: RuleFlag): FacetDefinition => ({
    ...defineField(flag, ({ record }) => [record[flag] ? 'yes' : 'no']),
    order: ['yes', 'no'],
    valueLabels: new Map([
      ['yes', labels.format('index.yes')],
      ['no', labels.format('index.no')],
    ]),
  });
  const statusLabels = rules.flatMap(({ record: { status } }) =>
    status ? [[status, labels.format(`field.status.${status}`)] as const] : [],
  );
  const definitions: FacetDefinition[] = [
    {
      ...defineField('owner', ({ record }) => [record.owner]),
      valueLabels: new Map(owners.map(({ key, label }) => [key, label])),
    },
    {
      ...defineField('severity', getRuleSeverities),
      order: severities,
      valueLabels: new Map(severities.map((severity) => [severity, labels.format(`outcome.${severity}`)])),
    },
    ...ruleFlags.filter((flag) => rules.some(({ record }) => record[flag])).map(defineFlag),
    defineField('config', ({ record }) => Object.keys(record.configs ?? {})),
    { ...defineField('status', ({ record }) => [record.status]), valueLabels: new Map(statusLabels) },
    defineField('kind', ({ record }) => [record.kind]),
    defineField('surface', ({ record }) => record.surface?.trim().split(/\s*,\s*/) ?? []),
    ...dimensions.map(defineDimension),
    defineAddedSince(earlierSnapshots, labels),
  ];
  return definitions.map((definition) => createFacet(definition, rules)).filter(({ options }) => options.length > 0);
}

/** Uses the same words as rule pages. */
export function getFieldLabel(name: FieldName, labels: SiteLabels): string {
  if (name === 'severity' || name === 'config') return labels.format(`index.field.${name}`);
  if (name === 'owner' || name === 'status' || name === 'kind' || name === 'surface')
    return labels.format(`field.${name}`);
  return labels.format(`flag.${name}`);
}

type FieldName = RuleFlag | 'owner' | 'severity' | 'config' | 'status' | 'kind' | 'surface';

interface FacetDefinition extends Omit<Facet, 'options'> {
  getValues(rule: SnapshotRule): (string | undefined)[];
  valueLabels?: ReadonlyMap<string, string>;
  /** The default is alphabetical. */
  order?: readonly string[];
}

function createFacet({ name, label, getValues, valueLabels, order }: FacetDefinition, rules: SnapshotRule[]): Facet {
  const byValue = new Map<string, FacetOption>();
  for (const rule of rules) {
    for (const value of new Set(getValues(rule))) {
      if (value)
        byValue.getOrInsert(value, { value, label: valueLabels?.get(value) ?? value, rules: [] }).rules.push(rule);
    }
  }
  const options = order
    ? order.flatMap((value) => byValue.get(value) ?? [])
    : [...byValue.values()].sort((a, b) => compareText(a.label.toLowerCase(), b.label.toLowerCase()));
  return { name, label, options };
}

function defineDimension({ key, label, values }: Dimension): FacetDefinition {
  return {
    name: `applies.${key}`,
    label,
    order: values,
    getValues({ applicability }) {
      const table = applicability.find(({ dimension }) => dimension === key);
      if (!table) return [];
      return table.cells?.filter(({ state }) => !inapplicableStates.has(state)).map(({ value }) => value) ?? values;
    },
  };
}

const inapplicableStates = new Set(['not-applicable', 'not-reported', 'not-measured']);

/** A rule was added since each snapshot that has neither its id nor one of its aliases. */
function defineAddedSince(earlierSnapshots: readonly Snapshot[], labels: SiteLabels): FacetDefinition {
  const idSets = earlierSnapshots
    .map(({ name, rules }) => ({ name, ids: new Set(rules.map(({ record }) => record.id)) }))
    .reverse();
  return {
    name: 'since',
    label: labels.format('index.field.since'),
    order: idSets.map(({ name }) => name),
    getValues: ({ record: { id, aliases = [] } }) =>
      idSets.filter(({ ids }) => !ids.has(id) && !aliases.some((alias) => ids.has(alias))).map(({ name }) => name),
  };
}
