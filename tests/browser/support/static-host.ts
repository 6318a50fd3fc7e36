import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join } from 'node:path';
import { inspect } from 'node:util';

const types: Record<string, string> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/**
 * Serves `directory` on loopback like a static host: only under `base`, and with its `404.html`. Each request first
 * awaits `prepare`, and gets status 500 with the error if that rejects.
 */
export async function serveDirectory(
  directory: string,
  base: string,
  prepare?: () => Promise<unknown>,
): Promise<{ url: string; close(): void }> {
  const server = createServer(async ({ url = '' }, response) => {
    try {
      await prepare?.();
    } catch (error) {
      response.writeHead(500).end(inspect(error));
      return;
    }
    const path = new URL(url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
    const found =
      path.startsWith(base) && (await readFile(join(directory, path.slice(base.length))).catch(() => undefined));
    const type = found ? (types[extname(path)] ?? 'text/plain') : 'text/html';
    response.writeHead(found ? 200 : 404, { 'content-type': `${type}; charset=utf-8` });
    response.end(found || (await readFile(join(directory, '404.html'))));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`, close: () => server.close() };
}
