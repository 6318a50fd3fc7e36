import { readFileSync } from 'node:fs';
import { createServer, request as sendRequest } from 'node:http';
import { connect } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { checkLock, pin } from '../../src/client/index.js';
import { expectProblemError, getPublishedPath, readFileTree, serveDirectory } from '../publish/support.js';
import { createTempDirectory, runCli } from '../support/catalog.js';
import { getPublishedUrlPath, serveCatalog } from './support.js';

const indexPath = getPublishedUrlPath('index.json');

/** A site that redirects each file of `target` to it with `status`. */
async function serveRedirects(target, status) {
  const server = await serveDirectory(createTempDirectory());
  for (const file of Object.keys(readFileTree(getPublishedPath(target.root)))) {
    const location = `${target.site}${getPublishedUrlPath(file)}`;
    server.handlers.set(getPublishedUrlPath(file), (response) => response.writeHead(status, { location }).end());
  }
  return server;
}

describe('redirects', () => {
  test.each([301, 308])(
    'after a %i, the lock names the new site, and a rewritten snapshot is refused',
    async (status) => {
      const original = await serveCatalog(['1.0.0']);
      const { lock } = await pin(original.site);
      const moved = await serveRedirects(original, status);
      expect((await pin(moved.site, undefined, { previous: lock })).lock.manifest).toEqual(lock.manifest);

      const rewritten = await serveCatalog(['1.0.0'], { 'rules/new.yaml': 'id: new\ntitle: New\n' });
      original.handlers.set(indexPath, (response) => response.writeHead(status, { location: rewritten.index }).end());
      await expect(pin(original.site, undefined, { previous: lock })).rejects.toThrow('pinned snapshot was rewritten');
    },
  );

  test.each([302, 303, 307])(
    'the target of a %i stays out of the lock, even if it redirects permanently',
    async (status) => {
      const origin = await serveCatalog(['1.0.0']);
      const mirror = await serveRedirects(origin, 301);
      const { site } = await serveRedirects({ root: origin.root, site: mirror.site }, status);
      const { lock, catalog } = await pin(site);
      expect([lock.index, lock.manifest.url, catalog.siteUrl]).toEqual([
        site + indexPath,
        site + getPublishedUrlPath('1.0.0/manifest.json'),
        site,
      ]);
      expect((await checkLock(lock)).catalog.name).toBe('1.0.0');
    },
  );

  test('a temporary redirect of the index alone, and a loop, each have their own error', async () => {
    const { site, index, handlers } = await serveCatalog(['1.0.0']);
    handlers.set('short.json', (response) => response.writeHead(302, { location: index }).end());
    await expect(pin(`${site}short.json`)).rejects.toThrow('is a temporary redirect');
    handlers.set('loop.json', (response) => response.writeHead(301, { location: 'loop.json' }).end());
    await expect(pin(`${site}loop.json`)).rejects.toThrow('more than 20 redirects');
  });
});

describe('retries', () => {
  async function pinAfterFailures(failureCount, status, headers) {
    const { root, site, handlers } = await serveCatalog(['1.0.0']);
    let requestCount = 0;
    handlers.set(indexPath, (response) =>
      ++requestCount > failureCount
        ? response.end(readFileSync(getPublishedPath(root, 'index.json')))
        : response.writeHead(status, headers).end(),
    );
    const outcome = await pin(site).then(
      ({ lock }) => lock.snapshot,
      ({ problems }) => problems[0].title,
    );
    return [outcome, requestCount];
  }

  test.each([
    [3, 429, { 'retry-after': '0' }, ['1.0.0', 4]],
    [1, 503, { 'retry-after': new Date(0).toUTCString() }, ['1.0.0', 2]],
    [1, 503, {}, ['1.0.0', 2]],
    [4, 503, { 'retry-after': '0' }, ['download failed', 4]],
    [1, 429, { 'retry-after': '3600' }, ['download failed', 1]],
    [1, 500, { 'retry-after': '0' }, ['download failed', 1]],
  ])('%i responses of %i with %j give %j', async (failureCount, status, headers, expected) => {
    expect(await pinAfterFailures(failureCount, status, headers)).toEqual(expected);
  });
});

describe('a token', () => {
  const token = 'secret-token';
  const listCredentials = ({ requests }) => [
    ...new Set(requests.splice(0).map(({ headers }) => headers.authorization)),
  ];

  test('goes to the origin of the index alone, and into no file or output', async () => {
    const storage = await serveCatalog(['1.0.0']);
    const gateway = await serveRedirects(storage, 302);
    const options = { cwd: createTempDirectory(), env: { ...process.env, RULE_CATALOG_TOKEN: `${token}\n` } };
    const [gatewayManifest, storageManifest] = [gateway, storage].map(
      ({ site }) => site + getPublishedUrlPath('1.0.0/manifest.json'),
    );

    for (const args of [
      ['pin', gateway.site],
      ['pin', '--check'],
      ['diff', gatewayManifest, storageManifest],
    ]) {
      const result = await runCli(args, options);
      expect(result).toMatchObject({ exitCode: 0 });
      expect([listCredentials(gateway), listCredentials(storage)]).toEqual([[`Bearer ${token}`], [undefined]]);
      expect(JSON.stringify([result, readFileTree(options.cwd)])).not.toContain(token);
    }
  });

  test('is not sent to another origin that the index or the lock names', async () => {
    const storage = await serveCatalog(['1.0.0']);
    const gateway = await serveRedirects(storage, 301);
    const { lock } = await pin(gateway.site, undefined, { token });
    await checkLock(lock, { token });
    expect([listCredentials(gateway), listCredentials(storage)]).toEqual([[`Bearer ${token}`], [undefined]]);
  });

  test('is asked for after a 401, and never quoted if it is malformed', async () => {
    const { site, handlers } = await serveCatalog(['1.0.0']);
    handlers.set(indexPath, (response) => response.writeHead(401).end());
    await expect(pin(site)).rejects.toThrow('set RULE_CATALOG_TOKEN');
    const { message } = await expectProblemError(pin(site, undefined, { token: `${token}\nmore` }));
    expect(message).toContain('token is malformed');
    expect(message).not.toContain(token);
  });
});

test('commands honor HTTP_PROXY and NO_PROXY', async () => {
  const { site } = await serveCatalog(['1.0.0']);
  const { host, port } = new URL(site);
  const proxiedHosts = [];
  // The proxy accepts both plain requests and tunnels, and forwards only to the test's own server.
  const proxy = createServer((request, response) => {
    const url = new URL(request.url);
    proxiedHosts.push(url.host);
    sendRequest({ host: '127.0.0.1', port, path: url.pathname }, (upstream) => upstream.pipe(response)).end();
  }).on('connect', (request, socket) => {
    proxiedHosts.push(request.url);
    const upstream = connect(port, '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .on('error', () => socket.destroy())
      .pipe(socket);
  });
  await new Promise((resolve) => proxy.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void proxy.close().closeAllConnections());

  const pinWith = async (variables) => {
    const env = { PATH: process.env.PATH, HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}`, ...variables };
    expect(await runCli(['pin', site], { cwd: createTempDirectory(), env })).toMatchObject({ exitCode: 0 });
    return [...new Set(proxiedHosts.splice(0))];
  };
  expect(await pinWith({})).toEqual([host]);
  expect(await pinWith({ NO_PROXY: '127.0.0.1' })).toEqual([]);
});
