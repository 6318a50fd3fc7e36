import { describe, expect, test } from 'vitest';
import { createRecordText } from '../../src/catalog/importers/record-text.js';
import { createSiteLabels } from '../../src/render/labels/site-labels.js';
import { createApplicabilityTable } from '../../src/render/model/applicability.js';
import { createOptionRows } from '../../src/render/model/options-table.js';
import { renderDemo, stripTags } from './rule-site.js';

const context = { labels: createSiteLabels(), snapshot: { dimensions: [{ key: 'versions', label: 'Version' }] } };

test('every format has the same facts', async () => {
  const arbitration = {
    conflict: 'They differ.',
    authority: 'The schema',
    behavior: 'Rejects.',
    rationale: 'Stricter.',
    reviewTrigger: 'An erratum.',
    status: 'active',
  };
  const { html, markdown, terminal } = await renderDemo({
    record: {
      recommended: 'warning',
      fixable: true,
      suggestions: true,
      since: '2.1.0',
      status: 'delegated',
      optionsSchema: [{ type: 'object', properties: { allowZero: { type: 'boolean', description: 'Allows zero.' } } }],
      usage: { language: 'text', code: 'enable demo' },
      arbitrations: [arbitration],
      fixtures: [{ code: 'BAD\n', outcome: 'error' }],
    },
  });
  for (const text of [stripTags(html), markdown, terminal]) {
    expect(text).toMatch(/warning.*Recommended.*Fixable.*Suggestions.*Example 1/is);
    expect(text).toMatch(/Options.*allowZero.*boolean.*Enable this rule.*enable demo/s);
    expect(text).toMatch(/allowZero.*Allows zero\..*Enable this rule/s);
    expect(text).toMatch(/Checked by another tool.*2\.1\.0.*Arbitrations.*They differ\..*An erratum\./s);
  }
  expect(/<div class="rc-identity.*?<\/div>/s.exec(html)[0]).not.toContain('Error');
});

test('a deprecated rule links all its successors, in this catalog and in other plugins', async () => {
  const replacedBy = [
    { id: 'two' },
    { id: 'three', plugin: 'other', url: 'https://other.example/three' },
    { id: 'four', url: 'https://other.example/four' },
  ];
  const { html } = await renderDemo({
    record: { deprecated: { since: '3.0.0', message: 'It *moved*.', replacedBy } },
    files: { 'rules/two.yaml': { id: 'two', title: 'Two' } },
  });
  expect(html).toContain('This rule is deprecated since version 3.0.0. It <em>moved</em>.');
  expect(html.match(/(?<=<li>).*(?=<\/li>\n)/g)).toEqual([
    '<a href="/rules/next/two/"><code>two</code></a>',
    '<a href="https://other.example/three"><code>three</code></a> in <code>other</code>',
    '<a href="https://other.example/four"><code>four</code></a>',
  ]);
});

test('code in a title is markup in the heading and plain text elsewhere', async () => {
  const { page } = await renderDemo({ record: { title: 'Disallow `<a>` tags' } });
  expect(page.title).toBe('Disallow <a> tags');
  expect(page.titleHtml.markup).toBe('Disallow <code>&lt;a&gt;</code> tags');
});

test('an imported title loses its link syntax, except in code', () => {
  const { title } = createRecordText('demo', 'prefer [a][] and [b](https://example.com) to `[c][0]` or d[0][1]');
  expect(title).toBe('Prefer a and b to `[c][0]` or d[0][1]');
});

test('the page is a list of named parts, with the options under the description’s own heading', async () => {
  const { page } = await renderDemo({
    markdown: '> demo rule.\n\nIntro.\n\n## Rule Options\n\nProse.',
    record: { optionsSchema: [{ enum: ['a'] }], fixtures: [{ code: 'BAD\n', outcome: 'error' }] },
  });
  expect(page.parts().map(({ name }) => name)).toEqual([
    'header',
    'description',
    'examples',
    'description',
    'options',
    'description',
    'details',
    'rule-source-code',
  ]);
  expect(page.headings.map(({ slug }) => slug)).toEqual(['examples', 'rule-options', 'details', 'rule-source-code']);
  expect(page.description).toBe('Intro. Prose.');
});

test.each([
  ['## What it does\n\nA.\n\n## Why\n\nB.', 'what-it-does why examples options usage details'],
  ['## Version\n\nA.\n\n## Why\n\nB.', 'version why examples options usage details'],
  [
    'A.\n\n## :books: Further Reading\n\nB.\n\n## Version\n\nC.',
    'examples options usage books-further-reading version details',
  ],
  ['## Groups\n\n### Details\n\nA.', 'groups details examples options usage rule-details'],
])('generated sections go between the body and the appendices of %j', async (markdown, expected) => {
  const record = { optionsSchema: [{ enum: ['a'] }], usage: { language: 'text', code: 'enable demo' } };
  const { page } = await renderDemo({ markdown, record });
  expect(page.headings.map(({ slug }) => slug).join(' ')).toBe(`${expected} rule-source-code`);
});

test('the configs that enable a rule are grouped by severity', async () => {
  const { terminal } = await renderDemo({ record: { configs: { a: 'error', b: 'warning', c: 'error' } } });
  expect(terminal).toContain('Enabled in: `a`, `c` (error), `b` (warning)');
});

test.each([
  ['rules/demo.yaml', 'rules/demo.yaml'],
  ['rule-catalog.yaml', undefined],
])('a rule that is located in %s has the source file %s', async (file, expected) => {
  const { page, html } = await renderDemo({ editSnapshot: ({ rules }) => Object.assign(rules[0].origin, { file }) });
  expect(page.sourceFile).toBe(expected);
  expect(/<code>([^<]*)<\/code>, line/.exec(html)?.[1]).toBe(expected);
});

test('the index displays a title that equals the id once', async () => {
  const { routes } = await renderDemo({ record: { title: 'demo' } });
  expect(routes.get('rules/').body().markup).toContain('>demo</a> <code hidden>demo</code>');
});

test('generated notices give way to badges, unless the record lacks the fact', async () => {
  const { html } = await renderDemo({
    markdown:
      '> See https://lint.example/demo for docs.\n\n- :wrench: This rule is fixable.\n- :bulb: This rule has suggestions.',
    record: { fixable: true, docsUrl: 'https://lint.example/demo' },
  });
  expect(html).not.toMatch(/for docs|is fixable/);
  expect(html).toContain('This rule has suggestions.');
});

describe('the options table', () => {
  const recursive = {
    $defs: { node: { type: 'object', properties: { child: { $ref: '#/$defs/node' } } } },
    $ref: '#/$defs/node',
  };
  test.each([
    [
      'positional options with defaults',
      [
        { enum: ['always', 'never'] },
        {
          type: 'object',
          properties: { max: { type: 'integer' }, skip: { type: 'array', items: { type: 'string' }, default: [] } },
        },
      ],
      ['always', { max: 0 }],
      ['Option 1: "always" | "never" = "always"', 'max: integer = 0', 'skip: string[] = []'],
    ],
    [
      'alternative tuples',
      {
        anyOf: [
          { type: 'array', items: [{ const: 'a' }, { type: 'object', properties: { b: { type: 'boolean' } } }] },
          { type: 'array', items: [{ enum: ['c'] }] },
        ],
      },
      undefined,
      ['Option 1: "a" | "c"', 'b: boolean'],
    ],
    [
      'references within a positional option',
      [
        {
          $defs: { mode: { enum: ['x'] } },
          type: 'object',
          required: ['mode'],
          properties: { mode: { $ref: '#/items/0/$defs/mode' } },
        },
      ],
      undefined,
      ['mode: "x" (required)'],
    ],
    ['any number of options', { type: 'array', items: { type: 'string' } }, undefined, ['Each option: string']],
    ['a recursive object', recursive, undefined, ['child: object', 'child.child: object', 'child.child.child: object']],
    ['no options', [], undefined, []],
    ['a value that is no schema', false, undefined, []],
  ])('describes %s', (_, optionsSchema, defaultOptions, expected) => {
    const rows = createOptionRows(context, { optionsSchema, defaultOptions });
    const lines = rows.map(
      ({ name, type, defaultValue }) => `${name}: ${type}${defaultValue ? ` = ${defaultValue}` : ''}`,
    );
    expect(lines.map((line) => line.replaceAll('`', ''))).toEqual(expected);
  });
});

describe('the applicability table', () => {
  const rule = { examples: [{ findings: [{ diagnostic: { versions: ['1'] } }] }] };
  const createTable = (cells, measured) =>
    createApplicabilityTable(context, rule, {
      dimension: 'versions',
      measured,
      cells: cells.map((cell, index) => ({ value: `${index + 1}`, ...cell })),
    });

  test('says "reports" only where a diagnostic proves it, also in a snapshot without `basis`', () => {
    const { rows } = createTable([
      { state: 'applies', example: 0 },
      { state: 'applies', example: 0 },
      { state: 'applies', basis: 'evaluated', example: 0 },
      { state: 'applies', basis: 'silent' },
      { state: 'applies' },
      { state: 'not-applicable', basis: 'silent' },
    ]);
    expect(rows.map(({ stateLabel, basisLabel }) => `${stateLabel}: ${basisLabel}`)).toEqual([
      'reports: Example 1',
      'is evaluated: Example 1',
      'is evaluated: Example 1',
      'reports no example: measured',
      'applies: declared',
      'does not apply: measured',
    ]);
  });

  test('words an undeclared table as measured, and summarizes it in one line', () => {
    const [silent, reports] = [
      { state: 'not-reported', basis: 'silent' },
      { state: 'applies', basis: 'reports', example: 0 },
    ];
    const { summary, notes } = createTable([silent, silent, reports, reports, reports], true);
    expect(summary).toBe('reports no example (1, 2); reports (3 to 5)');
    expect(notes).toEqual([expect.stringContaining('shows what was measured')]);
  });
});
