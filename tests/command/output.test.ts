import { describe, expect, test } from 'vitest';
import { checkExamples, checkWithScript, createCounts, createNumberedExamples, failing } from './support.js';

const fires = 'sarif([createDiagnostic(files[0])]);';
const createNotificationScript = (level) =>
  `sarif([createDiagnostic(files[0])], { invocations: [{ toolExecutionNotifications: [{ level: '${level}', message: { text: 'Gave up.' } }] }] });`;

describe('an example could not be checked where the linter', () => {
  test.each([
    ['prints nothing', '', 'node printed nothing.'],
    ['prints prose', `console.log('All good!');`, 'printed something other than JSON.\n  All good!'],
    ['adds prose to its log', `${fires} console.log('1 problem');`, 'printed something other than JSON'],
    ['is cut off', `console.log('{"runs":[{"results":[');`, 'printed something other than JSON'],
    ['prints null', 'print(null);', 'neither SARIF nor a result: it must be object'],
    ['prints an empty list', 'print([]);', 'neither SARIF nor a result'],
    ['prints a format of its own', 'print({ comments: [] });', "it must have required property 'diagnostics'"],
    ['prints an unknown severity', `print({ diagnostics: [{ rule: 'no-todo', severity: 'fatal' }] });`, '/severity'],
    ['prints another SARIF version', `print({ version: '1.0.0', runs: [] });`, 'not SARIF 2.1.0: /version'],
    ['prints a log without a run', 'print({ runs: [] });', 'without a run'],
    ['prints a run without results', 'sarif(undefined);', 'no list of `results`'],
    ['exits with an unknown code', `${fires} process.exitCode = 3;`, 'exited with code 3.'],
    ['is killed after its log', `${fires} process.kill(process.pid, 'SIGKILL');`, 'was terminated by SIGKILL'],
    ['fails and reports nothing', 'sarif([]); process.exitCode = 1;', 'exited with code 1 but reported nothing'],
    ['gives a warning notification', createNotificationScript('warning'), 'Gave up.'],
    [
      'says that it failed',
      'sarif([createDiagnostic(files[0])], { invocations: [{ executionSuccessful: false }] });',
      'false',
    ],
    [
      'reports under no rule',
      'sarif([createDiagnostic(files[0], { ruleId: undefined })]);',
      'did not check the file in full',
    ],
    [
      'marks a diagnostic as suppressed',
      'sarif([createDiagnostic(files[0], { suppressions: [{}] })]);',
      'is suppressed',
    ],
    [
      'reports on another file',
      `sarif([createDiagnostic('src/other.txt')]);`,
      'reported on src/other.txt, which is not',
    ],
  ])('%s', async (_, script, message) => {
    const { problems, text } = await checkWithScript(script);
    expect(problems).toMatchObject([{ title: 'example could not be checked', severity: 'error' }]);
    expect(text).toContain(message);
  });

  test.each([
    [
      'a fatal id',
      { fatalIds: ['io'] },
      `sarif([createDiagnostic(files[0]), createDiagnostic(files[0], { ruleId: 'io' })]);`,
    ],
    ['a fatal message', { fatalMessages: ['^Left'] }, fires],
    ['a fatal line of stderr', { fatalMessages: ['^skipped'] }, `console.error('start\\nskipped 1'); ${fires}`],
    [
      'a syntax error',
      { syntaxErrorIds: ['E1'] },
      `sarif([createDiagnostic(files[0]), createDiagnostic(files[0], { ruleId: 'E1' })]);`,
    ],
  ])('reports %s', async (_, validator, script) => {
    expect((await checkWithScript(script)).counts).toEqual(createCounts(1));
    expect((await checkWithScript(script, [failing], { validator })).counts).toEqual(createCounts(0, 0, 1));
  });
});

test.each([
  ['a listed exit code', `${fires} process.exitCode = 3;`, { exitCodes: [0, 3] }],
  ['a note among the notifications', createNotificationScript('note'), {}],
  ['a byte-order mark before the log', `process.stdout.write('\\ufeff'); ${fires}`, {}],
  ['an id that ruleIds maps', `sarif([createDiagnostic(files[0], { ruleId: 'T1' })]);`, { ruleIds: { T1: 'no-todo' } }],
  ['a syntax error that is the rule’s own', fires, { syntaxErrorIds: ['no-todo'] }],
  ['an absolute path', `sarif([createDiagnostic(require('path').resolve(files[0]))]);`, {}],
  ['a file URL', `sarif([createDiagnostic(require('url').pathToFileURL(files[0]).href)]);`, {}],
  ['an encoded relative URI', 'sarif([createDiagnostic(encodeURI(files[0]))]);', {}],
])('accepts %s', async (_, script, validator) => {
  const { counts } = await checkWithScript(script, [{ ...failing, filename: 'é #1 50%.txt' }], {
    validator,
    directory: 'my rules',
  });
  expect(counts).toEqual(createCounts(1));
});

test('a pattern that is no regular expression is refused at its line', async () => {
  const { problems } = await checkExamples([failing], { validator: { fatalMessages: ['('] } });
  expect(problems).toMatchObject([{ title: 'pattern is not valid', file: 'rule-catalog.yaml', line: 12 }]);
});

describe('result JSON', () => {
  const result = `{ diagnostics: fs.readFileSync(file, 'utf8').includes('TODO') ? [{ rule: 'no-todo', severity: 'error' }] : [] }`;
  const fixtures = [failing, { code: 'done', outcome: 'error' }];

  test.each([
    ['a list that names each file', `print(files.map((file) => ({ file, ...${result} })).reverse());`],
    ['one result, for only the first of its files', `const [file] = files; print(${result});`],
  ])('may be %s', async (_, script) => {
    const { problems, counts } = await checkWithScript(script, fixtures);
    expect(counts).toEqual(createCounts(1, 0, 1));
    expect(problems).toMatchObject([{ title: 'example does not show what it claims', line: 9 }]);
  });

  test('needs no control where it says that the rule passed', async () => {
    const script = `print({ diagnostics: [], results: [{ rule: 'no-todo', status: 'passed' }] });`;
    expect((await checkWithScript(script, [{ code: 'done', outcome: 'passes' }])).counts).toEqual(createCounts(1));
  });

  test('matches a path to lines, and a line to a pointer', async () => {
    const example = { code: '{\n  "a": 1,\n  "b": 2\n}', filename: 'a.json', outcome: 'error' };
    const fragments = [{ lines: 3 }, { pointer: '/b' }, { lines: 2 }, { pointer: '/a' }];
    for (const location of [`path: ['b']`, 'line: 3']) {
      const { problems } = await checkWithScript(
        `print({ diagnostics: [{ rule: 'no-todo', severity: 'error', ${location} }] });`,
        fragments.map((fragment) => ({ ...example, ...fragment })),
      );
      expect(problems.map(({ details }) => details[0].match(/at (.*) of/)[1])).toEqual(['line 2', '/a']);
    }
  });
});

describe('a diagnostic is attributed to no example but its own:', () => {
  const withCompanion = { ...failing, files: { 'other.txt': 'TODO' } };
  const inCompanion = `files[0].replace('note', 'other')`;

  test.each([
    ['in a companion', `sarif([createDiagnostic(${inCompanion})]);`],
    [
      'in a companion, related to the example',
      `sarif([createDiagnostic(${inCompanion}, { relatedLocations: createDiagnostic(files[0]).locations })]);`,
    ],
    ['in no file, beside a companion', 'sarif([createDiagnostic(undefined)]);'],
    [
      'in a companion’s result JSON',
      `print([{ file: files[0], diagnostics: [] }, { file: ${inCompanion}, diagnostics: [{ rule: 'no-todo', severity: 'error' }] }]);`,
    ],
  ])('%s', async (_, script) => {
    expect((await checkWithScript(script, [withCompanion])).counts).toEqual(createCounts(0, 0, 1));
  });

  test('related to the same line of a companion', async () => {
    const script = `sarif([createDiagnostic(files[0], { relatedLocations: [{ physicalLocation: { artifactLocation: { uri: ${inCompanion} }, region: { startLine: 2 } } }] })]);`;
    const { text } = await checkWithScript(script, [{ ...withCompanion, code: 'a\nb\n', lines: 2 }]);
    expect(text).toContain('It reported nothing there. It did report at line 1.');
  });

  test('in no file, in a batch', async () => {
    const script = `sarif(files.some((file) => fs.readFileSync(file, 'utf8').includes('1')) ? [createDiagnostic(undefined)] : []);`;
    expect((await checkWithScript(script, createNumberedExamples(3))).counts).toEqual(createCounts(1, 0, 2));
  });

  test('at a URI that is also the plain name of another example', async () => {
    const { problems } = await checkWithScript(
      `sarif(files.filter((file) => fs.readFileSync(file, 'utf8') === 'TODO').map((file) => createDiagnostic(encodeURI(file))));`,
      ['a b.txt', 'a%20b.txt'].map((path) => ({ path, outcome: 'error' })),
      { files: { 'fixtures/a b.txt': 'TODO', 'fixtures/a%20b.txt': 'done' } },
    );
    expect(problems.map(({ details }) => details[0])).toEqual([expect.stringContaining('a%20b.txt')]);
  });
});
