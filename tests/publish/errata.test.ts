import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkLock, pin, ruleUrl } from '../../src/client/index.js';
import { compareSnapshots } from '../../src/commands/diff.js';
import { lookUpRule } from '../../src/commands/explain.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { withdrawSnapshot } from '../../src/commands/withdraw.js';
import { baseFiles, writeFiles } from '../support/catalog.js';
import { renderSite } from './rendered-site.js';
import {
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  readFileTree,
  serveDirectory,
} from './support.js';

const editFile = (file, search, replacement) => ({ [file]: baseFiles[file].replace(search, replacement) });
const correction = editFile('rules/name.yaml', 'refuses', 'rejects');

test('an erratum becomes what the site shows and pin selects, and the first bytes stay', async () => {
  const root = await createPublishedCatalog(['1.2.0']);
  const { site } = await serveDirectory(join(root, 'public'));
  const { lock: firstLock } = await pin(site, '1.2.0');
  const firstFiles = readFileTree(getPublishedPath(root, '1.2.0'));

  writeFiles(root, correction);
  const name = '1.2.0+docs.1';
  expect(await publishSnapshot({ root, name })).toMatchObject({ outcome: 'published', currentStable: name });
  expect(await publishSnapshot({ root, name })).toMatchObject({ outcome: 'unchanged' });
  expect(readFileTree(getPublishedPath(root, '1.2.0'))).toEqual(firstFiles);

  for (const range of [undefined, '^1', '1.2.0', name]) {
    const { lock, catalog } = await pin(site, range, { previous: firstLock });
    expect([lock.snapshot, ruleUrl(catalog, 'name.lowercase')]).toEqual([name, `${site}rules/1.2.0/name.lowercase/`]);
  }
  expect(await checkLock(firstLock)).toMatchObject({ catalog: { name: '1.2.0' }, newer: name });
  expect((await lookUpRule(root, 'name.lowercase', '1.2.0')).rule.record.description).toContain('rejects');
  expect((await compareSnapshots({ root, from: '1.2.0', to: 'next' })).diff.changes).toEqual([]);

  const readPage = await renderSite(root);
  expect(readPage('rules/1.2.0/name.lowercase/')).toContain('The registry rejects');
  expect(readPage(`rules/${name}/`)).toBeUndefined();
  expect(readPage('rules/catalogs/')).toContain(`Replaced by the erratum ${name}.`);
});

test('an erratum of an older version keeps its status, and does not become current', async () => {
  const root = await createPublishedCatalog(['2.0.0']);
  await publishSnapshot({ root, name: '1.0.0', status: 'draft' });
  const report = await publishSnapshot({ root: writeFiles(root, correction), name: '1.0.0+docs.1' });
  expect(report).toMatchObject({ status: 'draft', currentStable: '2.0.0', currentDraft: null });
});

test('titles of the catalog, rules and examples, and messages, are wording', async () => {
  const root = writeFiles(await createPublishedCatalog(['1.0.0']), {
    'rules/name.yaml': `${baseFiles['rules/name.yaml'].replace('Write', 'Spell').replace('Capitals', 'Upper case')}notes: New\n`,
    ...editFile('rule-catalog.yaml', 'Package rules', 'Rules'),
    ...editFile('validator.mjs', 'has capitals', 'has upper-case letters'),
  });
  expect(await publishSnapshot({ root, name: '1.0.0+docs.1' })).toMatchObject({ outcome: 'published' });
});

test.each([
  ['is not in 1.0.0', { 'rules/new.yaml': 'id: new\ntitle: New\n' }],
  ['lacks other', { 'rules/other.yaml': null }],
  ['in requirement', { 'rules/other.yaml': 'id: other\ntitle: Other\nrequirement: must\n' }],
  ['in aliases', { 'rules/other.yaml': 'id: other\ntitle: Other\naliases: [old]\n' }],
  ['in examples', editFile('fixtures/capitals.json', 'Widget', 'Gadget')],
  ['in examples', editFile('validator.mjs', '[finding]', '[finding, finding]')],
  ['in dimensions', editFile('rule-catalog.yaml', '[9, 10]', '[9, 10, 11]')],
  ['in page', editFile('rule-catalog.yaml', 'validator:', 'pagePath: docs/{snapshot}/{slug}\nvalidator:')],
])('more than wording is refused: %s', async (expected, files) => {
  const root = await createPublishedCatalog(['1.0.0'], { 'rules/other.yaml': 'id: other\ntitle: Other\n' });
  const before = readFileTree(getPublishedPath(root));
  const { problems } = await expectProblemError(
    publishSnapshot({ root: writeFiles(root, files), name: '1.0.0+docs.1' }),
  );
  expect(problems[0]).toMatchObject({
    title: 'erratum changes more than wording',
    details: [expect.stringContaining(expected)],
  });
  expect(readFileTree(getPublishedPath(root))).toEqual(before);
});

test('an erratum needs a published version, its status, and a name that sorts last', async () => {
  const root = await createPublishedCatalog(['1.0.0', '1.0.0+docs.10', '1.1.0']);
  await withdrawSnapshot({ root, name: '1.1.0', reason: 'Broken.' });
  for (const [request, title] of [
    [{ name: '2.0.0+build' }, 'nothing to correct'],
    [{ name: '1.1.0+docs.1' }, 'nothing to correct'],
    [{ name: '1.0.0+docs.11', status: 'draft' }, 'an erratum cannot change the status'],
    [{ name: '1.0.0+docs.9' }, 'erratum is out of order'],
  ]) {
    expect((await expectProblemError(publishSnapshot({ root, ...request }))).problems).toMatchObject([{ title }]);
  }
});
