import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkCatalog } from '../../src/commands/check.js';
import { formatCanonicalJson, serializeSnapshot } from '../../src/publish/serialization.js';
import { buildCatalogIndex } from '../../src/snapshot/catalog-index.js';
import { indexPath, snapshotsDirectory } from '../../src/store/snapshot-directory.js';
import { ProblemError } from '../../src/support/problem.js';

/**
 * Stores `releaseCount` snapshots of the catalog at `root`, named `1.0.0`, `1.1.0` and so on. Each changes the
 * descriptions of the rules whose indices `selectRules` returns. The catalog is checked only once.
 */
export async function generateReleases(
  root: string,
  releaseCount: number,
  selectRules: (releaseIndex: number) => number[],
): Promise<void> {
  const { snapshot, problems } = await checkCatalog({ root });
  if (!snapshot) throw new ProblemError(problems);
  const records = snapshot.rules.map(({ record }) => record);
  const entries = Array.from({ length: releaseCount }, (_, releaseIndex) => {
    const name = `1.${releaseIndex}.0`;
    for (const index of selectRules(releaseIndex)) {
      const record = snapshot.rules[index]?.record;
      if (record) records[index] = { ...record, description: `${record.description}\n\nRevised in ${name}.` };
    }
    const rules = snapshot.rules.map((rule, index) => ({
      ...rule,
      record: records[index] ?? rule.record,
      page: rule.page.replace('/next/', `/${name}/`),
    }));
    const documents = snapshot.documents.map((each) => ({ ...each, page: each.page.replace('/next/', `/${name}/`) }));
    const { manifest, sha256, files } = serializeSnapshot(
      { ...snapshot, name, rules, documents },
      { name, status: 'stable' },
    );
    mkdirSync(join(root, snapshotsDirectory, name), { recursive: true });
    for (const [file, text] of files) writeFileSync(join(root, snapshotsDirectory, name, file), text);
    return { manifest, sha256 };
  });
  writeFileSync(join(root, indexPath), formatCanonicalJson(buildCatalogIndex(entries, [])));
}
