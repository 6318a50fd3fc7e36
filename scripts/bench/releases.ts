import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { measureSite } from '../../src/standalone/output/host-limits.js';
import { packageRoot } from '../../src/support/package-root.js';
import { removeOnExit } from '../../src/support/temp-directory.js';
import { type Cost, measureCost } from './cost.js';
import { generateCatalog } from './generate.js';
import { generateReleases } from './generate-releases.js';

// Builds one catalog with no release and with many. Usage: tsx scripts/bench/releases.ts [RULES [RELEASES]]

const [ruleCount = 500, releaseCount = 200] = process.argv.slice(2).map(Number);
const changedRuleCount = 4;
const root = removeOnExit(mkdtempSync(join(tmpdir(), 'rule-catalog-releases-')));
const configFile = join(root, 'rule-catalog.yaml');
generateCatalog(root, ruleCount);
const config = readFileSync(configFile, 'utf8');

console.log('| Releases | `host` | `dist/` | Files | Time | CPU time | Memory |\n|---|---|---|---|---|---|---|');
const baseline = await measureBuild(0, 'static');
await generateReleases(root, releaseCount, (releaseIndex) =>
  Array.from(
    { length: changedRuleCount },
    (_, offset) => ((releaseIndex * changedRuleCount + offset) * 37) % ruleCount,
  ),
);
for (const host of ['static', 'cloudflare-pages']) await measureBuild(releaseCount, host, baseline);

async function measureBuild(releases: number, host: string, reference?: Cost): Promise<Cost> {
  for (const name of ['dist', '.rule-catalog']) rmSync(join(root, name), { recursive: true, force: true });
  writeFileSync(configFile, config);
  appendFileSync(configFile, `host: ${host}\n`);
  const cost = await measureCost([join(packageRoot, 'lib/cli/main.js'), 'build'], root);
  const { totalBytes, fileCount } = measureSite(join(root, 'dist'));
  const ratio = reference ? ` (${(cost.cpuSeconds / reference.cpuSeconds).toFixed(1)}x)` : '';
  const cells = [
    releases,
    host,
    `${Math.round(totalBytes / 1e6)} MB`,
    fileCount.toLocaleString('en'),
    `${cost.seconds.toFixed(1)} s`,
    `${cost.cpuSeconds.toFixed(1)} s${ratio}`,
    `${Math.round(cost.megabytes)} MB`,
  ];
  console.log(`| ${cells.join(' | ')} |`);
  return cost;
}
