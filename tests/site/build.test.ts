import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { linkPackages } from '../../src/starlight/package-links.js';
import { baseFiles, cliPath, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { readFiles } from './support.js';

const oldSite = { 'dist/.rule-catalog-site': '{"base":"/"}', 'dist/index.html': 'old' };

test('builds a site under a base path, and leaves no temporary file', async () => {
  const root = writeFiles(join(createTempDirectory(), 'my rules #1 ü'), {
    ...baseFiles,
    'rule-catalog.yaml': baseFiles['rule-catalog.yaml']
      .replace('Package rules', '"</title><b>Rules"')
      .concat('fixtures: [fixtures, .]'),
    'rules/name.yaml': baseFiles['rules/name.yaml'].replace('Write names in lower case', () => `'Use "a" & <b>$&'`),
    'public/robots.txt': 'mine',
    'dist/.git/HEAD': 'deploy branch',
    'dist/CNAME': 'lint.example.com',
    'dist/stale.html': 'old',
    ...oldSite,
  });
  const env = { ...process.env, BASE_URL: 'https://elsewhere.example/', NODE_ENV: 'development' };
  const built = await runCli(['build', '--root', root, '--site', 'https://example.com/lint', '--format', 'json'], {
    env,
  });
  expect(JSON.parse(built.stdout)).toMatchObject({ ok: true, summary: { verified: 3 } });

  const files = readFiles(join(root, 'dist'));
  const page = files['rules/next/name.lowercase/index.html'];
  expect(page).toContain('<title>Use &quot;a&quot; &amp; &lt;b&gt;$&amp; | &lt;/title&gt;&lt;b&gt;Rules</title>');
  expect(page).toContain('<link rel="canonical" href="https://example.com/lint/rules/next/name.lowercase/"');
  expect(page).toContain('href="/lint/favicon.svg"');
  expect(page).toContain('id="starlight__search"');
  expect(files['index.html']).toContain('href="/lint/rules/"');
  expect(files['sitemap-0.xml'].match(/(?<=<loc>).*?(?=<)/g)).toEqual([
    'https://example.com/lint/',
    'https://example.com/lint/rules/',
    'https://example.com/lint/rules/next/name.lowercase/',
  ]);
  expect(files).toMatchObject({ 'robots.txt': 'mine', '.git/HEAD': 'deploy branch', CNAME: 'lint.example.com' });
  expect(files['stale.html']).toBeUndefined();
  expect(JSON.parse(files['pagefind/pagefind-entry.json']).languages.en.page_count).toBe(1);
  for (const [name, text] of Object.entries(files)) {
    expect(text, name).not.toContain(root);
    expect(text, name).not.toContain('rule-catalog-templates');
  }
  expect(readdirSync(join(root, '.rule-catalog'))).toEqual(['.gitignore']);
  expect(readdirSync(root).filter((name) => !/^(rules|fixtures|public|validator|rule-catalog)/.test(name))).toEqual([
    '.rule-catalog',
    'dist',
  ]);
});

test('a rebuild equals a cold build in another directory byte for byte, whether or not it reuses Astro’s output', async () => {
  const root = createTempCatalog({
    'validator.mjs': `import { suffix } from './suffix.mjs';\n${baseFiles['validator.mjs'].replace('has capitals.', '$'.concat('{suffix}'))}`,
    'suffix.mjs': 'export const suffix = "is loud.";',
    'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}site: { language: de }`,
  });
  /** Returns the inode of the cache file, which changes whenever Astro has run. */
  const build = async (directory) => {
    expect(await runCli(['build', '--root', directory])).toMatchObject({ exitCode: 0 });
    return statSync(join(directory, '.rule-catalog/templates')).ino;
  };
  const firstInode = await build(root);

  // A page with a neighbor is a new shape.
  writeFiles(root, { 'rules/more.yaml': { id: 'name.short', title: 'Keep names short' } });
  const secondInode = await build(root);
  expect(secondInode).not.toBe(firstInode);

  writeFiles(root, {
    'suffix.mjs': 'export const suffix = "shouts.";',
    'rules/more.yaml': { id: 'name.short', title: 'Be `brief`', description: '## Why\n\n### Detail' },
  });
  const coldRoot = createTempDirectory();
  cpSync(root, coldRoot, { recursive: true, filter: (path) => !/(dist|\/\.rule-catalog)$/.test(path) });
  writeFiles(coldRoot, { '.rule-catalog/templates': 'A corrupt cache file' });
  const [thirdInode] = await Promise.all([root, coldRoot].map(build));
  expect(thirdInode).toBe(secondInode);

  const [rebuilt, cold] = [root, coldRoot].map((directory) => readFiles(join(directory, 'dist'), 'latin1'));
  expect(rebuilt['rules/next/name.lowercase/index.html']).toContain('shouts.');
  expect(Object.keys({ ...rebuilt, ...cold }).filter((name) => rebuilt[name] !== cold[name])).toEqual([]);
});

test('a wrong example fails the build, and leaves the old site unchanged', async () => {
  const root = createTempCatalog({ ...oldSite, 'fixtures/capitals.json': '{ "name": "quiet" }' });
  const before = readFiles(join(root, 'dist'));
  const { exitCode, stderr } = await runCli(['build', '--root', root]);
  expect(exitCode).toBe(1);
  expect(stderr).toContain('rules/name.yaml:5:5  example does not show what it claims');
  expect(readFiles(join(root, 'dist'))).toEqual(before);
});

test('an output directory with foreign files is rejected before anything is written', async () => {
  const root = createTempCatalog({ 'notes/todo.txt': 'keep me' });
  const before = readFiles(root);
  const { exitCode, stderr } = await runCli(['build', '--out', 'notes'], { cwd: root });
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('It contains todo.txt')]);
  expect(readFiles(root)).toEqual(before);
});

test('a read-only catalog with site settings builds into --out', async () => {
  const root = createTempCatalog({
    'rule-catalog.yaml': {
      title: 'A <b> title',
      validator: { module: 'validator.mjs' },
      site: {
        logo: 'logo.svg',
        customCss: ['theme.css'],
        language: 'ar-eg',
        translations: 'ar.json',
        social: [{ icon: 'github', label: 'Source', href: 'https://example.com/source' }],
        editUrl: 'https://example.com/edit/main',
      },
    },
    'logo.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 7"/>',
    'theme.css': ':root { --own-theme: 1 }',
    'ar.json': {
      'search.label': 'Own search',
      'ruleCatalog.sidebar.allRules': '<All>',
      'ruleCatalog.home.rules_one': 'own rule',
    },
  });
  const before = readdirSync(root, { recursive: true });
  const out = createTempDirectory();
  const NODE_OPTIONS = `--import=${new URL('read-only-directory.mjs', import.meta.url)}`;
  const env = { ...process.env, NODE_OPTIONS, READ_ONLY_DIRECTORY: root };
  expect(await runCli(['build', '--root', root, '--out', out], { env })).toMatchObject({ exitCode: 0 });
  expect(readdirSync(root, { recursive: true })).toEqual(before);

  const files = readFiles(out);
  const page = files['rules/next/name.lowercase/index.html'];
  for (const expected of [
    '<html lang="ar-EG" dir="rtl"',
    'Own search',
    '&lt;All&gt;',
    'href="https://example.com/source"',
  ]) {
    expect(page).toContain(expected);
  }
  expect(files[/<img[^>]* src="\/(.*?)"/.exec(page)[1]]).toContain('0 0 7 7');
  expect(files['favicon.svg']).toContain('0 0 7 7');
  expect(Array.from(page.matchAll(/href="\/([^"]+\.css)"/g), ([, path]) => files[path]).join()).toContain(
    '--own-theme',
  );
  expect(Object.keys(JSON.parse(files['pagefind/pagefind-entry.json']).languages)).toEqual(['ar-eg']);
  expect(files['index.html']).toMatch(
    /<title>A &lt;b&gt; title<\/title>.*<h1[^>]*>A &lt;b&gt; title<\/h1>.*<\/strong> own rule</s,
  );
});

test('a validator that needs Node is rejected for the playground', async () => {
  const root = createTempCatalog({
    'rule-catalog.yaml': 'title: Rules\nvalidator: { module: validator.mjs, browser: true }',
    'validator.mjs': `import 'node:fs';\n${baseFiles['validator.mjs']}`,
  });
  const { exitCode, stderr } = await runCli(['build', '--root', root]);
  expect(exitCode).toBe(1);
  expect(stderr).toContain('validator cannot run in a browser');
  expect(stderr).not.toMatch(/could not run|^\s+at /m);
  expect(existsSync(join(root, 'dist'))).toBe(false);
});

test('Ctrl-C leaves the old site unchanged, with no stack trace or temporary file', async () => {
  const root = createTempCatalog({
    ...oldSite,
    'validator.mjs':
      'export default () => { console.error("started"); return new Promise(() => setInterval(() => {}, 99)); };',
  });
  const child = spawn(process.execPath, [cliPath, 'build', '--root', root], { detached: true });
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  await expect.poll(() => stderr, { timeout: 60_000 }).toContain('started');
  process.kill(-child.pid, 'SIGINT');

  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readFileSync(join(root, 'dist/index.html'), 'utf8')).toBe('old');
  expect(readdirSync(join(root, '.rule-catalog'))).toEqual(['.gitignore']);
});

test('an Astro config without the plugin is rejected', async () => {
  const root = createTempCatalog({ 'astro.config.mjs': 'export default {};', 'package.json': { type: 'module' } });
  expect((await runCli(['build', '--root', root])).stderr).toContain('astro.config.mjs  Astro is not installed');
  linkPackages(root);
  const { exitCode, stderr } = await runCli(['build', '--root', root]);
  expect([exitCode, stderr]).toEqual([1, expect.stringContaining('Astro config built no catalog')]);
});
