import { describe, expect, test } from 'vitest';
import { createFence, extractMarkdown, joinBlocks, listClaims, listExamples } from '../support/markdown.js';

const bad = createFence('bad();');
const good = createFence('good();');
const both = ['error: bad();', 'passes: good();'];

describe('attributes', () => {
  test('set the outcome, options, file name, lines and title', () => {
    const info = `ts outcome=warning options='["never", { max: 2 }]' filename=src/a.test.ts lines=2 title="Two words"`;
    const { examples } = extractMarkdown(createFence('a();\nb();', info));
    expect(examples).toMatchObject([
      {
        fixture: {
          outcome: 'warning',
          ruleOptions: ['never', { max: 2 }],
          filename: 'src/a.test.ts',
          lines: '2',
          title: 'Two words',
        },
        acceptsAnySeverity: false,
        block: { startLine: 1, endLine: 4 },
        codeLines: [2, 3],
      },
    ]);
  });

  test('override every other convention, whichever are enabled', () => {
    const markdown = joinBlocks('## Invalid', '::: incorrect', createFence('// ❌\na();', 'js outcome=passes'), ':::');
    expect(listClaims(markdown)).toEqual(['passes: // ❌\na();']);
    expect(listClaims(markdown, { conventions: new Set(['tabs']) })).toEqual(['passes: // ❌\na();']);
  });

  test.each(['js ignore', 'js outcome=error ignore', 'js skipValidation'])('%s skips the block', (info) => {
    expect(listClaims(joinBlocks('## Invalid', createFence('a();', info), bad))).toEqual(['error: bad();']);
  });

  test('a title that says "ignore" skips nothing', () => {
    expect(listClaims(createFence('a();', 'js title="we ignore this" outcome=error'))).toHaveLength(1);
  });

  test('options go to another validator as in a rule file', () => {
    const [example] = listExamples(createFence('a', `js outcome=error options={"max":2}`), { linter: 'ruff' });
    expect(example).toMatchObject({ options: { max: 2 } });
    expect(example).not.toHaveProperty('ruleOptions');
  });

  test.each([
    ['outcome=eror', 'did you mean "error"?'],
    [`outcome=error options='[process.exit(1)]'`, 'write JSON'],
    ['outcome=error options=', 'write JSON'],
    ['outcome=error lines=two', 'lines=2-3'],
  ])('%s is an error at the line of the fence', (meta, hint) => {
    const { problems } = extractMarkdown(joinBlocks('Text.', createFence('a();', `js ${meta}`)));
    expect(problems).toMatchObject([
      { title: 'invalid code block attribute', file: 'docs/quotes.md', line: 3, hint: expect.stringContaining(hint) },
    ]);
  });
});

describe('containers', () => {
  test('label their blocks, and end at the closing marker', () => {
    const markdown = joinBlocks('::: incorrect', bad, ':::', createFence('other();'), `:::correct\n${good}:::`);
    expect(listClaims(markdown)).toEqual(both);
  });

  test('pass their argument as language options, through a nested container', () => {
    const markdown = joinBlocks(':::: incorrect { "sourceType": "script" }', '::: tip\nA.\n:::', bad, '::::');
    expect(listExamples(markdown)).toMatchObject([{ outcome: 'error', languageOptions: { sourceType: 'script' } }]);
  });

  test('are not split by the comments in them', () => {
    expect(listClaims(joinBlocks('::: incorrect', createFence('// ok\na();\n// bad\nb();'), ':::'))).toHaveLength(1);
  });
});

describe('tabs', () => {
  test('label their blocks, indented or not', () => {
    const indented = good.replace(/^(?=.)/gm, '    ');
    const markdown = `<Tabs>\n<TabItem value="❌ Incorrect">\n${bad}</TabItem>
  <TabItem label="Correct (strict)" value="a">\n${indented}  </TabItem>
<TabItem label="Config">\n${createFence('other();')}</TabItem>\n</Tabs>`;
    expect(listClaims(markdown, { isMdx: true })).toEqual(both);
  });

  test('take one option object from "option"', () => {
    const markdown = `<TabItem value="✅ Correct">\n${createFence('a();', `ts option='{ "max": 1 }'`)}</TabItem>`;
    expect(listExamples(markdown)).toMatchObject([{ ruleOptions: [{ max: 1 }], filename: 'example.ts' }]);
  });
});

describe('comments', () => {
  test.each([
    ['// ❌', '// ✅'],
    ['/* ✗ BAD */', '/* ✓ GOOD */'],
    ['# bad', '# good'],
    ['// Incorrect:', '// OK'],
  ])('%s and %s split a block', (failing, passing) => {
    const examples = listExamples(createFence(`${failing}\nbad();\n\n${passing}\ngood();`));
    expect(examples).toMatchObject([
      { outcome: 'error', code: 'bad();\n', line: 2 },
      { outcome: 'passes', code: 'good();\n', line: 5 },
    ]);
  });

  test('give a title without bold markers', () => {
    const { examples } = extractMarkdown(createFence('// ❌ Do **not** write a ** b ** c\na(1);'));
    expect(examples[0].fixture.title).toBe('Do not write a ** b ** c');
  });

  test('share the code before the first marker, and turn an explanation into a title', () => {
    const { examples } = extractMarkdown(createFence('import a from "a";\n\n// ❌ - Too slow\na(1);\n\n// ✅\na(2);'));
    expect(examples).toMatchObject([
      { fixture: { code: 'import a from "a";\n\na(1);\n', title: 'Too slow' }, codeLines: [2, 3, 5] },
      { fixture: { code: 'import a from "a";\n\na(2);\n', title: undefined }, codeLines: [2, 3, 8] },
    ]);
  });

  test.each([
    ['markup', 'vue', '<!-- ✓ GOOD -->\n<a />\n\n<!-- ✗ BAD -->\n<b />', ['1-2', '4-5']],
    ['nested code', 'js', 'f({\n  // ✅\n  a: 1,\n  // ❌\n  b: 2,\n});', ['2-3', '4-6']],
    ['trailing markers', 'js', 'a(); // ✅\nb();\nc(); // ❌ why', ['1-1', '3-3']],
  ])('mark regions of one file in %s', (_, language, code, [passing, failing]) => {
    expect(listExamples(createFence(code, language))).toMatchObject([
      { outcome: 'passes', code: `${code}\n`, lines: passing },
      { outcome: 'error', code: `${code}\n`, lines: failing },
    ]);
  });

  test.each(['// bad things happen', '// Passing an object', 'const ok = "✅";', '// valid comment'])(
    '%s is not a marker',
    (line) => expect(listClaims(createFence(`${line}\na();`))).toEqual([]),
  );

  test('a lone "OK" does not override a heading', () => {
    expect(listClaims(joinBlocks('## Invalid', createFence('// OK\na();')))).toEqual(['error: // OK\na();']);
  });
});

describe('headings', () => {
  test.each([
    ['Examples of **incorrect** code for this rule:', 'Examples of 👍 **correct** code:'],
    ['#### Invalid', '#### Valid'],
    ['### :x: Fail', '### Pass'],
    ['**Bad:**', '**Good:**'],
    ['The following patterns are considered problems:', 'The following patterns are _not_ considered problems:'],
    ['These patterns would be considered warnings:', 'The following pattern is not a warning:'],
    ['The following code is not allowed:', 'When `x` is not set, the following code is valid:'],
    ['## Example', 'Use instead:'],
  ])('%s, then %s', (failing, passing) => {
    expect(listClaims(joinBlocks(failing, bad, passing, good))).toEqual(both);
  });

  test.each([
    'For example:',
    'The following patterns can **not** be autofixed:',
    'Valid values are:',
    'The following are all valid JavaScript numbers:',
    '## Invalid regular expressions',
    '## Example',
    'Set the `invalid` option like this:',
  ])('%s makes no claim', (text) => {
    expect(listClaims(joinBlocks(text, bad))).toEqual([]);
  });

  test('a lead-in covers consecutive blocks, up to other prose or a heading', () => {
    const markdown = joinBlocks('Examples of incorrect code:', bad, bad, 'Or:', bad, 'It becomes:', good, '## A', good);
    expect(listClaims(markdown)).toEqual(Array(3).fill('error: bad();'));
  });

  test('output and config blocks are not examples', () => {
    const others = [createFence('1:1 error', 'text'), createFence('{ "a": 1 }', 'json')];
    expect(listClaims(joinBlocks('## Invalid', ...others, bad))).toEqual(['error: bad();']);
  });

  test('JSON is an example where the rule has no other', () => {
    expect(listExamples(joinBlocks('## Invalid', createFence('{}', 'json')))).toMatchObject([
      { filename: 'example.json' },
    ]);
  });

  test('a failing JavaScript example of a rule that uses type information is uncertain', () => {
    const markdown = joinBlocks(
      'It needs type information.',
      '## Invalid',
      bad,
      createFence('a', 'ts'),
      '## Valid',
      good,
    );
    expect(listExamples(markdown).map(({ uncertainty }) => uncertainty)).toEqual(['types', undefined, undefined]);
  });

  test('a loosely worded claim is marked as inferred', () => {
    expect(listExamples(joinBlocks('So this will be reported:', bad))).toMatchObject([{ uncertainty: 'claim' }]);
  });

  test.each([
    ['adjacent JSX elements', '<a />\n<b>\n<c />\n</b>', ['<a />', '<b>\n<c />\n</b>']],
    ['an element after an assignment', 'x = <a>\n<b />\n</a> // c\n<d />', ['x = <a>\n<b />\n</a> // c', '<d />']],
    ['a class after a variable', 'var A;\nclass A {}', ['var A;', 'class A {}']],
    ['one program', '<a />;\n<b />;\nvar c;\nvar c;', ['<a />;\n<b />;\nvar c;\nvar c;']],
    [
      'a redeclaration',
      'import a from "a";\nconst b = 1;\n\n// Two\nconst b = 2;',
      ['import a from "a";\nconst b = 1;', 'import a from "a";\n// Two\nconst b = 2;'],
    ],
  ])('a list of snippets is split only where it could not parse: %s', (_, code, expected) => {
    const claims = listClaims(joinBlocks('## Fail', createFence(code, 'jsx')));
    expect(claims).toEqual(expected.map((snippet) => `error: ${snippet}`));
  });
});

test('only the listed conventions apply', () => {
  const markdown = joinBlocks('::: correct', good, ':::', '## Invalid', bad, '## A', createFence('// ❌\nc();'));
  const list = (convention) => listClaims(markdown, { conventions: new Set([convention]) });
  expect(['containers', 'headings', 'comments', 'tabs'].map(list)).toEqual([
    ['passes: good();'],
    ['error: bad();'],
    ['error: c();'],
    [],
  ]);
});

test.each([
  ['python', 'a', 'example.py'],
  ['', 'a', 'main.js'],
  ['javascript', 'a', 'main.js'],
  ['ts title="src/a.ts"', 'a', 'src/a.ts'],
  ['js', '// a.test.js\na', 'a.test.js'],
  ['vue', '<!-- filename: Todo.vue -->', 'Todo.vue'],
  ['js', '// ../../a.js\na', 'main.js'],
  ['js', '// e.g\na', 'main.js'],
])('a %j block with %j is checked as %s', (info, code, filename) => {
  const examples = listExamples(joinBlocks('## Valid', createFence(code, info)), { exampleFilename: 'main.js' });
  expect(examples).toMatchObject([{ filename }]);
});
