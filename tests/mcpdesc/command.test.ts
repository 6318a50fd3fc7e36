import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { validateText } from '../../src/mcpdesc/index.js';
import { packageRoot } from '../../src/support/package-root.js';
import { createTempDirectory, writeFiles } from '../support/catalog.js';
import { createDescription, createTool, july, november } from './descriptions.js';
import { createToolDescription } from './documents.js';

const valid = `mcpdesc: 0.9.0
info: { name: tickets, version: 1.0.0 }
protocolVersions: [2025-11-25]
tools:
  - name: search
    inputSchema: { type: object }
`;
const misspelled = `${valid}    descripton: Finds tickets.\n`;

function mcpdesc(args, files = {}, input = '') {
  const cwd = typeof files === 'string' ? files : writeFiles(createTempDirectory(), files);
  const command = ['--max-old-space-size=256', join(packageRoot, 'lib/mcpdesc/cli/main.js'), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, input, encoding: 'utf8' });
  return { status, stdout, stderr };
}

describe('validate', () => {
  test('text output has a code frame, a suggestion and the rule URL', () => {
    const args = ['validate', 'my server.yml', '--docs-url', 'https://example.com/docs'];
    expect(mcpdesc(args, { 'my server.yml': `\ufeff${misspelled.replaceAll('\n', '\r\n')}` })).toEqual({
      status: 1,
      stderr: '',
      stdout: `my server.yml:7:5  error  mcpdesc.tool.members  "descripton" is not allowed in a Tool. A member of your own needs a name that starts with "x-".
    5 |   - name: search
    6 |     inputSchema: { type: object }
  > 7 |     descripton: Finds tickets.
      |     ^^^^^^^^^^
  Did you mean "description"?
  https://example.com/docs/rules/latest/mcpdesc.tool.members/

Invalid: 1 error and 0 warnings in 1 file. Some checks run only once these errors are fixed.
`,
    });
  });

  test('without a docs URL, text points to explain and SARIF has no help URI', () => {
    expect(mcpdesc(['validate'], {}, misspelled).stdout).toContain('\n  Run: mcpdesc explain mcpdesc.tool.members\n');
    const { runs } = JSON.parse(mcpdesc(['validate', '--format', 'sarif'], {}, misspelled).stdout);
    expect(runs[0].tool.driver.rules.map(({ id, helpUri }) => [id, helpUri])).toEqual([
      ['mcpdesc.tool.members', undefined],
    ]);
  });

  test('diagnostics that differ only in location are printed once, and all are counted', () => {
    const tools = Array.from(
      { length: 25 },
      (_, index) =>
        `  - name: t${index}\n    inputSchema: { type: object }\n${index < 3 ? '    execution: {}\n' : ''}    icons: [{ src: 'a:b' }]\n`,
    );
    const { stdout } = mcpdesc(['validate'], {}, valid.replace('2025-11-25', '2025-06-18') + tools.join(''));
    expect(stdout.match(/^<stdin>:\S+/gm)).toEqual(['<stdin>:9:16', '<stdin>:10:5']);
    expect(stdout).toContain('\n  Repeated 2 more times, at 13:16, 17:16\n');
    expect(stdout).toMatch(/\n {2}Repeated 24 more times, at (\d+:5, ){20}… \(--format json lists all\)\n/);
    expect(stdout).toContain('Invalid: 28 errors');
  });

  test('a warning does not fail', () => {
    const { status, stdout } = mcpdesc(['validate'], {}, valid.replace('2025-11-25', '2024-11-05'));
    expect(status).toBe(0);
    expect(stdout).toMatch(/^<stdin>:3:1 {2}warning .*Valid: 0 errors and 1 warning in 1 file\.\n$/s);
  });

  test('JSON for one file is what the library returns', () => {
    const { status, stdout } = mcpdesc(['validate', '-', '--format', 'json'], {}, misspelled);
    expect([status, JSON.parse(stdout)]).toEqual([1, validateText(misspelled)]);
  });

  test('an unreadable file does not stop the others', () => {
    const args = ['validate', 'gone.yaml', 'a.yaml', 'b.yaml', '--format', 'json'];
    const { status, stdout } = mcpdesc(args, { 'a.yaml': valid, 'b.yaml': misspelled });
    expect(status).toBe(2);
    expect(JSON.parse(stdout)).toMatchObject([
      { file: 'gone.yaml', problems: [{ details: ['There is no such file.'] }] },
      { file: 'a.yaml', valid: true },
      { file: 'b.yaml', valid: false },
    ]);
  });

  test('SARIF has regions and help', () => {
    const args = ['validate', 'api/a b.yaml', '--format', 'sarif', '--docs-url', 'https://example.com/'];
    const { version, runs } = JSON.parse(mcpdesc(args, { 'api/a b.yaml': misspelled }).stdout);
    const id = 'mcpdesc.tool.members';
    const region = { startLine: 7, startColumn: 5, endLine: 7, endColumn: 15 };
    expect(version).toBe('2.1.0');
    expect(runs[0].tool.driver.rules).toMatchObject([{ id, helpUri: `https://example.com/rules/latest/${id}/` }]);
    const [{ shortDescription, fullDescription, help, helpUri }] = runs[0].tool.driver.rules;
    expect(shortDescription.text).toMatch(/^Tools /);
    expect(new Set([id, shortDescription.text, fullDescription.text]).size).toBe(3);
    expect(help.text).toBe(`${fullDescription.text}\n\nRule documentation: ${helpUri}`);
    expect(runs[0].results).toMatchObject([
      {
        ruleId: id,
        level: 'error',
        locations: [{ physicalLocation: { artifactLocation: { uri: 'api/a%20b.yaml' }, region } }],
      },
    ]);
  });

  test('an unsupported version gets one error and no spelling suggestion', () => {
    const { stdout } = mcpdesc(['validate'], {}, misspelled.replace('0.9.0', '0.7.0'));
    expect(stdout).toContain('MCP Description "0.7.0" is not supported');
    expect(stdout).toContain('To upgrade the document:\n  - Set "mcpdesc" to "0.9.0".\n  - List the MCP');
    expect(stdout).toContain('Invalid: 1 error');
    expect(stdout).not.toContain('Did you mean');
  });

  test.each(['text', 'json'])('terminal escapes in a document do not reach the terminal as %s', (format) => {
    const { stdout } = mcpdesc(['validate', '--format', format], {}, '{ "wipe\\u001b[2J\u009b2J": 1 }');
    expect(stdout).toContain('wipe');
    for (const control of ['\u001b', '\u009b']) expect(stdout).not.toContain(control);
  });

  test('a backtracking pattern times out and is named, and the next file is checked', () => {
    const slow = createToolDescription(november, {
      inputSchema: { type: 'object', properties: { a: { pattern: '^(a+)+$' } } },
      examples: { a: { input: { a: `${'a'.repeat(60)}!` }, result: { content: [] } } },
    });
    const run = mcpdesc(['validate', 'slow.json', 'a.yaml', '--timeout', '2'], { 'slow.json': slow, 'a.yaml': valid });
    expect(run.status).toBe(2);
    expect(run.stderr).toContain(
      'slow.json  timed out after 2 seconds\n  The pattern "^(a+)+$" was still being matched',
    );
    expect(run.stdout).toBe('Incomplete: 0 errors and 0 warnings in 1 file. 1 file could not be checked.\n');
  });

  test('a file that exceeds a limit is rejected within a memory cap', () => {
    const files = {
      'huge.json': '',
      'deep.yaml': '['.repeat(1e6),
      'deep.json': '['.repeat(1e6),
      'wide.yaml': Buffer.from(`\ufeff${valid}`, 'utf16le'),
    };
    const directory = writeFiles(createTempDirectory(), files);
    truncateSync(join(directory, 'huge.json'), 17 * 2 ** 20);
    const { status, stdout, stderr } = mcpdesc(['validate', ...Object.keys(files)], directory);
    expect([status, stderr]).toEqual([1, '']);
    expect(stdout.match(/(?<= {2}error {2}\S+ {2}).*/g)).toEqual([
      'The file exceeds the limit of 16 MB, so it was not read.',
      'The document nests more than 256 levels deep, which is the limit.',
      'The document nests more than 256 levels deep, which is the limit.',
      'The file is not UTF-8. Save it again in that encoding.',
    ]);
  });
});

describe('operations', () => {
  const older = createDescription([november], { tools: [createTool('search', { tags: ['read'] })] });
  const newer = createDescription([july], { tools: [createTool('find')] });

  test('views of a merge equal the inputs, in the requested format', () => {
    const merged = mcpdesc(['merge', 'a.json', 'b.json', '--format', 'yaml'], {
      'a.json': older,
      'b.json': newer,
    }).stdout;
    expect(merged).toMatch(/^mcpdesc: /);
    expect(parse(mcpdesc(['view', '-', '--protocol-version', july], {}, merged).stdout)).toEqual(newer);
    expect(
      JSON.parse(mcpdesc(['view', '-', '--protocol-version', november, '--format', 'json'], {}, merged).stdout),
    ).toEqual(older);
  });

  test('a conflict names its file and prints no document', () => {
    const run = mcpdesc(['merge', 'a.yaml', 'b.yaml'], { 'a.yaml': valid, 'b.yaml': valid.replace('1.0.0', '2.0.0') });
    expect(run).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^b\.yaml:2:.*differs from a\.yaml/),
    });
  });

  test('project prints a list, one value, or why it cannot', () => {
    const run = (...args) =>
      mcpdesc(['project', 'a.json', '--protocol-version', november, '--kind', 'tool', ...args], { 'a.json': older });
    expect(JSON.parse(run().stdout)).toEqual([createTool('search')]);
    expect(JSON.parse(run('--id', 'search').stdout)).toEqual(createTool('search'));
    expect(run('--id', 'serach')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('Did you mean "search"?'),
    });
  });
});

describe('convert', () => {
  const source = `# Ours.\n${valid.replace('0.9.0', '0.8.0')}    annotations: { title: Search, my tier: gold }\n`;

  test('--write needs the offered fix, and changes nothing else', () => {
    const directory = writeFiles(createTempDirectory(), { 'a.yaml': source });
    const readOutput = () => readFileSync(join(directory, 'a.yaml'), 'utf8');
    const blocked = mcpdesc(['convert', 'a.yaml', '--write'], directory);
    expect([blocked.status, readOutput()]).toEqual([1, source]);

    const [, fix] = /Available fix: --fix '(.*)'/.exec(blocked.stderr);
    expect(mcpdesc(['convert', 'a.yaml', '--write', '--fix', fix], directory)).toEqual({
      status: 0,
      stdout: '',
      stderr: 'Converted a.yaml to 0.9.0.\n',
    });
    expect(readOutput()).toBe(`# Ours.\n${valid}    annotations: { title: Search }\n`);
    expect(readdirSync(directory)).toEqual(['a.yaml']);
  });

  test('JSON has the status, the document and the patch', () => {
    expect(
      JSON.parse(mcpdesc(['convert', '-', '--fix', 'remove-property', '--format', 'json'], {}, source).stdout),
    ).toEqual({
      status: 'converted',
      diagnostics: [],
      document: parse(`${valid}    annotations: { title: Search }\n`),
      patch: [
        { op: 'replace', path: '/mcpdesc', value: '0.9.0' },
        { op: 'remove', path: '/tools/0/annotations/my tier' },
      ],
    });
  });
});

test('explain shows a bundled rule from any directory', () => {
  const { status, stdout } = mcpdesc(['explain', 'mcp.resource.uri']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^mcp\.resource\.uri: .*A relative path.*uri: file:\/\/\/project\/README\.md/s);
});

test.each([
  [['validate', '-', '-'], 'standard input is named twice'],
  [['convert', '-', '--write'], '--write cannot replace standard input'],
  [['convert', '-', '--fix', 'remove-propety'], 'Did you mean remove-property?'],
  [['validate', '--docs-url', 'javascript:alert(1)'], 'Give an http or https URL.'],
])('%j cannot run', (args, message) => {
  expect(mcpdesc(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});
