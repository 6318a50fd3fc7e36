import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, expect, onTestFinished } from 'vitest';
import { packageRoot } from '../../src/support/package-root.js';

/** Removes the variables that Vitest sets, which change the behavior of Astro and Vite. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(VITEST.*|NODE_ENV|NODE_PATH|TEST|MODE|DEV|PROD|SSR|BASE_URL)$/.test(name),
  ),
);

export const runCommand = execa({ extendEnv: false, env: { ...env, NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1' } });

export function installPackages(cwd, ...args) {
  return runCommand('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...args], { cwd });
}

/** Creates a directory outside the checkout, shared by the tests of one file. */
export function createWorkspace() {
  const directory = realpathSync(mkdtempSync(join(tmpdir(), 'rule-catalog-install-')));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Copies the files that a clone would contain, with uncommitted edits. */
export async function copySource(directory) {
  const { stdout } = await runCommand('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: packageRoot,
  });
  for (const file of stdout.split('\0').filter((name) => name && existsSync(join(packageRoot, name)))) {
    cpSync(join(packageRoot, file), join(directory, file));
  }
  return directory;
}

export const readText = (...path) => readFileSync(join(...path), 'utf8');

/** Runs `init`, `check`, `publish` and `build` in `cwd`, and asserts that they create only the expected entries. */
export async function expectInitToBuild(command, cwd) {
  const before = readdirSync(cwd);
  const listAddedFiles = () =>
    readdirSync(cwd)
      .filter((name) => !before.includes(name) && name !== '.rule-catalog')
      .sort();
  const catalog = ['fixtures', 'rule-catalog.yaml', 'rules', 'validator.mjs'];

  await runCommand(command, ['init'], { cwd });
  const { stdout } = await runCommand(command, ['check', '--strict'], { cwd });
  expect(stdout).toContain('5 verified');
  expect(listAddedFiles()).toEqual(catalog);

  await runCommand(command, ['publish', '1.0.0'], { cwd });
  await runCommand(command, ['build'], { cwd });
  expect(JSON.parse(readText(cwd, 'dist/validation/catalogs/index.json')).catalogs).toMatchObject([
    { snapshot: '1.0.0' },
  ]);
  expect(readText(cwd, 'dist/rules/1.0.0/no-duplicate-key/index.html')).toContain('is already set');
  expect(existsSync(join(cwd, 'dist/pagefind/pagefind.js'))).toBe(true);
  expect(listAddedFiles()).toEqual(['dist', 'public', ...catalog].sort());
}

/** Starts a server, and resolves to the URL that it prints. */
export async function startServer(command, args, cwd) {
  const server = runCommand(command, [...args, '--port', '0', '--host', '127.0.0.1'], {
    cwd,
    all: true,
    reject: false,
  });
  onTestFinished(async () => {
    server.kill();
    await server;
  });
  return new Promise((resolve, reject) => {
    let output = '';
    server.all.on('data', (chunk) => {
      output += chunk;
      const [url] = output.match(/http:\/\/127\.0\.0\.1:\d+(?=\D)/) ?? [];
      if (url) resolve(url);
    });
    server.then(() => reject(new Error(`The server ended:\n${output}`)));
  });
}
