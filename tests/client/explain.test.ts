import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatDiffMarkdown, formatDiffText } from '../../src/cli/reporters/diff.js';
import { diffSnapshots, pin } from '../../src/client/index.js';
import { lookUpRule } from '../../src/commands/explain.js';
import { pinToDirectory } from '../../src/store/pinned-copy.js';
import { createPublishedCatalog, expectProblemError } from '../publish/support.js';
import { baseFiles, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { getPublishedUrlPath, serveCatalog, serveMcpdescCatalog } from './support.js';

const withAlias = { 'rules/name.yaml': `${baseFiles['rules/name.yaml']}aliases: [no-capitals]\n` };

/** Creates a project that has pinned the base catalog, then stops the server. */
async function createOfflineProject(overrides) {
  const { site, index, close } = await serveCatalog(['1.0.0'], overrides);
  const cwd = createTempDirectory();
  const { catalog } = await pinToDirectory(cwd, index, undefined, {});
  await close();
  return { cwd, site, catalog };
}

test('explain prints a pinned rule offline, by its id or an alias', async () => {
  const { cwd, site } = await createOfflineProject(withAlias);
  expect(await runCli(['explain', 'no-capitals'], { cwd })).toEqual({
    exitCode: 0,
    stderr: '',
    stdout: `name.lowercase: Write names in lower case
Severity: error
Formerly: no-capitals
Snapshot: 1.0.0 of Package rules
${site}rules/1.0.0/name.lowercase/

The registry refuses a \`name\` with capitals.

Example 1: Capitals (error, verified)
  fixtures/capitals.json at /name
    1 | {
  > 2 |   "name": "Widget",
      |   ^^^^^^^^^^^^^^^^
    3 |   "version": "1.0.0"
    4 | }
  error: "Widget" has capitals.
  Fix (verified)
    1 | {
  - 2 |   "name": "Widget",
  + 2 |   "name": "widget",
    3 |   "version": "1.0.0"
    4 | }

Example 2: Lower case (passes, verified)
  fixtures/tidy.json
    1 | {
    2 |   "name": "widget",
    3 |   "version": "1.0.0"
    4 | }
`,
  });
  const { stdout } = await runCli(['explain', 'name.lowercase', '--format', 'json'], { cwd });
  expect(JSON.parse(stdout)).toMatchObject({
    id: 'name.lowercase',
    snapshot: '1.0.0',
    url: `${site}rules/1.0.0/name.lowercase/`,
    examples: [{ file: { text: baseFiles['fixtures/capitals.json'] }, fix: { verdict: 'verified' } }, {}],
  });
  expect((await expectProblemError(lookUpRule(cwd, 'name.lowercas'))).message).toBe(`unknown rule
  No rule in 1.0.0 has the id or alias "name.lowercas".
  Hint: did you mean name.lowercase?`);
});

test('in a catalog directory, explain searches the current snapshot, then the working tree', async () => {
  const root = await createPublishedCatalog(['1.0.0', '1.1.0', '2.0.0-rc.1']);
  writeFiles(root, { 'rules/new.yaml': 'id: new\ntitle: New\n' });
  const findSnapshotName = async (...args) => (await lookUpRule(root, ...args)).resolved.name;
  expect(await findSnapshotName('name.lowercase')).toBe('1.1.0');
  expect(await findSnapshotName('name.lowercase', '1.0.0')).toBe('1.0.0');
  expect(await findSnapshotName('name.lowercase', 'next')).toBe('next');
  expect(await findSnapshotName('new')).toBe('next');
  await expect(findSnapshotName('new', '1.1.0')).rejects.toThrow('unknown rule');
  await expect(lookUpRule(createTempDirectory(), 'new')).rejects.toThrow('no rules to look in');
});

test('explain finds the lock from a subdirectory, but not from another repository', async () => {
  const { cwd } = await createOfflineProject();
  writeFiles(cwd, { 'src/deep/a.js': '', 'vendor/.git/HEAD': '' });
  expect((await lookUpRule(join(cwd, 'src/deep'), 'name.lowercase')).resolved.name).toBe('1.0.0');
  await expect(lookUpRule(join(cwd, 'vendor'), 'name.lowercase')).rejects.toThrow('no rules to look in');
});

test.each([
  ['rules/new.yaml', 'id: new\ntitle: [New\n'],
  ['rules/new.yaml', 'id: new\ntitle: New\nfixtures: 3\n'],
  ['rule-catalog.yaml', 'title: [Rules\n'],
])('explain reports an error in %s instead of an unknown rule: %j', async (file, text) => {
  const root = writeFiles(await createPublishedCatalog(['1.0.0']), { [file]: text });
  const { problems } = await expectProblemError(lookUpRule(root, 'new'));
  expect(problems).toMatchObject([{ file, line: expect.any(Number) }]);
});

test('control characters in downloaded text are escaped', async () => {
  const controlText = 'a\u001b[2J\u009b31m\u0007\r\u202eb';
  const record = {
    id: 'name.lowercase',
    title: controlText,
    description: controlText,
    notes: controlText,
    fixtures: [
      { title: controlText, code: JSON.stringify({ name: `A${controlText}` }), filename: 'a.json', outcome: 'error' },
    ],
  };
  const { cwd, catalog } = await createOfflineProject({ 'rules/name.yaml': JSON.stringify(record) });
  const diff = diffSnapshots({ name: controlText, rules: [] }, catalog);

  const { index, put } = await serveMcpdescCatalog();
  const entry = { snapshot: '1.0.0', status: 'stable', manifest: `javascript:${controlText}` };
  put(getPublishedUrlPath('index.json'), { catalogs: [entry], currentStable: null, currentDraft: null });

  for (const output of [
    (await runCli(['explain', record.id], { cwd })).stdout,
    (await runCli(['explain', record.id, '--format', 'json'], { cwd })).stdout,
    formatDiffText(diff),
    formatDiffMarkdown(diff),
    (await expectProblemError(pin(index))).message,
  ]) {
    expect(output).toContain('u001b');
    expect(output).not.toMatch(/(?!\n)[\p{Cc}\u202e]/u);
  }
});

test('explain and --help load no Astro, and --help loads no schema', async () => {
  const { cwd } = await createOfflineProject();
  const listLoadedPackages = async (...args) => {
    const log = join(createTempDirectory(), 'modules');
    const env = {
      ...process.env,
      MODULE_LOG: log,
      NODE_OPTIONS: `--import=${new URL('log-modules.mjs', import.meta.url)}`,
    };
    expect((await runCli(args, { cwd, env })).exitCode).toBe(0);
    const urls = readFileSync(log, 'utf8').match(/^file:.*/gm);
    const code = urls.map((url) => readFileSync(new URL(url), 'utf8')).join('');
    // A bundled package has no file of its own.
    const markers = {
      ajv: 'must have required property',
      commander: 'CommanderError',
      shiki: 'ShikiError',
      yaml: 'YAMLParseError',
    };
    return [
      ...urls.flatMap((url) => url.match(/(?<=node_modules\/)(@[^/]+\/)?[^/]+/g) ?? []),
      ...Object.keys(markers).filter((name) => code.includes(markers[name])),
    ];
  };
  const forExplain = await listLoadedPackages('explain', 'name.lowercase');
  expect(forExplain).toContain('ajv');
  expect(forExplain.filter((name) => /astro|vite|shiki|esbuild|pagefind/.test(name))).toEqual([]);

  const forHelp = await listLoadedPackages('--help');
  expect(forHelp).toContain('commander');
  expect(forHelp.filter((name) => /astro|vite|shiki|esbuild|pagefind|ajv|typebox|yaml/.test(name))).toEqual([]);
});
