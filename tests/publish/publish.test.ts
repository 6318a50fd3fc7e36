import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { resolveStatus } from '../../src/publish/snapshot-name.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import {
  computeDigest,
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  publishWithRules,
  readFileTree,
  readJson,
} from './support.js';

const extendConfig = (more) => ({ 'rule-catalog.yaml': baseFiles['rule-catalog.yaml'] + more });

describe('the published files', () => {
  test('each have their digest in the manifest, and fit the schema that is published with them', async () => {
    const root = await createPublishedCatalog(['1.0.0']);
    const files = readFileTree(getPublishedPath(root, '1.0.0'));
    const manifest = JSON.parse(files['manifest.json']);
    const named = Object.values(manifest).filter((value) => value.sha256);
    expect(Object.fromEntries(named.map(({ url, sha256 }) => [url, sha256]))).toEqual(
      Object.fromEntries(
        Object.entries(files).flatMap(([name, text]) =>
          name === 'manifest.json' ? [] : [[name, computeDigest(text)]],
        ),
      ),
    );
    const index = readJson(getPublishedPath(root, 'index.json'));
    expect(index.catalogs).toEqual([
      {
        snapshot: '1.0.0',
        status: 'stable',
        manifest: '1.0.0/manifest.json',
        sha256: computeDigest(files['manifest.json']),
      },
    ]);
    expect(manifest).toMatchObject({ formatVersion: 1, ruleCount: 1, ruleFormatVersion: '1.3.0' });
    expect(manifest).not.toHaveProperty('source');

    const read = ({ url }) => JSON.parse(files[url]);
    const ajv = new Ajv();
    for (const [schema, value] of [
      [manifest.ruleSchema, read(manifest.catalog)],
      [manifest.detailsSchema, read(manifest.details)],
      [manifest.manifestSchema, manifest],
      [manifest.indexSchema, index],
      [manifest.resultSchema, { diagnostics: [{ rule: 'a', severity: 'error' }] }],
    ]) {
      expect(ajv.validate(read(schema), value), ajv.errorsText()).toBe(true);
    }
  });

  test('read back as the snapshot that was checked', async () => {
    const root = await createPublishedCatalog(['1.0.0']);
    const { snapshot, published } = await checkCatalog({ root, name: '1.0.0' });
    expect(published.current.readSnapshot()).toEqual(snapshot);
  });

  test('are identical in any directory, locale, time zone and order of files or members', async () => {
    const more = { 'rules/I.yaml': 'id: I\ntitle: Capital\n', 'rules/ı.yaml': 'id: ä\ntitle: Umlaut\n' };
    const here = await createPublishedCatalog(['1.0.0'], more);
    const reordered = { ...baseFiles, ...more, 'rules/I.yaml': 'title: Capital\r\nid: I\r\n' };
    const there = writeFiles(
      join(createTempDirectory(), 'other place'),
      Object.fromEntries(Object.entries(reordered).reverse()),
    );
    const env = { ...process.env, TZ: 'Pacific/Kiritimati', LC_ALL: 'tr_TR.UTF-8' };
    expect((await runCli(['publish', '1.0.0'], { cwd: there, env })).exitCode).toBe(0);
    expect(readFileTree(getPublishedPath(there))).toEqual(readFileTree(getPublishedPath(here)));
  });

  test('have absolute URLs and extra members where the config gives them', async () => {
    const more =
      'publicUrl: https://example.com/lint\nspecificationBaseUrl: https://example.com/spec/v1\nmanifest: { lintVersion: 3.10 }\n';
    const root = await createPublishedCatalog(['1.0.0'], extendConfig(more));
    const directory = 'https://example.com/lint/validation/catalogs/1.0.0';
    expect(readJson(getPublishedPath(root, '1.0.0/manifest.json'))).toMatchObject({
      catalog: { url: `${directory}/rules.json` },
      specificationBaseUrl: 'https://example.com/spec/v1/',
      lintVersion: '3.10',
    });
    expect(readJson(getPublishedPath(root, 'index.json'))).toMatchObject({
      catalogs: [{ lintVersion: '3.10' }],
      currentStable: `${directory}/manifest.json`,
    });

    writeFiles(root, extendConfig(''));
    await publishSnapshot({ root, name: '1.1.0' });
    const { index, problems } = await readPublishedHistory(root);
    expect(index.catalogs.map(({ manifest }) => manifest)).toEqual([
      `${directory}/manifest.json`,
      '1.1.0/manifest.json',
    ]);
    expect(problems).toEqual([]);
  });

  test('are not written for a wrong example or a reserved member', async () => {
    const invalidCatalog = createTempCatalog({ 'fixtures/capitals.json': baseFiles['fixtures/tidy.json'] });
    await expectProblemError(publishSnapshot({ root: invalidCatalog, name: '1.0.0' }));
    expect(readFileTree(getPublishedPath(invalidCatalog))).toEqual({});

    const { problems } = await expectProblemError(
      publishSnapshot({ root: createTempCatalog(extendConfig('manifest: { status: x }\n')), name: '1.0.0' }),
    );
    expect(problems).toMatchObject([{ title: 'manifest member is reserved', file: 'rule-catalog.yaml', line: 6 }]);
  });
});

describe('publishing a name again', () => {
  test('does nothing for the same content, and refuses any other', async () => {
    const root = await createPublishedCatalog(['1.0.0-rc.1']);
    const before = readFileTree(getPublishedPath(root));
    const record = readFileSync(join(root, 'rules/name.yaml'), 'utf8');

    writeFiles(root, { 'rules/name.yaml': `# A comment moves the record down.\n${record}` });
    expect(await publishSnapshot({ root, name: '1.0.0-rc.1' })).toMatchObject({ outcome: 'unchanged' });
    expect(
      (await expectProblemError(publishSnapshot({ root, name: '1.0.0-rc.1', status: 'draft' }))).message,
    ).toContain('Its status is');
    expect((await expectProblemError(publishSnapshot({ root, name: '1.0.0-RC.1' }))).message).toContain('file systems');

    writeFiles(root, { 'rules/name.yaml': record.replace('refuses', 'rejects') });
    expect((await expectProblemError(publishSnapshot({ root, name: '1.0.0-rc.1' }))).message).toMatchInlineSnapshot(`
      "public/validation/catalogs/1.0.0-rc.1  1.0.0-rc.1 is already published
        The working tree differs from it in name.lowercase.
        Hint: tools may have pinned it, so it never changes. Publish this under a new version, or as an erratum if only wording changed."
    `);
    expect(readFileTree(getPublishedPath(root))).toEqual(before);
  });
});

describe('names', () => {
  test.each([
    ['1.0.0', 'stable'],
    ['1.0.0-rc.1', 'release-candidate'],
    ['1.0.0-rc2', 'release-candidate'],
    ['1.0.0-draft.3', 'draft'],
    ['1.0.0-beta', 'draft'],
    ['1.0.0-alpha-rc', 'draft'],
  ])('%s is %s', (name, status) => expect(resolveStatus(name)).toBe(status));

  test.each(['next', 'latest', '1.0', 'v1.0.0', '1.0.0+', '../1.0.0', '01.0.0', ''])('"%s" is refused', (name) =>
    expect(() => resolveStatus(name)).toThrow('not a snapshot name'),
  );

  test('a pre-release cannot be stable', () =>
    expect(() => resolveStatus('1.0.0-rc.1', 'stable')).toThrow('cannot be stable'));
});

test('the index points to the highest stable snapshot, and the highest draft above it', async () => {
  const root = createTempCatalog();
  const publishAndGetCurrent = async (name, status) => {
    const { currentStable, currentDraft } = await publishSnapshot({ root, name, status });
    return [currentStable, currentDraft];
  };
  expect(await publishAndGetCurrent('1.9.0-rc.1')).toEqual([null, '1.9.0-rc.1']);
  expect(await publishAndGetCurrent('1.10.0')).toEqual(['1.10.0', null]);
  expect(await publishAndGetCurrent('1.9.1')).toEqual(['1.10.0', null]);
  expect(await publishAndGetCurrent('2.0.0-rc.10')).toEqual(['1.10.0', '2.0.0-rc.10']);
  expect(await publishAndGetCurrent('2.0.0-rc.9')).toEqual(['1.10.0', '2.0.0-rc.10']);
  expect(await publishAndGetCurrent('3.0.0', 'draft')).toEqual(['1.10.0', '3.0.0']);
});

describe('a published id', () => {
  test('must stay, as a rule, a retired rule or an alias', async () => {
    const root = createTempCatalog();
    await publishWithRules(root, '1.0.0-rc.1', [{ id: 'a', aliases: ['old-a'] }, { id: 'b' }]);
    expect((await expectProblemError(publishWithRules(root, '1.0.0', [{ id: 'a' }]))).message).toMatchInlineSnapshot(`
      "rules/more.json:3  published id is gone
        old-a is an alias of a in 1.0.0-rc.1, and tools may link to it. No rule has that id or alias now.
        Hint: add aliases: ["old-a"] to a.

      rules/more.json  published id is gone
        b is a rule in 1.0.0-rc.1, and tools may link to it. No rule has that id or alias now.
        Hint: to rename it, add aliases: ["b"] to the rule that replaced it. To retire it, keep this record:
        { id: "b", title: "About b", status: retired }"
    `);
    await publishWithRules(root, '1.0.0', [
      { id: 'c', aliases: ['a', 'old-a'] },
      { id: 'b', status: 'retired' },
    ]);
    await publishWithRules(root, '1.1.0', [{ id: 'c', aliases: ['a', 'old-a', 'b'] }]);
    expect((await readPublishedHistory(root)).snapshots).toHaveLength(3);
  });

  test('is never reassigned to another rule', async () => {
    const root = createTempCatalog();
    await publishWithRules(root, '1.0.0', [{ id: 'a', aliases: ['old'] }, { id: 'b' }]);
    for (const rules of [
      [{ id: 'a' }, { id: 'b', aliases: ['old'] }],
      [{ id: 'a' }, { id: 'b' }, { id: 'old' }],
    ]) {
      const { problems } = await expectProblemError(publishWithRules(root, '1.1.0', rules));
      expect(problems).toMatchObject([{ title: 'published id passes to another rule', rule: 'old' }]);
    }
  });

  test('of a higher version may be missing from a late patch, but not mean another rule there', async () => {
    const root = createTempCatalog();
    await publishWithRules(root, '1.0.0', [{ id: 'a' }]);
    await publishWithRules(root, '2.0.0', [{ id: 'a' }, { id: 'b' }]);
    await expectProblemError(publishWithRules(root, '1.0.1', [{ id: 'a', aliases: ['b'] }]));
    expect(await publishWithRules(root, '1.0.1', [{ id: 'a' }])).toMatchObject({
      outcome: 'published',
      currentStable: '2.0.0',
    });
  });
});
