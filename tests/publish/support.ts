import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { publishSnapshot } from '../../src/commands/publish.js';
import { ProblemError } from '../../src/support/problem.js';
import { createTempCatalog, writeFiles } from '../support/catalog.js';

export const getPublishedPath = (root, ...parts) => join(root, 'public/validation/catalogs', ...parts);
export const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
export const computeDigest = (bytes) => createHash('sha256').update(bytes).digest('hex');

/** Reads every file under `directory`, by relative path. */
export function readFileTree(directory) {
  const paths = existsSync(directory) ? readdirSync(directory, { recursive: true }).sort() : [];
  const files = paths.filter((path) => statSync(join(directory, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(directory, path), 'utf8')]));
}

/** The base catalog with these snapshots published. */
export async function createPublishedCatalog(names, overrides = {}) {
  const root = createTempCatalog(overrides);
  for (const name of names) await publishSnapshot({ root, name });
  return root;
}

/** Publishes the base catalog with further rules, which have no examples. */
export function publishWithRules(root, name, rules) {
  writeFiles(root, { 'rules/more.json': { rules: rules.map((rule) => ({ title: `About ${rule.id}`, ...rule })) } });
  return publishSnapshot({ root, name });
}

/** The `ProblemError` that a promise must reject with. */
export async function expectProblemError(promise) {
  const error = await promise.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ProblemError);
  return error;
}

export function runGit(root, ...args) {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false'];
  return execFileSync('git', [...identity, ...args], { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
}

export function commitAll(root) {
  if (!existsSync(join(root, '.git'))) runGit(root, 'init', '--quiet');
  runGit(root, 'add', '--all');
  runGit(root, 'commit', '--quiet', '--allow-empty', '--message', 'Work');
  return runGit(root, 'rev-parse', 'HEAD');
}

/**
 * Serves `directory` on loopback under `base` until the test ends. `handlers` maps a path under `base` to a function
 * that responds instead of the file.
 */
export async function serveDirectory(directory, base = '/') {
  const handlers = new Map();
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request);
    const { pathname } = new URL(request.url, 'http://localhost');
    const path = pathname.startsWith(base) ? decodeURIComponent(pathname.slice(base.length)) : undefined;
    if (handlers.has(path)) return handlers.get(path)(response, request);
    const file = path === undefined ? '' : join(directory, path, pathname.endsWith('/') ? 'index.html' : '');
    if (statSync(file, { throwIfNoEntry: false })?.isFile()) return response.end(readFileSync(file));
    response.writeHead(404).end('Not found');
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  const site = `http://127.0.0.1:${server.address().port}${base}`;
  return { site, index: `${site}validation/catalogs/index.json`, handlers, requests, close };
}
