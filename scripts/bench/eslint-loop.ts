import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { loadCatalog } from '../../src/catalog/load.js';
import { packageRoot } from '../../src/support/package-root.js';
import { removeOnExit } from '../../src/support/temp-directory.js';
import { measureCost } from './cost.js';
import { computeMedian } from './median.js';

// Times `check` against a plain `Linter.verify` loop over the same examples, already extracted. Each ROOT is a catalog
// that `init --from eslint:…` set up. Usage: tsx scripts/bench/eslint-loop.ts ROOT...

const loopSource = `
  import { readFileSync } from 'node:fs';
  import { Linter } from 'eslint';
  const [configUrl, examplesFile] = process.argv.slice(1);
  const configs = (await import(configUrl)).default.map(({ rules, ...config }) => config);
  const linter = new Linter();
  let messageCount = 0;
  for (const { id, path, text, ruleOptions = [], languageOptions = {} } of JSON.parse(readFileSync(examplesFile))) {
    const override = { languageOptions, rules: { [id]: ['error', ...[ruleOptions].flat()] } };
    try {
      messageCount += linter.verify(text, [...configs, override], path).filter(({ ruleId }) => ruleId === id).length;
    } catch {}
  }
  if (messageCount === 0) throw new Error('The loop reported nothing.');`;

const runCount = 7;
const examplesFile = join(removeOnExit(mkdtempSync(join(tmpdir(), 'rule-catalog-bench-'))), 'examples.json');

console.log('| Catalog | Examples | Plain loop | `check` | Ratio |\n|---|---|---|---|---|');
for (const root of process.argv.slice(2).map((path) => resolve(path))) {
  const { catalog } = await loadCatalog(root);
  const examples = catalog.rules.flatMap(({ record: { id }, examples }) =>
    examples.map(({ file: { path, text }, fixture }) => ({ ...fixture, id, path, text })),
  );
  writeFileSync(examplesFile, JSON.stringify(examples));
  const configFile = join(root, catalog.config.validator.args?.at(-1) ?? 'eslint.config.mjs');
  const loopArgs = ['--input-type=module', '-e', loopSource, configFile, examplesFile];
  const times = { loop: [] as number[], check: [] as number[] };
  for (let run = 0; run < runCount; run++) {
    times.loop.push((await measureCost(loopArgs, root)).seconds);
    times.check.push((await measureCost([join(packageRoot, 'lib/cli/main.js'), 'check'], root)).seconds);
  }
  const [loop, check] = [computeMedian(times.loop), computeMedian(times.check)];
  const cells = [`${loop.toFixed(1)} s`, `${check.toFixed(1)} s`, `${(check / loop).toFixed(2)}x`];
  console.log(`| ${[basename(root), examples.length, ...cells].join(' | ')} |`);
}
