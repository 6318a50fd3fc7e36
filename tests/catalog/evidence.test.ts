import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeEvidenceLock } from '../../src/catalog/evidence/update-lock.js';
import { loadCatalog } from '../../src/catalog/load.js';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';
import { createRuleFile, formatProblems, getLoadProblems, getTitles } from '../support/check-helpers.js';

const repository = 'https://github.com/example/spec';
const createCitingRule = (...locations) =>
  createRuleFile({ sources: [{ tier: 1, reference: 'The specification', locations }] });
const loadLinks = async (root) => (await loadCatalog(root)).catalog.rules[0].basedOn[0].links;
const schema = '// Types\ninterface ToolAnnotations {}\ninterface Tool {}\n';

test.each([
  `${repository}/blob/main/a.ts`,
  `${repository}/tree/HEAD`,
  `${repository}/blob/abc1234/a.ts`,
  `${repository}/blob/v1/a.ts`,
  `${repository}/blob/3.12/a.ts`,
  `${repository}/blob/v1.2.x/a.ts`,
  `${repository}/blob/v1.2-branch/a.ts`,
  'https://raw.githubusercontent.com/example/spec/refs/heads/v1.0.0/a.ts',
  'https://gitlab.example.com/group/sub/spec/-/blob/master/a.ts',
  'https://codeberg.org/example/spec/src/branch/v1.0.0/a.ts',
  'https://bitbucket.org/example/spec/src/main/a.ts',
])('%s is rejected as a mutable ref', async (url) => {
  expect(getTitles(await getLoadProblems(createCitingRule(url)))).toEqual(['evidence URL has a mutable ref']);
});

test.each(['v1.2', '0.16.9', 'v0.9.0-rc.3', '1.0.0rc1', '2025-06-18', '@scope/name@2.0.0', 'a'.repeat(40)])(
  '%s is pinned',
  async (ref) => {
    expect(
      await loadLinks(createTempCatalog(createCitingRule(`${repository}/blob/${ref}/src/a.ts#L3-L9`))),
    ).toMatchObject([{ status: 'pinned', label: 'a.ts, lines 3–9' }]);
  },
);

test('a URL outside any repository is linked, and a javascript: URL is not', async () => {
  const links = await loadLinks(
    createTempCatalog(createCitingRule('https://example.com/docs/', 'javascript:alert(1)')),
  );
  expect(links.map(({ url, status }) => [url, status])).toEqual([
    ['https://example.com/docs/', 'linked'],
    [undefined, 'linked'],
  ]);
});

describe('local evidence', () => {
  const files = { 'schema.ts': schema, 'notes.md': '# Notes\n\n## Tool names\n\n<a id="req-a"></a>Must.\n' };

  test('is checked', async () => {
    const root = createTempCatalog({
      ...files,
      ...createCitingRule('notes.md#tool-names', 'notes.md#req-a', {
        url: 'schema.ts#L3',
        symbol: 'Tool',
        label: 'Tool',
      }),
    });
    expect((await loadLinks(root)).map(({ label, status }) => `${label} ${status}`)).toEqual([
      'Notes: tool-names checked',
      'Notes: req-a checked',
      'Tool checked',
    ]);
  });

  test.each([
    ['cited file not found', 'gone.md'],
    ['cited file not found', '..'],
    ['cited anchor does not exist', 'notes.md#req-b'],
    ['cited lines do not exist', 'schema.ts#L2-L4'],
    ['cited lines do not exist', 'schema.ts#L3-L2'],
    ['cited lines lack their symbol', { url: 'schema.ts#L2', symbol: 'interface Tool' }],
    ['credentials in a link', 'https://me:secret@example.com/'],
  ])('%s: %j', async (title, location) => {
    expect(getTitles(await getLoadProblems({ ...files, ...createCitingRule(location) }))).toEqual([title]);
  });
});

describe('requirements of a local specification', () => {
  const files = {
    'rule-catalog.yaml': `${baseFiles['rule-catalog.yaml']}specificationFolder: spec\nstrict: true`,
    'spec/names.md': '# Names\n\n<a id="req-lower"></a>Lower.\n\nShort. {#req-short}\n',
    ...createRuleFile({ specification: [{ reference: 'Names', locations: ['names.md#req-lower'] }] }),
  };
  const createUncheckedFile = (anchor) => ({
    'rules/u.yaml': `uncheckedRequirements: [{ location: "names.md#${anchor}", reason: guidance }]`,
  });

  test('must be cited or listed as unchecked', async () => {
    expect(formatProblems(await getLoadProblems(files))).toMatch(
      /^spec\/names\.md:5:10 {2}uncovered requirement\n {2}No rule checks req-short\./,
    );
    expect(await getLoadProblems({ ...files, ...createUncheckedFile('req-short') })).toEqual([]);
  });

  test('cannot be both', async () => {
    expect(getTitles(await getLoadProblems({ ...files, ...createUncheckedFile('req-lower') }))).toContain(
      'requirement is both checked and unchecked',
    );
  });
});

describe('the evidence lock', () => {
  function createClone() {
    const directory = writeFiles(createTempDirectory(), { 'schema.ts': schema });
    const git = (...args) =>
      execFileSync('git', ['-C', directory, '-c', 'user.name=T', '-c', 'user.email=t@example.com', ...args], {
        encoding: 'utf8',
      }).trim();
    git('init', '-q');
    git('add', '.');
    git('commit', '-qm', 'First');
    git('tag', 'v1.0.0');
    git('branch', 'v2.0.0');
    return { directory: directory, git, checkouts: [{ repository, directory }] };
  }
  const cited = (anchor, symbol, ref = 'v1.0.0') =>
    createCitingRule({ url: `${repository}/blob/${ref}/schema.ts#${anchor}`, symbol });

  test('makes pinned evidence checked, offline, until the citation changes', async () => {
    const { directory, git } = createClone();
    const root = createTempCatalog(cited('L3', 'Tool'));
    expect(await runCli(['evidence', '--root', root, '--checkout', `${repository}.git=${directory}`])).toMatchObject({
      exitCode: 0,
      stdout: 'Locked 1 cited file.\n',
    });
    const { files } = JSON.parse(readFileSync(join(root, 'evidence.lock.json'), 'utf8'));
    expect(files).toMatchObject([{ commit: git('rev-parse', 'HEAD'), lines: 3, checked: ['#L3 Tool'] }]);
    expect((await loadLinks(root))[0].status).toBe('checked');
    expect((await writeEvidenceLock(root, [])).lock.files).toEqual(files);

    writeFiles(root, cited('L2', 'Tool'));
    expect([(await loadLinks(root))[0].status, getTitles(await getLoadProblems({}, root))]).toEqual([
      'pinned',
      ['evidence lock is out of date'],
    ]);
    expect(getTitles(await getLoadProblems({}, writeFiles(root, cited('L2-L4'))))).toEqual([
      'cited lines do not exist',
    ]);
  });

  test.each([
    ['it first occurs on line 3', cited('L1-L2', 'Tool')],
    ['A branch does not count', cited('L3', 'Tool', 'v2.0.0')],
    ['has no gone.ts at v1.0.0', createCitingRule(`${repository}/blob/v1.0.0/gone.ts`)],
  ])('is not written when a citation is invalid: %s', async (message, files) => {
    const root = createTempCatalog(files);
    await expect(writeEvidenceLock(root, createClone().checkouts)).rejects.toThrow(message);
    expect(existsSync(join(root, 'evidence.lock.json'))).toBe(false);
  });

  test('rejects a tag that points to another commit', async () => {
    const { git, checkouts } = createClone();
    const root = createTempCatalog(cited('L3'));
    await writeEvidenceLock(root, checkouts);
    git('commit', '--allow-empty', '-qm', 'Second');
    git('tag', '-f', 'v1.0.0');
    await expect(writeEvidenceLock(root, checkouts)).rejects.toThrow('cited tag has moved');
  });
});
