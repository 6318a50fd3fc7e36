import { expect, test } from 'vitest';
import { importFromFiles } from './support.js';

const importLog = (rules, results = [], options) =>
  importFromFiles('sarif:lint.sarif', { 'lint.sarif': { runs: [{ tool: { driver: { rules } }, results }] } }, options);

test('imports each rule that the log describes or reports', async () => {
  const rule = {
    id: 'N1',
    name: 'finish-notes',
    shortDescription: { text: 'finish each note. Readers stop at a TODO.' },
    help: { text: 'Plain', markdown: 'Remove the `TODO`.' },
    helpUri: 'https://notelint.example/rules/no-todo.html',
    deprecatedIds: ['todo', '2086'],
  };
  expect(await importLog([rule], [{ ruleId: '2086' }, { ruleIndex: 0 }])).toEqual({
    2086: { id: '2086', title: '2086', docsNames: [] },
    N1: {
      id: 'N1',
      title: 'Finish each note',
      summary: 'finish each note. Readers stop at a TODO.',
      aliases: ['todo'],
      docsUrl: rule.helpUri,
      docsNames: ['finish-notes', 'no-todo'],
      markdown: 'Remove the `TODO`.',
    },
  });
});

test('takes no file name from a URL with an anchor', async () => {
  const { N4 } = await importLog([{ id: 'N4', helpUri: 'https://notelint.example/rules/all#n4' }]);
  expect(N4.docsNames).toEqual([]);
});

test('skips the ids that mean a file was not checked', async () => {
  const validator = { syntaxErrorIds: ['parse'], fatalIds: ['io'] };
  expect(Object.keys(await importLog([{ id: 'N1' }, { id: 'parse' }, { id: 'io' }], [], { validator }))).toEqual([
    'N1',
  ]);
});

test.each([
  ['a missing file', {}, '"lint.sarif" does not exist'],
  ['prose', { 'lint.sarif': 'No problems.' }, 'not a SARIF log'],
  ['other JSON', { 'lint.sarif': [] }, 'the value must be object'],
  ['a log without rules', { 'lint.sarif': { runs: [{ results: [] }] } }, 'log names no rule'],
])('rejects %s', async (_, files, message) => {
  await expect(importFromFiles('sarif:lint.sarif', files)).rejects.toThrow(message);
});
