import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CatalogRoot } from '../../src/catalog/catalog-root.js';
import { findValidatorFiles } from '../../src/catalog/validator-files.js';
import { publishSnapshot } from '../../src/commands/publish.js';
import { buildSourceUrl } from '../../src/snapshot/source-url.js';
import { readPublishedHistory } from '../../src/store/history.js';
import { readRepositorySource } from '../../src/store/repository-source.js';
import { packageRoot } from '../../src/support/package-root.js';
import { baseFiles, createTempCatalog, createTempDirectory, writeFiles } from '../support/catalog.js';
import { renderSite } from './rendered-site.js';
import {
  commitAll,
  createPublishedCatalog,
  expectProblemError,
  getPublishedPath,
  readFileTree,
  runGit,
} from './support.js';

test('the manifest names the source, and a later commit with the same content changes nothing', async () => {
  const top = createTempDirectory();
  const root = writeFiles(join(top, 'lint rules'), {
    ...baseFiles,
    'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}specificationFolder: ./spec/\n`,
    'spec/names.md': '# Names\n',
  });
  const commit = commitAll(top);
  runGit(top, 'remote', 'add', 'origin', 'https://user:secret@github.com/acme/lint.git');
  runGit(top, 'tag', 'a-tag');
  runGit(top, 'tag', 'lint@11.0.0');
  runGit(top, 'tag', 'v1.0.0');

  const { manifest } = await publishSnapshot({ root, name: '1.0.0' });
  expect(manifest.source).toEqual({
    repository: 'https://github.com/acme/lint',
    commit,
    tag: 'v1.0.0',
    path: 'lint rules',
  });
  expect(manifest.specificationBaseUrl).toBe(`https://github.com/acme/lint/blob/${commit}/lint%20rules/spec/`);
  const before = readFileTree(getPublishedPath(root));
  expect(JSON.stringify(before)).not.toContain('secret');

  commitAll(top);
  expect(await publishSnapshot({ root, name: '1.0.0' })).toMatchObject({
    outcome: 'unchanged',
    manifest: { source: { commit } },
  });
  expect(readFileTree(getPublishedPath(root))).toEqual(before);
});

test('a published example links to its source file at the published commit', async () => {
  const inline = `${baseFiles['rules/name.yaml']}  - { code: '{ "name": "A" }', filename: a.json, outcome: error }\n`;
  const repository = createTempDirectory();
  const root = writeFiles(join(repository, 'docs'), { ...baseFiles, 'rules/name.yaml': inline });
  const commit = commitAll(repository);
  runGit(repository, 'remote', 'add', 'origin', 'git@github.com:acme/lint.git');
  await publishSnapshot({ root, name: '1.0.0' });
  commitAll(repository);

  const readPage = await renderSite(root);
  const listSourceUrls = (path) =>
    Array.from(readPage(path).matchAll(/href="([^"#]+)[^"]*">Source</g), ([, url]) => url);
  expect(listSourceUrls('rules/1.0.0/name.lowercase/').sort()).toEqual(
    ['fixtures/capitals.json', 'fixtures/tidy.json', 'rules/name.yaml'].map(
      (file) => `https://github.com/acme/lint/blob/${commit}/docs/${file}`,
    ),
  );
  expect(listSourceUrls('rules/next/name.lowercase/')).toEqual([]);
});

test('a remote becomes an HTTP URL without credentials, or is omitted', async () => {
  const root = createTempDirectory();
  runGit(root, 'init', '--quiet');
  for (const [remote, repository] of [
    ['git@github.com:acme/lint.git', 'https://github.com/acme/lint'],
    ['ssh://git@git.example.com:2222/team/acme/lint.git/', 'https://git.example.com/team/acme/lint'],
    ['https://token@git.example.com:8443/lint?access_token=secret', 'https://git.example.com:8443/lint'],
    ['work:acme/lint.git', undefined],
    ['/home/someone/lint', undefined],
    ['C:/repositories/lint', undefined],
    ['file:///srv/lint.git', undefined],
  ]) {
    runGit(root, 'config', 'remote.origin.url', remote);
    expect((await readRepositorySource(root))?.repository, remote).toBe(repository);
  }
  expect(await readRepositorySource(root, { repository: 'https://example.com/lint/' })).toEqual({
    repository: 'https://example.com/lint',
  });
});

test.each([
  ['https://github.com/a/b', 'https://github.com/a/b/blob/abc/docs/rules/a%20%231.yaml#L7'],
  ['https://gitlab.example.com/a/b/c', 'https://gitlab.example.com/a/b/c/-/blob/abc/docs/rules/a%20%231.yaml#L7'],
  ['https://bitbucket.org/a/b', 'https://bitbucket.org/a/b/src/abc/docs/rules/a%20%231.yaml#lines-7'],
  ['https://example.com/a/b', undefined],
])('a file of %s is at %s', (repository, url) => {
  expect(buildSourceUrl({ repository, commit: 'abc', path: 'docs' }, 'rules/a #1.yaml', 7)).toBe(url);
});

describe('uncommitted inputs', () => {
  const createCommittedCatalog = () => {
    const root = createTempCatalog({
      'validator.mjs': `import './checks/helper.mjs';\n${baseFiles['validator.mjs']}`,
      'checks/helper.mjs': 'export {};\n',
      'rules/other.yaml': 'id: other\ntitle: Other\n',
      '.gitignore': 'rules/local.yaml\n',
    });
    commitAll(root);
    return root;
  };

  test.each([
    ['rules/other.yaml', 'id: other\ntitle: Edited\n'],
    ['rules/other.yaml', null],
    ['rules/new.yaml', 'id: new\ntitle: New\n'],
    ['rules/local.yaml', 'id: ignored\ntitle: Ignored\n'],
    ['fixtures/tidy.json', '{ "name": "other" }'],
    ['checks/helper.mjs', 'export const edited = true;\n'],
  ])('are refused: %s as %j', async (file, content) => {
    const root = writeFiles(createCommittedCatalog(), { [file]: content });
    const { problems } = await expectProblemError(publishSnapshot({ root, name: '1.0.0' }));
    expect(problems).toMatchObject([{ title: 'uncommitted inputs', file }]);
    expect(readFileTree(getPublishedPath(root))).toEqual({});
  });

  test('include what a validator imports beside a file that no bundler can read', async () => {
    const lazy = "export const load = () => [import('./addon.node'), import('./deep.mjs')];\n";
    const root = writeFiles(createCommittedCatalog(), {
      'checks/helper.mjs': lazy,
      'checks/addon.node': '',
      'checks/deep.mjs': '',
    });
    commitAll(root);
    writeFiles(root, { 'checks/deep.mjs': 'export {};\n' });
    expect((await expectProblemError(publishSnapshot({ root, name: '1.0.0' }))).problems).toMatchObject([
      { file: 'checks/deep.mjs' },
    ]);
  });

  test.each([
    [{ preset: 'eslint' }, ['../eslint.config.mjs', '.eslintrc.json']],
    [{ preset: 'ruff', args: ['--config=strict.toml'] }, ['strict.toml', 'pyproject.toml']],
    [{ command: ['bin/mylint'] }, ['bin/mylint', '.mylint.yaml']],
  ])('include the settings of the linter %j', async (validator, files) => {
    const root = new CatalogRoot(createTempDirectory());
    const changed = [
      '../eslint.config.mjs',
      '.eslintrc.json',
      'web/eslint.config.mjs',
      'pyproject.toml',
      '.mylint.yaml',
    ];
    const found = await findValidatorFiles(
      root,
      validator,
      changed.map((file) => root.resolve(file)),
    );
    expect(found.map((file) => root.getRelativePath(file))).toEqual(files);
  });

  test('are refused before the first commit', async () => {
    const root = createTempCatalog();
    runGit(root, 'init', '--quiet');
    runGit(root, 'add', '--all');
    expect((await expectProblemError(publishSnapshot({ root, name: '1.0.0' }))).message).toContain('5 inputs are new');
  });

  test('do not include other files, an earlier snapshot or a built validator', async () => {
    const root = createTempCatalog({ '.gitignore': 'validator.mjs\n' });
    commitAll(root);
    writeFiles(root, { 'notes.md': 'Later.', 'script.mjs': '' });
    await publishSnapshot({ root, name: '1.0.0' });
    expect(await publishSnapshot({ root, name: '1.1.0' })).toMatchObject({ outcome: 'published' });
  });
});

test.each([
  ['public/', 'public/validation/catalogs/index.json'],
  ['*.schema.json', 'public/validation/catalogs/1.0.0/manifest.schema.json'],
])('a target that git ignores by %s is refused', async (pattern, file) => {
  const root = createTempCatalog({ '.gitignore': `dist\n${pattern}\n` });
  commitAll(root);
  const { problems } = await expectProblemError(publishSnapshot({ root, name: '1.0.0' }));
  expect(problems).toMatchObject([{ title: 'target is ignored by git', file }]);
  expect(problems[0].details[0]).toBe(`It matches .gitignore:2:${pattern}.`);
  expect(readFileTree(getPublishedPath(root))).toEqual({});
});

test('a checkout that converts line endings does not change the published files', async () => {
  const root = await createPublishedCatalog(['1.0.0'], { '.gitattributes': '* text eol=crlf\n' });
  commitAll(root);
  const clone = createTempDirectory();
  execFileSync('git', ['-c', 'core.autocrlf=true', 'clone', '--quiet', root, clone]);
  expect(readFileTree(join(clone, 'rules'))['name.yaml']).toContain('\r\n');
  expect((await readPublishedHistory(clone)).problems).toEqual([]);
  expect(readFileTree(getPublishedPath(clone))).toEqual(readFileTree(getPublishedPath(root)));
});

test('a formatter run over the whole repository does not change the published files', async () => {
  const root = await createPublishedCatalog(['1.0.0'], { 'biome.json': '{}' });
  const before = readFileTree(getPublishedPath(root));
  spawnSync(join(packageRoot, 'node_modules/.bin/biome'), ['format', '--write'], { cwd: root });
  expect(readFileTree(join(root, 'fixtures'))['tidy.json']).toContain('\t');
  expect(readFileTree(getPublishedPath(root))).toEqual(before);
});
