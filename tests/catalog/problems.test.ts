import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { baseFiles, createTempCatalog, createTempDirectory, writeFiles } from '../support/catalog.js';
import { createRuleFile, formatProblems, getLoadProblems, getTitles } from '../support/check-helpers.js';

test('one run reports every problem, each with its location, cause and hint', async () => {
  const problems = await getLoadProblems({
    'rules/more.yaml': `rules:
  - id: first
    titel: A slip
    aliases: [name.lowercase]
    applicability:
      npmVersions: { 9: applies }
    fixtures:
      - { path: capitols.json, outcome: error }
      - { path: tidy.json, outcome: eror }
      - { path: tidy.json, pointer: /nam, outcome: passes }
      - { path: tidy.json, lines: 4-9, outcome: passes }
  - id: first
    title: Again
`,
  });
  expect(formatProblems(problems)).toBe(`rules/more.yaml:3:5  unknown field
  "titel" is not a field here.
  Hint: did you mean "title"?

rules/more.yaml:9:37  unknown value
  "outcome" is "eror", but must be error, warning, info, passes or not-applicable.
  Hint: did you mean "error"?

rules/more.yaml:12:9  duplicate id
  "first" is already the id of the rule at rules/more.yaml:2.
  Hint: an id or alias names one rule. Rename or remove one of the two.

rules/more.yaml:4:15  duplicate alias
  "name.lowercase" is already the id of the rule at rules/name.yaml:1.
  Hint: an id or alias names one rule. Rename or remove one of the two.

rules/more.yaml:6:7  incomplete applicability map
  "npmVersions" lacks 10.
  Hint: give each one "applies" or "not-applicable", or write "npmVersions: independent".

rules/more.yaml:8:17  missing fixture
  "capitols.json" is not in fixtures.
  Hint: did you mean "capitals.json"?

rules/more.yaml:10:37  pointer does not resolve
  fixtures/tidy.json has nothing at /nam. Its root holds name and version.
  Hint: did you mean /name?

rules/more.yaml:11:35  lines do not resolve
  fixtures/tidy.json has 4 lines, so it has no range 4-9.
  Hint: count from 1, and put the lower number first.`);
});

const createConfigFile = (more) => ({ 'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}${more}` });
const createExampleRule = (fields) => createRuleFile({ fixtures: [{ outcome: 'error', ...fields }] });

test.each([
  ['no catalog here', { 'rule-catalog.yaml': null }],
  ['two config files', { 'rule-catalog.yml': 'title: T' }],
  ['ambiguous validator', { 'rule-catalog.yaml': 'title: T\nvalidator: { module: a.js, preset: ruff }' }],
  ['invalid value', createConfigFile('pagePath: ../{snapshot}/{slug}')],
  ['invalid value', createConfigFile('publicUrl: https://me:secret@example.com/')],
  ['no rules found', { 'rules/name.yaml': '# Nothing yet.' }],
  ['syntax error', { 'rules/name.yaml': 'id: a\ntitle: Use this: not that' }],
  ['duplicate field', { 'rules/name.yaml': 'id: a\ntitle: A\ntitle: B' }],
  ['more than one YAML document', { 'rules/name.yaml': 'id: a\ntitle: A\n---\nid: b\ntitle: B' }],
  ['rule file is a bare list', { 'rules/name.yaml': '- id: a\n  title: A' }],
  ['file is not UTF-8', { 'rules/name.yaml': Buffer.from('\ufeffid: a', 'utf16le') }],
  ['missing field', { 'rules/name.yaml': 'id: a\ntitle:' }],
  ['wrong type', createRuleFile({ aliases: 'old' })],
  ['wrong type', createRuleFile({ sources: [{ tier: 1, reference: 'R', locations: [['nested']] }] })],
  ['unknown field', { 'rules/name.yaml': 'id: a\ntitle: A\n__proto__: { status: retired }' }],
  ['unknown YAML alias', { 'rules/name.yaml': 'id: a\ntitle: *bold*' }],
  ['unknown successor', createRuleFile({ replacedBy: 'gone' })],
  ['unknown owner', { ...createConfigFile('owners: { npm: {} }'), ...createRuleFile({ owner: 'yarn' }) }],
  ['unknown dimension', createRuleFile({ applicability: { npmVersion: 'independent' } })],
  ['unknown dimension value', createExampleRule({ path: 'tidy.json', under: { npmVersions: 4 } })],
  ['misspelled state', createRuleFile({ applicability: { npmVersions: { 9: 'not-aplicable', 10: 'opaque' } } })],
  ['example has no file', createExampleRule({})],
  ['inline example has no file name', createExampleRule({ code: 'x' })],
  ['invalid file name', createExampleRule({ code: 'x', filename: '../x.js' })],
  ['invalid file name', createExampleRule({ path: 'tidy.json', files: { '/etc/x': '' } })],
  ['duplicate file name', createExampleRule({ path: 'tidy.json', files: { 'tidy.json': '' } })],
  ['conflicting fields', createExampleRule({ path: 'tidy.json', pointer: '/name', lines: 2 })],
  ['fix of a passing example', createExampleRule({ path: 'tidy.json', outcome: 'passes', fixedCode: '' })],
  ['missing Markdown file', createRuleFile({ descriptionFile: 'gone.md' })],
])('%s: %j', async (title, files) => {
  expect(getTitles(await getLoadProblems(files))).toEqual([title]);
});

describe('files outside the allowed directories are rejected', () => {
  test.each([
    ['fixture is outside the fixture directories', createExampleRule({ path: '../validator.mjs' })],
    ['fixture is outside the fixture directories', createExampleRule({ path: 'tidy.json', fixed: '../validator.mjs' })],
    [
      'fixture is outside the fixture directories',
      createExampleRule({ path: 'tidy.json', files: ['../validator.mjs'] }),
    ],
    ['fixture is outside the fixture directories', createExampleRule({ path: 'link.json' })],
    ['not Markdown under the root', createRuleFile({ descriptionFile: 'validator.mjs' })],
    ['not Markdown under the root', createRuleFile({ descriptionFile: 'link.md' })],
  ])('%s: %j', async (title, files) => {
    const secret = join(writeFiles(createTempDirectory(), { 'secret.md': 'secret' }), 'secret.md');
    const root = createTempCatalog(files);
    symlinkSync(secret, join(root, 'fixtures/link.json'));
    symlinkSync(secret, join(root, 'link.md'));
    expect(getTitles(await getLoadProblems({}, root))).toEqual([title]);
  });
});
