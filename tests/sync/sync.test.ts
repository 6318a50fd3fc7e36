import { chmodSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import markdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { syncReadme } from '../../src/commands/sync/sync.js';
import { createTempDirectory, runCli, writeFiles } from '../support/catalog.js';

const own = ['<!-- rule-catalog:rules:start -->', '<!-- rule-catalog:rules:end -->'];
const generator = ['<!-- begin auto-generated rules list -->', '<!-- end auto-generated rules list -->'];
const site = 'https://lint.example.com/docs/';
const repository = 'https://github.com/example/lint/blob/v1.0.0/';

const defaultRules = [
  {
    id: 'team/no-eval',
    title: 'Disallow `eval`',
    fixable: true,
    recommended: 'warning',
    descriptionFile: 'docs/no-eval.md',
  },
  { id: 'team/no-with', title: 'Disallow with', configs: { all: 'error', strict: 'error', 'flat/strict': 'error' } },
  { id: 'team/old', title: 'Removed', status: 'retired' },
];
const table = `🔧 Automatically fixable.

| Rule | Description | Configs | 🔧 |
| :-- | :-- | :-- | :-- |
| [team/no-eval](docs/no-eval.md) | Disallow \`eval\` | \`recommended\` (warning) | 🔧 |
| team/no-with | Disallow with | \`strict\` |  |`;

function createCatalog({ rules = defaultRules, config = {}, files = { 'README.md': own.join('\n') } } = {}) {
  return writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': JSON.stringify({ title: 'Team', validator: { module: 'validator.mjs' }, ...config }),
    'rules/all.yaml': JSON.stringify({ rules }),
    'docs/no-eval.md': 'Why.\n',
    ...files,
  });
}

const readText = (root, file = 'README.md') => readFileSync(join(root, file), 'utf8');

describe('the rule table', () => {
  test.each([
    ['our markers', own, (text) => text],
    ['eslint-doc-generator’s markers', generator, (text) => text],
    ['CRLF and a byte-order mark', own, (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['no final newline', own, (text) => text.slice(0, text.lastIndexOf('-->') + 3)],
  ])('is replaced in a file with %s, and all other text is preserved', async (_, [begin, end], encode) => {
    const createReadme = (body) =>
      encode(`# Team  \n\n\`\`\`md\n${begin}\n\`\`\`\n\n${begin}\n${body}${end}\n\nUse \`${end}\`.\n`);
    const root = createCatalog({ files: { 'readme.md': createReadme('| old |\n') } });
    chmodSync(join(root, 'readme.md'), 0o640);
    expect(await syncReadme({ root })).toMatchObject({
      table: 'updated',
      file: 'readme.md',
      ruleCount: 2,
      problems: [],
    });
    expect(readText(root, 'readme.md')).toBe(createReadme(`\n${table}\n\n`));
    expect(statSync(join(root, 'readme.md')).mode & 0o777).toBe(0o640);
    expect((await syncReadme({ root, check: true })).table).toBe('current');
  });

  test('is current after a formatter pads it, and stale after a cell changes', async () => {
    const padded = table.replaceAll(' |', '     |').replaceAll(':--', ':-------');
    const check = (body) =>
      syncReadme({ root: createCatalog({ files: { 'README.md': own.join(`\n${body}\n`) } }), check: true });
    expect((await check(padded)).table).toBe('current');
    expect((await check(padded.replace('`strict`', ''))).table).toBe('stale');
  });

  test('links to the site if there is a publicUrl, else to a file relative to the README', async () => {
    const files = { 'packages/a/README.md': own.join('\n') };
    const [local, hosted] = [createCatalog({ files }), createCatalog({ files, config: { publicUrl: site } })];
    for (const root of [local, hosted]) await syncReadme({ root, file: 'packages/a/README.md' });
    expect(readText(local, 'packages/a/README.md')).toContain('(../../docs/no-eval.md)');
    expect(readText(hosted, 'packages/a/README.md')).toContain(`[team/no-with](${site}rules/latest/team-no-with/)`);
  });

  test('gives colliding ids distinct links', async () => {
    const rules = ['a/b', 'a:b'].map((id) => ({ id, title: id }));
    const root = createCatalog({ rules, config: { publicUrl: site } });
    await syncReadme({ root });
    expect(new Set(readText(root).match(/latest\/a-b-[0-9a-f]{8}\//g)).size).toBe(2);
  });

  test('renders a title as text, whatever it contains', async () => {
    const root = createCatalog({ rules: [{ id: 'a', title: 'Use `a || b`, not <b> | $& or *[x]*' }] });
    await syncReadme({ root });
    expect(markdownIt({ html: true }).render(readText(root))).toContain(
      '>Use <code>a || b</code>, not &lt;b&gt; | $&amp; or *[x]*</td>',
    );
  });

  test.each([
    ['no markers', { 'README.md': '# Team\n' }, /^README\.md {2}no rule table markers.*rule-catalog:rules:start/s],
    [
      'no end marker',
      { 'README.md': `\n${own[0]}\nKeep this.\n` },
      /^README\.md:2 {2}unpaired marker.*rules:end --> after/s,
    ],
    ['mixed markers', { 'README.md': `${generator[0]}\n${own[1]}\n` }, /^README\.md:1 {2}unpaired marker/],
    ['reversed markers', { 'README.md': own.toReversed().join('\n') }, /rules:start --> before/],
    ['an invalid rule file', { 'README.md': own.join('\n'), 'rules/b.yaml': 'id: [' }, /^rules\/b\.yaml:1/],
  ])('is not written with %s', async (_, files, message) => {
    const root = createCatalog({ files });
    await expect(syncReadme({ root })).rejects.toThrow(message);
    expect(readText(root)).toBe(files['README.md']);
  });
});

describe('a docs URL', () => {
  const wrong = 'error: docs URL does not lead to the rule';
  const offSite = 'docs URL leads to the repository, not the site';

  test.each([
    [{ publicUrl: site }, `${site}rules/latest/team-no-eval/`, 'correct'],
    [{ publicUrl: site }, `${site}rules/latest/team/no-eval#options`, 'correct'],
    [{ publicUrl: site }, `${site}rules/1.2.0/team-no-eval/`, 'correct'],
    [{ publicUrl: site }, `${site}rules/latest/team-no-with/`, wrong],
    [{ publicUrl: site }, `${site}rules/stable/team-no-eval/`, wrong],
    [{ publicUrl: site }, 'https://old.example.com/rules/latest/team-no-eval/', wrong],
    [{ publicUrl: site }, `${repository}docs/no-eval.md`, `warning: ${offSite}`],
    [{ publicUrl: site, strict: true }, `${repository}docs/no-eval.md`, `error: ${offSite}`],
    [{}, `${repository}docs/no-eval.md`, 'correct'],
    [{}, `${repository}old-docs/no-eval.md`, wrong],
    [{}, 'https://example.com/rules/no-with.html', wrong],
    [{}, 'docs/no-eval.md', wrong],
    [{}, 'https://example.com/rules/no-eval.html', 'unchecked'],
  ])('under %j, %s is %s', async (config, docsUrl, expected) => {
    const rules = [{ ...defaultRules[0], docsUrl }, defaultRules[1]];
    const { problems, docsUrls } = await syncReadme({ root: createCatalog({ rules, config }) });
    const isProblem = expected.includes(':');
    expect(problems.map(({ severity, title }) => `${severity}: ${title}`)).toEqual(isProblem ? [expected] : []);
    expect(docsUrls).toEqual({ correct: 0, wrong: 0, unchecked: 0, [isProblem ? 'wrong' : expected]: 1 });
  });
});

test('for an ESLint plugin, --check fails and writes nothing until sync has run', async () => {
  const root = writeFiles(createTempDirectory(), {
    'rule-catalog.yaml': `title: Team\nvalidator: { preset: eslint }\nrulesFrom: eslint:./plugin.mjs\npublicUrl: ${site}\n`,
    'plugin.mjs': `const create = () => ({});
      export default { meta: { name: 'eslint-plugin-team' }, rules: {
        a: { meta: { hasSuggestions: true, docs: { description: 'Disallow a', url: '${site}rules/latest/team/a/' } }, create },
        b: { meta: { deprecated: true, docs: { description: 'Disallow b' } }, create },
      } };`,
    'README.md': generator.join('\n'),
  });
  const stale = await runCli(['sync', '--check'], { cwd: root });
  expect([stale.exitCode, readText(root)]).toEqual([1, generator.join('\n')]);
  expect(stale.stdout).toContain('README.md:1  rule table is out of date');
  expect(stale.stdout).toContain(`warning: docs URL is missing\n  team/b: none, expected ${site}rules/latest/team-b/`);

  expect((await runCli(['sync'], { cwd: root })).stdout).toContain(
    'the table of 2 rules was updated.\nDocs URLs: 1 correct, 1 to change.',
  );
  expect(readText(root)).toContain(`| [team/b](${site}rules/latest/team-b/) | Disallow b |  | ❌ |`);
  const current = await runCli(['sync', '--check', '--format', 'json'], { cwd: root });
  expect([current.exitCode, JSON.parse(current.stdout)]).toMatchObject([0, { ok: true, table: 'current' }]);
});
