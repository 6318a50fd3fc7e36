import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatDiffMarkdown } from '../../src/cli/reporters/diff.js';
import { resolveSnapshot } from '../../src/commands/resolve-snapshot.js';
import { diffSnapshots } from '../../src/snapshot/diff.js';
import { expectProblemError, publishWithRules, serveDirectory } from '../publish/support.js';
import { createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';

test('diff compares snapshots, the working tree and manifest URLs, and fails only when asked to', async () => {
  const cwd = createTempCatalog();
  const settled = [
    { id: 'c', title: 'About a', aliases: ['a'] },
    { id: 'b', title: 'About b', status: 'retired' },
  ];
  await publishWithRules(cwd, '1.0.0', [{ id: 'a' }, { id: 'b' }]);
  await publishWithRules(cwd, '1.1.0', settled);
  writeFiles(cwd, { 'rules/new.yaml': 'id: d\ntitle: Name the author\n' });
  const diff = (...args) => runCli(['diff', ...args], { cwd });

  expect(await diff('1.0.0', 'next', '--fail-on', 'breaking')).toMatchObject({
    exitCode: 1,
    stdout: `Added
  d  "Name the author". Added. [breaking]

Renamed
  c  Renamed from a.

Retired
  b  Retired.

3 changes to 3 rules from 1.0.0 to next. 1 is breaking, and can make valid input invalid.
`,
  });
  expect((await diff('1.0.0')).exitCode).toBe(0);
  expect((await diff('1.0.0', '1.1.0', '--fail-on', 'any')).exitCode).toBe(1);

  const { site } = await serveDirectory(join(cwd, 'public'));
  const urls = ['1.0.0', '1.1.0'].map((name) => `${site}validation/catalogs/${name}/manifest.json`);
  const remote = await runCli(['diff', ...urls, '--fail-on', 'breaking', '--format', 'json'], {
    cwd: createTempDirectory(),
  });
  expect(remote.exitCode).toBe(0);
  expect(JSON.parse(remote.stdout)).toEqual({
    from: '1.0.0',
    to: '1.1.0',
    breaking: false,
    changes: [
      { rule: 'b', title: 'About b', kind: 'retired', breaking: false, summary: 'Retired.' },
      {
        rule: 'c',
        title: 'About a',
        kind: 'renamed',
        breaking: false,
        summary: 'Renamed from a.',
        before: 'a',
        after: 'c',
      },
    ],
  });

  expect((await expectProblemError(resolveSnapshot(cwd, 'v1.0.0'))).message).toBe(`no such snapshot
  "v1.0.0" is neither published nor pinned in ${cwd}.
  That directory has 1.0.0 and 1.1.0.
  Hint: name a published snapshot, next for the working tree, or the URL of a manifest.json.`);
});

test('in Markdown, a title stays text', () => {
  const record = { id: 'no`eval', title: '<img src=x> [a](b)' };
  const diff = diffSnapshots({ name: '1.0.0', rules: [] }, { name: '2.0.0', rules: [{ record }] });
  expect(formatDiffMarkdown(diff).split('\n\n')).toEqual([
    '## Rule changes in 2.0.0',
    '1 change to 1 rule from 1.0.0 to 2.0.0. 1 is breaking, and can make valid input invalid.',
    '### Added',
    '- **Breaking:** `` no`eval ``: "\\<img src=x> \\[a\\](b)". Added.',
  ]);
});
