import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { checkCatalog } from '../../src/commands/check.js';
import { compareSnapshots } from '../../src/commands/diff.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { checkInputsCommitted } from '../../src/publish/git-status.js';
import { packageRoot } from '../../src/support/package-root.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { commitAll, runGit } from './support.js';

const createRule = (pattern) => `export default {
  meta: { docs: { description: 'Disallow vague names' }, schema: [], messages: { vague: 'Vague.' } },
  create: (context) => ({ Identifier: (node) => ${pattern}.test(node.name) && context.report({ node, messageId: 'vague' }) }),
};`;
const createDocs = (goodName) =>
  [
    ['error', 'foo'],
    ['passes', goodName],
    ['passes', 'foo2'],
  ]
    .map(([outcome, name]) => `\`\`\`js outcome=${outcome}\nlet ${name};\n\`\`\`\n`)
    .join('\n');

/** A committed plugin whose entry point is ignored build output, and whose last example is a baselined mistake. */
async function createPluginCatalog() {
  const root = writeFiles(createTempDirectory(), {
    '.gitignore': 'node_modules\ndist\n',
    'package.json': { name: 'eslint-plugin-names', type: 'module', main: 'dist/index.js' },
    'dist/index.js': "import rule from '../src/no-vague.js';\nexport default { rules: { 'no-vague': rule } };\n",
    'src/no-vague.js': createRule('/^foo/'),
    'eslint.config.js': "export { default } from './config/base.js';\n",
    'config/base.js': "import names from '../dist/index.js';\nexport default [{ plugins: { names } }];\n",
    'docs/no-vague.md': createDocs('total'),
    'rule-catalog.yaml':
      'title: Names\nvalidator: { preset: eslint }\nrulesFrom: eslint:.\ndocs: docs\nmarkdownExamples: true\n',
  });
  symlinkSync(join(packageRoot, 'node_modules'), join(root, 'node_modules'), 'junction');
  await checkCatalog({ root, updateBaseline: true });
  commitAll(root);
  return root;
}

test('an imported catalog with a baseline publishes, and its Markdown examples are replayed', async () => {
  const root = await createPluginCatalog();
  expect(await publishSnapshot({ root, name: '1.0.0' })).toMatchObject({ outcome: 'published' });
  const { published } = await checkCatalog({ root });
  expect(published.current.readSnapshot().rules[0].examples).toMatchObject([
    { verdict: 'verified' },
    { verdict: 'verified' },
    { verdict: 'unconfirmed', baselined: true },
  ]);
  expect((await compareSnapshots({ root, from: '1.0.0', to: 'next' })).diff.changes).toEqual([]);

  writeFiles(root, { 'src/no-vague.js': createRule('/^(foo|total)/'), 'docs/no-vague.md': createDocs('price') });
  const { diff } = await compareSnapshots({ root, from: '1.0.0', to: 'next' });
  expect(diff.changes.filter(({ breaking }) => breaking)).toMatchObject([
    { rule: 'names/no-vague', summary: expect.stringContaining('"docs/no-vague.md:5" went from passes to error') },
  ]);
});

test('every input of an imported catalog must be committed', async () => {
  const root = await createPluginCatalog();
  const { catalog } = await checkCatalog({ root });
  expect(await checkInputsCommitted(catalog)).toEqual([]);
  for (const [file, content] of [
    ['docs/no-vague.md', 'Edited.'],
    ['docs/no-vague.md', null],
    ['rule-catalog.baseline.json', '{}'],
    ['src/no-vague.js', ''],
    ['src/loaded-dynamically.ts', ''],
    ['config/base.js', ''],
    ['package-lock.json', '{}'],
  ]) {
    writeFiles(root, { [file]: content, 'notes.md': 'Not an input.' });
    expect(await checkInputsCommitted(catalog)).toMatchObject([
      { file, details: [expect.stringMatching(/^1 input /), expect.any(String)] },
    ]);
    runGit(root, 'stash', '--include-untracked');
  }
});
