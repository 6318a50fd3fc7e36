import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { loadCatalog } from '../../src/catalog/load.js';
import { readRuleFile } from '../../src/catalog/rules/rule-file.js';
import { YamlFile } from '../../src/catalog/yaml/yaml-file.js';
import { baseFiles, createTempCatalog } from '../support/catalog.js';

const clean = baseFiles['rules/name.yaml'];

async function load(files) {
  const { catalog, problems } = await loadCatalog(createTempCatalog(files));
  expect(problems).toEqual([]);
  return catalog;
}

const loadRecords = async (files) => (await load(files)).rules.map(({ record }) => record);
const createRuleFileAs = (name, text) => ({ 'rules/name.yaml': null, [`rules/${name}`]: text });
const json = JSON.stringify({ $schema: 'rule.schema.json', ...parse(clean) }, null, '\t');

test.each([
  ['a byte-order mark and CRLF', createRuleFileAs('a.yaml', `\ufeff${clean.replaceAll('\n', '\r\n')}`)],
  ['.yml, deep in a directory with spaces', createRuleFileAs('my rules/深い/a (1).YML', clean)],
  ['JSON with tabs and comments', createRuleFileAs('a.json', `// Note\n${json.replace('\n', ' /* note */\n')}`)],
  ['empty optional fields', createRuleFileAs('a.yaml', `${clean}notes:\naliases: ~\nsummary: ""\n`)],
  ['another letter case', createRuleFileAs('a.yaml', clean.replace('outcome: error', 'outcome: Error'))],
  [
    'a list with document markers',
    createRuleFileAs('a.yaml', `---\nrules:\n- ${clean.replaceAll('\n', '\n  ')}\n...\n`),
  ],
  [
    'a config as .yml with CRLF',
    { 'rule-catalog.yaml': null, 'rule-catalog.yml': baseFiles['rule-catalog.yaml'].replaceAll('\n', '\r\n') },
  ],
])('%s gives the clean result', async (_, files) => {
  expect(await loadRecords(files)).toEqual(await loadRecords({}));
});

test.each([
  ['Markdown code fence', `\`\`\`yaml\n${clean}\`\`\`\n`, 1],
  ['no-break space', clean.replace('id: ', 'id:\u00a0'), 1],
  ['no-break space', clean.replace('title: ', 'title:\u00a0'), 2],
  ['no-break space', clean.replace('\n  - {', '\n\u00a0\u00a0- {'), 5],
  ['no-break space', 'rules:\n  - id:\u00a0a\n    title: A\n', 2],
])('a pasted %s is reported with its line', async (cause, text, line) => {
  const { problems } = await loadCatalog(createTempCatalog(createRuleFileAs('a.yaml', text)));
  expect(problems).toMatchObject([{ line, details: [expect.stringContaining(cause)] }]);
});

test('unquoted versions and ids keep their source text, and options keep their types', async () => {
  const { dimensions, rules } = await load({
    'rule-catalog.yaml':
      'title: 2027\nvalidator: { module: v.js }\ndimensions: { v: { values: [3.10, 2025-06-18, 0123] } }',
    'rules/name.yaml': `id: 0123
title: true
aliases: [1e3, 0x10]
applicability: { v: { 3.10: Applies, 2025-06-18: Not Applicable, 0123: applies } }
fixtures: [{ path: tidy.json, lines: 2, outcome: passes, under: { v: 3.10 }, options: { max: 3.10, off: null } }]`,
  });
  expect(dimensions[0].values).toEqual(['3.10', '2025-06-18', '0123']);
  expect(rules[0].record).toMatchObject({
    id: '0123',
    title: 'true',
    aliases: ['1e3', '0x10'],
    applicability: { v: { '3.10': 'applies', '2025-06-18': 'not-applicable', '0123': 'applies' } },
    fixtures: [{ under: { v: '3.10' }, options: { max: 3.1, off: null } }],
  });
});

test('anchors and merge keys work across 300 rules', async () => {
  const others = Array.from({ length: 300 }, (_, index) => `  - { <<: *first, id: r${index}, applicability: *all }`);
  const first = '  - &first { id: first, title: 共有, applicability: &all { npmVersions: independent } }';
  const records = await loadRecords({ 'rules/name.yaml': ['rules:', first, ...others].join('\n') });
  expect(records).toHaveLength(301);
  expect(records[1]).toEqual({ id: 'r0', title: '共有', applicability: { npmVersions: 'independent' } });
});

test('Windows separators are normalized, and fixture directories are searched in order', async () => {
  const { rules } = await load({
    'rule-catalog.yaml': 'title: T\nvalidator: { module: v.js }\nfixtures: [.\\more\\cases, fixtures]',
    'rules/name.yaml': 'id: a\ntitle: A\nfixtures: [{ path: sub dir\\a.json, outcome: error, fixed: tidy.json }]',
    'more/cases/sub dir/a.json': '{}',
    'fixtures/sub dir/a.json': '[]',
  });
  const [{ file, fixed }] = rules[0].examples;
  expect([file.path, fixed.path]).toEqual(['more/cases/sub dir/a.json', 'fixtures/tidy.json']);
  expect(rules[0].record.fixtures[0].path).toBe('sub dir/a.json');
});

test('a description file is used without its frontmatter and title', async () => {
  const files = {
    'docs/a.md': '\ufeff---\r\ntitle: A\r\n---\r\n\r\n# a\r\n\r\nWhy.\r\n',
    'rules/name.yaml': 'id: a\ntitle: A\ndescriptionFile: docs\\a.md',
  };
  expect(await loadRecords(files)).toMatchObject([{ description: 'Why.', descriptionFile: 'docs/a.md' }]);
});

test.each(['# Title', '#\tTitle', '  # Title ##\t', 'Title\n==='])(
  'the heading %j is a document’s title',
  async (heading) => {
    const { documents, rules } = await load({
      'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}specificationFolder: spec`,
      'rules/name.yaml': 'id: a\ntitle: A\ndescriptionFile: spec/a.md',
      'spec/a.md': `${heading}\n\nWhy.\n`,
    });
    expect([documents[0].title, rules[0].record.description]).toEqual(['Title', 'Why.']);
  },
);

test('a mutated rule file never throws, and each problem has a location and a hint', async () => {
  const yamlToken = fc.constantFrom(
    ...'&a *a <<: ? - : [ ] { } " \' | > # ! !!binary --- % @ , ~ 0x1 __proto__ rules: fixtures:'.split(' '),
    '\n',
    '\t',
    '  ',
  );
  const edits = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(12), yamlToken), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.property(edits, (changes) => {
      const text = changes.reduce(
        (current, [at, cut, insert]) => current.slice(0, at) + insert + current.slice(at + cut),
        clean,
      );
      for (const { line, column, hint } of readRuleFile(new YamlFile('a.yaml', text)).problems) {
        expect(line >= 1 && column >= 1 && hint.length > 0).toBe(true);
      }
    }),
    { seed: 20270105, numRuns: 2000 },
  );
});

test.each([
  ['title: "A: \\"quoted\\""', 'A: "quoted"'],
  ['title: Plain # comment', 'Plain'],
  ['title: >-\n  Folded\n  title', 'Folded title'],
  ['title: 3.10', '3.10'],
  ['sidebar:\n  title: Nested', 'Heading'],
  ['[unclosed', 'Heading'],
  [`title: A\ntags: ${'['.repeat(300)}${']'.repeat(300)}`, 'Heading'],
])('front matter gives the document title (%#)', async (frontMatter, title) => {
  const { documents } = await load({
    'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}specificationFolder: .\\spec\\`,
    'spec/a.md': `---\n${frontMatter}\n---\n# Heading\n`,
  });
  expect(documents).toMatchObject([{ file: 'spec/a.md', title }]);
});

test('a comment at the end of a JSON list is not an item', async () => {
  const text = '{ "id": "a", "title": "A", "keywords": ["one", /* two */ ] }';
  expect(await loadRecords(createRuleFileAs('a.json', text))).toMatchObject([{ keywords: ['one'] }]);
});
