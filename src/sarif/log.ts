import type { Static, TSchema } from 'typebox';
import { defineEnum, defineMap, optional } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { createSchemaValidator, type SchemaValidation } from '../support/schema/validator.js';

const string = optional(Type.String());
const integer = optional(Type.Integer());
const defineList = <Item extends TSchema>(item: Item) => optional(Type.Array(item));
const level = optional(defineEnum(['none', 'note', 'warning', 'error']));

const MessageSchema = Type.Object({ text: string, markdown: string, id: string, arguments: defineList(Type.String()) });
const ArtifactLocationSchema = Type.Object({ uri: string, uriBaseId: string, index: integer });
const ReferenceSchema = Type.Object({
  id: string,
  guid: string,
  index: integer,
  toolComponent: optional(Type.Object({ index: integer, guid: string })),
});

const RegionSchema = Type.Object({
  startLine: integer,
  startColumn: integer,
  endLine: integer,
  endColumn: integer,
  charOffset: integer,
  charLength: integer,
  byteOffset: integer,
  byteLength: integer,
});

const locations = defineList(
  Type.Object({
    physicalLocation: optional(
      Type.Object({ artifactLocation: optional(ArtifactLocationSchema), region: optional(RegionSchema) }),
    ),
  }),
);

const RuleSchema = Type.Object({
  id: Type.String(),
  guid: string,
  name: string,
  deprecatedIds: defineList(Type.String()),
  shortDescription: optional(MessageSchema),
  fullDescription: optional(MessageSchema),
  help: optional(MessageSchema),
  helpUri: string,
  messageStrings: optional(defineMap(MessageSchema)),
  defaultConfiguration: optional(Type.Object({ level })),
});

const ReplacementSchema = Type.Object({
  deletedRegion: optional(RegionSchema),
  insertedContent: optional(Type.Object({ text: string })),
});
const FixSchema = Type.Object({
  description: optional(MessageSchema),
  artifactChanges: defineList(
    Type.Object({ artifactLocation: optional(ArtifactLocationSchema), replacements: defineList(ReplacementSchema) }),
  ),
});

const ResultSchema = Type.Object({
  ruleId: string,
  ruleIndex: integer,
  rule: optional(ReferenceSchema),
  kind: optional(defineEnum(['notApplicable', 'pass', 'fail', 'review', 'open', 'informational'])),
  level,
  message: optional(MessageSchema),
  locations,
  relatedLocations: locations,
  suppressions: optional(Type.Union([Type.Array(Type.Object({ status: string })), Type.Null()])),
  baselineState: string,
  analysisTarget: optional(ArtifactLocationSchema),
  provenance: optional(Type.Object({ invocationIndex: integer })),
  fixes: defineList(FixSchema),
});

const notifications = defineList(
  Type.Object({ descriptor: optional(ReferenceSchema), level, message: optional(MessageSchema), locations }),
);
const overrides = defineList(Type.Object({ descriptor: ReferenceSchema, configuration: Type.Object({ level }) }));
const InvocationSchema = Type.Object({
  executionSuccessful: optional(Type.Boolean()),
  toolExecutionNotifications: notifications,
  toolConfigurationNotifications: notifications,
  ruleConfigurationOverrides: overrides,
  notificationConfigurationOverrides: overrides,
});

const ComponentSchema = Type.Object({
  name: string,
  guid: string,
  rules: defineList(RuleSchema),
  notifications: defineList(RuleSchema),
  globalMessageStrings: optional(defineMap(MessageSchema)),
});

const RunSchema = Type.Object({
  tool: optional(Type.Object({ driver: ComponentSchema, extensions: defineList(ComponentSchema) })),
  results: optional(Type.Union([Type.Array(ResultSchema), Type.Null()])),
  invocations: defineList(InvocationSchema),
  artifacts: defineList(Type.Object({ location: optional(ArtifactLocationSchema) })),
  originalUriBaseIds: optional(defineMap(ArtifactLocationSchema)),
  newlineSequences: defineList(Type.String()),
  columnKind: optional(defineEnum(['utf16CodeUnits', 'unicodeCodePoints'])),
});

/** The members of SARIF 2.1.0 that are read here. A log may hold any others, and keeps them. */
const LogSchema = Type.Object({ version: optional(defineEnum(['2.1.0'])), runs: Type.Array(RunSchema) });

export type SarifLog = Static<typeof LogSchema>;
export type SarifRun = Static<typeof RunSchema>;
export type SarifRule = Static<typeof RuleSchema>;
export type SarifResult = Static<typeof ResultSchema>;
export type SarifRegion = Static<typeof RegionSchema>;
export type SarifReference = Static<typeof ReferenceSchema>;

/** What a reference to a rule or a notification resolves to. */
export interface SarifDescriptor {
  /** The id of `descriptor`, or else of the reference. */
  id: string | undefined;
  descriptor: SarifRule | undefined;
  component: Static<typeof ComponentSchema> | undefined;
}

const descriptorIndexes = new WeakMap<SarifRule[], Map<string | undefined, SarifRule>>();

/** Distinguishes a log from other JSON, before it is validated. */
export function isSarifLike(value: unknown): boolean {
  return typeof value === 'object' && value !== null && 'runs' in value;
}

export const parseSarif: (value: unknown) => SchemaValidation<SarifLog> = createSchemaValidator(LogSchema);

/** Returns the rules that a run describes, including those of extensions. Most tools list only those that fired. */
export function getSarifRules({ tool }: SarifRun): SarifRule[] {
  return listComponents(tool).flatMap((component) => component.rules ?? []);
}

/** Returns the id of a result's rule, without the sub-id that the result may add to its descriptor's. */
export function getSarifRuleId(result: SarifResult, run: SarifRun): string | undefined {
  return findSarifDescriptor(getSarifRuleReference(result), run, 'rules').id;
}

export function getSarifRuleReference({ rule, ruleId, ruleIndex }: SarifResult): SarifReference {
  return { ...rule, id: ruleId ?? rule?.id, index: rule?.index ?? ruleIndex };
}

/** Looks up a descriptor by index, guid or id (3.52.3). An id may have one more component than its descriptor's. */
export function findSarifDescriptor(
  { id, guid, index = -1, toolComponent = {} }: SarifReference,
  { tool }: SarifRun,
  list: 'rules' | 'notifications',
): SarifDescriptor {
  const { index: componentIndex = -1, guid: componentGuid } = toolComponent;
  const component =
    componentIndex >= 0
      ? tool?.extensions?.[componentIndex]
      : listComponents(tool).find((candidate) => !componentGuid || candidate.guid === componentGuid);
  const descriptors = component?.[list] ?? [];
  const byId = descriptorIndexes.get(descriptors) ?? new Map(descriptors.toReversed().map((each) => [each.id, each]));
  descriptorIndexes.set(descriptors, byId);
  const parentId = id?.replace(/\/[^/]*$/, '');
  const referenced =
    descriptors[index] ?? (guid ? descriptors.find((candidate) => candidate.guid === guid) : undefined);
  const isConsistent = id === undefined || referenced?.id === id || referenced?.id === parentId;
  const descriptor = (isConsistent ? referenced : undefined) ?? byId.get(id) ?? byId.get(parentId);
  return { id: descriptor?.id ?? id, descriptor, component };
}

function listComponents(tool: SarifRun['tool']): Static<typeof ComponentSchema>[] {
  return tool ? [tool.driver, ...(tool.extensions ?? [])] : [];
}
