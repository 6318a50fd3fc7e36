import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { createTempDirectory } from '../support/catalog.js';
import { checkExamples, checkWithScript, createCounts, createNumberedExamples, failing, passing } from './support.js';

const getBatchSizes = (calls) => calls.map(({ files }) => files.length);

test('takes one call for the examples and one for their controls', async () => {
  const { calls, counts } = await checkExamples([
    ...createNumberedExamples(60),
    ...createNumberedExamples(40, passing),
  ]);
  expect(counts).toEqual(createCounts(100));
  const [examples, controls] = calls.toSorted((a, b) => b.files.length - a.files.length);
  expect(getBatchSizes(calls).sort((a, b) => b - a)).toEqual([100, 40]);
  expect(examples.files).toEqual(expect.arrayContaining(controls.files));
});

test('gives no call more than filesPerCall', async () => {
  const { calls } = await checkExamples(createNumberedExamples(5), { validator: { filesPerCall: 2 } });
  expect(getBatchSizes(calls).sort()).toEqual([1, 2, 2]);
});

test('splits a list of files that is too long for one command line', async () => {
  const filename = `${`${'d'.repeat(200)}/`.repeat(4)}note.txt`;
  const { calls, counts } = await checkExamples(createNumberedExamples(260, { ...failing, filename }));
  expect(counts).toEqual(createCounts(260));
  expect(calls).toHaveLength(2);
});

test('batches by options, and spells them as flags', async () => {
  const options = { strict: true, level: 2, only: ['a', 'b'], rule: { x: 'off' } };
  const { calls } = await checkExamples(
    [
      ...createNumberedExamples(2, { ...failing, options }),
      ...createNumberedExamples(3, { ...failing, options: ['--quick'] }),
      failing,
    ],
    { validator: { optionsAsFlags: true } },
  );
  expect(Object.fromEntries(calls.map(({ files, flags }) => [files.length, flags]))).toEqual({
    1: [],
    2: ['--strict', '--level=2', '--only=a', '--only=b', '--rule={"x":"off"}'],
    3: ['--quick'],
  });
});

test('passes options and dimension values in the environment, and fills a dimension into args', async () => {
  const { calls } = await checkExamples([{ ...failing, options: { a: 1 }, under: { edition: 'new' } }, failing], {
    validator: { args: ['--edition={edition}', '--{other}'] },
    config: { dimensions: { edition: { values: ['old', 'new'] } } },
  });
  expect(calls.map(({ flags, options, under }) => ({ flags, options, under }))).toEqual(
    expect.arrayContaining([
      { flags: ['--edition=new', '--{other}'], options: '{"a":1}', under: '{"edition":"new"}' },
      { flags: ['--{other}'] },
    ]),
  );
});

test('runs batches at the same time, one for each core', async () => {
  const together = Math.min(availableParallelism(), 3);
  const directory = JSON.stringify(createTempDirectory());
  const { counts } = await checkWithScript(
    `fs.writeFileSync(${directory} + '/' + process.pid, '');
     while (fs.readdirSync(${directory}).length < ${together});
     sarif(files.map((file) => createDiagnostic(file)));`,
    createNumberedExamples(together),
    { validator: { filesPerCall: 1, timeout: 20 } },
  );
  expect(counts).toEqual(createCounts(together));
});

test('--rule runs the examples of that rule alone', async () => {
  const other = { id: 'other', title: 'Other', fixtures: [{ ...failing, filename: 'other.txt' }] };
  const { calls, counts } = await checkExamples([failing], {
    files: { 'rules/other.yaml': other },
    rule: 'no-todo',
  });
  expect(counts).toEqual(createCounts(1));
  expect(calls.flatMap(({ files }) => files)).toEqual([expect.stringMatching(/note\.txt$/)]);
});

test('attributes a crash to the one file that causes it', async () => {
  const fixtures = createNumberedExamples(12).with(7, { code: 'TODO CRASH', filename: 'bomb.txt', outcome: 'error' });
  const { problems, counts } = await checkExamples(fixtures);
  expect(counts).toEqual(createCounts(11, 0, 1));
  expect(problems[0].details.join('\n')).toMatch(/inline bomb\.txt[\s\S]*Cannot cope with fixtures\/\w+\/bomb\.txt/);
});

test('a linter that fails on everything is one problem, found in a few calls', async () => {
  const log = `${createTempDirectory()}/calls`;
  const { text, snapshot } = await checkWithScript(
    `fs.appendFileSync(${JSON.stringify(log)}, '.');
     console.error('Bad config\\n    at read (a.js:1)\\n    at main (a.js:9)');
     process.exitCode = 2;`,
    createNumberedExamples(50),
  );
  expect(statSync(log).size).toBe(6);
  expect(snapshot).toBeUndefined();
  expect(text).toMatchInlineSnapshot(`
    "rule-catalog.yaml:4:3  validator fails on every example
      node exited with code 2 and printed nothing.
      Bad config
          at read (a.js:1)
      Hint: the linter’s config, the example’s "options" or the code of a rule may be at fault."
  `);
});

test('keeps a companion away from the other examples in its directory', async () => {
  const { counts } = await checkWithScript(
    `sarif(fs.existsSync('fixtures/on.conf') ? files.map((file) => createDiagnostic(file)) : []);`,
    [
      { path: 'a.txt', files: { 'on.conf': '' }, outcome: 'error' },
      { path: 'b.txt', outcome: 'error' },
    ],
    { files: { 'fixtures/a.txt': 'a', 'fixtures/b.txt': 'b' } },
  );
  expect(counts).toEqual(createCounts(1, 0, 1));
});
