import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Ajv } from 'ajv';
import { expect, test } from 'vitest';
import { formatExplanation } from '../../src/cli/reporters/explanation.js';
import { checkLock, findRule, parseLock, ruleUrl } from '../../src/client/index.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { withdrawSnapshot } from '../../src/commands/withdraw.js';
import { ManifestSchema } from '../../src/snapshot/manifest.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { baseFiles, createTempCatalog, writeFiles } from '../support/catalog.js';
import {
  computeDigest,
  createPublishedCatalog,
  getPublishedPath,
  publishWithRules,
  readFileTree,
  readJson,
} from './support.js';

// Users keep such files permanently. If a test here fails, fix the code: never regenerate the sample.
const sample = fileURLToPath(new URL('format-1', import.meta.url));

test('a lock of format 1 opens, and its rules can be explained', async () => {
  const lock = parseLock(readFileSync(join(sample, 'rule-catalog.lock.json'), 'utf8'));
  const fetch = async (url) => new Response(readFileSync(join(sample, 'public', new URL(url).pathname)));
  const { catalog } = await checkLock(lock, { fetch });
  expect(ruleUrl(catalog, 'no-capitals')).toBe('https://example.com/rules/1.0.0/name.lowercase/');

  const text = formatExplanation({ resolved: catalog, rule: findRule(catalog, 'no-capitals') });
  expect(text).toContain('error: "Widget" has capitals.');
  expect(text).toContain('https://example.com/specification/1.0.0/spec/names/#req-case');
});

test('a snapshot and an index of format 1 pass the check, and can be added to', async () => {
  const root = createTempCatalog({ 'rules/name.yaml': `${baseFiles['rules/name.yaml']}aliases: [no-capitals]\n` });
  cpSync(getPublishedPath(sample), getPublishedPath(root), { recursive: true });
  expect((await readPublishedHistory(root)).problems).toEqual([]);

  await publishWithRules(root, '1.1.0', [{ id: 'name.short', status: 'retired' }]);
  expect(readFileTree(getPublishedPath(root, '1.0.0'))).toEqual(readFileTree(getPublishedPath(sample, '1.0.0')));
  expect(readJson(getPublishedPath(root, 'index.json')).catalogs[0]).toEqual(
    readJson(getPublishedPath(sample, 'index.json')).catalogs[0],
  );
});

test('the manifest gains no string member, since a publisher may have one of that name', () => {
  const strings = Object.entries(ManifestSchema.properties).filter(([, { type }]) => type === 'string');
  expect(strings.map(([name]) => name).sort()).toEqual([
    '$schema',
    'ruleFormatVersion',
    'snapshot',
    'specificationBaseUrl',
    'status',
  ]);
});

test('a reader that knows only the first format-1 schemas can pin a corrected history', async () => {
  const root = await createPublishedCatalog(['1.0.0', '1.1.0', '1.2.0', '11.0.0']);
  writeFiles(root, { 'rules/name.yaml': baseFiles['rules/name.yaml'].replace('refuses', 'rejects') });
  await publishSnapshot({ root, name: '1.1.0+docs.1' });
  await withdrawSnapshot({ root, name: '11.0.0', reason: 'A typo.' });
  await withdrawSnapshot({ root, name: '1.2.0', reason: 'It leaked a key.', purge: true });

  // That reader ignores unknown members, and nothing else: a new enum value or page path would stop it.
  const ajv = new Ajv();
  const readAs = (schemaName, file, sha256 = undefined) => {
    const schemaText = readFileSync(getPublishedPath(sample, `1.0.0/${schemaName}.schema.json`), 'utf8');
    const schema = JSON.parse(schemaText, (key, value) =>
      key === 'additionalProperties' && !value ? undefined : value,
    );
    const bytes = readFileSync(getPublishedPath(root, file));
    if (sha256) expect(computeDigest(bytes)).toBe(sha256);
    expect(ajv.validate(schema, JSON.parse(bytes)), `${file}: ${ajv.errorsText()}`).toBe(true);
    return JSON.parse(bytes);
  };
  const index = readAs('index', 'index.json');
  const selectable = index.catalogs.filter(({ status }) => status === 'stable');
  expect(selectable.map(({ snapshot }) => snapshot)).toEqual(['1.0.0', '1.1.0', '1.1.0+docs.1']);
  expect(index).toMatchObject({ formatVersion: 1, currentStable: selectable.at(-1).manifest });

  for (const { snapshot, manifest: url, sha256 } of [...selectable, index.catalogs.at(-1)]) {
    const manifest = readAs('manifest', url, sha256);
    expect(manifest).toMatchObject({ formatVersion: 1, snapshot, status: 'stable' });
    readAs('rules', `${snapshot}/${manifest.catalog.url}`, manifest.catalog.sha256);
    readAs('snapshot', `${snapshot}/${manifest.details.url}`, manifest.details.sha256);
  }
});
