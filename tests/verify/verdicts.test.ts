import { describe, expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { createTempCatalog, writeFiles } from '../support/catalog.js';
import {
  checkTempCatalog,
  createRuleFile,
  createStubValidator,
  formatProblems,
  getTitles,
} from '../support/check-helpers.js';

const rule = 'name.lowercase';
const baseDiagnostic = { rule, severity: 'error', path: ['name'] };
const failing = { path: 'capitals.json', pointer: '/name', outcome: 'error' };
const passing = { path: 'tidy.json', pointer: '/name', outcome: 'passes' };
const notApplicable = { ...passing, outcome: 'not-applicable' };
const createStatus = (value, more = {}) => ({ rule, status: value, ...more });

/** The verdict on the last of `fixtures`, where the validator gives `tidy` for tidy.json. */
async function getLastVerdict(fixtures, tidy = {}, capitals = { diagnostics: [baseDiagnostic] }) {
  const validator = createStubValidator({ 'capitals.json': capitals, 'tidy.json': { diagnostics: [], ...tidy } });
  const { snapshot, problems } = await checkTempCatalog({ ...createRuleFile({ fixtures }), ...validator });
  const last = snapshot?.rules[0].examples.at(-1);
  return (last?.fix ?? last)?.verdict ?? getTitles(problems).join();
}

const wrong = 'example does not show what it claims';

test('a correct catalog gives a snapshot with the real diagnostics', async () => {
  const { snapshot, problems, summary } = await checkTempCatalog({});
  expect(problems).toEqual([]);
  expect(summary).toEqual({ rules: 1, verified: 3, unconfirmed: 0, failed: 0, missing: [], unknownIds: [] });
  const [{ file, findings, fix }] = snapshot.rules[0].examples;
  const [{ span, diagnostic }] = findings;
  expect(snapshot.texts[file.sha256].slice(span.start, span.end)).toBe('"name": "Widget"');
  expect(diagnostic.message).toBe('"Widget" has capitals.');
  expect(snapshot.texts[fix.file.sha256]).toContain('"widget"');
});

describe('a failing example is wrong when it', () => {
  test('does not fire', async () => {
    const { problems, snapshot } = await checkTempCatalog(
      createRuleFile({ fixtures: [{ ...failing, path: 'tidy.json' }] }),
    );
    expect(snapshot).toBeUndefined();
    expect(formatProblems(problems)).toBe(`rules/name.yaml:5:5  example does not show what it claims
  name.lowercase should report an error at /name of fixtures/tidy.json
  It reported nothing in that file.
  Hint: check that the example breaks this rule, and that the rule is enabled under this id. Rerun with: rule-catalog check --rule name.lowercase`);
  });

  test('fires elsewhere', async () => {
    const { problems } = await checkTempCatalog(createRuleFile({ fixtures: [{ ...failing, pointer: '/version' }] }));
    expect(formatProblems(problems)).toBe(`rules/name.yaml:5:5  example does not show what it claims
  name.lowercase should report an error at /version of fixtures/capitals.json
  It reported nothing there. It did report at /name.
  Hint: cite /name, or change the fixture. Rerun with: rule-catalog check --rule name.lowercase`);
  });

  test('has another severity', async () => {
    const { problems } = await checkTempCatalog(createRuleFile({ fixtures: [{ ...failing, outcome: 'warning' }] }));
    expect(problems.map(({ details }) => details[1])).toEqual(['It reported an error there.']);
  });

  test.each([
    ['fires another rule', { ...baseDiagnostic, rule: 'other' }],
    ['only has a diagnostic around it', { ...baseDiagnostic, path: [] }],
    ['only has a diagnostic with no location', { rule, severity: 'error' }],
    ['has a diagnostic past the end of the file', { rule, severity: 'error', line: 40 }],
  ])('%s', async (_, reported) => {
    expect(await getLastVerdict([failing], {}, { diagnostics: [reported] })).toBe(wrong);
  });
});

describe('a failing example is verified by', () => {
  test.each([
    ['a line, for a pointer', failing, { line: 2 }],
    ['a column with no end', failing, { line: 2, column: 11 }],
    ['a path, for lines', { path: 'capitals.json', lines: 2, outcome: 'error' }, { path: ['name'] }],
    [
      'the start of a longer diagnostic',
      { path: 'capitals.json', lines: 2, outcome: 'error' },
      { line: 2, endLine: 3 },
    ],
    ['a related location', failing, { path: ['version'], relatedLocations: [{ path: ['name'] }] }],
    ['no location, for the whole file', { path: 'capitals.json', outcome: 'error' }, {}],
  ])('%s', async (_, fixture, location) => {
    expect(await getLastVerdict([fixture], {}, { diagnostics: [{ rule, severity: 'error', ...location }] })).toBe(
      'verified',
    );
  });

  test('a diagnostic under an alias', async () => {
    const validator = createStubValidator({ 'capitals.json': { diagnostics: [{ ...baseDiagnostic, rule: 'old' }] } });
    const { summary } = await checkTempCatalog({
      ...createRuleFile({ aliases: ['old'], fixtures: [failing] }),
      ...validator,
    });
    expect(summary).toMatchObject({ verified: 1, unknownIds: [] });
  });
});

test.each([
  [{ line: 1, column: 10, endColumn: 11 }, []],
  [{ line: 1, column: 2, endColumn: 8 }, [wrong]],
  [{ line: 1 }, [wrong]],
])('where fragments share a line, columns decide: %j', async (location, expected) => {
  const { problems } = await checkTempCatalog({
    ...createRuleFile({
      fixtures: [{ code: '{"a": 1, "b": 2}', filename: 'one.json', pointer: '/b', outcome: 'error' }],
    }),
    ...createStubValidator({ 'one.json': { diagnostics: [{ rule, severity: 'error', ...location }] } }),
  });
  expect(getTitles(problems)).toEqual(expected);
});

test('a diagnostic in a companion file neither verifies a failing example nor contradicts a passing one', async () => {
  const diagnostics = [{ rule, severity: 'error', companion: { name: 'base.json', line: 1 } }];
  const example = { path: 'tidy.json', files: { 'base.json': '{}' } };
  expect(await getLastVerdict([{ ...example, outcome: 'error' }], { diagnostics })).toBe(wrong);
  expect(await getLastVerdict([failing, { ...example, outcome: 'passes' }], { diagnostics })).toBe('verified');
});

test('a key of the example that starts with the catalog’s directory stays in a diagnostic', async () => {
  const root = createTempCatalog({
    'validator.mjs': `export default ({ text }) => ({ diagnostics: Object.keys(JSON.parse(text)).map((key) =>
      ({ rule: '${rule}', severity: 'error', path: [key], message: 'In ' + import.meta.filename + ': ' + key })) });`,
  });
  const key = `${root}/users`;
  const example = { code: JSON.stringify({ [key]: 1 }), filename: 'a.json', pointer: `/${key.replaceAll('/', '~1')}` };
  const checkClaim = (outcome, code = example.code) => {
    writeFiles(root, createRuleFile({ fixtures: [{ ...example, code, outcome }] }));
    return checkCatalog({ root });
  };
  expect(getTitles((await checkClaim('passes')).problems)).toEqual([wrong]);
  expect(getTitles((await checkClaim('passes', example.code.replaceAll('/', '\\/'))).problems)).toEqual([wrong]);
  const [{ diagnostic }] = (await checkClaim('error')).snapshot.rules[0].examples[0].findings;
  expect(diagnostic).toMatchObject({ path: [key], message: `In validator.mjs: ${key}` });
});

describe('a passing example', () => {
  test.each([
    ['alone', [passing], {}, 'unconfirmed'],
    ['with a control', [failing, passing], {}, 'verified'],
    [
      'with a status of passed',
      [passing],
      { results: [createStatus('passed'), createStatus('not-applicable')] },
      'verified',
    ],
    ['with a status of delegated', [passing], { results: [createStatus('delegated')] }, 'unconfirmed'],
    ['with a status of failed and no diagnostic', [passing], { results: [createStatus('failed')] }, 'unconfirmed'],
    ['of a rule that was not evaluated', [failing, passing], { results: [createStatus('not-evaluated')] }, wrong],
    ['of a rule that is not applicable', [failing, passing], { results: [createStatus('not-applicable')] }, wrong],
    ['broken by a diagnostic inside', [failing, passing], { diagnostics: [baseDiagnostic] }, wrong],
    [
      'beside a diagnostic elsewhere',
      [failing, passing],
      { diagnostics: [{ ...baseDiagnostic, path: ['version'] }] },
      'verified',
    ],
    [
      'inside a wider diagnostic',
      [failing, passing],
      { diagnostics: [{ ...baseDiagnostic, path: [] }] },
      'unconfirmed',
    ],
    [
      'beside a diagnostic with no location',
      [failing, passing],
      { diagnostics: [{ rule, severity: 'info' }] },
      'unconfirmed',
    ],
    [
      'beside an unknown error',
      [failing, passing],
      { diagnostics: [{ rule: 'parse', severity: 'error' }] },
      'unconfirmed',
    ],
    ['as not-applicable, alone', [notApplicable], {}, 'unconfirmed'],
    ['as not-applicable, with a control', [failing, notApplicable], {}, 'unconfirmed'],
    [
      'as not-applicable, with a status of passed',
      [failing, notApplicable],
      { results: [createStatus('passed')] },
      'unconfirmed',
    ],
    ['as not-applicable, with a status', [notApplicable], { results: [createStatus('not-applicable')] }, 'verified'],
    [
      'as not-applicable, not evaluated',
      [notApplicable],
      { results: [createStatus('not-applicable'), createStatus('not-evaluated')] },
      wrong,
    ],
  ])('%s', async (_, fixtures, tidy, expected) => {
    expect(await getLastVerdict(fixtures, tidy)).toBe(expected);
  });

  test('under values for which the rule is off is no pass', async () => {
    const { snapshot } = await checkTempCatalog({
      ...createRuleFile({
        fixtures: [
          { ...failing, under: { npmVersions: 10 } },
          { ...passing, under: { npmVersions: 9 } },
          { ...notApplicable, under: { npmVersions: 9 } },
          { ...failing, outcome: 'not-applicable', under: { npmVersions: 9 } },
        ],
      }),
      'validator.mjs': `export default ({ text, under }) =>
        ({ diagnostics: under.npmVersions === '10' && text.includes('W') ? [${JSON.stringify(baseDiagnostic)}] : [] });`,
    });
    expect(snapshot.rules[0].examples.map(({ verdict }) => verdict)).toEqual([
      'verified',
      'unconfirmed',
      'unconfirmed',
      'verified',
    ]);
  });

  test('of a validator that checks nothing verifies nothing', async () => {
    const { summary } = await checkTempCatalog(createStubValidator({}));
    expect(summary).toMatchObject({ verified: 0, unconfirmed: 1, failed: 1 });
  });

  test('fails under strict where it is unconfirmed, and so does a rule with no example', async () => {
    const files = { ...createRuleFile({ fixtures: [passing] }), 'rules/bare.yaml': 'id: bare\ntitle: Bare' };
    expect((await checkTempCatalog(files)).summary.missing).toEqual(['bare']);
    expect((await checkTempCatalog(files)).snapshot).toBeDefined();
    const strict = await checkTempCatalog(files, { strict: true });
    expect(strict.snapshot).toBeUndefined();
    expect(getTitles(strict.problems)).toEqual(['rule has no example', 'example is unconfirmed']);
  });

  test('beside another rule’s error is reported', async () => {
    const { problems } = await checkTempCatalog({
      'rules/other.yaml': 'id: other\ntitle: Other',
      ...createStubValidator({
        'capitals.json': { diagnostics: [baseDiagnostic, { ...baseDiagnostic, rule: 'other' }] },
        'tidy.json': { diagnostics: [{ ...baseDiagnostic, rule: 'other' }] },
      }),
    });
    expect(getTitles(problems)).toEqual(['passing example breaks another rule']);
  });
});

describe('a fix', () => {
  test.each([
    ['that silences the rule', {}, 'verified'],
    [
      'that still fails, anywhere',
      { diagnostics: [{ ...baseDiagnostic, severity: 'info', path: ['version'] }] },
      'fix does not pass',
    ],
    ['that brings a new error', { diagnostics: [{ ...baseDiagnostic, rule: 'other' }] }, 'fix does not pass'],
    ['that is not evaluated', { results: [createStatus('not-evaluated')] }, 'fix does not pass'],
    ['with a malformed result', { diagnostics: 'none' }, 'fix could not be checked'],
  ])('%s', async (_, tidy, expected) => {
    expect(await getLastVerdict([{ ...failing, fixed: 'tidy.json' }], tidy)).toBe(expected);
  });

  test('of another extension is unconfirmed', async () => {
    const fixtures = [{ ...failing, fixed: 'tidy.txt' }];
    const { snapshot } = await checkTempCatalog({ ...createRuleFile({ fixtures }), 'fixtures/tidy.txt': '{}' });
    expect(snapshot.rules[0].examples[0].fix.verdict).toBe('unconfirmed');
  });
});

describe('applicability', () => {
  const applicability = { npmVersions: { 9: 'not-applicable', 10: 'applies' } };
  const checkWith = (result, fields = {}) =>
    checkTempCatalog({
      ...createRuleFile({ applicability, fixtures: [failing], ...fields }),
      ...createStubValidator({ 'capitals.json': result }),
    });

  test('a diagnostic for a value marked not-applicable fails', async () => {
    const { problems } = await checkWith({ diagnostics: [{ ...baseDiagnostic, npmVersions: [9, 10] }] });
    expect(formatProblems(problems)).toBe(`rules/name.yaml:6:12  applicability is not as claimed
  name.lowercase is marked not-applicable to npm version 9, but it reported a diagnostic for that value in fixtures/capitals.json.
  Hint: mark the value "applies", correct the validator, or record the difference under "gaps".`);
  });

  test('so do a pass, and a diagnostic under that value', async () => {
    const passed = await checkWith({
      diagnostics: [baseDiagnostic],
      results: [createStatus('passed', { npmVersion: '9' })],
    });
    const under = await checkWith(
      { diagnostics: [baseDiagnostic] },
      { fixtures: [{ ...failing, under: { npmVersions: 9 } }] },
    );
    expect(getTitles([...passed.problems, ...under.problems])).toEqual(
      Array(2).fill('applicability is not as claimed'),
    );
  });

  test('a fix that passes for such a value fails too', async () => {
    const { problems } = await checkTempCatalog({
      ...createRuleFile({ applicability, fixtures: [{ ...failing, fixed: 'tidy.json' }] }),
      ...createStubValidator({
        'capitals.json': { diagnostics: [baseDiagnostic] },
        'tidy.json': { diagnostics: [], results: [createStatus('passed', { npmVersion: '9' })] },
      }),
    });
    expect(getTitles(problems)).toEqual(['applicability is not as claimed']);
  });

  test('a cell says whether the rule reports for a value or is only evaluated', async () => {
    const result = {
      diagnostics: [{ ...baseDiagnostic, npmVersions: ['9'] }],
      results: [createStatus('failed', { npmVersion: '9' }), createStatus('passed', { npmVersion: '10' })],
    };
    const { snapshot } = await checkWith(result, { applicability: { npmVersions: { 9: 'applies', 10: 'applies' } } });
    expect(snapshot.rules[0].applicability[0].cells.map(({ basis }) => basis)).toEqual(['reports', 'evaluated']);
  });

  test('a diagnostic or a status for another value is no evidence for an example with `under`', async () => {
    const under = { npmVersions: 9 };
    const otherDiagnostic = { diagnostics: [{ ...baseDiagnostic, npmVersions: ['10'] }] };
    expect(await getLastVerdict([{ ...failing, under }], {}, otherDiagnostic)).toBe(wrong);
    const results = [createStatus('passed', { npmVersion: '10' }), createStatus('not-applicable', { npmVersion: '9' })];
    expect(await getLastVerdict([{ ...passing, under }], { results })).toBe(wrong);
  });

  test.each([
    ['a control', []],
    ['a diagnostic outside the fragment', [{ ...baseDiagnostic, path: ['version'], npmVersions: ['10'] }]],
  ])('%s that concerns only another value does not show that the rule ran', async (_, diagnostics) => {
    const capitals = { diagnostics: [{ ...baseDiagnostic, npmVersions: ['10'] }] };
    const getVerdictUnder = (npmVersions) =>
      getLastVerdict([failing, { ...passing, under: { npmVersions } }], { diagnostics }, capitals);
    expect([await getVerdictUnder(9), await getVerdictUnder(10)]).toEqual(['unconfirmed', 'verified']);
  });

  test('a gap excuses it', async () => {
    const gaps = [{ behavior: 'Also reported for 9.', resolution: 'planned', npmVersions: [9] }];
    expect((await checkWith({ diagnostics: [{ ...baseDiagnostic, npmVersions: ['9'] }] }, { gaps })).problems).toEqual(
      [],
    );
  });

  test('a cell links to an example only where the validator named its value', async () => {
    const getCellExamples = ({ snapshot }) => snapshot.rules[0].applicability[0].cells.map(({ example }) => example);
    const results = [createStatus('not-applicable', { npmVersion: '9' })];
    expect(
      getCellExamples(await checkWith({ diagnostics: [{ ...baseDiagnostic, npmVersions: ['10'] }], results })),
    ).toEqual([0, 0]);
    const fixtures = [{ ...failing, under: { npmVersions: 10 } }];
    expect(getCellExamples(await checkWith({ diagnostics: [baseDiagnostic] }, { fixtures }))).toEqual([
      undefined,
      undefined,
    ]);
  });
});
