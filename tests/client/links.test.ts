import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { linkReport, pin, ruleUrl, specificationUrl } from '../../src/client/index.js';
import { linkReportFile } from '../../src/commands/link.js';
import { pinToDirectory } from '../../src/store/pinned-copy.js';
import { createPublishedCatalog } from '../publish/support.js';
import { baseFiles, cliPath, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { serveCatalog } from './support.js';

const extendConfig = (more) => ({ 'rule-catalog.yaml': baseFiles['rule-catalog.yaml'] + more });

test('ruleUrl gives the page that the snapshot records, for an id, an alias or a diagnostic', async () => {
  const { site, index } = await serveCatalog(['1.0.0'], {
    ...extendConfig('pagePath: docs/{snapshot}/{slug}\n'),
    'rules/more.json': { id: '@acme/no-eval', title: 'No eval', aliases: ['eval'] },
  });
  const { catalog } = await pin(index);
  for (const name of ['@acme/no-eval', 'eval', { rule: 'eval', severity: 'error' }]) {
    expect(ruleUrl(catalog, name)).toBe(`${site}docs/1.0.0/acme-no-eval/`);
  }
  for (const name of ['EVAL', 'constructor', '']) expect(ruleUrl(catalog, name)).toBeUndefined();
});

describe('specificationUrl', () => {
  test('resolves from the pinned base, or from the base of the rule’s owner', async () => {
    const owners = 'owners: { npm: { specificationBaseUrl: "https://example.org/npm/v10" } }\n';
    const { index } = await serveCatalog(['1.0.0'], {
      ...extendConfig(`specificationBaseUrl: https://example.com/spec/v1\n${owners}`),
      'rules/more.json': { id: 'theirs', title: 'Theirs', owner: 'npm' },
    });
    const { catalog } = await pin(index);
    const resolveUrl = (...cited) => specificationUrl(catalog, ...cited);
    expect(resolveUrl('names.md#req-case')).toBe('https://example.com/spec/v1/names.md#req-case');
    expect(resolveUrl({ url: '../proposals/1.md' }, 'name.lowercase')).toBe('https://example.com/spec/proposals/1.md');
    expect(resolveUrl('names.md', 'theirs')).toBe('https://example.org/npm/v10/names.md');
    expect(resolveUrl('https://example.net/rfc#3')).toBe('https://example.net/rfc#3');
    expect(resolveUrl('javascript:alert(1)')).toBeUndefined();
  });

  test('leads to the snapshot’s own copy of a local specification', async () => {
    const { site, index } = await serveCatalog(['1.0.0'], {
      ...extendConfig('specificationFolder: ./spec/\nowners: { npm: { specificationFolder: npm docs } }\n'),
      'rules/more.json': { id: 'theirs', title: 'Theirs', owner: 'npm' },
      'npm docs/names.md': '# Their names\n',
      'spec/a/names.md': '# Other names\n',
      'spec/names.md': '# Names\n\n## Case\n',
    });
    const { catalog } = await pin(index);
    expect(specificationUrl(catalog, 'names.md#case')).toBe(`${site}specification/1.0.0/spec/names/#case`);
    expect(specificationUrl(catalog, 'a/names.md')).toBe(`${site}specification/1.0.0/spec/a/names/`);
    expect(specificationUrl(catalog, './names.md', 'theirs')).toBe(`${site}specification/1.0.0/npm-docs/names/`);
    expect(specificationUrl(catalog, 'npm%20docs/names.md')).toBe(`${site}specification/1.0.0/npm-docs/names/`);
    expect(specificationUrl(catalog, 'missing.md')).toBeUndefined();
  });
});

describe('linkReport', () => {
  const rule = {
    record: { id: 'a', title: 'About a', description: '## Why\n\nIt is `bad`.\n\nMore.' },
    page: 'rules/1.0.0/a',
  };
  const pages = { siteUrl: 'https://example.com/', byId: new Map(['a', 'old-a'].map((id) => [id, rule])) };
  const helpUri = 'https://example.com/rules/1.0.0/a/';
  const documentation = {
    shortDescription: { text: 'About a' },
    fullDescription: { text: 'It is `bad`.' },
    help: {
      text: `It is \`bad\`.\n\nRule documentation: ${helpUri}`,
      markdown: `It is \`bad\`.\n\n[Rule documentation](<${helpUri}>)`,
    },
    helpUri,
  };
  const createLog = (tool, results) => ({ version: '2.1.0', runs: [{ tool, results, properties: { kept: true } }] });

  test('fills helpUri on SARIF rules, adds those that are missing, and shifts no index', () => {
    const other = { id: 'other', helpUri: 'https://example.org/other' };
    const results = [{ ruleIndex: 0 }, { ruleId: 'a' }, { ruleId: 'a' }, { message: { text: 'No rule.' } }];
    const original = createLog({ driver: { name: 'lint', rules: [other] } }, results);
    const untouched = structuredClone(original);
    expect(linkReport(pages, original)).toEqual({
      report: createLog({ driver: { name: 'lint', rules: [other, { id: 'a', ...documentation }] } }, results),
      unknown: ['other'],
    });
    expect(original).toEqual(untouched);
  });

  test('reaches the rules of a SARIF extension, and replaces a link that is not pinned', () => {
    const createPluginLog = (members) =>
      createLog({ driver: { name: 'lint' }, extensions: [{ name: 'plugin', rules: [{ id: 'old-a', ...members }] }] }, [
        { rule: { index: 0, toolComponent: { index: 0 } } },
      ]);
    expect(linkReport(pages, createPluginLog({ helpUri: 'https://example.com/latest' }))).toEqual({
      report: createPluginLog(documentation),
      unknown: [],
    });
  });

  test('keeps the linter’s own text, and a second run replaces its link', () => {
    const own = { id: 'a', shortDescription: { text: 'Own' }, help: { text: 'Own help', markdown: '**Own** help' } };
    const first = linkReport(
      { ...pages, siteUrl: 'https://example.org/' },
      createLog({ driver: { rules: [own] } }, []),
    );
    expect(linkReport(pages, first.report).report.runs[0].tool.driver.rules).toEqual([
      {
        ...own,
        fullDescription: documentation.fullDescription,
        help: {
          text: `Own help

Rule documentation: ${helpUri}`,
          markdown: `**Own** help

[Rule documentation](<${helpUri}>)`,
        },
        helpUri,
      },
    ]);
  });

  test('cuts a description to the 1,000 characters that code scanning accepts', () => {
    const long = { ...rule, record: { ...rule.record, summary: 'word '.repeat(400) } };
    const { report } = linkReport(
      { ...pages, byId: new Map([['a', long]]) },
      createLog({ driver: {} }, [{ ruleId: 'a' }]),
    );
    expect(report.runs[0].tool.driver.rules[0].fullDescription.text).toHaveLength(1000);
  });

  test('fills helpUri on the diagnostics of a result, or of a list of results', () => {
    const result = { valid: false, diagnostics: [{ rule: 'old-a', path: [] }, { rule: 'b' }] };
    const linked = { valid: false, diagnostics: [{ rule: 'old-a', path: [], helpUri }, { rule: 'b' }] };
    expect(linkReport(pages, result)).toEqual({ report: linked, unknown: ['b'] });
    expect(linkReport(pages, [result, result])).toEqual({ report: [linked, linked], unknown: ['b'] });
  });

  test.each([null, 3, {}, { runs: 'none' }, [{ messages: [] }]])('refuses %j', (report) => {
    expect(() => linkReport(pages, report)).toThrow('report has another format');
  });
});

describe('link', () => {
  const result = { diagnostics: [{ rule: 'name.lowercase' }, { rule: 'newer' }] };

  test('reads standard input, and keeps what is not the report off standard output', async () => {
    const { site, index, close } = await serveCatalog(['1.0.0']);
    const cwd = createTempDirectory();
    const link = (input) => spawnSync(process.execPath, [cliPath, 'link'], { cwd, input, encoding: 'utf8' });
    expect(link('{}')).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('no pages to link to') });

    await pinToDirectory(cwd, index, undefined, {});
    await close();
    const { status, stdout, stderr } = link(JSON.stringify(result));
    expect({ status, stderr }).toEqual({ status: 0, stderr: expect.stringContaining('1.0.0 has no rule newer') });
    expect(JSON.parse(stdout).diagnostics[0].helpUri).toBe(`${site}rules/1.0.0/name.lowercase/`);
    expect(link('{')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('cannot be read as JSON'),
    });
  });

  test('works from a subdirectory, and gives every SARIF result a location', async () => {
    const { index } = await serveCatalog(['1.0.0']);
    const repository = writeFiles(createTempDirectory(), { '.git/HEAD': '', 'my tool/src/a.txt': '' });
    await pinToDirectory(join(repository, 'my tool'), index, undefined, {});
    const located = { physicalLocation: { artifactLocation: { uri: 'a.txt' }, region: { startLine: 3 } } };
    const results = [{ locations: [located] }, { locations: [] }, {}];
    writeFiles(repository, { 'report.sarif': { runs: [{ tool: { driver: {} }, results }] } });

    const { report } = await linkReportFile(join(repository, 'my tool/src'), join(repository, 'report.sarif'));
    const uri = 'my%20tool/rule-catalog.lock.json';
    const atLock = { physicalLocation: { artifactLocation: { uri }, region: { startLine: 1 } } };
    expect(report.runs[0].results.map(({ locations }) => locations)).toEqual([[located], [atLock], [atLock]]);
  });

  test('needs no lock in a catalog that published with a publicUrl', async () => {
    const cwd = await createPublishedCatalog(['1.0.0'], extendConfig('publicUrl: https://example.com/lint\n'));
    writeFiles(cwd, { 'report.json': `\ufeff${JSON.stringify(result)}` });
    const { stdout } = await runCli(['link', 'report.json'], { cwd });
    expect(JSON.parse(stdout).diagnostics[0].helpUri).toBe('https://example.com/lint/rules/1.0.0/name.lowercase/');
  });
});
