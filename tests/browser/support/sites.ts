import { cp, mkdir, mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateCatalog } from '../../../scripts/bench/generate.js';
import { generateReleases } from '../../../scripts/bench/generate-releases.js';
import { packageRoot } from '../../../src/support/package-root.js';
import { addHostSite, createNoteCatalog, runCli, runNode } from './catalog.js';
import { serveDirectory } from './static-host.js';

/**
 * Serves the sites of the whole suite. Each site is built on its first request, so a filtered run builds only what it needs.
 */
export default async function setup({ provide }) {
  const directory = await mkdtemp(join(tmpdir(), 'rule-catalog-browser-'));
  let noteCatalog: Promise<void> | undefined;
  const copyNoteCatalog = async (name) => {
    noteCatalog ??= createNoteCatalog(join(directory, 'source'));
    await noteCatalog;
    await cp(join(directory, 'source'), join(directory, name), { recursive: true });
    return join(directory, name);
  };
  const buildStandalone = (root, { dist, base }) => runCli('build', '--root', root, '--out', dist, '--base', base);

  const definitions = [
    {
      name: 'notes',
      base: '/tools/notes/',
      build: async (site) => buildStandalone(await copyNoteCatalog('notes'), site),
    },
    {
      name: 'releases',
      base: '/released/',
      async build(site) {
        const root = join(directory, 'releases');
        generateCatalog(root, 3);
        await generateReleases(root, 12, (index) => (index === 2 ? [0, 1] : [0]));
        await buildStandalone(root, site);
      },
    },
    {
      name: 'chinese',
      base: '/zh/',
      async build(site) {
        const root = join(directory, 'chinese');
        await cp(join(import.meta.dirname, '../chinese-catalog'), root, { recursive: true });
        await buildStandalone(root, site);
      },
    },
    {
      name: 'eslint',
      base: '/team/',
      async build(site) {
        const root = join(directory, 'eslint');
        await cp(join(import.meta.dirname, '../eslint-plugin'), root, { recursive: true });
        await mkdir(join(root, 'node_modules'));
        await symlink(join(packageRoot, 'node_modules/eslint'), join(root, 'node_modules/eslint'));
        await buildStandalone(root, site);
      },
    },
    { name: 'bundled', base: '/catalog/', build: (site) => buildStandalone(packageRoot, site) },
    {
      name: 'plugin',
      base: '/handbook/',
      async build() {
        const root = await copyNoteCatalog('plugin');
        await addHostSite(root);
        await runNode(join(root, 'build.mjs'));
      },
    },
  ];
  const sites = await Promise.all(
    definitions.map(async ({ name, base, build }) => {
      const dist = join(directory, name, 'dist');
      let pendingBuild: Promise<unknown> | undefined;
      const server = await serveDirectory(dist, base, () => (pendingBuild ??= build({ dist, base })));
      return { name, dist, ...server };
    }),
  );
  provide('sites', Object.fromEntries(sites.map(({ name, url, dist }) => [name, { url, dist }])));
  return async () => {
    for (const site of sites) site.close();
    await rm(directory, { recursive: true });
  };
}
