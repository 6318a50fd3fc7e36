import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diffSnapshots, pin } from '../../src/client/index.js';
import { compareSnapshots } from '../../src/commands/diff.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { renderSite } from '../publish/rendered-site.js';
import { createPublishedCatalog, publishWithRules, serveDirectory } from '../publish/support.js';
import { baseFiles, createTempCatalog, runCli, writeFiles } from '../support/catalog.js';

/** `name.lowercase` rejects what `pattern` matches, and `name.short` a name longer than `maxLength`. */
const createValidator = ({ pattern = '[A-Z]', maxLength = 10, severity = 'error', preamble = '' } = {}) => ({
  'validator.mjs': `export default function validate({ text }) {
  const { name } = JSON.parse(text);
  ${preamble}
  const report = (rule, severity) => ({ rule, severity, path: ['name'] });
  return { diagnostics: [/${pattern}/.test(name) && report('name.lowercase', '${severity}'), name.length > ${maxLength} && report('name.short', 'error')].filter(Boolean) };
}`,
});
const files = {
  ...createValidator(),
  'rules/short.yaml': 'id: name.short\ntitle: Short\nfixtures: [{ path: long.json, outcome: error }]\n',
  'fixtures/long.json': '{ "name": "abcabcabcabc" }',
};
const otherName = { 'fixtures/tidy.json': '{ "name": "tool" }' };
const stricter = { ...createValidator({ pattern: '[A-Zw]' }), ...otherName };
const stricterSummary =
  'On the later validator, the 1.0.0 examples "Capitals (fixed)" and "Lower case" went from passes to error.';

async function listOutcomeChanges(root, from, to) {
  const { diff } = await compareSnapshots({ root, from, to });
  return diff.changes
    .filter(({ kind }) => kind !== 'examples')
    .map(({ rule, breaking, summary }) => `${rule}${breaking ? '!' : ''} ${summary}`);
}

test('a check that became stricter with no edit to any record fails --fail-on breaking', async () => {
  const root = await createPublishedCatalog(['1.0.0'], files);
  expect(await listOutcomeChanges(root, '1.0.0', 'next')).toEqual([]);
  writeFiles(root, stricter);
  expect(await runCli(['diff', '1.0.0', '--fail-on', 'breaking', '--root', root])).toMatchObject({
    exitCode: 1,
    stdout: expect.stringContaining(`name.lowercase  ${stricterSummary} [breaking]`),
  });
});

test.each([
  [
    'another rule now rejects an example, with no edit to any fixture',
    createValidator({ maxLength: 5 }),
    [
      expect.stringMatching(
        /^name.short! .*"Capitals", "Capitals \(fixed\)" and "Lower case" went from passes to error/,
      ),
    ],
  ],
  [
    'the validator now fails on an example',
    { ...createValidator({ preamble: 'if (name === "widget") throw new Error("No.");' }), ...otherName },
    [expect.stringMatching(/^name.lowercase! .* went from passes to unchecked/)],
  ],
  [
    'a check became laxer',
    { ...createValidator({ pattern: '[A-V]' }), 'fixtures/capitals.json': '{ "name": "Gadget" }' },
    ['name.lowercase On the later validator, the 1.0.0 example "Capitals" went from error to passes.'],
  ],
  [
    'a diagnostic only moved, which is no change',
    {
      'validator.mjs': createValidator()['validator.mjs'].replace("['name']", "['version']"),
      'rules/name.yaml': baseFiles['rules/name.yaml'].replace('/name', '/version'),
    },
    [],
  ],
  [
    'a severity changed, which counts once',
    {
      ...createValidator({ severity: 'warning' }),
      'rules/name.yaml': baseFiles['rules/name.yaml'].replace('error', 'warning'),
    },
    ['name.lowercase Severity went from error to warning.'],
  ],
])('%s', async (_, edits, expected) => {
  const root = writeFiles(await createPublishedCatalog(['1.0.0'], files), edits);
  expect(await listOutcomeChanges(root, '1.0.0', 'next')).toEqual(expected);
});

test('an error that another rule already reported, or a new rule reports, is no further change', async () => {
  const strictLength = createValidator({ maxLength: 5 });
  expect(
    await listOutcomeChanges(await createPublishedCatalog(['1.0.0'], { ...files, ...strictLength }), '1.0.0', 'next'),
  ).toEqual([]);
  const root = writeFiles(await createPublishedCatalog(['1.0.0']), { ...files, ...strictLength });
  expect(await listOutcomeChanges(root, '1.0.0', 'next')).toEqual(['name.short! Added, with severity error.']);
});

test('publish stores the result for diff, the client and the changes page', async () => {
  const root = writeFiles(await createPublishedCatalog(['1.0.0'], files), stricter);
  for (const name of ['1.1.0-rc.1', '1.1.0', '1.2.0']) await publishSnapshot({ root, name });
  for (const to of ['1.1.0-rc.1', '1.1.0', '1.2.0']) {
    expect(await listOutcomeChanges(root, '1.0.0', to)).toEqual([`name.lowercase! ${stricterSummary}`]);
  }
  expect(await listOutcomeChanges(root, '1.1.0-rc.1', '1.2.0')).toEqual([]);

  const { site } = await serveDirectory(join(root, 'public'));
  const [earlier, later] = await Promise.all(['1.0.0', '1.1.0'].map(async (name) => (await pin(site, name)).catalog));
  expect(diffSnapshots(earlier, later).breaking).toBe(true);

  const readPage = await renderSite(root);
  expect(readPage('rules/changes/1.1.0/')).toMatch(
    /from 1.0.0 to 1.1.0. <strong>1 is breaking.*On the later validator/s,
  );
  expect(readPage('rules/changes/1.1.0/')).not.toContain('were not run');
  expect(readPage('rules/changes/next/')).toContain('The examples of 1.2.0 were not run');
});

test('a stable release is compared with the stable one before it', async () => {
  const root = createTempCatalog();
  for (const name of ['1.0.0-rc.1', '1.0.0']) await publishWithRules(root, name, [{ id: 'a' }]);
  for (const name of ['1.1.0-rc.1', '1.1.0-rc.2', '1.1.0'])
    await publishWithRules(root, name, [{ id: 'a' }, { id: 'b' }]);
  const readPage = await renderSite(root);
  expect(readPage('rules/changes/1.0.0/')).toContain('This is the first stable version.');
  expect(readPage('rules/changes/1.1.0-rc.2/')).toContain('No rule has changed from 1.1.0-rc.1 to 1.1.0-rc.2.');
  expect(readPage('rules/changes/1.1.0/')).toContain('1 change from 1.0.0 to 1.1.0.');
});

test('the examples of a downloaded snapshot are not run, and diff says so', async () => {
  const publisher = await createPublishedCatalog(['1.0.0'], files);
  const from = `${(await serveDirectory(join(publisher, 'public'))).site}validation/catalogs/1.0.0/manifest.json`;
  expect(
    await compareSnapshots({ root: createTempCatalog({ ...files, ...stricter }), from, to: 'next' }),
  ).toMatchObject({
    diff: { breaking: false },
    problems: [{ severity: 'warning', title: 'examples were not replayed' }],
  });
  expect(await compareSnapshots({ root: writeFiles(publisher, stricter), from, to: 'next' })).toMatchObject({
    diff: { breaking: true },
    problems: [],
  });
});
