import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { globSync } from 'tinyglobby';
import { linkPackages } from '../../src/starlight/package-links.js';
import { ensureCacheDirectory } from '../../src/support/cache-directory.js';
import { packageRoot } from '../../src/support/package-root.js';
import { removeOnExit } from '../../src/support/temp-directory.js';
import { formatCount } from '../../src/support/text/format.js';
import { type Cost, measureCost } from './cost.js';
import { measureEditLatency } from './dev-edit.js';
import { addPluginProject, generateCatalog, generateStockSite } from './generate.js';

// Builds the same seeded rules with this package and with stock Starlight. Usage: tsx scripts/bench/site.ts [SEED]

const seed = Number(process.argv[2] ?? 1);
const cli = join(packageRoot, 'lib/cli/main.js');
const astroBuild = [join(packageRoot, 'node_modules/.bin/astro'), 'build'];
// Stock Starlight resolves its components only from a directory near its own.
const tempDirectory = removeOnExit(mkdtempSync(join(ensureCacheDirectory(packageRoot), 'bench-')));

const formatCost = ({ seconds, megabytes }: Cost): string => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
const formatRatio = (ratio: number): string => `${ratio.toFixed(ratio < 1 ? 2 : 1)}x`;
const printRow = (...cells: string[]): void => console.log(`| ${cells.join(' | ')} |`);
const printComparison = (label: string, ours: Cost, stock: Cost): void =>
  printRow(
    label,
    formatCost(ours),
    formatCost(stock),
    `${formatRatio(stock.seconds / ours.seconds)} faster, ${formatRatio(ours.megabytes / stock.megabytes)} the memory`,
  );

printRow('Measure', 'This package', 'Compared with', 'Ratio');
printRow('---', '---', '---', '---');
await compareBuilds(85);
const thousand = await compareBuilds(1000);
const large = await compareBuilds(3000);

const hugeRoot = createCatalog('huge', 10_000);
const huge = await measureBuild(hugeRoot);
printRow(
  '10,000 rules',
  formatCost(huge),
  `1,000 rules: ${formatCost(thousand.ours)}`,
  `${formatRatio(huge.seconds / thousand.ours.seconds)} the time`,
);
printRow(
  'Largest rule page',
  `${formatLargestPage(hugeRoot)} at 10,000 rules`,
  `${formatLargestPage(large.stockRoot)} at 3,000`,
  '',
);
rmSync(hugeRoot, { recursive: true });

const versioned = createCatalog('versioned', 300);
const [one, ten] = [await measureRebuild(versioned, [0]), await measureRebuild(versioned, [1, 2, 3, 4, 5, 6, 7, 8, 9])];
printRow(
  'Rebuild, 10 snapshots of 300 rules',
  formatCost(ten),
  `One snapshot: ${formatCost(one)}`,
  `${formatRatio(ten.seconds / one.seconds)} the time`,
);

const page = `rules/next/${parse(getFirstFile(thousand.root, 'rules')).name}/`;
const edit = await measureEditLatency([cli, 'dev', '--root', thousand.root], page, (words) =>
  replaceFirstTitle(thousand.root, 'rules', words),
);
printRow(
  'An edit shown by `dev`, 1,000 rules',
  `${edit.toFixed(2)} s`,
  `Cold build: ${formatCost(thousand.ours)}`,
  `${formatRatio(edit / thousand.ours.seconds)} the time`,
);

const hosted = createCatalog('hosted', 1000);
addPluginProject(hosted);
linkPackages(hosted);
printComparison('As a plugin, 1,000 rules', await measureCost(astroBuild, hosted), thousand.stock);

async function compareBuilds(size: number): Promise<{ root: string; stockRoot: string; ours: Cost; stock: Cost }> {
  const root = createCatalog(`ours-${size}`, size);
  const ours = await measureBuild(root);
  replaceFirstTitle(root, 'rules', 'An edit');
  const oursAgain = await measureBuild(root);

  const stockRoot = join(tempDirectory, `stock-${size}`);
  generateStockSite(stockRoot, size, seed);
  linkPackages(stockRoot);
  const stock = await measureCost(astroBuild, stockRoot);
  replaceFirstTitle(stockRoot, 'src/content/docs/rules', 'An edit');
  const stockAgain = await measureCost(astroBuild, stockRoot);

  printComparison(`Cold build, ${formatCount(size, 'rule')}`, ours, stock);
  printComparison(`Rebuild after one edit, ${formatCount(size, 'rule')}`, oursAgain, stockAgain);
  return { root, stockRoot, ours, stock };
}

/** Publishes a snapshot for each minor version, each with an edit of its own, and times a second build. */
async function measureRebuild(root: string, minors: number[]): Promise<Cost> {
  // Inside a repository, `publish` would ask for a commit.
  process.env.GIT_CEILING_DIRECTORIES = tempDirectory;
  for (const minor of minors) {
    replaceFirstTitle(root, 'rules', `As of ${minor}`);
    await measureCost([cli, 'publish', `1.${minor}.0`], root);
  }
  await measureBuild(root);
  return measureBuild(root);
}

function createCatalog(name: string, size: number): string {
  generateCatalog(join(tempDirectory, name), size, seed);
  return join(tempDirectory, name);
}

function measureBuild(root: string): Promise<Cost> {
  return measureCost([cli, 'build'], root);
}

function getFirstFile(root: string, directory: string): string {
  return join(root, directory, readdirSync(join(root, directory))[0] ?? '');
}

function replaceFirstTitle(root: string, directory: string, title: string): void {
  const file = getFirstFile(root, directory);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/^title: .*/m, `title: ${title}`));
}

function formatLargestPage(root: string): string {
  const pages = globSync(['rules/next/*/index.html', 'rules/*[0-9]*/index.html'], {
    cwd: join(root, 'dist'),
    absolute: true,
  });
  return `${Math.round(pages.reduce((most, file) => Math.max(most, statSync(file).size), 0) / 1000)} kB`;
}
