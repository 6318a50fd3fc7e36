import { mkdtempDisposableSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkCatalog } from '../../src/commands/check.js';
import { buildUrl } from '../../src/snapshot/urls.js';
import { packageRoot } from '../../src/support/package-root.js';
import { installCorpus, selectCorpora } from '../corpus-setup.js';
import { measureCost } from './cost.js';
import { measureEditLatency } from './dev-edit.js';

// Times each command once on a copy of each linter's docs. Usage: tsx scripts/bench/corpus.ts DIRECTORY [NAME...]

const { corpusDirectory, selected } = selectCorpora('npm run bench -- corpus');
const cli = join(packageRoot, 'lib/cli/main.js');
using scratch = mkdtempDisposableSync(join(tmpdir(), 'rule-catalog-bench-'));

const columns = ['`init`', '`check`', '`build`', '`publish`', '`diff`', '`sync`', '`withdraw`', 'Edit in `dev`'];
console.log(`| Docs of | ${columns.join(' | ')} |\n|---|${'---|'.repeat(columns.length)}`);
for (const corpus of selected) {
  const root = join(scratch.path, corpus.name);
  await installCorpus(corpus, corpusDirectory, root);
  const measureSeconds = async (...args: string[]): Promise<number> =>
    (await measureCost([cli, ...args], root)).seconds;
  const times = [await measureSeconds('init', '--from', corpus.from), await measureSeconds('check')];
  const buildSeconds = await measureSeconds('build');
  const editSeconds = await measureMarkdownEdit(root);
  times.push(buildSeconds, await measureSeconds('publish', '1.0.0'), await measureSeconds('diff', '1.0.0', 'next'));
  writeFileSync(
    join(root, 'TABLE.md'),
    '<!-- begin auto-generated rules list -->\n<!-- end auto-generated rules list -->\n',
  );
  times.push(await measureSeconds('sync', 'TABLE.md'), await measureSeconds('withdraw', '1.0.0', '--reason', 'Timed.'));
  const edit = editSeconds ? `${editSeconds.toFixed(2)} s, ${(editSeconds / buildSeconds).toFixed(2)}x` : '';
  console.log(`| ${[corpus.name, ...times.map((seconds) => `${seconds.toFixed(1)} s`), edit].join(' | ')} |`);
}

/** Edits the docs of the rule with the median number of examples. Returns undefined if no rule has a Markdown file. */
async function measureMarkdownEdit(root: string): Promise<number | undefined> {
  const { rules = [] } = (await checkCatalog({ root })).snapshot ?? {};
  const candidates = rules
    .filter(({ record }) => record.descriptionFile)
    .sort((a, b) => a.examples.length - b.examples.length);
  const rule = candidates[Math.floor(candidates.length / 2)];
  if (!rule?.record.descriptionFile) return undefined;
  const file = join(root, rule.record.descriptionFile);
  const text = readFileSync(file, 'utf8');
  return measureEditLatency([cli, 'dev', '--root', root], buildUrl({ kind: 'page', page: rule.page }), (words) =>
    writeFileSync(file, `${text}\n\n${words}\n`),
  );
}
