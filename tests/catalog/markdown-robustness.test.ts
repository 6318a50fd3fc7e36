import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBaseline } from '../../src/catalog/baseline.js';
import { CatalogRoot } from '../../src/catalog/catalog-root.js';
import { prepareDescription } from '../../src/catalog/descriptions/description-text.js';
import { loadCatalog } from '../../src/catalog/load.js';
import { ProblemError } from '../../src/support/problem.js';
import { createTempCatalog, createTempDirectory, writeFiles } from '../support/catalog.js';
import { createFence, extractMarkdown, joinBlocks } from '../support/markdown.js';

const sample = joinBlocks(
  '---\ntitle: A\n---\n\n# a',
  '::: incorrect { "sourceType": "script" }',
  createFence('one();'),
  ':::',
  '<TabItem label="Correct">',
  createFence('// filename: c.js\ntwo();', `js option='{ "max": 1 }'`),
  '</TabItem>',
  createFence('// eslint a: ["error", "never"]\n// ❌\nthree();\n\n// ✅\nfour();'),
  '## Options',
  'Examples of **incorrect** code with `"never"`:',
  createFence('if (five) {\n\tsix();\n}'),
  createFence('seven();', 'js outcome=passes filename=b.js'),
);

async function loadExamples(markdown, extension = 'md') {
  const { catalog, problems } = await loadCatalog(
    createTempCatalog({
      'rule-catalog.yaml': { title: 'T', validator: { preset: 'eslint' }, docs: 'docs', markdownExamples: true },
      'rules/name.yaml': { id: 'a', title: 'A', optionsSchema: [{ enum: ['never'] }] },
      [`docs/a.${extension}`]: markdown,
    }),
  );
  expect(problems).toEqual([]);
  return catalog.rules[0].examples.map(({ fixture, locate }) => ({
    ...fixture,
    code: fixture.code.replace(/^\/\/\sfilename.*\n/, ''),
    line: locate().line,
  }));
}

const indentFences = (indent) => sample.replace(/^```js.*?^```$/gms, (block) => block.replace(/^(?=.)/gm, indent));

test.each([
  ['CRLF', sample.replaceAll('\n', '\r\n')],
  ['a byte-order mark', `\ufeff${sample}`],
  ['~~~ fences', sample.replaceAll('```', '~~~')],
  ['longer fences', sample.replaceAll('```', '`````')],
  ['fences indented by three spaces', indentFences('   ')],
  ['fences in a block quote', sample.replace(/^```js.*?^```$/gms, (block) => block.replace(/^/gm, '> '))],
  ['tabs for spaces', sample.replace(/(?<=^(?::::|##?|```js|\/\/)) /gm, '\t')],
  ['trailing spaces', sample.replace(/^(?::::|```|\/\/ [❌✅f]|<).*/gmu, '$& ')],
  ['MDX', sample, 'mdx'],
  ['MDX with fences indented by four spaces', indentFences('    '), 'mdx'],
  ['MDX with fences indented by a tab', indentFences('\t'), 'mdx'],
])('%s gives the same examples', async (_, markdown, extension) => {
  const expected = await loadExamples(sample);
  expect(expected.map(({ line }) => line)).toEqual([9, 17, 26, 29, 37, 43]);
  expect(await loadExamples(markdown, extension)).toEqual(expected);
});

test('a block in an HTML comment is not an example', async () => {
  const hidden = `<!--\n${createFence('secret();', 'js outcome=error')}-->\n`;
  expect(await loadExamples(`Text.\n\n${hidden}\n${createFence('a();', 'js outcome=error')}`)).toMatchObject([
    { code: 'a();\n', line: 9 },
  ]);
});

function createMutations(text, tokens) {
  const edit = fc.tuple(fc.nat(text.length), fc.nat(20), fc.constantFrom(...tokens));
  return fc
    .array(edit, { minLength: 1, maxLength: 6 })
    .map((edits) =>
      edits.reduce((current, [at, cut, insert]) => current.slice(0, at) + insert + current.slice(at + cut), text),
    );
}

test('mutated Markdown never throws, and each line of an example is the line that it cites', async () => {
  const tokens = [
    ...'``` ~~~ ::: ` " \' { } [ ] < > = \\ * _ /* */ <!-- --> ❌ __proto__ lines=9 options= \u2028'.split(' '),
    ...[
      '\n',
      '\t',
      '\n> ',
      '\n- ',
      '\n# Invalid\n',
      '\n// ✅\n',
      ' // ❌',
      '\nUse instead:\n',
      '\n/* eslint a: 2 */\n',
      '<A />\n',
    ],
  ];
  let exampleCount = 0;
  await fc.assert(
    fc.property(
      createMutations(sample, tokens),
      fc.boolean(),
      fc.constantFrom('eslint', 'stylelint', 'ruff'),
      (text, isMdx, linter) => {
        const { examples, problems } = extractMarkdown(text, { isMdx, linter, record: { id: 'a', title: 'A' } });
        const lines = text.split('\n');
        for (const { line, hint } of problems) expect(line >= 1 && line <= lines.length && hint !== '').toBe(true);
        for (const { fixture, codeLines, block } of examples) {
          const written = codeLines.map((line) =>
            line > block.startLine && line <= block.endLine ? lines[line - 1] : '',
          );
          const extracted = fixture.code.split('\n').slice(0, -1);
          expect(extracted.filter((line, index) => !written[index].endsWith(line.trimStart()))).toEqual([]);
          exampleCount++;
        }
      },
    ),
    { seed: 20270107, numRuns: 1500 },
  );
  expect(exampleCount).toBeGreaterThan(3000);
});

test('each line that preparation keeps is the line of the file that it is cited at', async () => {
  const source = sample.replace(
    '# a',
    "import A from 'a';\n\nexport const b = {\n\n  c: 1 };\n\n{/* d */}\n\n<!--\ne\n-->",
  );
  const tokens = [
    ...'<!-- --> {/* */} { } ``` " <pre> </pre> [//]:'.split(' '),
    '\n',
    '\t',
    '\n> ',
    '\n- ',
    '\n# ',
    '\n===\n',
    '\n---\n',
    '\nimport ',
  ];
  let keptLineCount = 0;
  await fc.assert(
    fc.property(createMutations(source, tokens), fc.constantFrom('a.md', 'a.mdx'), (text, file) => {
      const { description = '', lineOffset } = prepareDescription(text, file);
      const lines = text.split('\n').slice(lineOffset);
      const keptLines = description.split('\n');
      // Removing a comment only deletes characters.
      const isSubsequence = (kept, line) => new RegExp([...kept].map(RegExp.escape).join('.*?'), 'su').test(line);
      expect(keptLines.filter((kept, index) => kept !== lines[index] && !isSubsequence(kept, lines[index]))).toEqual(
        [],
      );
      keptLineCount += keptLines.length;
    }),
    { seed: 20270108, numRuns: 500 },
  );
  expect(keptLineCount).toBeGreaterThan(15_000);
});

test.each([
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['tabs', (text) => text.replaceAll(' ', '\t')],
  ['a comment and a trailing comma', (text) => text.replace('\n]', ', // Old.\n]')],
])('a baseline with %s has the same entries at the same lines', (_, transform) => {
  const entry = { rule: 'a', digest: '0123456789012345', verdict: 'failed' };
  const text = transform(`{ "formatVersion": 1,\n"examples": [\n ${JSON.stringify(entry)}\n] }`);
  const baseline = readBaseline(
    new CatalogRoot(writeFiles(createTempDirectory(), { 'rule-catalog.baseline.json': text })),
  );
  expect([baseline.entries, baseline.locateEntry(0).line]).toEqual([[entry], 3]);
});

test('a mutated baseline is read, or rejected with a location and a hint', async () => {
  const directory = createTempDirectory();
  const baseline =
    '{ "formatVersion": 1,\n"examples": [{ "rule": "a", "digest": "0123456789012345", "verdict": "failed" }] }';
  const tokens = [...'{ } [ ] , : " null 2 &a *a __proto__'.split(' '), '\n', '\r\n', '', '\n<<<<<<< HEAD\n'];
  await fc.assert(
    fc.property(createMutations(baseline, tokens), (text) => {
      const root = new CatalogRoot(writeFiles(directory, { 'rule-catalog.baseline.json': text }));
      try {
        for (const { digest } of readBaseline(root).entries) expect(digest).toMatch(/^[0-9a-f]{16}$/);
      } catch (error) {
        if (!(error instanceof ProblemError)) throw error;
        expect(error.problems).toMatchObject([{ file: 'rule-catalog.baseline.json', line: expect.any(Number) }]);
      }
    }),
    { seed: 20270107, numRuns: 300 },
  );
});

describe('limits', () => {
  test('every broken anchor is reported, and the first 200 get a suggestion', async () => {
    const description = `## Options\n\n${'[a](#optons) '.repeat(250)}`;
    const { problems } = await loadCatalog(
      createTempCatalog({ 'rules/name.yaml': { id: 'a', title: 'A', description } }),
    );
    expect([problems.length, problems.filter(({ hint }) => hint.includes('#options')).length]).toEqual([250, 200]);
  });

  test('a baseline over the size limit is refused', () => {
    const directory = writeFiles(createTempDirectory(), { 'rule-catalog.baseline.json': ' '.repeat(17 * 2 ** 20) });
    expect(() => readBaseline(new CatalogRoot(directory))).toThrow('the limit is 16 MB');
  });

  test.each([
    ['too many examples', createFence('a', 'js outcome=error').repeat(5001)],
    ['too many examples', createFence(`${'a();\n'.repeat(20_000)}${'// ❌\nb();\n'.repeat(1000)}`)],
    ['too many examples', createFence('  // ❌\n  b();\n'.repeat(50_000))],
    ['invalid code block attribute', createFence('a', `js ${'a='.repeat(6000)}`)],
  ])('%s', (title, markdown) => {
    expect(extractMarkdown(markdown)).toMatchObject({ examples: [], problems: [{ title }] });
  });
});
