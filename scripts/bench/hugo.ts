import { appendFileSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packageRoot } from '../../src/support/package-root.js';
import { removeOnExit } from '../../src/support/temp-directory.js';
import { formatCount } from '../../src/support/text/format.js';
import { type Cost, measureCost } from './cost.js';
import { generateCatalog, writeProjectFile } from './generate.js';
import { generateHugoSite, measureHugoBuild } from './hugo-site.js';
import { computeMedian } from './median.js';

// Compares cold builds with Hugo plus Pagefind, and a repeat build with a cold one. Needs `hugo` on the PATH.
// Usage: tsx scripts/bench/hugo.ts [RUN_COUNT]

const runCount = Number(process.argv[2] ?? 3);
const tempDirectory = removeOnExit(mkdtempSync(join(tmpdir(), 'rule-catalog-bench-')));
const root = join(tempDirectory, 'catalog');
const hugoRoot = join(tempDirectory, 'hugo');
const buildCatalog = (): Promise<Cost> => measureCost([join(packageRoot, 'lib/cli/main.js'), 'build'], root);
const removeAll = (...paths: string[]): void => {
  for (const path of paths) rmSync(path, { recursive: true, force: true });
};

console.log(
  '| Measure | This package | Compared with | Ratio of wall times | Ratio of CPU times |\n|---|---|---|---|---|',
);
for (const size of [1000, 3000]) {
  removeAll(root, hugoRoot);
  generateCatalog(root, size);
  generateHugoSite(hugoRoot, size);
  await compareCosts(`Cold build, ${formatCount(size, 'rule')}, against Hugo and Pagefind`, async () => {
    // A deletion slows the writes that follow it, so each side follows its own.
    removeAll(join(root, 'dist'), join(root, '.rule-catalog'));
    const cost = await buildCatalog();
    removeAll(join(hugoRoot, 'public'));
    const costs: [Cost, Cost] = [cost, await measureHugoBuild(hugoRoot)];
    const indexedCount = readdirSync(join(hugoRoot, 'public/pagefind/fragment')).length;
    if (indexedCount !== size) throw new Error(`Pagefind indexed ${indexedCount} of Hugo's ${size} pages.`);
    return costs;
  });
}

// Astro runs only for a site with settings of its own.
const themes = { 'default theme': '', 'own CSS': 'site: { customCss: [theme.css] }\n' };
for (const [label, settings] of Object.entries(themes)) {
  removeAll(root);
  generateCatalog(root, 100);
  writeProjectFile(root, 'theme.css', ':root { --sl-color-accent: teal }\n');
  appendFileSync(join(root, 'rule-catalog.yaml'), settings);
  await compareCosts(`Repeat build, 100 rules, ${label}, against the cold build`, async () => {
    removeAll(join(root, 'dist'), join(root, '.rule-catalog'));
    const cold = await buildCatalog();
    return [await buildCatalog(), cold];
  });
}

/** Prints the medians of `runCount` calls of `measurePair`. */
async function compareCosts(label: string, measurePair: () => Promise<[subject: Cost, baseline: Cost]>): Promise<void> {
  const pairs: [Cost, Cost][] = [];
  for (let run = 0; run < runCount; run++) pairs.push(await measurePair());
  const getMedian = (side: 0 | 1, key: keyof Cost): number => computeMedian(pairs.map((pair) => pair[side][key]));
  const formatSide = (side: 0 | 1): string =>
    `${getMedian(side, 'seconds').toFixed(1)} s, ${getMedian(side, 'cpuSeconds').toFixed(1)} s of CPU`;
  const formatRatio = (key: keyof Cost): string => `${(getMedian(0, key) / getMedian(1, key)).toFixed(2)}x`;
  console.log(
    `| ${[label, formatSide(0), formatSide(1), formatRatio('seconds'), formatRatio('cpuSeconds')].join(' | ')} |`,
  );
}
