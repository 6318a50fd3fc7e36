import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LiveCatalog } from '../../src/starlight/dev/live-catalog.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';

const createDoc = (code) => `# Rule\n\n\`\`\`txt outcome=error\n${code}\n\`\`\`\n`;

/** The validator reports the rule that a text starts with, unless `ignored.md` contains the text. */
function createLiveCatalog(overrides = {}) {
  const logFile = join(createTempDirectory(), 'runs.log');
  const root = writeFiles(createTempDirectory(), {
    'rule-catalog.yaml':
      'title: Rules\nvalidator: { module: validator.mjs }\nmarkdownExamples: true\nexampleFilename: a.txt',
    'validator.mjs': `import { appendFileSync, readFileSync } from 'node:fs';
      export default ({ text }) => {
        appendFileSync(${JSON.stringify(logFile)}, text.trim() + '\\n');
        const isIgnored = readFileSync(new URL('ignored.md', import.meta.url), 'utf8').includes(text.trim());
        return { diagnostics: isIgnored ? [] : [{ rule: text[0], severity: 'error', line: 1 }] };
      };`,
    'rules/all.yaml': { rules: ['a', 'b'].map((id) => ({ id, title: id, descriptionFile: `${id}.md` })) },
    'ignored.md': '',
    'a.md': createDoc('a1'),
    'b.md': createDoc('b1'),
    ...overrides,
  });
  const open = () =>
    new LiveCatalog(
      { index: 0, prefix: '', components: {}, root: { path: root }, host: { isStandalone: true } },
      { base: '/' },
      () => {},
    );
  const catalog = open();

  /** Writes `files`, and returns the new state with the texts that the validator was called with. */
  const edit = async (files, target = catalog) => {
    writeFileSync(logFile, '');
    writeFiles(root, files);
    for (const name of Object.keys(files)) target.refresh(join(root, name));
    const { table, problems } = await target.state;
    const pages = table && Object.fromEntries(Array.from(table.pages, ([path, createPage]) => [path, createPage()]));
    return { pages, problems, runs: [...new Set(readFileSync(logFile, 'utf8').match(/.+/g))].sort() };
  };
  return { edit, open };
}

test('an edit to a rule’s Markdown runs only its changed examples, and gives the pages of a full check', async () => {
  const { edit, open } = createLiveCatalog();
  expect((await edit({ 'ignored.md': 'a9' })).runs).toEqual(['a1', 'b1']);
  expect((await edit({ 'a.md': `${createDoc('a1')}\nProse.` })).runs).toEqual([]);

  const wrong = await edit({ 'a.md': createDoc('a9') });
  expect(wrong).toMatchObject({ runs: ['a9'], pages: undefined, problems: [{ severity: 'error', file: 'a.md' }] });

  const files = { 'a.md': `\n\n${createDoc('a2')}` };
  const incremental = await edit(files);
  expect(incremental.runs).toEqual(['a2']);
  expect(await edit(files, open())).toEqual({ ...incremental, runs: ['a2', 'b1'] });
});

test('an edit to any other file runs every example, even in the same save as a rule’s Markdown', async () => {
  const { edit } = createLiveCatalog();
  await edit({ 'ignored.md': '' });
  const { runs, problems } = await edit({ 'ignored.md': 'b1', 'a.md': createDoc('a2') });
  expect(runs).toEqual(['a2', 'b1']);
  expect(problems).toMatchObject([{ severity: 'error', file: 'b.md' }]);
});

test('a description that is also a fixture counts as an input of the validator', async () => {
  const { edit } = createLiveCatalog({
    'rule-catalog.yaml':
      'title: Rules\nvalidator: { module: validator.mjs }\nmarkdownExamples: true\nexampleFilename: a.txt\nfixtures: .',
    'rules/c.yaml': { id: 'c', title: 'c', descriptionFile: 'c.md', fixtures: [{ path: 'c.md', outcome: 'error' }] },
  });
  await edit({ 'c.md': 'c1' });
  expect((await edit({ 'c.md': 'c2' })).runs).toEqual(['a1', 'b1', 'c2']);
});
