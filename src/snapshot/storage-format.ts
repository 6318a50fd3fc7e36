import type { Static, TSchema } from 'typebox';
import { createProblem, ProblemError } from '../support/problem.js';
import { defineObject, defineText } from '../support/schema/parts.js';
import * as Type from '../support/schema/type-builder.js';
import { IndexSchema, WithdrawalRecordSchema } from './catalog-index.js';
import { createFormatReader } from './format-reader.js';
import { ManifestSchema } from './manifest.js';
import { RuleListSchema, type RuleRecord } from './record.js';
import { type Snapshot, SnapshotSchema } from './snapshot.js';

const { record: _record, ...ruleDetails } = SnapshotSchema.properties.rules.items.properties;

/**
 * A snapshot is stored as two files, so that a tool that needs only the records can read the plain rule list format.
 */
export const DetailsSchema = defineObject(
  {
    ...SnapshotSchema.properties,
    rules: Type.Array(defineObject({ id: defineText(), ...ruleDetails }), {
      description: 'In the order of the records.',
    }),
  },
  { title: 'Snapshot details' },
);

type RuleList = Static<typeof RuleListSchema>;
type Details = Static<typeof DetailsSchema>;

export const readIndex = createFormatReader(IndexSchema, 'catalog index');
export const readWithdrawalRecord = createFormatReader(WithdrawalRecordSchema, 'withdrawal record');
export const readManifest = createFormatReader(ManifestSchema, 'manifest');
export const readRuleList = createFormatReader(RuleListSchema, 'rule list');
export const readDetails = createFormatReader(DetailsSchema, 'snapshot');

/** Converts `schema` to standard JSON Schema. Removes the custom keyword `expected`, which strict validators reject. */
export function createStandaloneSchema(schema: TSchema): object {
  const text = JSON.stringify(schema, (key, value) =>
    key === 'expected' && typeof value === 'string' ? undefined : value,
  );
  return { $schema: 'http://json-schema.org/draft-07/schema#', ...JSON.parse(text) };
}

export function splitSnapshot(snapshot: Snapshot): { ruleList: RuleList; details: Details } {
  const unchecked = snapshot.uncheckedRequirements.map(({ requirement }) => requirement);
  return {
    ruleList: {
      rules: snapshot.rules.map(({ record }) => record),
      ...(unchecked.length > 0 && { uncheckedRequirements: unchecked }),
    },
    details: { ...snapshot, rules: snapshot.rules.map(({ record, ...rest }) => ({ id: record.id, ...rest })) },
  };
}

export function joinSnapshot(records: readonly RuleRecord[], details: Details): Snapshot {
  const createReadError = (cause: string) =>
    new ProblemError([createProblem('snapshot cannot be read', cause, 'restore its files as they were published.')]);
  const createMismatchError = () =>
    createReadError(`The records and the details of ${details.name} do not list the same rules.`);
  if (records.length !== details.rules.length) throw createMismatchError();
  const rules = details.rules.map(({ id, ...rest }, index) => {
    const record = records[index];
    if (record?.id !== id) throw createMismatchError();
    return { record, ...rest };
  });

  const examples = rules.flatMap((rule) => rule.examples);
  const files = examples.flatMap(({ file, companions, fix }) => [file, ...companions, ...(fix ? [fix.file] : [])]);
  const missingFile = [...files, ...details.documents].find(({ sha256 }) => details.texts[sha256] === undefined);
  if (missingFile) throw createReadError(`${details.name} lacks the text ${missingFile.sha256}.`);
  return { ...details, rules };
}
