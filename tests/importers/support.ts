import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CatalogRoot } from '../../src/catalog/catalog-root.js';
import { importRules } from '../../src/catalog/importers/import-rules.js';
import { RuleRecordSchema } from '../../src/snapshot/record.js';
import { packageRoot } from '../../src/support/package-root.js';
import { createSchemaValidator } from '../../src/support/schema/validator.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

const validateRecord = createSchemaValidator(RuleRecordSchema);

/** Imports `source` in a directory with `files`. Returns the rules by id, and throws if a record is invalid. */
export async function importFromFiles(source, files = {}, { validator = {}, withLinters = false } = {}) {
  const root = writeFiles(createTempDirectory(), files);
  if (withLinters) symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
  const rules = await importRules(source, new CatalogRoot(root), { validator });
  for (const { record } of rules) {
    const { errors } = validateRecord(JSON.parse(JSON.stringify(record)));
    if (errors) throw new Error(`${record.id}: ${JSON.stringify(errors)}`);
  }
  return Object.fromEntries(rules.map(({ record, ...rest }) => [record.id, { ...record, ...rest }]));
}
