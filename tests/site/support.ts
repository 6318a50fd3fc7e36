import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { globSync } from 'tinyglobby';
import { expect, onTestFailed, onTestFinished } from 'vitest';
import { linkPackages } from '../../src/starlight/package-links.js';
import { packageRoot } from '../../src/support/package-root.js';
import { cliPath, writeFiles } from '../support/catalog.js';

/** Astro serves nothing if `VITEST` is set, and the other variables override its config. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(VITEST.*|NODE_ENV|MODE|DEV|PROD|SSR|BASE_URL)$/.test(name)),
  ),
  NO_COLOR: '1',
  ASTRO_TELEMETRY_DISABLED: '1',
};

export const waitUntil = (read, message = undefined) => expect.poll(read, { timeout: 60_000, interval: 200, message });

/** Returns the content of every file in `directory`, by relative path. */
export const readFiles = (directory, encoding = 'utf8') =>
  Object.fromEntries(
    globSync('**', { cwd: directory, dot: true }).map((name) => [name, readFileSync(join(directory, name), encoding)]),
  );

export const contentConfig = `import { defineCollection } from 'astro:content';
  import { docsLoader, i18nLoader } from '@astrojs/starlight/loaders';
  import { docsSchema, i18nSchema } from '@astrojs/starlight/schema';
  export const collections = {
    docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }),
    i18n: defineCollection({ loader: i18nLoader(), schema: i18nSchema() }),
  };`;

/** Makes `root` an Astro project. `config` is the source of its config object, and `plugins` maps imports to packages. */
export function addAstroProject(root, config, plugins = {}) {
  const packages = { starlight: '@astrojs/starlight', ruleCatalog: 'starlight-rule-catalog', ...plugins };
  const imports = Object.entries(packages).map(([name, specifier]) => `import ${name} from '${specifier}';`);
  const dependencies = Object.fromEntries(
    ['astro', '@astrojs/starlight', ...Object.values(plugins)].map((name) => [name, '*']),
  );
  writeFiles(root, {
    'package.json': { type: 'module', dependencies },
    'astro.config.mjs': `${imports.join('\n')}\nexport default ${config};`,
  });
  linkPackages(root);
  symlinkSync(packageRoot, join(root, 'node_modules/starlight-rule-catalog'));
  for (const name of Object.values(plugins)) {
    symlinkSync(join(packageRoot, 'node_modules', name), join(root, 'node_modules', name));
  }
  return root;
}

/** Runs `astro build` in `root`. Returns its output, and throws if it fails. */
export async function runAstroBuild(root) {
  const options = { cwd: root, env, extendEnv: false, all: true, preferLocal: true, localDir: packageRoot };
  return (await execa('astro', ['build'], options)).all;
}

/** Starts a `rule-catalog` server on a free port. `get` returns the status and body of a response as one string. */
export async function startServer(...args) {
  const child = spawn(process.execPath, [cliPath, ...args, '--port', '0', '--host', '127.0.0.1'], { env });
  onTestFinished(() => child.kill() && once(child, 'close').then(() => {}));
  let log = '';
  onTestFailed(() => console.error(log));
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      log += chunk;
    });
  }
  const getOrigin = () => log.match(/http:\/\/127\.0\.0\.1:\d+/g)?.at(-1);
  await waitUntil(() => getOrigin() ?? log).toMatch(/^http/);
  const get = async (path, accept = 'text/html') => {
    const response = await fetch(getOrigin() + path, { headers: { accept } });
    return `${response.status} ${await response.text()}`;
  };
  return { get, getLog: () => log };
}
