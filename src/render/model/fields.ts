import type { RuleRecord } from '../../snapshot/record.js';
import { getDimensionValues } from '../../snapshot/result.js';
import { type ModelContext, quoteCode } from './model-context.js';

/** A term and its values. Backticks in a value delimit code. */
export interface DetailField {
  term: string;
  values: string[];
}

type FieldValue = string | string[] | undefined;

export function getIdentityFields({ labels }: ModelContext, { id, aliases }: RuleRecord): DetailField[] {
  return createFields([
    [labels.format('field.id'), quoteCode(id)],
    [labels.format('field.aliases'), aliases?.map(quoteCode)],
  ]);
}

export function getDetailFields({ snapshot, labels }: ModelContext, record: RuleRecord): DetailField[] {
  const { owner, status, enforcement, configs = {}, applicability = {} } = record;
  return createFields([
    [labels.format('field.owner'), snapshot.owners.find(({ key }) => key === owner)?.label ?? owner],
    [labels.format('field.surface'), record.surface],
    [labels.format('field.path'), record.path],
    [labels.format('field.kind'), record.kind],
    [labels.format('field.requirement'), record.requirement],
    [labels.format('field.status'), status && labels.format(`field.status.${status}`)],
    [labels.format('field.enforcement'), enforcement && labels.format(`field.enforcement.${enforcement}`)],
    [
      labels.format('field.configs'),
      Array.from(
        Map.groupBy(Object.entries(configs), ([, severity]) => severity),
        ([severity, entries]) => `${entries.map(([name]) => quoteCode(name)).join(', ')} (${severity})`,
      ),
    ],
    [labels.format('field.languages'), record.languages],
    [labels.format('field.since'), record.since],
    ...Object.entries(applicability).map(([name, values]): [string, FieldValue] => [
      formatCamelCase(name),
      Array.isArray(values) ? values : undefined,
    ]),
    [labels.format('field.documentSchema'), record.documentSchema?.map(quoteCode)],
  ]);
}

export function getGapFields(context: ModelContext, { gaps = [] }: RuleRecord): DetailField[][] {
  const { labels } = context;
  return gaps.map((gap) =>
    createFields([
      [labels.format('field.behavior'), gap.behavior],
      ...getScope(context, gap),
      [labels.format('field.resolution'), labels.format(`field.resolution.${gap.resolution}`)],
      [labels.format('field.reference'), gap.reference],
    ]),
  );
}

export function getArbitrationFields(context: ModelContext, { arbitrations = [] }: RuleRecord): DetailField[][] {
  const { labels } = context;
  return arbitrations.map((arbitration) =>
    createFields([
      [labels.format('field.conflict'), arbitration.conflict],
      ...getScope(context, arbitration),
      [labels.format('field.authority'), arbitration.authority],
      [labels.format('field.behavior'), arbitration.behavior],
      [labels.format('field.rationale'), arbitration.rationale],
      [labels.format('field.reviewTrigger'), arbitration.reviewTrigger],
      [labels.format('field.status'), arbitration.status],
      [labels.format('field.upstream'), arbitration.upstream],
    ]),
  );
}

/** Omits the entries that have no value. */
export function createFields(entries: readonly [term: string, value: FieldValue][]): DetailField[] {
  return entries
    .map(([term, value = []]) => ({ term, values: typeof value === 'string' ? [value] : value }))
    .filter(({ values }) => values.length > 0);
}

function getScope({ snapshot }: ModelContext, entry: object): [string, FieldValue][] {
  return snapshot.dimensions.map(({ key, label }) => [label, getDimensionValues(entry, key)]);
}

/** Formats `hostFormats` as `Host formats`. */
function formatCamelCase(name: string): string {
  const words = name.replace(/(?<=\p{Ll})\p{Lu}/gu, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}
