import { describe, expect, test } from 'vitest';
import { checkTempCatalog, getTitles } from '../support/check-helpers.js';

const failing = { code: 'TODO\n', outcome: 'error' };
const passing = { code: 'done\n', outcome: 'passes' };
const dimensions = { version: { values: ['1', '2', '3'], measure: true } };

/** Checks `no-todo` with a module that reports each TODO while `condition` holds, and `no-tabs` as a warning. */
async function checkModule(condition, fixtures, { record, config, validator, files, preamble = '' } = {}) {
  const report = await checkTempCatalog({
    'rule-catalog.yaml': {
      title: 'T',
      exampleFilename: 'a.txt',
      validator: { module: 'validator.mjs', ...validator },
      ...config,
    },
    'rules/name.yaml': {
      rules: [
        { id: 'no-todo', title: 'No TODO', fixtures, ...record },
        { id: 'no-tabs', title: 'No tabs', status: 'retired' },
      ],
    },
    'validator.mjs': `${preamble}
      export default ({ path, text, files, options, under }) => ({ diagnostics: [
        ...((${condition}) && text.includes('TODO') ? [{ rule: 'no-todo', severity: 'error' }] : []),
        ...(text.includes('\\t') ? [{ rule: 'no-tabs', severity: 'warning' }] : []),
      ] });`,
    ...files,
  });
  const rule = report.snapshot?.rules.at(-1);
  return { ...report, rule, verdicts: rule?.examples.map(({ verdict, fix }) => (fix ?? { verdict }).verdict) };
}

describe('a module’s control', () => {
  test.each([
    ['path', '!path.includes("test")', { filename: 'a.test.txt' }],
    ['companions', '!files', { files: { 'off.conf': '' } }],
    ['options', '!options', { options: { off: true } }],
  ])('runs with the passing example’s %s', async (_, condition, difference) => {
    const fixtures = [failing, { ...passing, ...difference }];
    expect((await checkModule(condition, fixtures)).verdicts).toEqual(['verified', 'unconfirmed']);
    expect((await checkModule('true', fixtures)).verdicts).toEqual(['verified', 'verified']);
  });

  test('is the next failing example if an option exempts the first', async () => {
    const exempted = { ...failing, code: 'TODO(owner)\n' };
    const fixtures = [exempted, failing, { ...exempted, outcome: 'passes', options: { allowOwner: true } }];
    const { verdicts } = await checkModule('!(options && text.includes("owner"))', fixtures);
    expect(verdicts).toEqual(['verified', 'verified', 'verified']);
  });
});

describe('a fix', () => {
  test('runs at the path of its example, for a module too', async () => {
    const files = { 'fixtures/a.txt': 'TODO', 'fixtures/a.test.txt': 'still TODO' };
    const fixtures = [{ path: 'a.txt', fixed: 'a.test.txt', outcome: 'error' }];
    const { problems } = await checkModule('!path.includes("test")', fixtures, { files });
    expect(getTitles(problems)).toEqual(['fix does not pass']);
  });

  test.each(['', ' \r\n\t', '\ufeff'])('that is blank (%j) is unconfirmed', async (fixedCode) => {
    expect((await checkModule('true', [{ ...failing, fixedCode }])).verdicts).toEqual(['unconfirmed']);
  });

  test('that adds a warning of another rule is reported, unless the example had it too', async () => {
    const added = await checkModule('true', [{ ...failing, fixedCode: '\tdone' }]);
    const kept = await checkModule('true', [{ ...failing, code: '\tTODO', fixedCode: '\tdone' }]);
    expect([getTitles(added.problems), getTitles(kept.problems)]).toEqual([['fix breaks another rule'], []]);
  });
});

describe('a directive', () => {
  test.each(['@generated', '// lint-disable-line', '# mylint: ignore', '<!-- check off -->', '# NOQA'])(
    '%s that makes a module skip the file leaves an example and a fix unconfirmed',
    async (directive) => {
      const code = `TODO ${directive}\n`;
      const fixtures = [
        { ...failing, fixedCode: code },
        { ...passing, code },
        { ...passing, code: `done ${directive}\n` },
      ];
      const { verdicts } = await checkModule(`!text.includes(${JSON.stringify(directive)})`, fixtures);
      expect(verdicts).toEqual(['unconfirmed', 'unconfirmed', 'verified']);
    },
  );

  test('of a module’s own syntax is named in suppressionComments', async () => {
    const fixtures = [failing, { ...passing, code: 'TODO mute' }];
    const { problems } = await checkModule('!text.includes("mute")', fixtures, {
      validator: { suppressionComments: ['mute'] },
    });
    expect(getTitles(problems)).toEqual(['example could not be checked']);
  });
});

describe('a module that keeps state', () => {
  const preamble = 'let isDeclared = false;';
  const condition = '(isDeclared ||= text.includes("declare"))';
  const declaring = (name) => ({ ...failing, code: `declare ${name} TODO` });

  test('cannot make one example fire because of another', async () => {
    const { summary } = await checkModule(condition, [declaring('a'), failing], { preamble });
    expect(summary).toMatchObject({ verified: 1, failed: 1 });
  });

  test('gets a worker for each example with filesPerCall: 1', async () => {
    const fixtures = [declaring('a'), failing, declaring('b')];
    const { summary } = await checkModule(condition, fixtures, { preamble, validator: { filesPerCall: 1 } });
    expect(summary).toMatchObject({ verified: 2, failed: 1 });
  });
});

test('a module’s Buffers count toward its memory limit', async () => {
  // The pages of these Buffers are never touched, so the test does not occupy that memory.
  const preamble = 'const hoard = () => { globalThis.kept = [1, 2, 3].map(() => Buffer.alloc(2 ** 29)); for (;;); };';
  const { problems } = await checkModule('hoard()', [failing], { preamble });
  expect(problems[0].details[1]).toBe('The validator used more than the limit of 1024 MB of memory.');
});

describe('measured applicability', () => {
  const measure = (applicability, { fixtures = [failing], strict, gaps } = {}) =>
    checkModule('under?.version !== "1"', fixtures, {
      config: { dimensions, strict },
      record: { applicability: applicability && { version: applicability }, gaps },
    });
  const declared = { 1: 'not-applicable', 2: 'applies', 3: 'applies' };

  test('gives a table to a rule that declares none', async () => {
    const { rule, snapshot } = await measure(undefined, { fixtures: [passing, failing] });
    expect(rule.applicability).toEqual([
      {
        dimension: 'version',
        measured: true,
        cells: [
          { value: '1', state: 'not-reported', basis: 'silent' },
          { value: '2', state: 'applies', basis: 'reports', example: 1 },
          { value: '3', state: 'applies', basis: 'reports', example: 1 },
        ],
      },
    ]);
    expect(snapshot.dimensions[0]).not.toHaveProperty('measure');
  });

  test('links each proven cell to its example', async () => {
    const fixtures = [failing, { ...failing, outcome: 'not-applicable', under: { version: '1' } }];
    const { rule, problems } = await measure(declared, { fixtures, strict: true });
    expect(problems).toEqual([]);
    expect(rule.applicability[0].cells.map(({ basis, example }) => [basis, example])).toEqual([
      ['not-applicable', 1],
      ['reports', 0],
      ['reports', 0],
    ]);
  });

  test.each([
    [
      'not-applicable where an example fires',
      { ...declared, 3: 'not-applicable' },
      'applicability is not as claimed',
      '3',
    ],
    ['independent where a value silences it', 'independent', 'applicability is not as claimed', '1'],
    ['applies where no example fires', { ...declared, 1: 'applies' }, 'applicability is unconfirmed', '1'],
  ])('rejects %s, unless a gap records it', async (_, applicability, title, value) => {
    expect((await measure(applicability, { strict: true })).problems).toMatchObject([{ title, severity: 'error' }]);
    const gaps = [{ behavior: 'Differs.', resolution: 'planned', version: [value] }];
    expect((await measure(applicability, { strict: true, gaps })).problems).toEqual([]);
  });

  test('does not count a value under which the example cannot be checked', async () => {
    const { rule } = await checkModule('under?.version === "1" ? JSON.parse("{") : true', [failing], {
      config: { dimensions },
    });
    expect(rule.applicability[0].cells[0]).toEqual({ value: '1', state: 'not-measured' });
  });
});
