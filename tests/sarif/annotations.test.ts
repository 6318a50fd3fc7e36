import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatGithub } from '../../src/cli/reporters/github.js';
import { formatSarif } from '../../src/cli/reporters/sarif.js';
import { baseFiles, createTempCatalog, createTempDirectory, runCli, writeFiles } from '../support/catalog.js';

/** A repository whose catalog is in a subdirectory, with one wrong example on line 6. */
function repository() {
  const top = writeFiles(createTempDirectory(), { '.git/HEAD': '' });
  const rule = baseFiles['rules/name.yaml'].replace('path: tidy.json', 'path: capitals.json');
  return writeFiles(join(top, 'my docs'), { ...baseFiles, 'rules/name.yaml': rule });
}

test('--format github annotates the rule file’s line, from the top of the repository', async () => {
  const { exitCode, stdout } = await runCli(['check', '--format', 'github'], { cwd: repository() });
  expect(exitCode).toBe(1);
  expect(stdout).toMatchInlineSnapshot(`
    "::error file=my docs/rules/name.yaml,line=6,col=5,title=example does not show what it claims::my docs/rules/name.yaml:6%0Aname.lowercase should pass in fixtures/capitals.json%0AIt reported an error at /name: "Widget" has capitals.%0AHint: correct the example, or set "outcome: error". Rerun with: rule-catalog check --rule name.lowercase

    1 rule. Examples and fixes: 2 verified, 0 unconfirmed, 1 failed.
    "
  `);
});

test('--format sarif does too, and prints nothing else', async () => {
  const { exitCode, stdout } = await runCli(['check', '--format', 'sarif', '--root', repository()]);
  expect(exitCode).toBe(1);
  expect(JSON.parse(stdout).runs[0].results).toEqual([
    {
      ruleId: 'name.lowercase',
      level: 'error',
      message: {
        text: expect.stringMatching(/^example does not show what it claims\nmy docs\/rules\/name.yaml:6\n.*\nHint: /s),
      },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'my%20docs/rules/name.yaml' },
            region: { startLine: 6, startColumn: 5 },
          },
        },
      ],
    },
  ]);
});

test('a valid catalog gives an empty list of results', async () => {
  const { exitCode, stdout } = await runCli(['check', '--format', 'sarif', '--root', createTempCatalog()]);
  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ version: '2.1.0', runs: [{ results: [] }] });
});

test('no text can end an annotation or start another', () => {
  const root = writeFiles(createTempDirectory(), { '.git/HEAD': '' });
  const problems = [
    {
      severity: 'warning',
      title: 'a: b, c',
      details: ['100%\r\n::error::made up'],
      hint: 'h',
      file: 'a,line=9\n.yaml',
    },
    { severity: 'error', title: 'nowhere', details: [], hint: 'h' },
  ];
  expect(formatGithub(problems, root)).toMatchInlineSnapshot(`
    "::warning file=a%2Cline=9\\u000a.yaml,title=a%3A b%2C c::a,line=9\\u000a.yaml%0A100%25%0A::error::made up%0AHint: h
    ::error title=nowhere::Hint: h"
  `);
});

test('SARIF has what code scanning requires, even for a problem with no file or rule', () => {
  const root = writeFiles(createTempDirectory(), { '.git/HEAD': '', 'docs/rule-catalog.json': '{}' });
  const problem = { severity: 'error', title: 'could not start', details: [], hint: 'h' };
  const [{ tool, results }] = JSON.parse(formatSarif([problem], join(root, 'docs'))).runs;
  expect(results[0].locations).toEqual([
    { physicalLocation: { artifactLocation: { uri: 'docs/rule-catalog.json' }, region: { startLine: 1 } } },
  ]);
  const message = { text: expect.stringContaining('rule-catalog check') };
  expect(tool.driver.rules).toMatchObject([
    { shortDescription: { text: 'Problem in the rule catalog' }, fullDescription: message, help: message },
  ]);
});
