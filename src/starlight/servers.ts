import { realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { CatalogRoot } from '../catalog/catalog-root.js';
import { loadConfig, resolveOutputDirectory } from '../catalog/config/config-file.js';
import { findAstroConfig, importProjectAstro } from '../commands/astro-project.js';
import { prepareEnvironment } from '../standalone/astro-environment.js';
import { readMarker } from '../standalone/output/marker.js';
import { findPeerPackages } from '../standalone/peer-packages.js';
import { packageRoot } from '../support/package-root.js';
import { collectProblems, createProblem, ProblemError } from '../support/problem.js';
import { createTempDirectory } from '../support/temp-directory.js';

export interface ServerOptions {
  root: string;
  port?: number;
  host?: string;
}

/** Serves the working tree, and checks it again after each edit. */
export async function startDevServer({
  port,
  host,
  base,
  ...options
}: ServerOptions & { base?: string }): Promise<void> {
  const { path: root } = new CatalogRoot(options.root);
  const server = { port, host };
  prepareEnvironment('development');
  if (findAstroConfig(root)) return void (await (await importProjectAstro(root)).dev({ root, base, server }));

  // An invalid config at startup ends the command. A later problem is shown until an edit fixes it.
  loadConfig(root);
  const peerPackages = findPeerPackages();
  const projectDirectory = createTempDirectory(root);
  process.chdir(projectDirectory);
  const [{ dev }, { createCatalogPlugin }, { createStandaloneProject }] = await Promise.all([
    import('astro'),
    import('./plugin.js'),
    import('./standalone-project.js'),
  ]);
  const project = await createStandaloneProject(projectDirectory, createCatalogPlugin({ root }, true));
  // The logo, custom styles and the packages' own styles are outside the project's directory.
  const packageDirectories = [
    packageRoot,
    ...peerPackages.map(({ manifestPath }) => dirname(realpathSync(manifestPath))),
  ];
  const vite = { ...project.vite, server: { fs: { allow: [projectDirectory, root, ...packageDirectories] } } };
  await dev({ ...project, vite, base, server, publicDir: join(root, 'public') });
}

/** Serves a built site under the base path that it was built for. */
export async function startPreviewServer({
  port,
  host,
  out,
  ...options
}: ServerOptions & { out?: string }): Promise<void> {
  const root = new CatalogRoot(options.root);
  // The last site can be served while the config is invalid.
  const config = collectProblems([], () => loadConfig(root.path)) ?? {};
  const outDir = out === undefined ? resolveOutputDirectory(root, config) : resolve(out);
  const marker = readMarker(outDir);
  if (!marker) {
    const hint = 'run rule-catalog build first, or name the site’s directory with --out.';
    throw new ProblemError([createProblem('no site to preview', `${outDir} does not contain a complete site.`, hint)]);
  }
  findPeerPackages();
  prepareEnvironment('production');
  const { preview } = await import('astro');
  await preview({
    configFile: false,
    root: createTempDirectory(root.path),
    outDir,
    base: marker.base,
    server: { port, host },
  });
}
