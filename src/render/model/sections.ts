import { slug } from 'github-slugger';
import type { Citation, SnapshotRule } from '../../snapshot/snapshot.js';
import type { MarkdownElement } from '../../support/markdown/nodes.js';
import type { RulePartName } from '../route.js';
import { type ApplicabilityTable, createApplicabilityTable } from './applicability.js';
import type { ExampleCard } from './example-card.js';
import { type DetailField, getArbitrationFields, getDetailFields, getGapFields, getIdentityFields } from './fields.js';
import type { ModelContext } from './model-context.js';
import { createOptionRows, type OptionRow } from './options-table.js';

/** What a section contains. Every output format renders every kind. */
export type SectionContent =
  | { kind: 'description'; blocks: MarkdownElement[] }
  | { kind: 'markdown'; text: string }
  | { kind: 'note'; text: string }
  | { kind: 'code'; language: string; code: string }
  | { kind: 'examples'; createCards: () => ExampleCard[] }
  | { kind: 'fields'; fields: DetailField[]; identityFields?: DetailField[] }
  | { kind: 'options'; rows: OptionRow[] }
  | { kind: 'applicability'; table: ApplicabilityTable }
  | { kind: 'citations'; title?: string; citations: Citation[] };

export interface RuleSection {
  /** The name under which a host site overrides the section. */
  part: RulePartName;
  slug?: string;
  /** Undefined for the description, and for a section that is placed under a heading of the description. */
  title?: string;
  contents: SectionContent[];
}

const maxOptionRowCount = 80;

/** Returns the sections that follow the description, without those that would be empty. */
export function createReferenceSections(context: ModelContext, rule: SnapshotRule): RuleSection[] {
  const { labels } = context;
  const { record } = rule;
  const { summary, description, notes, usage } = record;
  const createSection = (
    part:
      | 'options'
      | 'usage'
      | 'requirement'
      | 'details'
      | 'gaps'
      | 'arbitrations'
      | 'notes'
      | 'required-by'
      | 'based-on',
    contents: SectionContent[],
  ): RuleSection => ({ part, slug: part, title: labels.format(`section.${part}`), contents });
  const toContent = (fields: DetailField[]): SectionContent => ({ kind: 'fields', fields });
  const arbitrations = getArbitrationFields(context, record).map(toContent);
  if (arbitrations.length > 0)
    arbitrations.unshift({ kind: 'note', text: labels.format('section.arbitrations.intro') });

  return [
    createSection('options', createOptionContents(context, rule)),
    createSection('usage', usage ? [{ kind: 'code', ...usage }] : []),
    ...rule.applicability.map((applicability): RuleSection => {
      const table = createApplicabilityTable(context, rule, applicability);
      return {
        part: 'applicability',
        slug: slug(`${table.dimension} applicability`),
        title: labels.format('section.applicability', { dimension: table.dimension }),
        contents: [{ kind: 'applicability', table }],
      };
    }),
    createSection('requirement', summary && description ? [{ kind: 'markdown', text: summary }] : []),
    createSection('details', [
      { kind: 'fields', fields: getDetailFields(context, record), identityFields: getIdentityFields(context, record) },
    ]),
    createSection('gaps', getGapFields(context, record).map(toContent)),
    createSection('arbitrations', arbitrations),
    createSection('notes', notes ? [{ kind: 'markdown', text: notes }] : []),
    createSection('required-by', rule.requiredBy.length > 0 ? [{ kind: 'citations', citations: rule.requiredBy }] : []),
    createSection('based-on', groupCitationsByTier(context, rule.basedOn)),
  ].filter(({ contents }) => contents.length > 0);
}

function createOptionContents(context: ModelContext, { record }: SnapshotRule): SectionContent[] {
  const rows = record.optionsSchema === undefined ? [] : createOptionRows(context, record);
  const contents: SectionContent[] =
    rows.length > 0 ? [{ kind: 'options', rows: rows.slice(0, maxOptionRowCount) }] : [];
  const count = rows.length - maxOptionRowCount;
  return count > 0 ? [...contents, { kind: 'note', text: context.labels.format('options.more', { count }) }] : contents;
}

/** Orders the tiers from the highest authority. */
function groupCitationsByTier({ snapshot, labels }: ModelContext, citations: readonly Citation[]): SectionContent[] {
  const byTier = Map.groupBy(
    citations.toSorted((a, b) => (a.tier ?? 1) - (b.tier ?? 1)),
    ({ tier }) => String(tier ?? 1),
  );
  const groups = Array.from(byTier, ([tier, tierCitations]): SectionContent => {
    const title = [labels.format('evidence.tier', { tier }), snapshot.tiers[tier]].filter(Boolean).join(': ');
    return { kind: 'citations', title, citations: tierCitations };
  });
  return groups.length > 0 ? [{ kind: 'note', text: labels.format('evidence.tierIntro') }, ...groups] : [];
}
