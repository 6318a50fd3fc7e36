import type { TSchema } from 'typebox';
import { BaselineSchema } from '../src/catalog/baseline.js';
import { ConfigSchema } from '../src/catalog/config/config-schema.js';
import { EvidenceLockSchema } from '../src/catalog/evidence/evidence-lock.js';
import { LockSchema } from '../src/client/lock.js';
import { IndexSchema } from '../src/snapshot/catalog-index.js';
import { ManifestSchema } from '../src/snapshot/manifest.js';
import { RuleListSchema, RuleRecordSchema } from '../src/snapshot/record.js';
import { ResultSchema } from '../src/snapshot/result.js';
import { DetailsSchema } from '../src/snapshot/storage-format.js';
import * as Type from '../src/support/schema/type-builder.js';

/** The JSON Schemas that the package ships, by the stem of their file names. */
export const formats: Record<string, TSchema> = {
  config: allowNumbersAsStrings(ConfigSchema),
  rules: allowNumbersAsStrings(Type.Union([RuleRecordSchema, RuleListSchema], { title: 'Rule file' })),
  result: ResultSchema,
  manifest: ManifestSchema,
  index: IndexSchema,
  details: DetailsSchema,
  baseline: BaselineSchema,
  lock: LockSchema,
  'evidence-lock': EvidenceLockSchema,
};

/** The loader reads an unquoted `3.10` as the text that was typed, so an editor must not underline it. */
function allowNumbersAsStrings(schema: TSchema): TSchema {
  return JSON.parse(JSON.stringify(schema), (_key, node) =>
    node?.type === 'string' && !node.enum ? { ...node, type: ['string', 'number'] } : node,
  );
}
