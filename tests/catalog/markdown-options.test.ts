import { describe, expect, test } from 'vitest';
import { parseLiteral } from '../../src/catalog/markdown/options/literal.js';
import { createFence, joinBlocks, listExamples } from '../support/markdown.js';

const code = createFence('a();');
const leadIn = 'Examples of **incorrect** code';
const listOptions = (markdown, context) =>
  listExamples(markdown, context).map(({ ruleOptions, uncertainty }) => [ruleOptions, uncertainty]);

describe('parseLiteral', () => {
  test('reads JavaScript literal syntax', () => {
    expect(parseLiteral(`['a', { b: -1.5, "c": [true, null,], /* note */ default: 0x10 }]`)).toEqual([
      'a',
      { b: -1.5, c: [true, null], default: 16 },
    ]);
  });

  test('rejects deep nesting', () => {
    expect(parseLiteral('['.repeat(4000) + ']'.repeat(4000))).toBeUndefined();
  });

  test('keeps __proto__ an own member', () => {
    expect(Object.keys(parseLiteral('{ __proto__: { a: 1 } }'))).toEqual(['__proto__']);
  });

  test.each(['f()', '[a]', '1 + 1', '{ [a]: 1 }', '{ get a() {} }', '`a`', '/a/', '1n', '1e999', '["a" | "b"]', ''])(
    'rejects %s',
    (text) => expect(parseLiteral(text)).toBeUndefined(),
  );
});

describe('options in prose', () => {
  test.each([
    ['for this rule:', undefined],
    ['with the default options:', undefined],
    ['for the `"never"` option:', ['never']],
    ['when configured with `never`:', ['never']],
    ['with `{ max: 2 }`:', ['always', { max: 2 }]],
    ['with `"never"` and `"max": 2`:', ['never', { max: 2 }]],
    ['with `"never", { skipTests: true }`, or with `"always"`:', ['never', { skipTests: true }]],
    ['when `style` is set to `single`:', ['always', { style: 'single' }]],
    ['with `["error", "never"]`:', ['never']],
  ])('%s is read exactly', (phrase, expected) => {
    expect(listOptions(joinBlocks(`${leadIn} ${phrase}`, code))).toEqual([[expected, undefined]]);
  });

  test.each([
    [`${leadIn} when the limit is two:`, undefined],
    [`${leadIn} with \`{ unknown: 1 }\`:`, undefined],
    [`${leadIn} with \`{ max: computeLimit() }\`:`, undefined],
    [`## Options\n\n${leadIn}:`, undefined],
    [`### skipTests\n\n${leadIn}:`, ['always', { skipTests: true }]],
    [`### \`skipTests\`\n\nWhen \`false\`, tests count.\n\n${leadIn}:`, ['always', { skipTests: false }]],
    [`### \`"never"\`\n\n${leadIn}:`, ['never']],
  ])('%j is uncertain', (prose, expected) => {
    expect(listOptions(joinBlocks(prose, code))).toEqual([[expected, 'options']]);
  });
});

test.each(['##\tOptions', '## Options ', ' ## Options ##'])('%j lists the settings of a Ruff rule', (heading) => {
  const markdown = joinBlocks('## Example', createFence('a', 'python'), heading);
  expect(listOptions(markdown, { linter: 'ruff' })).toEqual([[undefined, 'options']]);
});

test('the examples of a Ruff rule that lists settings are uncertain', () => {
  const example = joinBlocks('## Example', createFence('a', 'python'));
  expect(listOptions(example, { linter: 'ruff' })).toEqual([[undefined, undefined]]);
  expect(listOptions(`${example}\n## Options\n- \`line-length\``, { linter: 'ruff' })).toEqual([
    [undefined, 'options'],
  ]);
});

describe('options in code', () => {
  test('a comment that ESLint reads stays in the text of each example that follows it', () => {
    const [first, second] = ['"never"', '"always"'].map((mode) => `/* eslint demo/quotes: ["error", ${mode}] */`);
    const examples = listExamples(
      joinBlocks('## Options', createFence(`${first}\n// ❌\na;\n// ✅\nb;\n\n${second}\n// ✅\nc;`)),
    );
    expect(examples.map(({ code, ruleOptions, uncertainty }) => [code, ruleOptions, uncertainty])).toEqual([
      [`${first}\na;\n`, undefined, undefined],
      [`${first}\nb;\n`, undefined, undefined],
      [`${second}\nc;\n`, undefined, undefined],
    ]);
  });

  test('comments that ESLint ignores are parsed, and each starts an example', () => {
    const block = createFence(
      `// eslint demo/quotes: ["error", "never"]\na;\n// [2, 'always']\nb;\n// 'quotes': [1, <mode>]\nc;`,
    );
    expect(listOptions(joinBlocks(`${leadIn}:`, block))).toEqual([
      [['never'], undefined],
      [['always'], undefined],
      [undefined, 'options'],
    ]);
  });

  test('a component gives options and a file name, and lints its block as one file', () => {
    const tag = `<eslint-code-block fix filename="src/a.js" :rules="{'demo/quotes': ['error', 'never', {\n  max: 1\n}]}">`;
    expect(
      listExamples(joinBlocks(tag, createFence('/* ✓ GOOD */\na;\n/* ✗ BAD */\nb;'), '</eslint-code-block>')),
    ).toMatchObject([
      { filename: 'src/a.js', ruleOptions: ['never', { max: 1 }], lines: '1-2' },
      { filename: 'src/a.js', ruleOptions: ['never', { max: 1 }], lines: '3-4' },
    ]);
  });

  test('an ESLint config block is exact only if the lead-in refers to it', () => {
    const config = createFence('...\n"demo/quotes": [<enabled>, "never"],\n...');
    expect(
      listOptions(joinBlocks(config, `${leadIn} with the above configuration:`, code, `${leadIn}:`, code)),
    ).toEqual([
      [['never'], undefined],
      [['never'], 'options'],
    ]);
  });

  test('stylelint options are guessed from headings and given values', () => {
    const example = [`${leadIn}:`, createFence('a {}', 'css')];
    const markdown = joinBlocks(
      ...['## Options', '### `"always"`', ...example],
      ...['### `ignore: ["a", "comments"]`', '#### `"comments"`', ...example],
      ...['### `ignoreUnits`', 'Given:', createFence('["px", /^e/]', 'json'), ...example],
      ...['### E.g. `/^a/`', ...example],
    );
    expect(listOptions(markdown, { linter: 'stylelint' })).toEqual([
      ['always', 'options'],
      [['always', { ignore: ['comments'] }], 'options'],
      [['always', { ignoreUnits: ['px', '/^e/'] }], 'options'],
      ['^a', 'options'],
    ]);
  });

  test('a regular expression in a stylelint comment is converted, and so uncertain', () => {
    const block = createFence('/* stylelint demo/quotes: [/^a/, { ignore: "b" }] */\na {}', 'css');
    expect(listOptions(joinBlocks('## Invalid', block), { linter: 'stylelint' })).toEqual([
      [['/^a/', { ignore: 'b' }], 'options'],
    ]);
  });

  test('a block of shared settings applies to the examples after it, as a guess', () => {
    const settings = createFence('{ "settings": { "wrappers": ["exact"] } }', 'json');
    expect(
      listExamples(joinBlocks('## Invalid', code, settings, code)).map(({ settings, uncertainty }) => [
        settings,
        uncertainty,
      ]),
    ).toEqual([
      [undefined, undefined],
      [{ wrappers: ['exact'] }, 'options'],
    ]);
  });

  test('a stylelint config block applies to the rest of its section', () => {
    const css = createFence('a {}', 'css');
    const problems = 'The following patterns are considered problems:';
    const config = createFence('{ "demo/quotes": ["never", { "ignore": ["/^a/"] }] }', 'json');
    const markdown = joinBlocks('### One', config, problems, css, css, '### Two', problems, css);
    const configured = [['never', { ignore: ['/^a/'] }], undefined];
    expect(listOptions(markdown, { linter: 'stylelint' })).toEqual([configured, configured, [undefined, undefined]]);
  });
});
