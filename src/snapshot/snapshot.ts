import type { Static } from 'typebox';
import { defineEnum, defineMap, defineObject, defineText, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { getRuleNames, outcomes, RuleRecordSchema, UncheckedRequirementSchema } from './record.js';
import { DiagnosticSchema, RuleResultSchema } from './result.js';

/** The name of the working tree's snapshot. */
export const nextName = 'next';

const offset = Type.Integer({ minimum: 0 });
const SpanSchema = defineObject(
  { start: offset, end: offset },
  { description: 'UTF-16 offsets; the end is exclusive.' },
);
const PagePathSchema = defineText('Below the site’s base, with no slash at either end.', {
  pattern: '^[\\w@][\\w@.-]*(/[\\w@][\\w@.-]*)*$',
});
const DigestSchema = defineText('A key of `texts`.', { pattern: '^[0-9a-f]{64}$' });

const ExampleFileSchema = defineObject({ name: defineText(), sha256: DigestSchema });

const verdictMembers = {
  verdict: defineEnum(['verified', 'unconfirmed'], 'A wrong example never enters a snapshot.'),
  reason: optional(defineText('Why it is unconfirmed.')),
};

const otherErrors = optional(
  Type.Array(defineText(), { description: 'The other rules that reported an error in the file. Absent if unknown.' }),
);

const FindingSchema = defineObject({
  diagnostic: DiagnosticSchema,
  span: optional(SpanSchema),
  related: Type.Array(SpanSchema),
  inside: Type.Boolean({ description: 'Whether it lies in the fragment, by its location or a related one.' }),
});

const CheckedExampleSchema = defineObject({
  title: optional(defineText()),
  outcome: defineEnum(outcomes),
  ...verdictMembers,
  file: ExampleFileSchema,
  language: optional(defineText()),
  pointer: optional(Type.String()),
  fragment: optional(SpanSchema),
  companions: Type.Array(ExampleFileSchema),
  options: optional(Type.Unknown()),
  ruleOptions: optional(Type.Unknown()),
  languageOptions: optional(defineMap(Type.Unknown())),
  settings: optional(defineMap(Type.Unknown())),
  baselined: optional(
    Type.Boolean({ description: 'The example fails, and the baseline lists it. It is unconfirmed.' }),
  ),
  source: optional(defineObject({ file: defineText(), line: Type.Integer() }, { description: 'Where it is written.' })),
  block: optional(
    defineObject(
      { startLine: Type.Integer(), endLine: Type.Integer() },
      { description: 'The lines of the description that its code block spans, fences included, counted from 1.' },
    ),
  ),
  under: optional(defineMap(defineText())),
  findings: Type.Array(FindingSchema, { description: 'What this rule reported, anywhere in the file.' }),
  results: Type.Array(RuleResultSchema, { description: 'The statuses of this rule.' }),
  otherErrors,
  fix: optional(defineObject({ file: ExampleFileSchema, ...verdictMembers, otherErrors })),
});

const ApplicabilitySchema = defineObject({
  dimension: defineText(),
  measured: optional(Type.Boolean({ description: 'The rule declares nothing: the states come from measurement.' })),
  cells: optional(
    Type.Array(
      defineObject({
        value: defineText(),
        state: defineText('`applies`, `not-applicable` or a word of the author’s.'),
        basis: optional(
          defineEnum(
            ['reports', 'evaluated', 'not-applicable', 'silent'],
            'reports: an example fires. evaluated: the rule ran and reported nothing. not-applicable: an example shows that. silent: no failing example fires.',
          ),
        ),
        example: optional(Type.Integer({ description: 'The example that shows it. With none, it is only declared.' })),
      }),
      { description: 'Absent where the rule is independent of the dimension.' },
    ),
  ),
});

const EvidenceLinkSchema = defineObject({
  label: defineText(),
  status: defineEnum(
    ['checked', 'pinned', 'linked'],
    'checked: the target was read. pinned: its ref cannot move. linked: a URL outside any repository.',
  ),
  url: optional(defineText('A remote target.')),
  file: optional(defineText('A local target, relative to the catalog’s root.')),
  anchor: optional(defineText('What follows `#`.')),
});

const CitationSchema = defineObject({
  reference: defineText(),
  tier: optional(Type.Integer()),
  links: Type.Array(EvidenceLinkSchema),
});

const LinkCorrectionSchema = defineObject({
  href: defineText('As written.'),
  target: optional(defineText('The destination to use in its place. With none, the link is broken.')),
});

const ImageSchema = defineObject(
  { src: defineText('As written.'), sha256: DigestSchema },
  { description: 'A local image. Its text is a `data:` URL.' },
);

const SnapshotRuleSchema = defineObject({
  record: RuleRecordSchema,
  page: PagePathSchema,
  origin: defineObject({ file: defineText(), line: Type.Integer() }),
  examples: Type.Array(CheckedExampleSchema),
  applicability: Type.Array(ApplicabilitySchema),
  requiredBy: Type.Array(CitationSchema),
  basedOn: Type.Array(CitationSchema),
  linkCorrections: optional(Type.Array(LinkCorrectionSchema)),
  images: optional(Type.Array(ImageSchema)),
  skippedBlocks: optional(
    Type.Array(defineObject({ startLine: Type.Integer(), reason: defineText() }), {
      description: 'Why code blocks of the description were not run.',
    }),
  ),
});

const SpecificationDocumentSchema = defineObject({
  file: defineText('Relative to the catalog’s root.'),
  title: defineText(),
  page: PagePathSchema,
  sha256: DigestSchema,
  requirements: Type.Array(defineText(), { description: 'Its `req-` anchors, in order.' }),
});

const DimensionSchema = defineObject({
  key: defineText(),
  label: defineText(),
  values: Type.Array(defineText()),
  resultKey: optional(defineText()),
});

const specification = {
  specificationBaseUrl: optional(defineText('What relative evidence and description links resolve from.')),
  specificationFolder: optional(defineText('In its place, the directory of `documents` that they resolve from.')),
};

const OwnerSchema = defineObject({
  key: defineText(),
  label: defineText(),
  notice: optional(defineText('Markdown, shown on the page of each of its rules.')),
  ...specification,
});

const ReplaySchema = defineObject({
  snapshot: defineText('The earlier version whose examples were run.'),
  changes: Type.Array(
    defineObject({
      rule: defineText('The rule that reports differently, by its id in this snapshot.'),
      example: defineText('The title or location of the example.'),
      before: defineText('A severity, or `passes`.'),
      after: defineText('A severity, `passes`, or `unchecked` if the validator failed on the example.'),
    }),
  ),
});

export const SnapshotSchema = defineObject(
  {
    name: defineText('A SemVer version, or `next`.'),
    title: defineText(),
    description: optional(defineText()),
    ...specification,
    dimensions: Type.Array(DimensionSchema),
    owners: Type.Array(OwnerSchema),
    tiers: defineMap(defineText()),
    rules: Type.Array(SnapshotRuleSchema, { description: 'Sorted by id.' }),
    documents: Type.Array(SpecificationDocumentSchema, { description: 'The local specification.' }),
    uncheckedRequirements: Type.Array(
      defineObject({ requirement: UncheckedRequirementSchema, link: EvidenceLinkSchema }),
    ),
    replays: optional(
      Type.Array(ReplaySchema, { description: 'How this snapshot’s validator treated the examples of earlier ones.' }),
    ),
    texts: defineMap(Type.String(), 'Every example file and specification document, by its SHA-256.'),
  },
  { title: 'Catalog snapshot' },
);

/** A catalog with what its validator really reported: plain JSON, and all that a page or a client needs. */
export type Snapshot = Static<typeof SnapshotSchema>;
export type SnapshotRule = Static<typeof SnapshotRuleSchema>;
export type CheckedExample = Static<typeof CheckedExampleSchema>;
export type ExampleFile = Static<typeof ExampleFileSchema>;
export type ExampleDiagnostic = Static<typeof FindingSchema>;
export type Applicability = Static<typeof ApplicabilitySchema>;
export type Citation = Static<typeof CitationSchema>;
export type EvidenceLink = Static<typeof EvidenceLinkSchema>;
export type SpecificationDocument = Static<typeof SpecificationDocumentSchema>;
export type Dimension = Static<typeof DimensionSchema>;
export type Replay = Static<typeof ReplaySchema>;
export type Owner = Static<typeof OwnerSchema>;

export function textOf(snapshot: Pick<Snapshot, 'name' | 'texts'>, { sha256 }: { sha256: string }): string {
  const found = snapshot.texts[sha256];
  if (found === undefined) throw new Error(`Snapshot ${snapshot.name} lacks the text ${sha256}.`);
  return found;
}

/** Rules by id and by former id. */
export function indexRulesByName<Rule extends Pick<SnapshotRule, 'record'>>(rules: readonly Rule[]): Map<string, Rule> {
  return new Map(rules.flatMap((rule) => getRuleNames(rule.record).map((id) => [id, rule])));
}
