import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { globSync } from 'tinyglobby';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { packageRoot } from '../../src/support/package-root.js';
import { serveDirectory } from '../browser/support/static-host.js';
import { writeFiles } from '../support/catalog.js';
import { handbookFiles } from './handbook.js';
import {
  copySource,
  createWorkspace,
  expectInitToBuild,
  installPackages,
  readText,
  runCommand,
  startServer,
} from './support.js';

const directory = createWorkspace();
const getBinPath = (project, name) => join(project, 'node_modules/.bin', name);
const fetchText = async (url) => (await fetch(url)).text();
let tarball = '';

beforeAll(async () => {
  const source = await copySource(join(directory, 'source'));
  symlinkSync(join(packageRoot, 'node_modules'), join(source, 'node_modules'), 'junction');
  const { stdout } = await runCommand('npm', ['pack', '--pack-destination', directory], { cwd: source });
  tarball = join(directory, stdout.split('\n').at(-1));
});

test('publint finds no fault', async () => {
  expect((await runCommand(getBinPath(packageRoot, 'publint'), ['run', tarball, '--strict'])).stdout).toContain(
    'All good',
  );
});

test('the types of each export resolve', async () => {
  const { stdout } = await runCommand(getBinPath(packageRoot, 'attw'), [tarball, '--profile', 'esm-only']);
  expect(stdout).toContain('starlight-rule-catalog/tool-versions/server');
});

describe('in a project', () => {
  const cwd = join(directory, 'project');
  const runScript = async (code) =>
    JSON.parse((await runCommand('node', ['--input-type=module', '-e', code], { cwd })).stdout);
  const createDescription = (version) => ({
    mcpdesc: version,
    info: { name: 'notes', version: '1.0.0' },
    protocolVersions: ['2025-11-25'],
  });

  beforeAll(() => installPackages(writeFiles(cwd, { 'package.json': { private: true } }), tarball));

  test('goes from init to publish, and the client reads the built site', async () => {
    const modules = readdirSync(join(cwd, 'node_modules'));
    await expectInitToBuild(getBinPath(cwd, 'rule-catalog'), cwd);
    expect(readdirSync(join(cwd, 'node_modules'))).toEqual(modules);

    const site = await serveDirectory(join(cwd, 'dist'), '/');
    onTestFinished(site.close);
    const url = await runScript(`import { openManifest, ruleUrl } from 'starlight-rule-catalog/client';
      const catalog = await openManifest({ url: '${site.url}validation/catalogs/1.0.0/manifest.json' });
      console.log(JSON.stringify(ruleUrl(catalog, 'no-empty-value')));`);
    expect(url).toBe(`${site.url}rules/1.0.0/no-empty-value/`);
  });

  test('mcpdesc validates and converts', async () => {
    const documents = writeFiles(join(directory, 'documents'), {
      'old.json': createDescription('0.8.0'),
      'broken.json': { ...createDescription('0.9.0'), tools: [{}] },
    });
    const runMcpdesc = (...args) => runCommand(getBinPath(cwd, 'mcpdesc'), args, { cwd: documents, reject: false });
    expect(await runMcpdesc('validate', 'broken.json')).toMatchObject({
      exitCode: 1,
      stdout: expect.stringContaining('"name"'),
    });
    expect(await runMcpdesc('convert', 'old.json', '--write')).toMatchObject({ exitCode: 0 });
    expect(JSON.parse(readText(documents, 'old.json')).mcpdesc).toBe('0.9.0');
    expect(await runMcpdesc('validate', 'old.json')).toMatchObject({ exitCode: 0 });
  });

  test('the mcpdesc export validates', async () => {
    const diagnosticCounts = await runScript(`import { validate } from 'starlight-rule-catalog/mcpdesc';
      const sound = ${JSON.stringify(createDescription('0.9.0'))};
      console.log(JSON.stringify([sound, { ...sound, info: 1 }].map((value) => validate(value).diagnostics.length)));`);
    expect(diagnosticCounts).toEqual([0, 1]);
  });

  test('the tool-versions export works without the optional SDK', async () => {
    expect(readdirSync(join(cwd, 'node_modules'))).not.toContain('@modelcontextprotocol');
    const results = await runScript(`import { satisfies } from 'starlight-rule-catalog/tool-versions';
      console.log(JSON.stringify(['1.4.0', '2.0.0'].map((version) => satisfies(version, '^1.2.0'))));`);
    expect(results).toEqual([true, false]);
  });
});

test('with the SDK beside it, the manual’s client gets the version that it asks of the manual’s server', async () => {
  const blocks = new MarkdownIt().parse(readText(packageRoot, 'docs/tool-versions.md'), {});
  const file = (name) => [name, blocks.find(({ content }) => content.startsWith(`// ${name}\n`)).content];
  const files = Object.fromEntries(['server.mjs', 'client.mjs'].map(file));
  const cwd = writeFiles(join(directory, 'timetable'), { 'package.json': { private: true }, ...files });
  await installPackages(cwd, tarball, '@modelcontextprotocol/server@2', '@modelcontextprotocol/client@2', 'zod');
  expect((await runCommand('node', ['client.mjs'], { cwd })).stdout).toBe('1.4.0');
});

describe('installed globally', () => {
  const prefix = join(directory, 'global');
  const command = join(prefix, 'bin/rule-catalog');
  const cwd = join(directory, 'plain directory');

  beforeAll(async () => {
    mkdirSync(cwd);
    await installPackages(directory, '--global', '--prefix', prefix, tarball);
  });

  test('goes from init to publish in a directory with no package.json, and does not write to its own', async () => {
    const installed = readdirSync(prefix, { recursive: true });
    await expectInitToBuild(command, cwd);
    expect(readdirSync(prefix, { recursive: true })).toEqual(installed);
  });

  test('serves the site there', async () => {
    const root = join(directory, 'served');
    await runCommand(command, ['init', '--root', root]);
    const before = readdirSync(root);
    const url = await startServer(command, ['dev'], root);
    expect(await fetchText(`${url}/rules/next/no-empty-value/`)).toContain('has no value');
    expect(readdirSync(root).sort()).toEqual([...before, '.rule-catalog'].sort());
  });
});

describe('as a plugin in an existing Starlight site', () => {
  const cwd = join(directory, 'handbook');
  const astro = getBinPath(cwd, 'astro');
  const [rulePage, ruleFile] = ['rules/next/no-duplicate-key/', 'lint/rules/no-duplicate-key.yaml'];

  function editRule(from, to) {
    const text = readText(cwd, ruleFile);
    writeFiles(cwd, { [ruleFile]: text.replace(from, to) });
    onTestFinished(() => void writeFiles(cwd, { [ruleFile]: text }));
  }

  beforeAll(async () => {
    const { peerDependencies } = JSON.parse(readText(packageRoot, 'package.json'));
    const hostPackages = ['astro', '@astrojs/starlight'].map((name) => `${name}@${peerDependencies[name]}`);
    await installPackages(writeFiles(cwd, handbookFiles), ...hostPackages, tarball);
    for (const args of [['init'], ['publish', '1.0.0']])
      await runCommand(getBinPath(cwd, 'rule-catalog'), [...args, '--root', 'lint'], { cwd });
  });

  test('astro build puts rule pages beside the site’s own, in its theme and each locale', async () => {
    const [siteEntries, catalogEntries] = [readdirSync(cwd), readdirSync(join(cwd, 'lint'))];
    await runCommand(astro, ['build'], { cwd });
    const readPage = (path) => readText(cwd, 'dist', path, 'index.html');

    expect(readPage('')).toContain('Own home page.');
    expect(readPage('fr/setup')).toContain('Notre page.');
    expect(readPage('setup')).toMatch(/Own guides.*href="\/rules\/"/s);
    for (const expected of ['is already set', 'Own guides', 'Own footer'])
      expect(readPage(rulePage)).toContain(expected);
    for (const expected of ['lang="fr"', 'is already set', 'Nos guides'])
      expect(readPage(`fr/${rulePage}`)).toContain(expected);
    const styleSheets = [...readPage(rulePage).matchAll(/href="([^"]+\.css)"/g)].map(([, path]) =>
      readText(cwd, 'dist', path),
    );
    expect([readPage(rulePage), ...styleSheets].join()).toContain('--handbook-theme');

    const manifest = 'validation/catalogs/1.0.0/manifest.json';
    expect(readText(cwd, 'dist', manifest)).toBe(readText(cwd, 'lint/public', manifest));
    // Astro writes `.astro` in any project.
    expect(readdirSync(cwd).sort()).toEqual([...siteEntries, '.astro', 'dist'].sort());
    expect(readdirSync(join(cwd, 'lint')).filter((name) => name !== '.rule-catalog')).toEqual(
      catalogEntries.filter((name) => name !== '.rule-catalog'),
    );
  });

  test('the site has one copy of Astro and of Starlight', () => {
    const manifests = globSync('node_modules/**/{astro,@astrojs/starlight}/package.json', { cwd });
    expect(manifests.sort()).toEqual([
      'node_modules/@astrojs/starlight/package.json',
      'node_modules/astro/package.json',
    ]);
  });

  test('a wrong example fails astro build', async () => {
    editRule('lines: 3', 'lines: 1');
    const { exitCode, all } = await runCommand(astro, ['build'], { cwd, all: true, reject: false });
    expect(exitCode).toBe(1);
    expect(all).toContain('example does not show what it claims');
  });

  test('astro dev serves both kinds of page, and follows an edit', async () => {
    // Without the flag, Astro may move its server to the background, where it would outlive the test.
    const url = await startServer(astro, ['dev', '--ignore-lock'], cwd);
    expect(await fetchText(`${url}/setup/`)).toContain('Own setup page.');
    expect(await fetchText(`${url}/fr/${rulePage}`)).toMatch(/Nos guides.*Set each key once/s);
    editRule('Set each key once', 'Set no key twice');
    const fetchTitle = async () => (await fetchText(`${url}/${rulePage}`)).match(/<title>(.*?)</)?.[1];
    await vi.waitFor(async () => expect(await fetchTitle()).toBe('Set no key twice | Handbook'), {
      timeout: 30_000,
      interval: 500,
    });
  });
});
